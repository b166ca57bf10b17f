use std::fmt;

use super::{PitRange, RecordError};
use crate::{Assumption, BySide, Miscount, Rules};

/// A warning about a text that was read all the same.
///
/// ```
/// use mancala_core::{Note, Reading};
///
/// let reading = Reading::of("4,4,4,4,4,3/4,4,4,4,4,4 0-0 S", None)?;
/// assert!(matches!(reading.notes[..], [Note::Miscount(count)] if count.found == 47));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A note about the game with this number, from 1, in a file of several.
    InGame(usize, Box<Note>),
    /// Some letters are in another encoding, and stand as U+FFFD.
    NotUtf8,
    /// No game is named, and the moves or the position fit this one.
    GuessedGame(Rules),
    /// Bare numbers are no legal moves, so they are taken for a board.
    ReadAsBoard,
    /// A position's text left this open.
    Assumed(Assumption),
    /// A position's stones do not add up.
    Miscount(Miscount),
    /// North's pits go by these, and not as usual.
    Renumbered(PitRange),
    /// Moves follow the end of the game, and are kept as a comment.
    PlayedOn {
        /// The final stores.
        stores: BySide<u16>,
        /// The moves up to the end.
        moves: usize,
        /// The moves after it.
        late: usize,
    },
    /// A variation in a file of the first format has this fault, and is kept as a comment.
    UnreadVariation(RecordError),
    /// The moves do not lead to a result that is stated.
    StatedResult {
        /// The result.
        result: String,
        /// The tag that keeps it.
        tag: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::InGame(number, note) => write!(f, "game {number}: {note}"),
            Note::NotUtf8 => f.write_str(
                "some letters are not in UTF-8, and are read as \u{fffd}; \
                 to keep them, open the file in an editor and save it as UTF-8",
            ),
            Note::GuessedGame(rules) => write!(f, "no game is named, so this is read as {rules}"),
            Note::ReadAsBoard => {
                f.write_str("the numbers are not legal moves, so they are read as a board")
            }
            Note::Assumed(assumption) => assumption.fmt(f),
            Note::Miscount(count) => {
                write!(f, "the position has {count}; check the counts and the stores")
            }
            Note::Renumbered(north) => write!(f, "North's pits are read as {north}"),
            Note::PlayedOn { stores: BySide { south, north }, moves, late } => write!(
                f,
                "the game ends {south}-{north} after {moves} moves; \
                 the {late} played after that are kept as a comment"
            ),
            Note::UnreadVariation(error) => write!(f, "{error}; it is kept as a comment"),
            Note::StatedResult { result, tag } => write!(
                f,
                "the moves do not lead to the stated result {result}, which is kept in the tag {tag}"
            ),
        }
    }
}
