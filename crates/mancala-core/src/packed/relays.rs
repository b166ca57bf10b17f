//! One avalanche move on many boards at once, each in a lane of its own.
//!
//! A board alone spends its time guessing wrongly whether the relay goes on. These loops have no such
//! branch, and are inlined so as to get their caller's vector instructions.

use super::MAX_PITS;
use crate::{Capture, Rules};

/// The boards that are played at once.
pub const LANES: usize = 64;

/// One number for each board.
pub type Lanes = [u8; LANES];
/// One row of each board, pit by pit.
pub type RowLanes = [Lanes; MAX_PITS];

/// What the move did on each board, as the next mover sees it.
#[derive(Clone, Debug)]
pub struct Relayed {
    /// The row of whoever moves next.
    pub mover: RowLanes,
    /// The other row.
    pub waiting: RowLanes,
    /// The stones added to the store of the player who moved.
    pub gain: Lanes,
    /// Whether that player moves again.
    pub again: [bool; LANES],
}

/// Whether [`play`] knows these rules.
pub fn serves(rules: Rules) -> bool {
    rules.relays() && rules.capture() == Capture::None && usize::from(rules.pits()) <= MAX_PITS
}

/// Plays a pit of `own`, counted from 0, against each of the `others`.
#[inline(always)]
pub fn play(own: &[u8], pit: usize, others: &RowLanes) -> Relayed {
    const NOWHERE: u8 = u8::MAX;
    let (pits, store, lap) = (own.len(), own.len() as u8, 2 * own.len() as u8 + 1);
    let mut ring = [[0; LANES]; 2 * MAX_PITS + 1];
    for at in 0..pits {
        (ring[at], ring[pits + 1 + at]) = ([own[at]; LANES], others[at]);
    }
    let mut hand = std::mem::replace(&mut ring[pit], [0; LANES]);
    let mut last = [pit as u8; LANES];
    // Each round sows at most one lap. Below zero a place wraps to a high one, so `min` takes the remainder.
    while hand.iter().fold(0, |any, stones| any | stones) != 0 {
        let (from, mut sown, mut landing) = (last, [0; LANES], [NOWHERE; LANES]);
        for lane in 0..LANES {
            sown[lane] = hand[lane].min(lap);
            hand[lane] = hand[lane].wrapping_sub(sown[lane]);
            let end = from[lane].wrapping_add(sown[lane]);
            last[lane] = end.min(end.wrapping_sub(lap));
            let may_relay = hand[lane] == 0 && last[lane] != store;
            landing[lane] = if may_relay { last[lane] } else { NOWHERE };
        }
        for (place, stones) in (0..lap).zip(&mut ring) {
            for lane in 0..LANES {
                let before = place.wrapping_sub(1).wrapping_sub(from[lane]);
                let is_reached = before.min(before.wrapping_add(lap)) < sown[lane];
                let now = stones[lane].wrapping_add(u8::from(is_reached));
                let lifted = if place == landing[lane] && now > 1 { now } else { 0 };
                (hand[lane], stones[lane]) = (hand[lane] | lifted, now ^ lifted);
            }
        }
    }
    let (mut mover, mut waiting) = ([[0; LANES]; MAX_PITS], [[0; LANES]; MAX_PITS]);
    let mut again = [false; LANES];
    for lane in 0..LANES {
        again[lane] = last[lane] == store;
    }
    for at in 0..pits {
        for lane in 0..LANES {
            let (own, other) = (ring[at][lane], ring[pits + 1 + at][lane]);
            (mover[at][lane], waiting[at][lane]) =
                if again[lane] { (own, other) } else { (other, own) };
        }
    }
    Relayed { mover, waiting, gain: ring[pits], again }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packed::{Rows, Sower, occupied};
    use crate::{Position, Side};

    #[test]
    fn each_lane_is_played_as_a_board_alone_is() {
        for (pits, stones) in (1..=MAX_PITS as u8).flat_map(|pits| [1, 4, 15].map(|it| (pits, it)))
        {
            let rules = Rules::AVALANCHE.with_pits(pits).unwrap().with_stones(stones).unwrap();
            let dealt = |seed| Rows::of(&Position::shuffled(rules, seed), Side::South).unwrap().own;
            let (sower, own) = (Sower::new(rules).unwrap(), dealt(100));
            let others: RowLanes = std::array::from_fn(|at| {
                std::array::from_fn(|lane| dealt(lane as u64).to_le_bytes()[at])
            });
            for pit in (0..MAX_PITS).filter(|pit| occupied(own) >> pit & 1 == 1) {
                let all = play(&own.to_le_bytes()[..pits.into()], pit, &others);
                for lane in 0..LANES {
                    let alone = sower.play(Rows { own, other: dealt(lane as u64) }, pit);
                    let row = |rows: RowLanes| u64::from_le_bytes(rows.map(|pit| pit[lane]));
                    let next = Rows { own: row(all.mover), other: row(all.waiting) };
                    let rows = if all.again[lane] { next } else { next.flipped() };
                    let found = (rows, u32::from(all.gain[lane]), all.again[lane]);
                    assert_eq!(found, (alone.rows, alone.gain, alone.again), "{rules} {pit}");
                }
            }
        }
    }
}
