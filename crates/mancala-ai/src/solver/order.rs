//! Which move to try first. The aim is the cheapest proof, so beside a move's likely value this
//! counts what makes the tree below it small. The weights were fitted to node counts, and are in
//! 64ths of a stone.

use mancala_core::{Rules, Variant};

use crate::board::{Mechanics, Step};

#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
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
}

impl Weights {
    /// Only moves guessed to be within this of the best are looked into.
    pub const CONTENDER: i32 = 560;
    /// For the move that was best when the position was last searched.
    pub const BEST_BEFORE: i32 = 32;

    pub fn for_rules(rules: Rules) -> Weights {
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
            clear_margin: 560,
        };
        let avalanche = Weights {
            extra_move: 22,
            stone_stored: 45,
            nearness: 17,
            reply: 18,
            margin_slopes: [8, 5],
            safe_margin: 341,
            hopeless: 240,
            look_ahead_from: 11,
            clear_margin: 506,
            ..kalah
        };
        if rules.variant() == Variant::Avalanche { avalanche } else { kalah }
    }

    /// How deep to look before ordering a position with `gap` stones more than the table. Looking
    /// further saves nodes, but not time.
    #[inline]
    pub fn look_ahead_depth(&self, gap: i32) -> i32 {
        ((gap - self.look_ahead_from) / 2).min(12)
    }

    /// How promising a move is, where its guessed worth is `margin` above what is needed.
    #[inline]
    pub fn score<M: Mechanics>(
        &self,
        board: &M,
        step: &Step<M::Row>,
        pit: usize,
        margin: i32,
    ) -> i32 {
        let pits = usize::from(board.rules().pits());
        let own = if step.again { step.rows.mover } else { step.rows.waiting };
        let ready = (0..pits).filter(|&pit| M::count(own, pit) == pits - pit).count() as i32;
        let tempo = if step.again {
            self.extra_move
        } else {
            -self.reply * board.legal(step.rows).count_ones() as i32
        };
        let [near, far] = self.margin_slopes;
        let safety = margin.min(0)
            + (margin.clamp(0, self.safe_margin) * near + (margin - self.safe_margin).max(0) * far)
                / 16;
        safety
            + tempo
            + step.gain * self.stone_stored
            + pit as i32 * self.nearness
            + ready * self.ready_pit
    }
}

/// The order for a position in which every move is expected to fail, and so must be searched anyway.
#[inline]
pub(super) fn cheap_score<Row>(step: &Step<Row>, pit: usize) -> i32 {
    (i32::from(step.again) * 4 + step.gain) * 16 + pit as i32
}
