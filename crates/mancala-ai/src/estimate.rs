//! Principal variation search to a limited depth, for when there is no time for a proof, in games
//! that their pits alone decide.
//!
//! It returns what the mover is likely still to gain, fail-soft, and `None` when the budget runs out.
//! Its leaves are the endgame table's values where that reaches, and else the static evaluation's.

use mancala_core::{Order, Pit, Position, Side};

use crate::board::{MAX_PITS, Mechanics, Rows, Successor, pits_of};
use crate::eval::{Evaluator, STONE};
use crate::limits::Budget;
use crate::platform::memory::reserve;
use crate::table::Table;

/// Depths count half moves, so that an extra move can cost less than a whole one.
pub(crate) const MOVE: i32 = 2;
const INFINITE: i32 = 1 << 24;

/// A search to a limited depth.
pub(crate) trait DepthSearch {
    /// The final lead of `side`, in [`STONE`]s, or `None` if the budget ran out. Below `floor` it is
    /// only an upper bound.
    fn lead(
        &mut self,
        position: &Position,
        side: Side,
        depth: i32,
        floor: Option<i32>,
    ) -> Option<i32>;

    /// The move that looks best, if there is one to name.
    fn best_move(&self, position: &Position) -> Option<Pit>;

    /// The positions searched.
    fn nodes(&self) -> u64;
}

/// What earlier searches found. Only 31 bits of the hash are checked, so a hit may be false, which
/// an estimate can afford.
#[derive(Debug, Default)]
pub(crate) struct TranspositionTable(Vec<Entry>);

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    key: u32,
    lower: i32,
    upper: i32,
    depth: i16,
    pit: u8,
}

impl TranspositionTable {
    /// About this many entries, or few if the system refuses the memory.
    pub fn new(entries: usize) -> TranspositionTable {
        const FEW: usize = 1 << 12;
        let entries = entries.next_power_of_two();
        let is_granted = entries <= FEW || reserve((entries * size_of::<Entry>()) as u64).is_some();
        TranspositionTable(vec![Entry::default(); if is_granted { entries } else { FEW }])
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

pub(crate) struct Estimator<'a, M: Mechanics> {
    board: &'a M,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    transpositions: &'a mut TranspositionTable,
    budget: &'a Budget,
    pub nodes: u64,
}

impl<'a, M: Mechanics> Estimator<'a, M> {
    pub fn new(
        board: &'a M,
        evaluator: Evaluator<'a>,
        table: &'a Table,
        transpositions: &'a mut TranspositionTable,
        budget: &'a Budget,
    ) -> Self {
        Estimator { board, evaluator, table, transpositions, budget, nodes: 0 }
    }

    fn place(&self, rows: Rows<M::Row>) -> (usize, u32) {
        let hash = M::hash(rows);
        (hash as usize & (self.transpositions.len() - 1), (hash >> 32) as u32 | 1)
    }

    #[inline]
    fn static_eval(&self, step: &Successor<M::Row>) -> i32 {
        let ending = self.board.ending(step.rows).map(|value| value * STONE);
        step.scaled_worth(ending.unwrap_or_else(|| self.evaluator.evaluate::<M>(step.rows)), STONE)
    }

    /// What the mover still gains, if that needs no search.
    #[inline]
    fn settled(&self, rows: Rows<M::Row>) -> Option<i32> {
        let known = || {
            let stones = Some(M::total(rows.mover) + M::total(rows.waiting))
                .filter(|&stones| (stones as usize) < self.table.next_stones())?;
            Some(i32::from(*self.table.get(stones, self.board.index(rows, stones)?)?))
        };
        self.board.ending(rows).or_else(known).map(|value| value * STONE)
    }

