mod ending;
mod lanes;
mod preview;
mod text;

use std::fmt;

pub use preview::Preview;

use crate::games::{Family, oware, toguz};
use crate::{
    Board, Event, MoveError, Outcome, Pit, Pits, Place, PositionError, Reason, Rules, Side,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Status {
    ToMove(Side),
    Over { winner: Option<Side>, reason: Reason },
}

/// The rules, the board and the side to move. It is `Copy`, and listing and playing moves
/// allocates nothing.
///
/// A position has no past: the pie rule's swap and the ending by repetition belong to a
/// [`Game`](crate::Game). So in Oware, Toguz Kumalak and Bestemshe a playout on a bare position need not
/// end: stop it after some hundreds of moves, as `examples/mcts.rs` does, or play it on a game.
///
/// ```
/// use mancala_core::{Pit, Position, Rules, Side};
///
/// let start = Position::start(Rules::KALAH);
/// let after = start.after(Pit::new(3).unwrap())?;
/// assert_eq!(after.to_string(), "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S");
/// assert_eq!(after.mover(), Some(Side::South), "the last stone fell in the store");
/// # Ok::<(), mancala_core::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    status: Status,
    rules: Rules,
}

impl Position {
    /// The most stones that a position can hold.
    pub const MAX_STONES: u16 = Board::MOST_STONES;

    /// The even start, with South to move.
    pub fn start(rules: Rules) -> Position {
        Position::mirrored(rules, |row| row.fill(u16::from(rules.stones())))
    }

    /// A start with the usual number of stones dealt unevenly, the same in both rows, with South to
    /// move. A seed always gives the same board.
    pub fn shuffled(rules: Rules, seed: u64) -> Position {
        Position::mirrored(rules, |row| crate::shuffle::deal(row, rules.stones(), seed))
    }

    fn mirrored(rules: Rules, fill: impl Fn(&mut [u16])) -> Position {
        let mut board = Board::empty(rules);
        for side in Side::BOTH {
            fill(board.row_mut(side));
        }
        Position { board, status: Status::ToMove(Side::South), rules }
    }

    /// Any board, with this side to move. If the rules end the game there, it is finished by them.
    ///
    /// # Errors
    /// The board is not of the rules' size, holds more than [`Position::MAX_STONES`], or has a
    /// tuzdik that the rules do not allow.
    pub fn new(rules: Rules, board: Board, mover: Side) -> Result<Position, PositionError> {
        let found = board.pits().len();
        if found != usize::from(rules.pits()) {
            return Err(PositionError::RowLength { side: Side::South, found, pits: rules.pits() });
        }
        if board.total() > u32::from(Position::MAX_STONES) {
            return Err(PositionError::TooManyStones);
        }
        toguz::check_tuzdiks(rules.facts(), &board)?;
        Ok(Position::settled(rules, board, mover))
    }

    fn settled(rules: Rules, board: Board, mover: Side) -> Position {
        let mut position = Position { board, status: Status::ToMove(mover), rules };
        position.end_if_over(&mut |_| {});
        position
    }

    /// The same board with another side to move. A finished position stays as it is.
    #[must_use]
    pub fn with_mover(self, mover: Side) -> Position {
        if self.is_over() { self } else { Position::settled(self.rules, self.board, mover) }
    }

    /// The same position under [`Rules::for_values`], in which an early ending is played on.
    #[must_use]
    pub fn for_values(self) -> Position {
        Position { rules: self.rules.for_values(), ..self }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move, or `None` once the game is over.
    #[inline]
    pub const fn mover(&self) -> Option<Side> {
        match self.status {
            Status::ToMove(side) => Some(side),
            Status::Over { .. } => None,
        }
    }

    /// Whether the game is over.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.mover().is_none()
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::ToMove(_) => None,
            Status::Over { winner, reason } => {
                Some(Outcome { stores: self.board.stores, winner, reason })
            }
        }
    }

    /// This side's store minus the other's.
    #[inline]
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.board.store(side)) - i32::from(self.board.store(!side))
    }

    /// A warning if the stones do not add up to the rules' own total, which is usually a miscount.
    pub fn miscount(&self) -> Option<Miscount> {
        let (found, usual) = (self.board.total() as u16, self.rules.total_stones());
        (found != usual).then_some(Miscount { found, usual })
    }

    /// The pits that the mover may pick up; none once the game is over.
    #[inline]
    pub fn legal_pits(&self) -> Pits {
        let Some(side) = self.mover() else { return Pits::default() };
        if self.rules.family() == Family::Oware && self.board.row_total(!side) == 0 {
            oware::feeding_pits(&self.board, side)
        } else {
            Pits::from_bits(lanes::occupied(&self.board.rows[side]))
        }
    }

    /// Plays a pit. With [`Position::legal_pits`], this is the fast way to search or play out.
    ///
    /// # Errors
    /// The move is illegal, and the position stays as it was.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Result<(), MoveError> {
        if self.play_at_once(pit) { Ok(()) } else { self.play_stone_by_stone(pit) }
    }

    #[inline(never)]
    fn play_stone_by_stone(&mut self, pit: Pit) -> Result<(), MoveError> {
        self.play_with(pit, |_| {})
    }

    /// The position after playing a pit.
    ///
    /// # Errors
    /// The move is illegal.
    #[inline]
    pub fn after(mut self, pit: Pit) -> Result<Position, MoveError> {
        self.play(pit).map(|()| self)
    }

    /// Plays a pit, and passes each of its events to `observe` in order.
    ///
    /// # Errors
    /// The move is illegal; the position stays as it was, and nothing is observed.
    #[inline]
    pub fn play_with(&mut self, pit: Pit, mut observe: impl FnMut(Event)) -> Result<(), MoveError> {
        let side = self.check(pit)?;
        let again = self.rules.sowing(&mut self.board, side, &mut observe).play(pit);
        self.status = Status::ToMove(if again { side } else { !side });
        self.end_if_over(&mut observe);
        if again && !self.is_over() {
            observe(Event::ExtraMove { side });
        }
        Ok(())
    }

    #[inline]
    fn check(&self, pit: Pit) -> Result<Side, MoveError> {
        let side = self.mover().ok_or(MoveError::GameOver)?;
        if pit.number() > self.rules.pits() {
            Err(MoveError::NoSuchPit { pit, pits: self.rules.pits() })
        } else if self.board.stones(Place::Pit(side, pit)) == 0 {
            Err(MoveError::EmptyPit { side, pit })
        } else if self.rules.family() == Family::Oware && !self.legal_pits().contains(pit) {
            Err(MoveError::MustFeed { side, pit })
        } else {
            Ok(side)
        }
    }

    pub(crate) fn swap(&mut self, side: Side, observe: &mut impl FnMut(Event)) {
        self.board = self.board.swapped();
        self.status = Status::ToMove(!side);
        observe(Event::Swap { side });
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.rules)
    }
}

/// A position's stones do not add up to the rules' own total. It is written "47 of 48 stones".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miscount {
    /// The stones in the position.
    pub found: u16,
    /// The stones that the rules start with.
    pub usual: u16,
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} stones", self.found, self.usual)
    }
}
