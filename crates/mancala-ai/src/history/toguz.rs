//! Toguz Kumalak and Bestemshe, as their searches see them.

use mancala_core::packed::wide::{Row, Sower};
use mancala_core::{Board, Side};

use super::phases::Phases;
use super::{Goal, Model, Node};
use crate::board::{Rows, mix};
use crate::eval::STONE;
use crate::eval::network::{MOST_COUNTED, input};

/// A network's inputs for rows of so many pits. Beside its pits, each row shows its best capture and
/// the stones that its fullest pits hold beyond [`EXACT_COUNTS`].
pub(super) const fn inputs_for(pits: usize) -> usize {
    2 * (pits + 2)
}

/// Of a pit with more stones than this, its own input shows only whether they are even.
const EXACT_COUNTS: usize = MOST_COUNTED - 3;
/// The input for a pit that is a tuzdik, and for a capture that makes one.
const TUZDIK: usize = MOST_COUNTED;

pub(crate) struct Toguz<'a, const SET: usize> {
    pub sower: &'a Sower,
    pub phases: &'a Phases<SET>,
}

impl<const SET: usize> Toguz<'_, SET> {
    #[inline]
    fn all_inputs(&self, Rows { mover, waiting }: Rows<Row>) -> [usize; SET] {
        let counts = [mover, waiting].map(|row| std::array::from_fn(|pit| row.count(pit)));
        let mut inputs = [0; SET];
        let (first, second) = inputs.split_at_mut(SET / 2);
        self.describe(first, (mover, &counts[0]), (waiting, &counts[1]));
        self.describe(second, (waiting, &counts[1]), (mover, &counts[0]));
        std::array::from_fn(|at| input(at, inputs[at]))
    }

    /// Fills in one row's half of the inputs.
    #[inline]
    fn describe(&self, inputs: &mut [usize], (own, counts): Counted, (other, facing): Counted) {
        // By the place of a last stone, what it would take on the first lap.
        let mut prizes = [0; 4 * super::MOST_MOVES];
        for pit in 0..Self::PITS {
            let made = facing[pit] as usize + 1;
            let makes_tuzdik = made == 3 && self.sower.may_claim(own, other, pit);
            let even = if made.is_multiple_of(2) { (made / 2).min(TUZDIK - 1) } else { 0 };
            prizes[Self::PITS + pit] = if makes_tuzdik { TUZDIK } else { even };
            // The second lap adds one stone more.
            let second = if made.is_multiple_of(2) { 0 } else { made.div_ceil(2).min(TUZDIK - 1) };
            prizes[3 * Self::PITS + pit] = second;
        }
        let (mut best, mut excess) = (0, 0);
        for pit in 0..Self::PITS {
            let count = counts[pit] as usize;
            inputs[pit] = count.min(EXACT_COUNTS + 1 + (count + EXACT_COUNTS + 1) % 2);
            excess += count.saturating_sub(EXACT_COUNTS);
            let prize = prizes.get(Sower::reach(pit, counts[pit])).copied().unwrap_or(0);
            best = best.max(if count > 0 { prize } else { 0 });
        }
        if let Some(pit) = own.tuzdik().checked_sub(1) {
            inputs[pit] = TUZDIK;
        }
        (inputs[Self::PITS], inputs[Self::PITS + 1]) = (best, excess.div_ceil(2));
    }
}

/// A row, and the stones in each of its pits.
type Counted<'a> = (Row, &'a [u32; super::MOST_MOVES]);

impl<const SET: usize> Model for Toguz<'_, SET> {
    type Row = Row;

    const PITS: usize = SET / 2 - 2;
    const FUTILITY_MARGIN: i32 = STONE * Self::PITS as i32 / 6;
    const REDUCING_GAP: i32 = STONE * Self::PITS as i32 / 3;

    fn row(board: &Board, side: Side) -> Row {
        Row::of(board, side)
    }

    #[inline]
    fn count(row: Row, pit: usize) -> usize {
        row.count(pit) as usize
    }

    #[inline]
    fn total(row: Row) -> i32 {
        row.total() as i32
    }

    #[inline]
    fn tuzdik(row: Row) -> usize {
        row.tuzdik()
    }

    #[inline]
    fn legal(&self, node: Node<Row>) -> u32 {
        node.rows.mover.occupied()
    }

    #[inline]
    fn after(&self, node: Node<Row>, pit: usize) -> Node<Row> {
        let sown = self.sower.play(node.rows.mover, node.rows.waiting, pit);
        let (gain, conceded) = (sown.gain as i32, sown.conceded as i32);
        Node {
            rows: Rows { mover: sown.other, waiting: sown.own },
            lead: conceded - gain - node.lead,
            stones: node.stones - gain - conceded,
        }
    }

    #[inline]
    fn ending(&self, node: Node<Row>, goal: Goal) -> Option<i32> {
        if node.rows.mover.is_empty() {
            return Some(node.lead - node.stones);
        }
        (node.has_majority() && goal == Goal::Win).then_some(node.lead)
    }

    #[inline]
    fn hash(node: Node<Row>) -> u64 {
        let fold = |hash: u64, Row(row): Row| {
            mix(mix(hash.wrapping_add(row as u64)).wrapping_add((row >> 64) as u64))
        };
        // All games share one transposition table, so the size of the board is mixed in.
        let stores = mix((node.lead as u64) << 8 | SET as u64);
        fold(fold(stores, node.rows.mover), node.rows.waiting)
    }

    #[inline]
    fn phase(stones: i32) -> usize {
        let at_start = 2 * (Self::PITS * Self::PITS) as i32;
        usize::from(stones > at_start / 6 + 2) + usize::from(stones > at_start * 2 / 5)
    }

    fn inputs(&self, node: Node<Row>) -> impl AsRef<[usize]> {
        self.all_inputs(node.rows)
    }

    #[inline]
    fn evaluate(&self, node: Node<Row>) -> i32 {
        self.phases.evaluate::<Self>(node, &self.all_inputs(node.rows))
    }
}
