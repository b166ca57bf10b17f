//! The errors of `mancala-ai`.

use std::error::Error;

use mancala_ai::coach::{ParseStrategyError, PuzzleError, Strategy};
use mancala_ai::stats::ParseDayError;
use mancala_ai::{ParseFirstError, ParseLevelError, ResumeError};

use crate::{all_of, say};

pub(super) fn cause(error: &(dyn Error + 'static)) -> Option<String> {
    #[cfg(feature = "storage")]
    if let Some(cause) = stored::cause(error) {
        return Some(cause);
    }
    if let Some(ParseLevelError(text)) = error.downcast_ref() {
        Some(say!("error-no-such-level", text = format!("{text:?}")))
    } else if let Some(ParseStrategyError(text)) = error.downcast_ref() {
        let known = all_of(Strategy::ALL);
        Some(say!("error-no-such-strategy", text = format!("{text:?}"), known))
    } else if let Some(ParseDayError(text)) = error.downcast_ref() {
        Some(say!("error-not-a-date", text = format!("{text:?}")))
    } else if error.is::<ParseFirstError>() {
        Some(say!("error-who-is-first"))
    } else if let Some(&error) = error.downcast_ref() {
        puzzle(error)
    } else {
        resuming(error.downcast_ref()?)
    }
}

fn puzzle(error: PuzzleError) -> Option<String> {
    match error {
        PuzzleError::UnknownDifficulty => Some(say!("error-no-such-difficulty")),
        PuzzleError::NotFound => Some(say!("error-no-puzzle-found")),
        _ => None,
    }
}

fn resuming(error: &ResumeError) -> Option<String> {
    Some(match error {
        #[cfg(feature = "storage")]
        ResumeError::Storage(error) => crate::cause(error),
        ResumeError::NothingToResume => say!("error-nothing-to-resume"),
        ResumeError::Series(error) => say!("error-not-one-series", cause = crate::cause(error)),
        ResumeError::Tag(tag, text) => say!("error-resumed-tag", tag, text = format!("{text:?}")),
        _ => return None,
    })
}

/// Endgame tables and checkpoints.
#[cfg(feature = "storage")]
mod stored {
    use std::error::Error;
    use std::path::Path;

    use mancala_ai::checkpoint::{CheckpointError, CheckpointFault};
    use mancala_ai::tablebase::{TableError, TableFault};
    use mancala_core::printable;

    use crate::say;

    pub fn cause(error: &(dyn Error + 'static)) -> Option<String> {
        if let Some(CheckpointError { path, fault, .. }) = error.downcast_ref() {
            Some(say!("error-unusable-file", path = shown(path), cause = checkpoint_fault(fault)?))
        } else if let Some(fault) = error.downcast_ref::<CheckpointFault>() {
            checkpoint_fault(fault)
        } else if let Some(fault) = error.downcast_ref::<TableFault>() {
            table_fault(fault)
        } else {
            table(error.downcast_ref()?)
        }
    }

    fn shown(path: &Path) -> String {
        printable(&path.to_string_lossy())
    }

    fn table(error: &TableError) -> Option<String> {
        Some(match error {
            TableError::TooLarge => say!("error-table-too-large"),
            TableError::NoRoom { needed_mib, spare_mib } => {
                say!("error-table-no-room", needed_mib, spare_mib)
            }
            TableError::Stopped => say!("error-table-stopped"),
            TableError::Write(error) => crate::cause(error),
            TableError::File { path, fault } => {
                say!("error-unusable-file", path = shown(path), cause = table_fault(fault)?)
            }
            TableError::StoppedAt(stones) => say!("error-table-stopped-at", stones),
            TableError::Newer { path, fault } => {
                say!("error-table-newer", path = shown(path), cause = table_fault(fault)?)
            }
            _ => return None,
        })
    }

    fn table_fault(fault: &TableFault) -> Option<String> {
        Some(match fault {
            TableFault::Io(error) => crate::cause(error),
            TableFault::NotATable => say!("error-not-a-table"),
            TableFault::UnknownVersion(version) => say!("error-table-version", version),
            TableFault::DamagedHeader => say!("error-table-header"),
            TableFault::Foreign(rules) => say!("error-table-foreign", rules = rules.to_string()),
            TableFault::WrongLength { found, expected } => {
                say!("error-table-length", found, expected)
            }
            TableFault::DamagedLayer(stones) => say!("error-table-layer", stones),
            TableFault::UnknownRules => say!("error-table-unknown-rules"),
            _ => return None,
        })
    }

    fn checkpoint_fault(fault: &CheckpointFault) -> Option<String> {
        Some(match fault {
            CheckpointFault::Unreadable(error) => crate::cause(error),
            CheckpointFault::NotACheckpoint => say!("error-not-a-checkpoint"),
            CheckpointFault::UnknownVersion(version) => say!("error-checkpoint-version", version),
            CheckpointFault::Damaged => say!("error-checkpoint-damaged"),
            CheckpointFault::Foreign(board) => say!("error-checkpoint-foreign", board),
            _ => return None,
        })
    }
}
