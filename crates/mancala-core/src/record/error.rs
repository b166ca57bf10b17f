use std::fmt;

use super::{PitRange, Record};
use crate::{Move, MoveError, Outcome, Place, PositionError, Rules, RulesError, Side};

/// Why a record or an OGN file cannot be read or written, and where.
///
/// ```
/// use mancala_core::{Record, RecordErrorKind};
///
/// let error = "S: 3\nS: 3".parse::<Record>().unwrap_err();
/// assert_eq!(error.line, Some(2));
/// assert!(matches!(error.kind, RecordErrorKind::IllegalMove { ply: 1, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The line of the file, from 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub kind: RecordErrorKind,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// There is no tag and no move.
    Empty,
    /// The file is larger than [`Record::MAX_BYTES`].
    TooLarge,
    /// A game has more moves than [`Record::MAX_MOVES`].
    TooManyMoves,
    /// Variations lie deeper than [`Record::MAX_NESTING`].
    TooDeep,
    /// The file has more than [`Record::MAX_GAMES`] or [`Record::MAX_FILE_MOVES`].
    TooManyGames,
    /// One game was expected, and there are this many.
    SeveralGames(usize),
    /// The bytes are not text.
    NotText,
    /// Some of the text is in another encoding than UTF-8.
    NotUtf8,
    /// The `Format` tag has this value, which this version does not know.
    UnknownFormat(String),
    /// A tag is not of the form `[Name "value"]`.
    MalformedTag,
    /// This tag is given twice in one game.
    RepeatedTag(String),
    /// A tag has a value that it cannot have.
    BadTag {
        /// The tag.
        name: String,
        /// Its value.
        value: String,
        /// What speaks against it.
        fault: TagFault,
    },
    /// The `Rules` tag is wrong.
    Rules(RulesError),
    /// The starting position is wrong.
    Position(PositionError),
    /// This opening bracket is never closed.
    Unclosed(char),
    /// This text is not a move.
    NotAMove(String),
    /// This text is not a mark.
    NotAMark(String),
    /// A variation is at fault.
    InVariation {
        /// Its first words.
        text: String,
        /// What is wrong in it.
        fault: Box<RecordErrorKind>,
    },
    /// A move is written for the side that is not to move.
    WrongSide {
        /// The ply of the move, from 0.
        ply: usize,
        /// The side that is to move.
        mover: Side,
    },
    /// A move is illegal.
    IllegalMove {
        /// The ply of the move, from 0.
        ply: usize,
        /// The move.
        mv: Move,
        /// Why it is illegal.
        error: MoveError,
    },
    /// OGN holds only Oware, without swaps.
    NotOware,
    /// OGN holds one game, and this is a series.
    NotOneGame,
    /// The notation is one that is read but not written.
    NotWritten,
    /// The text fits two readings.
    Ambiguous {
        /// The word where they part.
        word: String,
        /// The two readings.
        readings: Ambiguity,
    },
    /// A move is written with the pit where it ends, and ends in another.
    WrongLanding {
        /// The ply of the move, from 0.
        ply: usize,
        /// The move as it is written.
        word: String,
        /// Where it does end.
        landing: Place,
    },
}

/// Why a tag cannot have its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TagFault {
    /// It is not the name of a [`Reason`](crate::Reason).
    UnknownReason,
    /// It tells of an ending off the board, and no tag names the winner.
    NoWinner,
    /// It tells of an ending off the board, and the moves finish the game.
    Finished,
    /// It tells of an ending, and the moves leave the game open.
    Unfinished,
    /// The moves end the game in this other way.
    OtherEnding(Outcome),
}

/// Two readings of one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ambiguity {
    /// The moves are legal in both of these games.
    Games(Rules, Rules),
    /// The numbers are a board, or moves.
    BoardOrMoves,
    /// North's pits go by either of these.
    Numberings(PitRange, PitRange),
    /// A number among letters is a move, or a move number.
    NumberAmongLetters,
    /// A number with a sign after it, such as `3.`, is a move, or a move number.
    NumberWithSign,
}

impl RecordErrorKind {
    pub(crate) const fn at(self, line: usize) -> RecordError {
        RecordError { line: Some(line), kind: self }
    }
}

impl RecordError {
    /// Drops the line's number where the text has only one.
    pub(super) fn within(self, text: &str) -> RecordError {
        if text.trim().contains('\n') { self } else { self.kind.into() }
    }
}

