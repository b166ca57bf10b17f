//! Alpha-beta to a limited depth, for when there is no time for a proof.

use mancala_core::{Pit, Position, Side};

use crate::board::{MAX_PITS, Mechanics, Rows, Step, pits_of};
use crate::eval::{Evaluator, STONE};
use crate::limits::Budget;
use crate::table::Table;

/// Depths count half moves, so that an extra move can cost less than a whole one.
pub(crate) const MOVE: i32 = 2;
const INFINITE: i32 = 1 << 24;

/// A search to a limited depth.
pub(crate) trait Guesser {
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
    fn favourite(&self, position: &Position) -> Option<Pit>;

    /// The positions searched.
    fn nodes(&self) -> u64;
}

/// What earlier searches found. A hit may be false, which an estimate can afford.
#[derive(Debug, Default)]
pub(crate) struct Memo(Vec<Note>);

#[derive(Clone, Copy, Debug, Default)]
struct Note {
    key: u32,
    lower: i32,
    upper: i32,
    depth: i16,
    pit: u8,
}

impl Memo {
    pub fn new(entries: usize) -> Memo {
        Memo(vec![Note::default(); entries.next_power_of_two()])
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// The search for rules whose future does not depend on the stores: all but Oware.
pub(crate) struct Estimator<'a, M: Mechanics> {
    board: &'a M,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    memo: &'a mut Memo,
    budget: &'a Budget,
    pub nodes: u64,
}

impl<'a, M: Mechanics> Estimator<'a, M> {
    pub fn new(
        board: &'a M,
        evaluator: Evaluator<'a>,
        table: &'a Table,
        memo: &'a mut Memo,
        budget: &'a Budget,
    ) -> Self {
        Estimator { board, evaluator, table, memo, budget, nodes: 0 }
    }

    fn place(&self, rows: Rows<M::Row>) -> (usize, u32) {
        let hash = M::hash(rows);
        (hash as usize & (self.memo.len() - 1), (hash >> 32) as u32 | 1)
    }

    #[inline]
    fn glance(&self, step: &Step<M::Row>) -> i32 {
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
        let note = Some(self.memo.0[at]).filter(|note| note.key == key);
        if let Some(note) = note.filter(|note| i32::from(note.depth) >= depth)
            && (note.lower >= beta || note.upper <= alpha)
        {
            return Some(if note.lower >= beta { note.lower } else { note.upper });
        }
        let first = note.map(|note| usize::from(note.pit));
        let (value, pit) = self.try_moves(rows, depth, (alpha, beta), first)?;
        let lower = if value > alpha { value } else { -INFINITE };
        let upper = if value < beta { value } else { INFINITE };
        self.memo.0[at] = Note { key, lower, upper, depth: depth as i16, pit: pit as u8 };
        Some(value)
    }

    fn try_moves(
        &mut self,
        rows: Rows<M::Row>,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        first: Option<usize>,
    ) -> Option<(i32, usize)> {
        let mut moves = [(0, 0, Step::default()); MAX_PITS];
        let mut count = 0;
        for pit in pits_of(self.board.legal(rows)) {
            let step = self.board.play(rows, pit);
            // Next to the horizon, a glance at every move would cost as much as searching them.
            let promise = match first {
                Some(first) if first == pit => INFINITE,
                _ if depth > MOVE => self.glance(&step),
                _ => (step.gain + 2 * i32::from(step.again)) * STONE + pit as i32,
            };
            moves[count] = (-promise, pit, step);
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|&(order, pit, _)| (order, pit));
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

impl<M: Mechanics> Guesser for Estimator<'_, M> {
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

    /// The move that the last search preferred, or else the best at a glance.
    fn favourite(&self, position: &Position) -> Option<Pit> {
        let rows = M::rows(position, position.mover()?);
        let (at, key) = self.place(rows);
        let noted =
            Some(self.memo.0[at]).filter(|note| note.key == key).map(|note| usize::from(note.pit));
        let legal = || pits_of(self.board.legal(rows));
        let glance = |&pit: &usize| self.glance(&self.board.play(rows, pit));
        Pit::from_index(
            legal().find(|&pit| Some(pit) == noted).or_else(|| legal().max_by_key(glance))?,
        )
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
