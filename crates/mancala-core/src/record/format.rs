use std::path::Path;

use super::{Record, RecordError, RecordErrorKind, foreign};
use crate::Rules;

/// A format that games are saved in.
///
/// ```
/// use mancala_core::{Format, Game, Record, Rules};
///
/// let kalah = [Record::new(Game::new(Rules::KALAH))];
/// assert!(Format::Mancala.write(&kalah)?.contains(r#"[Rules "kalah"]"#));
/// assert!(Format::Ogn.write(&kalah).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// This project's own, for any game or series.
    Mancala,
    /// Oware Game Notation, for one game of Oware.
    Ogn,
    /// Portable Game Notation as the game sites write it, for any game or series.
    Pgn,
}

impl Format {
    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Mancala => "mancala",
            Format::Ogn => "ogn",
            Format::Pgn => "pgn",
        }
    }

    /// Whether it can hold a game under these rules.
    pub fn holds(self, rules: Rules) -> bool {
        self != Format::Ogn || (foreign::ogn_holds(rules) && !rules.pie())
    }

    /// The format that a file's name asks for, in any letter case.
    pub fn of_name(path: &Path) -> Option<Format> {
        let ending = path.extension()?;
        [Format::Mancala, Format::Ogn, Format::Pgn]
            .into_iter()
            .find(|it| ending.eq_ignore_ascii_case(it.extension()))
    }

    /// The text of a file that holds these games.
    ///
    /// # Errors
    /// The format cannot hold them.
    pub fn write(self, records: &[Record]) -> Result<String, RecordError> {
        match (self, records) {
            (Format::Mancala, _) => Ok(Record::write_all(records)),
            (Format::Pgn, _) => Ok(records.iter().map(foreign::pgn).collect::<Vec<_>>().join("\n")),
            (Format::Ogn, [record]) => foreign::ogn(record),
            (Format::Ogn, _) => Err(RecordErrorKind::NotOneGame.into()),
        }
    }
}
