//! Oware has a search of its own, because its future depends on the stores and on earlier positions.
//! That search only estimates. Exact values come from [`proof`] alone.

mod notes;
mod path;
mod phases;
pub(crate) mod proof;
pub(crate) mod score;
mod search;

use mancala_core::{Position, Side};
pub(crate) use notes::Notes;
pub use phases::{PHASES, Phases, phase};
pub(crate) use search::{Goal, Search};

use crate::board::{Mechanics, Rows, mix};

/// A position as its mover sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Node<Row> {
    pub rows: Rows<Row>,
    /// The mover's store minus the opponent's.
    pub lead: i32,
    /// The stones in the pits.
    pub stones: i32,
}

impl<Row: Copy> Node<Row> {
    pub fn of<M: Mechanics<Row = Row>>(position: &Position, mover: Side) -> Self {
        let stones = position.board().in_pits() as i32;
        Node { rows: M::rows(position, mover), lead: position.lead(mover), stones }
    }

    #[inline]
    pub fn after<M: Mechanics<Row = Row>>(self, board: &M, pit: usize) -> Self {
        let step = board.play(self.rows, pit);
        Node { rows: step.rows, lead: -self.lead - step.gain, stones: self.stones - step.gain }
    }

    #[inline]
    fn hash<M: Mechanics<Row = Row>>(self) -> u64 {
        mix(M::hash(self.rows).wrapping_add(self.lead as u64))
    }

    /// Whether a store holds more than half of all stones.
    #[inline]
    fn has_majority(self) -> bool {
        self.lead.abs() > self.stones
    }

    /// The mover's final lead if each side stores its own row.
    #[inline]
    fn swept<M: Mechanics<Row = Row>>(self) -> i32 {
        self.lead + M::total(self.rows.mover) - M::total(self.rows.waiting)
    }
}
