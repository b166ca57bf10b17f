//! The fast board: up to eight pits and 255 stones, a row in a `u64`.

use std::sync::Arc;

use mancala_core::Rules;
use mancala_core::packed::{self, Sower};

use super::{Mechanics, Numbering, Rank, Rows, Successor, mix};

#[derive(Debug)]
pub(crate) struct Packed {
    sower: Sower,
    numbering: Arc<Numbering>,
    /// Each pit's distance from the store, and beyond the pits a count that none has.
    distances: u64,
}

impl Packed {
    pub fn new(rules: Rules, numbering: Arc<Numbering>) -> Option<Packed> {
        let pits = usize::from(rules.pits());
        let distances = std::array::from_fn(|pit| pits.saturating_sub(pit).max(1) as u8);
        Some(Packed {
            sower: Sower::new(rules)?,
            numbering,
            distances: u64::from_le_bytes(distances),
        })
    }
}

#[inline]
fn to_core(rows: Rows<u64>) -> packed::Rows {
    packed::Rows { own: rows.mover, other: rows.waiting }
}

impl Mechanics for Packed {
    type Row = u64;

    #[inline]
    fn rules(&self) -> Rules {
        self.sower.rules()
    }

    #[inline]
    fn numbering(&self) -> &Numbering {
        &self.numbering
    }

    #[inline]
    fn row(counts: &[u16]) -> u64 {
        packed::pack(counts)
    }

    #[inline]
    fn count(row: u64, pit: usize) -> usize {
        usize::from((row >> (8 * pit)) as u8)
    }

    #[inline]
    fn total(row: u64) -> i32 {
        packed::total(row) as i32
    }

    #[inline]
    fn rank(&self, row: u64) -> Rank {
        let sums = packed::prefix_sums(row);
        let term = |pit: usize| self.numbering.term(pit, (sums >> (8 * pit)) as u8);
        let mut number = u64::from(sums as u8) * u64::from(self.rules().pits() > 1);
        // Four look-ups side by side would be compiled to a vector gather, which is slower.
        let second = sums >> 8 & 0xFF;
        number += if self.rules().pits() > 2 { second * (second + 1) / 2 } else { 0 };
        number += term(2) + term(3) + term(4);
        if self.rules().pits() > 6 {
            number += term(5) + term(6);
        }
        Rank { stones: (sums >> 56) as usize, number }
    }

    #[inline]
    fn legal(&self, rows: Rows<u64>) -> u32 {
        self.sower.legal(to_core(rows))
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "this is the search's innermost step")]
    fn play(&self, rows: Rows<u64>, pit: usize) -> Successor<u64> {
        let sown = self.sower.play(to_core(rows), pit);
        Successor::new(sown.rows.own, sown.rows.other, sown.gain as i32, sown.again)
    }

    #[inline]
    fn ending(&self, rows: Rows<u64>) -> Option<i32> {
        self.sower.ending(to_core(rows))
    }

    #[inline]
    fn ready_pits(&self, row: u64) -> i32 {
        (packed::MAX_PITS as u32 - packed::occupied(row ^ self.distances).count_ones()) as i32
    }

    #[inline]
    fn hash(rows: Rows<u64>) -> u64 {
        mix(mix(rows.mover).wrapping_add(rows.waiting))
    }
}
