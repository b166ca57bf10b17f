//! Which move to try first. The aim is the cheapest proof, so beside a move's likely value this
//! counts what makes the tree below it small. The weights were fitted to node counts, and are in
//! 64ths of a stone.

use std::hint::select_unpredictable;

use mancala_core::Rules;

use super::Attempt;
use crate::board::{Mechanics, Successor};
use crate::eval::Evaluator;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    extra_move: i32,
    stone_stored: i32,
    /// For each pit nearer the store.
    nearness: i32,
    /// Against each move that the opponent is left with.
    reply: i32,
    /// For each pit of the mover's that is left ready to end in the store.
    ready_pit: i32,
    /// A margin above what is needed counts this many sixteenths, and beyond `safe_margin` fewer.
    margin_slopes: [i32; 2],
    safe_margin: i32,
    /// A position guessed to fall this far short is not worth ordering.
    pub hopeless: i32,
    /// A short search refines the guesses from this many stones above the table,
    look_ahead_from: i32,
    /// unless a move already seems to have this margin.
    pub clear_margin: i32,
    /// How deep it may look at the top of a proof that takes minutes.
    deepest_look: i32,
    /// The layers just above a large table that cost less to search again than to look up.
    unhashed_layers: i32,
}

impl Weights {
    /// From this many stones above the table, a proof is larger than the ordering network has seen.
    pub const LARGE_GAP: i32 = 15;
    /// Only moves guessed to be within this of the best are looked into.
    pub const CONTENDER: i32 = 560;
    /// For the move that was best when the position was last searched.
    pub const BEST_BEFORE: i32 = 32;

    pub fn new(rules: Rules, evaluator: Evaluator<'_>) -> Weights {
        let has_network = matches!(evaluator, Evaluator::Learned(..));
        let is_usual_kalah = rules.is_kalah() && has_network;
        let kalah = Weights {
            extra_move: 64,
            stone_stored: 68,
            nearness: 15,
            reply: 20,
            ready_pit: 42,
            margin_slopes: [8, 8],
            safe_margin: 256,
            hopeless: 240,
            look_ahead_from: 8,
            clear_margin: 900,
            deepest_look: if is_usual_kalah { 28 } else { 0 },
            unhashed_layers: if is_usual_kalah { 4 } else { 0 },
        };
        let avalanche = Weights {
            extra_move: 22,
            stone_stored: 45,
            nearness: 17,
            reply: 18,
            margin_slopes: [8, 5],
            safe_margin: 341,
            hopeless: 240,
            clear_margin: 506,
            unhashed_layers: has_network.into(),
            ..kalah
        };
        if rules.relays() { avalanche } else { kalah }
    }

    /// How deep to look before ordering a position, beside a table that lacks `next_stones`. Looking
    /// further saves nodes, but not time, unless a wrong first move would waste minutes. Only such a
    /// job gets a huge table.
    #[inline]
    pub fn look_ahead_depth(&self, stones: i32, next_stones: i32) -> i32 {
        const HUGE_TABLE: i32 = 21;
        let gap = stones - next_stones;
        let usual = ((gap - self.look_ahead_from) / 2).min(12);
        let deep = (gap - 2 * self.look_ahead_from).min(self.deepest_look);
        if next_stones > HUGE_TABLE { usual.max(deep) } else { usual }
    }

    /// The fewest stones worth hashing, beside a table that lacks `next_stones`. Fewer stones than a
    /// large table's can be moved about for long without storing any, and those lines often meet.
    pub fn hashed_from(&self, next_stones: i32) -> i32 {
        const LARGE_TABLE: i32 = 14;
        next_stones + if next_stones > LARGE_TABLE { self.unhashed_layers } else { 0 }
    }

    /// How promising a move is.
    #[inline(always)]
    pub fn score<M: Mechanics>(&self, board: &M, attempt: &Attempt<'_, M::Row>) -> i32 {
        let Attempt { step, pit, margin, .. } = *attempt;
        let own = if step.again { step.rows.mover } else { step.rows.waiting };
        let replies = board.legal(step.rows).count_ones() as i32;
        let tempo = select_unpredictable(step.again, self.extra_move, -self.reply * replies);
        let [near, far] = self.margin_slopes;
        let safety = margin.min(0)
            + (margin.clamp(0, self.safe_margin) * near + (margin - self.safe_margin).max(0) * far)
                / 16;
        safety
            + tempo
            + step.gain * self.stone_stored
            + pit as i32 * self.nearness
            + board.ready_pits(own) * self.ready_pit
    }
}

/// The order for a position in which every move is expected to fail, and so must be searched anyway.
#[inline]
pub(super) fn cheap_score<Row>(step: &Successor<Row>, pit: usize) -> i32 {
    (i32::from(step.again) * 4 + step.gain) * 16 + pit as i32
}