impl From<RecordErrorKind> for RecordError {
    fn from(kind: RecordErrorKind) -> RecordError {
        RecordError { line: None, kind }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        match (&self.kind, self.line) {
            // Typed text is only a position, so there is no need to say which one.
            (RecordErrorKind::Position(error), None) => error.fmt(f),
            (kind, _) => kind.fmt(f),
        }
    }
}

impl fmt::Display for RecordErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there is no game in it: it has no tag and no move"),
            Self::TooLarge => write!(f, "it is over the limit of {} MiB", Record::MAX_BYTES >> 20),
            Self::TooManyMoves => {
                write!(f, "a game is over the limit of {} moves", Record::MAX_MOVES)
            }
            Self::TooDeep => {
                write!(f, "variations are nested deeper than the limit of {}", Record::MAX_NESTING)
            }
            Self::NotAMark(text) => write!(f, "\"{text}\" is not a mark such as !, ?! or $14"),
            Self::InVariation { text, fault } => write!(f, "in the variation \"{text}\": {fault}"),
            Self::TooManyGames => write!(
                f,
                "it is over the limit of {} games or {} moves in one file",
                Record::MAX_GAMES,
                Record::MAX_FILE_MOVES
            ),
            Self::SeveralGames(games) => write!(f, "it holds {games} games, and one was expected"),
            Self::NotText => {
                f.write_str("it is not text in UTF-8, so it is damaged or not a record")
            }
            Self::NotUtf8 => f.write_str(
                "some of its text is not in UTF-8; open it in an editor, and save it as UTF-8",
            ),
            Self::UnknownFormat(format) => write!(
                f,
                "its format is \"{format}\", and this version reads only \"mancala 1\" and \"mancala 2\"; \
                 a newer version may read it"
            ),
            Self::MalformedTag => f.write_str("a tag must look like [Name \"value\"], on one line"),
            Self::RepeatedTag(name) => write!(f, "the tag {name} is given twice in one game"),
            Self::BadTag { name, value, fault } => {
                write!(f, "the tag {name} is \"{value}\", but {fault}")
            }
            Self::Rules(error) => write!(f, "in the rules: {error}"),
            Self::Position(error) => write!(f, "in the starting position: {error}"),
            Self::Unclosed(bracket) => write!(f, "the {bracket} that opens here is never closed"),
            Self::NotAMove(word) => {
                write!(
                    f,
                    "\"{word}\" is not a move; a move is a pit's number or letter, and a remark belongs between {{ and }}"
                )
            }
            Self::WrongSide { ply, mover } => {
                write!(f, "ply {ply} is written for {}, but it is {mover}'s move", !*mover)
            }
            Self::IllegalMove { ply, mv, error } => {
                write!(f, "ply {ply}, the move {mv}, is illegal: {error}")
            }
            Self::NotOware => f.write_str("OGN holds only games of Oware, without the pie rule"),
            Self::Ambiguous { word, readings } => write!(f, "\"{word}\" can be read {readings}"),
            Self::WrongLanding { ply, word, landing } => {
                let place = landing.pit().map_or("store".to_owned(), |pit| format!("pit {pit}"));
                let side = landing.side();
                write!(f, "ply {ply} is written \"{word}\", but that move ends in {side}'s {place}")
            }
            Self::NotOneGame => f.write_str("an OGN file holds one game, and not a series"),
            Self::NotWritten => {
                f.write_str("that notation is only read; games are saved as .mancala, .ogn or .pgn")
            }
        }
    }
}

impl fmt::Display for TagFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownReason => {
                "a reason is row, majority, no-move, repetition, resignation, timeout, agreement, \
                 stated or score"
            }
            Self::NoWinner => "no Winner tag says S or N",
            Self::Finished => "the moves finish the game",
            Self::Unfinished => "the moves do not finish the game",
            Self::OtherEnding(Outcome { stores, reason, .. }) => {
                let (south, north) = (stores.south, stores.north);
                return write!(f, "the moves end the game {south}-{north}, by {reason}");
            }
        })
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Games(one, other) => write!(f, "as {one} or as {other}; name the game"),
            Self::BoardOrMoves => f.write_str(
                "as a board or as moves; add the side to move to a board, or \"moves\" before moves",
            ),
            Self::Numberings(one, other) => {
                write!(f, "with North's pits as {one} or as {other}; number each row from 1")
            }
            Self::NumberAmongLetters => f.write_str(
                "as a move or as a move number; write all moves as letters or all as numbers",
            ),
            Self::NumberWithSign => {
                f.write_str("as a move or as a move number; leave out the sign after a move")
            }
        }
    }
}

impl std::error::Error for RecordError {}

impl std::error::Error for RecordErrorKind {}
