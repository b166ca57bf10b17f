//! Numbers every way to lay stones in two rows, without gaps. The number is a position's place in
//! the endgame table and its key in the hash table, so keys cannot collide.
//!
//! Positions are ordered by their stones (a layer), then by the waiting row's stones (a block), then
//! by the waiting row, then by the mover's. Rows are ordered by their prefix sums, the last first,
//! so a move that only shifts stones forward always leads to a lower number.

use std::ops::Range;

use mancala_core::packed::relays::{LANES, Lanes, RowLanes};

use super::{MAX_PITS, Rank};

/// Values fit a byte below this many stones.
const SPAN: usize = 128;

#[derive(Debug)]
pub(crate) struct Numbering {
    pits: usize,
    most_stones: usize,
    /// What the prefix sum up to each pit adds to a row's number; zero from the last pit on.
    terms: Box<[[u64; 256]; MAX_PITS]>,
    rows: [u64; SPAN],
    /// Each block's first number, by the waiting row's stones and the mover's.
    blocks: Box<[[u64; SPAN]; SPAN]>,
    layers: Vec<u64>,
}

impl Numbering {
    pub fn new(pits: usize) -> Numbering {
        // The ways to lay some stones in 1, 2, 3... pits.
        let mut ways = [1_u64; 256];
        let mut terms = vec![[0; 256]; MAX_PITS];
        for term in terms.iter_mut().take(pits - 1) {
            for stones in 1..ways.len() {
                ways[stones] = ways[stones].saturating_add(ways[stones - 1]);
                term[stones] = ways[stones - 1];
            }
        }
        let rows: [u64; SPAN] = std::array::from_fn(|stones| ways[stones]);
        let mut blocks = vec![[0; SPAN]; SPAN];
        let mut layers = vec![0_u64];
        for stones in 0..SPAN {
            let end = (0..=stones).try_fold(layers[stones], |first, waiting| {
                blocks[waiting][stones - waiting] = first;
                first.checked_add(rows[waiting].checked_mul(rows[stones - waiting])?)
            });
            let Some(end) = end else { break };
            layers.push(end);
        }
        let blocks = blocks.into_boxed_slice().try_into().expect("it was made with SPAN rows");
        let terms = terms.into_boxed_slice().try_into().expect("it was made with MAX_PITS rows");
        Numbering { pits, most_stones: layers.len() - 2, terms, rows, blocks, layers }
    }

    /// The most stones that a numbered position has.
    #[inline]
    pub fn most_stones(&self) -> usize {
        self.most_stones
    }

    /// How many rows have this many stones.
    #[inline]
    pub fn row_count(&self, stones: usize) -> usize {
        self.rows[stones] as usize
    }

    #[inline]
    pub fn term(&self, pit: usize, prefix_sum: u8) -> u64 {
        self.terms[pit][usize::from(prefix_sum)]
    }

    /// The stones and the numbers of many rows, of which there must be under 2^28 with those stones.
    ///
    /// Each term is a binomial coefficient, and is worked out since look-ups make poor vector code. The
    /// divisions are exact, so a multiplication and a shift do them all at the end.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "only what is inlined gets vector instructions")]
    pub fn ranks(&self, rows: &RowLanes) -> (Lanes, [u32; LANES]) {
        let (mut sums, mut numbers, mut divisor) = (rows[0], [0_u32; LANES], 1_u32);
        for (factors, next) in (1..self.pits as u32).zip(&rows[1..]) {
            let mut products = [1_u32; LANES];
            for factor in 0..factors {
                for (product, &sum) in products.iter_mut().zip(&sums) {
                    *product = product.wrapping_mul(factor.wrapping_add(sum.into()));
                }
            }
            for lane in 0..LANES {
                numbers[lane] = numbers[lane].wrapping_mul(factors).wrapping_add(products[lane]);
                sums[lane] = sums[lane].wrapping_add(next[lane]);
            }
            divisor *= factors;
        }
        // Newton's method doubles the right bits of an odd number's inverse in each step.
        let (twos, odd) = (divisor.trailing_zeros(), divisor >> divisor.trailing_zeros());
        let step = |it: u32, _| it.wrapping_mul(2_u32.wrapping_sub(odd.wrapping_mul(it)));
        let inverse = (0..4).fold(odd, step);
        for number in &mut numbers {
            *number = number.wrapping_mul(inverse) >> twos;
        }
        (sums, numbers)
    }

    #[inline]
    pub fn index(&self, waiting: Rank, mover: Rank) -> u64 {
        let (waiting_stones, mover_stones) = (waiting.stones % SPAN, mover.stones % SPAN);
        self.blocks[waiting_stones][mover_stones]
            + waiting.number * self.rows[mover_stones]
            + mover.number
    }

    /// The numbers of the positions with this many stones.
    #[inline]
    pub fn layer(&self, stones: usize) -> Range<u64> {
        self.layers[stones]..self.layers[stones + 1]
    }

    /// Calls `visit` with every row of this many stones, in order.
    pub fn for_each_row(&self, stones: usize, visit: &mut impl FnMut(&[u16])) {
        fn fill(row: &mut [u16], last: usize, stones: u16, visit: &mut impl FnMut(&[u16])) {
            if last == 0 {
                row[0] = stones;
                return visit(row);
            }
            for before in 0..=stones {
                row[last] = stones - before;
                fill(row, last - 1, before, visit);
            }
        }
        fill(&mut [0; MAX_PITS][..self.pits], self.pits - 1, stones as u16, visit);
    }
}

#[cfg(test)]
mod tests {
    use mancala_core::Rules;

    use crate::board::{Boards, General, Mechanics, Packed, Rank};

    #[test]
    fn rows_are_numbered_in_order_without_gaps() {
        for pits in [1, 2, 6, 8, 12] {
            let boards = Boards::new(Rules::KALAH.with_pits(pits).unwrap());
            for stones in 0..6 {
                let mut number = 0;
                boards.general.numbering().for_each_row(stones, &mut |row| {
                    assert_eq!(boards.general.rank(General::row(row)), Rank { stones, number });
                    if let Some(packed) = &boards.packed {
                        assert_eq!(packed.rank(Packed::row(row)), Rank { stones, number });
                    }
                    number += 1;
                });
                assert_eq!(number as usize, boards.general.numbering().row_count(stones));
            }
        }
    }

    #[test]
    fn the_table_to_20_stones_has_as_many_places_as_there_are_positions() {
        assert_eq!(super::Numbering::new(6).layer(20).end, 225_792_840, "32 choose 12");
    }
}
