//! Listing and playing moves on whole rows at a time, with hardly a branch. A property test holds
//! this equal to the stone-by-stone move.

use std::hint::select_unpredictable;

use super::{Position, Status};
use crate::games::{SowingRule, kalah};
use crate::{Ending, Pit, Rules, Side};

/// The pits that two words hold.
const LANES: usize = 8;
const LONGEST_REACH: usize = 3 * LANES + 1;

type Row = [u16; Rules::MAX_PITS as usize];
/// Sixteen bits for each pit.
type Lanes = [u64; 2];

/// What sowing from the mover's first pit on does, for each row length and number of stones.
static RUNS: [[Run; LONGEST_REACH + 1]; LANES + 1] = {
    let none = Run { own: [0; 2], other: [0; 2] };
    let (mut runs, mut pits) = ([[none; LONGEST_REACH + 1]; LANES + 1], 1);
    while pits <= LANES {
        let mut sown = 0;
        while sown < LONGEST_REACH {
            let (mut run, place) = (runs[pits][sown], sown % (2 * pits + 1));
            if place < pits {
                run.own[place / 4] += 1 << (place % 4 * 16);
            } else if place > pits {
                let pit = place - pits - 1;
                run.other[pit / 4] += 1 << (pit % 4 * 16);
            }
            sown += 1;
            runs[pits][sown] = run;
        }
        pits += 1;
    }
    runs
};

/// For each pit, all bits in every lane but its own.
static ALL_BUT: [Lanes; LANES] = {
    let (mut masks, mut pit) = ([[u64::MAX; 2]; LANES], 0);
    while pit < LANES {
        masks[pit][pit / 4] = !(0xFFFF << (pit % 4 * 16));
        pit += 1;
    }
    masks
};

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Run {
    own: Lanes,
    other: Lanes,
}

/// Four pits of a row.
#[inline]
fn word(row: &Row, at: usize) -> u64 {
    row.as_chunks::<4>().0[at].iter().rev().fold(0, |word, &stones| word << 16 | u64::from(stones))
}

#[inline]
fn set_word(row: &mut Row, at: usize, word: u64) {
    row.as_chunks_mut().0[at] = [0, 16, 32, 48].map(|shift| (word >> shift) as u16);
}

/// A bit for each pit of a position's row that holds stones.
#[inline]
pub(super) fn occupied(row: &Row) -> u16 {
    const BELOW_TOP: u64 = 0x7FFF_7FFF_7FFF_7FFF;
    let tops = |at: usize| (word(row, at) + BELOW_TOP) & !BELOW_TOP;
    // One multiplication gathers each word's four bits, which the shifts have set apart.
    let apart = tops(0) >> 15 | tops(1) >> 11 | tops(2) >> 7;
    (apart.wrapping_mul(1 << 48 | 1 << 33 | 1 << 18 | 1 << 3) >> 48) as u16
}

impl Position {
    /// Plays a pit in one step and returns true, if it is legal and sown as in Kalah, within one lap.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "this is a playout's innermost step")]
    pub(super) fn play_at_once(&mut self, pit: Pit) -> bool {
        let (Some(mover), facts) = (self.mover(), self.rules.facts()) else { return false };
        let (pits, from) = (usize::from(self.rules.pits()), pit.index());
        let (stones, lap) = (usize::from(self.board.rows[mover][from]), 2 * pits + 1);
        let is_plain = facts.sows_store && facts.sowing == SowingRule::Plain;
        if !is_plain || pits > LANES || from >= pits || !(1..=lap).contains(&stones) {
            return false;
        }
        // A sowing is the run to its last place, less the run to the pit that it leaves.
        let reach = from + 1 + stones;
        let (run, skipped, kept) = (&RUNS[pits][reach], &RUNS[pits][from + 1], &ALL_BUT[from]);
        let (rows, near) = (&mut self.board.rows.0, mover as usize);
        let mut is_emptied = true;
        for (at, kept) in kept.iter().enumerate() {
            let own = (word(&rows[near], at) & kept) + run.own[at] - skipped.own[at];
            let other = word(&rows[near ^ 1], at) + run.other[at];
            set_word(&mut rows[near], at, own);
            set_word(&mut rows[near ^ 1], at, other);
            is_emptied &= own == 0;
        }
        self.board.stores[mover] += u16::from(reach > pits);
        let next = select_unpredictable(reach == pits + 1, mover, !mover);
        self.status = Status::ToMove(next);

        // A last stone outside the mover's row is looked for in the pit just emptied.
        let last = select_unpredictable(reach > lap, reach.wrapping_sub(lap), reach) - 1;
        let last = select_unpredictable(last < pits, last, from);
        if self.board.rows[mover][last] == 1 {
            self.capture_and_end(mover, Pit::at(last));
        } else if is_emptied || self.rules.ending() != Ending::Row {
            self.end_if_over(&mut |_| {});
        }
        true
    }

    #[inline]
    fn capture_and_end(&mut self, mover: Side, last: Pit) {
        kalah::capture_from_empty_pit(
            &mut self.rules.sowing(&mut self.board, mover, &mut |_| {}),
            last,
        );
        self.end_if_over(&mut |_| {});
    }
}
