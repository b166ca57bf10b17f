use std::fmt;

use crate::{Board, Side};

/// Why a board or its text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The text has the shape of no known form.
    Unreadable,
    /// This word stands where a count of stones should.
    NotACount(String),
    /// A row has another number of pits than the rules.
    RowLength {
        /// The side whose row it is.
        side: Side,
        /// The pits that it has.
        found: usize,
        /// The pits that the rules have.
        pits: u8,
    },
    /// A form that lists all places in one run has the wrong number of them.
    Length {
        /// The numbers that it has.
        found: usize,
        /// The numbers that it should have.
        expected: usize,
    },
    /// There are more than [`Position::MAX_STONES`](crate::Position::MAX_STONES).
    TooManyStones,
    /// The text says that the game is over, but the rules do not end it there.
    NotOver,
    /// There is a tuzdik, and the game has none.
    NoTuzdiks,
    /// A row has more than one tuzdik.
    TwoTuzdiks,
    /// A tuzdik is the last pit of its row.
    TuzdikInLastPit,
    /// Both tuzdiks have the same number.
    TuzdiksAlike,
    /// Stones lie in a tuzdik.
    StonesInTuzdik,
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FORM: &str = "write South's pits, North's pits, the stores and the side to move, \
                            as in 4,4,0,5,5,5/4,4,4,4,4,4 1-0 S";
        match self {
            PositionError::Unreadable => write!(f, "this is not a position; {FORM}"),
            PositionError::NotACount(word) => {
                write!(f, "\"{word}\" is not a count of stones; {FORM}")
            }
            PositionError::RowLength { side, found, pits } => {
                let plural = if *found == 1 { "" } else { "s" };
                write!(
                    f,
                    "{side}'s row has {found} pit{plural}, but the rules have {pits} (pits={pits})"
                )
            }
            PositionError::Length { found, expected } => {
                write!(f, "the position has {found} numbers, but the rules' pits need {expected}")
            }
            PositionError::TooManyStones => {
                write!(f, "a position can hold at most {} stones", Board::MOST_STONES)
            }
            PositionError::NotOver => f.write_str(
                "the position is marked as over (-), but the rules do not end the game there; \
                 write S or N for the side to move",
            ),
            PositionError::NoTuzdiks => {
                f.write_str("the position has a tuzdik (X), but only toguz has those")
            }
            PositionError::TwoTuzdiks => f.write_str("a row can have only one tuzdik (X)"),
            PositionError::TuzdikInLastPit => {
                f.write_str("the last pit of a row cannot be a tuzdik (X)")
            }
            PositionError::TuzdiksAlike => {
                f.write_str("the two tuzdiks (X) cannot have the same number")
            }
            PositionError::StonesInTuzdik => {
                f.write_str("a tuzdik holds no stones; they belong in its owner's store")
            }
        }
    }
}

impl std::error::Error for PositionError {}

/// What was assumed in reading a position whose text leaves something open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// Only the rows are given, so the stores are empty and South is to move.
    EmptyStores,
    /// Numbers with dashes give both rows, and then both stores.
    StoresLast,
    /// Bare numbers give each store after its row.
    StoreAfterRow,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Assumption::EmptyStores => {
                "only the two rows are given, so the stores are empty and South is to move"
            }
            Assumption::StoresLast => {
                "numbers with dashes are read in Oware's order: South's pits, North's pits, then both \
                 stores; for South's pits and store, then North's, write them as a list in [ ]"
            }
            Assumption::StoreAfterRow => {
                "bare numbers are read as South's pits and store, then North's; for both rows and then \
                 both stores, join them with dashes"
            }
        })
    }
}
