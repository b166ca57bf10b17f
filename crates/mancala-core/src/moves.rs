use std::fmt;
use std::str::FromStr;

use crate::Side;
use crate::text::{excerpt, number};

/// A pit of one player's row. Pits are numbered from 1 in sowing order, so the highest is beside
/// that player's store.
///
/// ```
/// use mancala_core::Pit;
///
/// assert_eq!(Pit::new(3).map(Pit::index), Some(2));
/// assert_eq!(Pit::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(utoipa::ToSchema),
    schema(
        description = "A pit's number, counted in the direction of sowing.",
        minimum = 1,
        maximum = 12
    )
)]
pub struct Pit(u8);

impl Pit {
    pub(crate) const LAST: u8 = 12;

    /// The pit with this number, from 1 to [`Rules::MAX_PITS`](crate::Rules::MAX_PITS).
    #[inline]
    pub const fn new(number: u8) -> Option<Pit> {
        if number >= 1 && number <= Pit::LAST { Some(Pit(number)) } else { None }
    }

    /// The pit at this index of a row, which counts from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Pit> {
        if index < Pit::LAST as usize { Some(Pit(index as u8 + 1)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Pit {
        Pit(index as u8 + 1)
    }

    /// The number that players use, from 1.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The index into a row, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of pits, which iterates in rising order and allocates nothing.
///
/// ```
/// use mancala_core::{Pit, Position, Rules};
///
/// let position = Position::parse(Rules::KALAH, "0,4,0,0,1,0/4,4,4,4,4,4 10-9 S")?;
/// assert!(position.legal_pits().map(Pit::number).eq([2, 5]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pits(u16);

impl Pits {
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Pits {
        Pits(bits)
    }

    /// Whether the set holds this pit.
    #[inline]
    pub const fn contains(&self, pit: Pit) -> bool {
        self.0 >> pit.index() & 1 == 1
    }

    /// Whether the set holds no pit.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Pits {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        let pit = Pit::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(pit)
    }

    /// A random move is chosen by this, so for the usual rows it has no loop to mispredict.
    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Pit> {
        if let Some(&rest) = SKIPS.get(usize::from(self.0)).and_then(|skips| skips.get(skipped)) {
            self.0 = rest.into();
        } else {
            for _ in 0..skipped.min(Pit::LAST.into()) {
                self.0 &= self.0.wrapping_sub(1);
            }
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let [low, high] = self.0.to_le_bytes().map(|byte| usize::from(SIZES[usize::from(byte)]));
        (low + high, Some(low + high))
    }
}

/// For each set of the first eight pits, what is left of it without its lowest 0, 1, 2... pits.
static SKIPS: [[u8; 8]; 256] = {
    let (mut skips, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        let (set, skipped) = (at / 8, at % 8);
        skips[set][skipped] = match skipped {
            0 => set as u8,
            _ => skips[set][skipped - 1] & skips[set][skipped - 1].wrapping_sub(1),
        };
        at += 1;
    }
    skips
};

/// The bits in each byte, which a build for any x86-64 has no instruction to count.
static SIZES: [u8; 256] = {
    let (mut sizes, mut set) = ([0; 256], 0);
    while set < 256 {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

impl ExactSizeIterator for Pits {}

/// One ply of a game. It is written as the pit's number, or `swap`.
///
/// ```
/// use mancala_core::{Move, Pit};
///
/// let moves = Move::parse_list("1 swap")?;
/// assert_eq!(moves[0].pit(), Pit::new(1));
/// assert_eq!(moves[1], Move::Swap);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Pick up this pit and sow.
    Pit(Pit),
    /// Take the opener's row and store, under the pie rule.
    Swap,
}

impl Move {
    /// The pit that is picked up, unless the move is a swap.
    pub const fn pit(self) -> Option<Pit> {
        match self {
            Move::Pit(pit) => Some(pit),
            Move::Swap => None,
        }
    }

    /// Reads moves with spaces, commas or dashes between them, such as `3 6 2`.
    ///
    /// # Errors
    /// A word is neither a pit number nor `swap`.
    pub fn parse_list(text: &str) -> Result<Vec<Move>, ParseMoveError> {
        text.split(is_move_separator).filter(|word| !word.is_empty()).map(str::parse).collect()
    }
}

pub(crate) fn is_move_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || crate::text::is_dash(c)
}

impl From<Pit> for Move {
    fn from(pit: Pit) -> Move {
        Move::Pit(pit)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Pit(pit) => pit.fmt(f),
            Move::Swap => f.pad("swap"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("swap") {
            return Ok(Move::Swap);
        }
        number(text)
            .and_then(|number| Pit::new(u8::try_from(number).ok()?))
            .map(Move::Pit)
            .ok_or_else(|| ParseMoveError(excerpt(text)))
    }
}

/// The legal moves of a game: its pits in rising order, then the swap if it is allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub(crate) pits: Pits,
    pub(crate) swap: bool,
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let pit = self.pits.next().map(Move::Pit);
        pit.or_else(|| std::mem::take(&mut self.swap).then_some(Move::Swap))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.pits.len() + usize::from(self.swap);
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseMoveError(String);

impl ParseMoveError {
    /// The start of the text, safe to show.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "\"{}\" is not a move; a move is a pit's number, counted from 1, or \"swap\"",
            self.0
        )
    }
}

impl std::error::Error for ParseMoveError {}

/// Why a move cannot be played.
///
/// ```
/// use mancala_core::{Game, Move, MoveError, Rules};
///
/// let mut game = Game::new(Rules::KALAH);
/// assert_eq!(game.play(Move::Swap), Err(MoveError::NoPieRule));
/// assert_eq!(game.ply(), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// The board has fewer pits than that.
    NoSuchPit {
        /// The pit that was asked for.
        pit: Pit,
        /// How many pits a row has.
        pits: u8,
    },
    /// The pit holds no stones.
    EmptyPit {
        /// The player to move.
        side: Side,
        /// The empty pit.
        pit: Pit,
    },
    /// In Oware, the opponent's row is empty and this pit does not reach it.
    MustFeed {
        /// The player to move.
        side: Side,
        /// The pit that falls short.
        pit: Pit,
    },
    /// A swap was tried without the pie rule.
    NoPieRule,
    /// A swap was tried at another time than right after the opener's first turn.
    SwapNotNow,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            MoveError::GameOver => f.write_str("the game is over"),
            MoveError::NoSuchPit { pit, pits } => {
                write!(f, "there is no pit {pit}; the pits are numbered 1 to {pits}")
            }
            MoveError::EmptyPit { side, pit } => write!(f, "{side}'s pit {pit} is empty"),
            MoveError::MustFeed { side, pit } => write!(
                f,
                "{}'s row is empty, so {side} must sow into it, and pit {pit} does not reach it",
                !side
            ),
            MoveError::NoPieRule => f.write_str("swapping needs the pie rule (pie=on)"),
            MoveError::SwapNotNow => {
                f.write_str("a swap is allowed only right after the opener's whole first turn")
            }
        }
    }
}

impl std::error::Error for MoveError {}
