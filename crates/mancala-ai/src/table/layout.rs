//! How large a rule set's table is, and what building it costs.

use std::ops::Range;

use mancala_core::Rules;
use mancala_core::games::Family;

use super::build;
use crate::board::{Boards, Mechanics, Numbering};

/// The bytes a position where history matters; see [`bounds`](crate::history::bounds).
pub(crate) const PLANES: usize = 3;
/// The bits of a value there.
pub(crate) const VALUE_BITS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout<'a> {
    pub rules: Rules,
    pub numbering: &'a Numbering,
}

impl<'a> Layout<'a> {
    pub fn of(boards: &'a Boards) -> Layout<'a> {
        Layout { rules: boards.general.rules(), numbering: boards.general.numbering() }
    }

    pub fn most_stones(self) -> usize {
        let most = if self.rules.history_matters() { (1 << VALUE_BITS) - 1 } else { usize::MAX };
        self.numbering.most_stones().min(most)
    }

    /// The places that a row's tuzdik can have, counting none.
    pub fn tuzdik_places(self) -> usize {
        if self.rules.has_tuzdik() { self.rules.pits().into() } else { 1 }
    }

    /// The positions with this many stones. Where every capture is even, odd counts do not come up.
    pub fn positions(self, stones: usize) -> u64 {
        let is_always_even = self.rules.family() == Family::Toguz && !self.rules.has_tuzdik();
        let Range { start, end } = self.numbering.layer(stones);
        let count = (end - start).saturating_mul(self.tuzdik_places().pow(2) as u64);
        if is_always_even && stones % 2 == 1 { 0 } else { count }
    }

    /// Where a layer lies among the table's bytes.
    pub fn bytes(self, stones: usize) -> Range<u64> {
        let width = if self.rules.history_matters() { PLANES as u64 } else { 1 };
        let bytes = |stones| self.positions(stones).saturating_mul(width);
        let start = (0..stones).map(bytes).fold(0, u64::saturating_add);
        start..start.saturating_add(bytes(stones))
    }

    /// A bound on the memory that building a layer, or any below it, needs beside the table.
    pub fn scratch_bytes(self, stones: usize) -> u64 {
        const BYTES_A_ROW: u64 = 1000;
        if !self.rules.history_matters() {
            return build::scratch_bytes(self.numbering, stones);
        }
        let stones = stones - usize::from(self.positions(stones) == 0);
        let Range { start, end } = self.numbering.layer(stones);
        let rows: u64 = (0..=stones).map(|stones| self.numbering.row_count(stones) as u64).sum();
        (end - start).saturating_mul(3).saturating_add(rows.saturating_mul(BYTES_A_ROW))
    }

    pub fn bytes_to_build(self, stones: usize) -> u64 {
        self.bytes(stones).end.saturating_add(self.scratch_bytes(stones))
    }

    /// Roughly how long one thread takes to build a layer.
    #[cfg(feature = "storage")]
    pub fn nanoseconds(self, stones: usize) -> f64 {
        let each = match self.rules.family() {
            Family::Kalah => build::nanoseconds_a_position(self.rules),
            Family::Oware => 12.0 * stones as f64,
            Family::Toguz => 150.0,
        };
        each * self.positions(stones) as f64
    }
}