    /// What the mover still gains, in [`STONE`]s. Outside the window it is only a bound.
    pub fn gain(
        &mut self,
        rows: Rows<M::Row>,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(512) && self.budget.is_spent(self.nodes) {
            return None;
        }
        if let Some(value) = self.settled(rows) {
            return Some(value);
        }
        if depth <= 0 {
            return Some(self.evaluator.evaluate::<M>(rows));
        }
        let (at, key) = self.place(rows);
        let entry = Some(self.transpositions.0[at]).filter(|entry| entry.key == key);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth)
            && (entry.lower >= beta || entry.upper <= alpha)
        {
            return Some(if entry.lower >= beta { entry.lower } else { entry.upper });
        }
        let first = entry.map(|entry| usize::from(entry.pit));
        let (value, pit) = self.try_moves(rows, depth, (alpha, beta), first)?;
        let lower = if value > alpha { value } else { -INFINITE };
        let upper = if value < beta { value } else { INFINITE };
        self.transpositions.0[at] =
            Entry { key, lower, upper, depth: depth as i16, pit: pit as u8 };
        Some(value)
    }

    fn try_moves(
        &mut self,
        rows: Rows<M::Row>,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        first: Option<usize>,
    ) -> Option<(i32, usize)> {
        let mut moves = [(0, 0, Successor::default()); MAX_PITS];
        let mut count = 0;
        for pit in pits_of(self.board.legal(rows)) {
            let step = self.board.play(rows, pit);
            // Next to the horizon, evaluating every move would cost as much as searching them.
            let promise = match first {
                Some(first) if first == pit => INFINITE,
                _ if depth > MOVE => self.static_eval(&step),
                _ => (step.gain + 2 * i32::from(step.again)) * STONE + pit as i32,
            };
            moves[count] = (-promise, pit, step);
            count += 1;
        }
        moves[..count].order_few_by_key(|&(order, pit, _)| (order, pit));
        let mut best = (-INFINITE, 0);
        for (tried, (_, pit, step)) in moves[..count].iter().enumerate() {
            let gain = step.gain * STONE;
            let mut worth = |depth: i32, (alpha, beta): (i32, i32)| {
                let next = if step.again {
                    self.gain(step.rows, depth - 1, (alpha - gain, beta - gain))
                } else {
                    self.gain(step.rows, depth - MOVE, (gain - beta, gain - alpha))
                };
                Some(step.scaled_worth(next?, STONE))
            };
            // Later moves are first only shown to be no better, and the latest less deeply.
            let shallower = if tried >= 2 && depth >= 4 * MOVE { MOVE } else { 0 };
            let needs_full_search = tried == 0 || depth <= MOVE;
            let mut value = if needs_full_search {
                alpha
            } else {
                worth(depth - shallower, (alpha, alpha + 1))?
            };
            if needs_full_search || (value > alpha && (value < beta || shallower > 0)) {
                value = worth(depth, (alpha, beta))?;
            }
            if value > best.0 {
                best = (value, *pit);
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}

impl<M: Mechanics> DepthSearch for Estimator<'_, M> {
    fn lead(
        &mut self,
        position: &Position,
        side: Side,
        depth: i32,
        floor: Option<i32>,
    ) -> Option<i32> {
        let lead = position.lead(side) * STONE;
        let Some(mover) = position.mover() else { return Some(lead) };
        let rows = M::rows(position, mover);
        let floor = floor.map_or(-INFINITE, |floor| floor - lead);
        if mover == side {
            Some(lead + self.gain(rows, depth, (floor, INFINITE))?)
        } else {
            Some(lead - self.gain(rows, depth, (-INFINITE, -floor))?)
        }
    }

    /// The move that the last search preferred, or else the best by static evaluation.
    fn best_move(&self, position: &Position) -> Option<Pit> {
        let rows = M::rows(position, position.mover()?);
        let (at, key) = self.place(rows);
        let table_move = Some(self.transpositions.0[at])
            .filter(|entry| entry.key == key)
            .map(|entry| usize::from(entry.pit));
        let legal = || pits_of(self.board.legal(rows));
        let static_eval = |&pit: &usize| self.static_eval(&self.board.play(rows, pit));
        Pit::from_index(
            legal()
                .find(|&pit| Some(pit) == table_move)
                .or_else(|| legal().max_by_key(static_eval))?,
        )
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
