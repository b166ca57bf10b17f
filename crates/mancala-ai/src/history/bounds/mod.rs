//! Endgame tables for games that end when a position comes up twice.
//!
//! Such a position has no single value, so a table holds what each player is *sure of*: the most
//! stones from the pits that they can force, by captures and endings, or by play that sooner or later
//! keeps that many in their row for good. The strategy needs no memory, so the first repetition falls
//! on a cycle where the row holds them. Stores make no difference, since a majority is played on.
//!
//! That assumes no earlier positions. For a game that has some, the table also tells when each value
//! was found. The strategy only ever leads to values found earlier, which shows what it cannot meet
//! again; see [`Standing`].
//!
//! A layer has three planes of a byte a position, by one player's row and then the other's: what the
//! first is sure of when moving, the same when waiting, and the stamp of the former, whose two high
//! bits are in the first plane.

mod build;
mod fixpoint;
mod graph;

use std::cmp::Reverse;

pub(crate) use build::Builder;
use mancala_core::Rules;
use mancala_core::games::Family;

use super::{Goal, Model, Node};
use crate::board::{Numbering, Rank, pits_of};
use crate::table::Table;
use crate::table::layout::{Layout, PLANES, VALUE_BITS};

const VALUE_MASK: u8 = (1 << VALUE_BITS) - 1;

/// The stones of the table that an engine builds without being asked: a few million positions.
pub(crate) const fn unasked_stones(rules: Rules) -> usize {
    match rules.family() {
        Family::Toguz if rules.has_tuzdik() => 4,
        Family::Toguz => 16,
        _ => 12,
    }
}

/// A row, as a table knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub number: u32,
    pub stones: u8,
    pub tuzdik: u8,
}

impl Place {
    #[inline]
    fn of<M: Model>(numbering: &Numbering, row: M::Row) -> Place {
        let Rank { stones, number } = M::rank(numbering, row);
        Place { number: number as u32, stones: stones as u8, tuzdik: M::tuzdik(row) as u8 }
    }

    #[inline]
    fn rank(self) -> Rank {
        Rank { stones: self.stones.into(), number: self.number.into() }
    }
}

/// The moves that a row's stones would take, one pit at a time, to reach its last pit.
fn travel<M: Model>(row: M::Row) -> usize {
    (0..M::PITS).map(|pit| M::count(row, pit) * (M::PITS - 1 - pit)).sum()
}

/// What a player is sure of, and how near they are to having it. Under the table's strategy it never
/// falls from one of their turns to the next, and it rises unless their row holds that much all along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing {
    pub sure: i32,
    /// The stamp of the sweep that found it, and the row's place in that sweep.
    found: Reverse<(u16, u8, usize)>,
}

impl Standing {
    /// This much by a capture or an ending, after which nothing can come again.
    pub const fn settled(sure: i32) -> Standing {
        Standing { sure, found: Reverse((0, 0, 0)) }
    }
}

/// Reads a table.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    table: &'a Table,
    pub numbering: &'a Numbering,
    tuzdik_places: usize,
}

impl<'a> Bounds<'a> {
    pub fn new(layout: Layout<'a>, table: &'a Table) -> Bounds<'a> {
        Bounds { table, numbering: layout.numbering, tuzdik_places: layout.tuzdik_places() }
    }

    /// The most stones that the table has.
    pub fn stones(&self) -> i32 {
        self.table.next_stones() as i32 - 1
    }

    /// Whether the table has the positions with this many stones.
    #[inline]
    pub fn has(&self, stones: i32) -> bool {
        self.table.layer(stones as usize).is_some_and(|layer| !layer.is_empty())
    }

    /// A position's place in each plane of its layer.
    #[inline]
    fn offset(&self, own: Place, other: Place) -> usize {
        let layer = self.numbering.layer(usize::from(own.stones + other.stones));
        let tuzdiks = usize::from(own.tuzdik) * self.tuzdik_places + usize::from(other.tuzdik);
        let within = self.numbering.index(own.rank(), other.rank()) - layer.start;
        tuzdiks * (layer.end - layer.start) as usize + within as usize
    }

    #[inline]
    fn byte(&self, plane: usize, own: Place, other: Place) -> u8 {
        let layer = self.table.layer(usize::from(own.stones + other.stones)).unwrap_or_default();
        layer[plane * (layer.len() / PLANES) + self.offset(own, other)]
    }

    #[inline]
    fn moving(&self, own: Place, other: Place) -> u8 {
        self.byte(0, own, other) & VALUE_MASK
    }

    #[inline]
    fn waiting(&self, own: Place, other: Place) -> u8 {
        self.byte(1, own, other)
    }

    #[inline]
    fn places<M: Model>(&self, node: Node<M::Row>) -> [Place; 2] {
        [node.rows.mover, node.rows.waiting].map(|row| Place::of::<M>(self.numbering, row))
    }

    /// What the mover and the opponent are sure of with no earlier positions, if the table has it.
    #[inline]
    pub fn sure<M: Model>(&self, node: Node<M::Row>) -> Option<[i32; 2]> {
        let [mover, waiting] = self.has(node.stones).then(|| self.places::<M>(node))?;
        Some([self.moving(mover, waiting).into(), self.waiting(waiting, mover).into()])
    }

    /// The same as the least and the most final lead of the mover, if a majority is played on.
    #[inline]
    pub fn leads<M: Model>(&self, node: Node<M::Row>) -> Option<(i32, i32)> {
        let [mover, waiting] = self.sure::<M>(node)?;
        Some((node.lead + 2 * mover - node.stones, node.lead + node.stones - 2 * waiting))
    }

    /// The standings of the mover and the opponent, if the table has them. The opponent's is the
    /// worst that any move leaves them.
    pub fn standings<M: Model>(&self, model: &M, node: Node<M::Row>) -> Option<[Standing; 2]> {
        let movers = self.has(node.stones).then(|| self.movers_standing::<M>(node))?;
        let after = |pit| {
            let next = model.after(node, pit);
            let standing = self.movers_standing::<M>(next);
            let is_quiet = next.stones == node.stones && model.ending(next, Goal::Stones).is_none();
            if is_quiet { standing } else { Standing::settled(node.conceded(next) + standing.sure) }
        };
        let worst = pits_of(model.legal(node)).map(after).min();
        Some([movers, worst.unwrap_or(Standing::settled(M::total(node.rows.waiting)))])
    }

    fn movers_standing<M: Model>(&self, node: Node<M::Row>) -> Standing {
        let [own, other] = self.places::<M>(node);
        let first = self.byte(0, own, other);
        let stamp = u16::from_be_bytes([first >> VALUE_BITS, self.byte(2, own, other)]);
        // Positions that hold each other up were found together, in no order.
        let found = if fixpoint::is_of_cycles(stamp) {
            (stamp, 0, 0)
        } else {
            (stamp, own.stones, travel::<M>(node.rows.mover))
        };
        Standing { sure: (first & VALUE_MASK).into(), found: Reverse(found) }
    }
}
