//! A job's proofs: yes-or-no questions to the solver, which close in on each value from its guess
//! by MTD(f).

use mancala_core::{Move, Order, Pit, Position, Side};

use super::Job;
use super::guess::{rows_of, turn};
use crate::board::{Mechanics, with_board};
use crate::engine::resources::Resources;
use crate::engine::situation::{Pie, Situation};
use crate::eval::STONE;
use crate::limits::Budget;
use crate::solver::{Answer, Halt, Marks, Solver, value_step};
use crate::{Progress, Scope, book};

/// A lower bound with the move that reaches it, if that reaches what was asked; else an upper bound.
type Bound = (i32, Option<Move>);

impl Job<'_> {
    pub(super) fn prove(&mut self, scope: Scope, budget: &Budget) -> Result<(), Halt> {
        let step = value_step(self.context.rules);
        self.take_the_books_turn();
        let mut order = self.by_promise();
        order.order_by_key(|&at| !self.is_proven_best(at));
        if let Scope::AtLeast(lead) = scope {
            let lead = i32::from(lead);
            let need = lead + (self.candidates[order[0]].upper - lead).rem_euclid(step);
            for &at in &order {
                if self.test(at, need, budget)? {
                    break;
                }
            }
            return Ok(());
        }
        if self.game.rules().relays() {
            // A proof that a move wins is far cheaper than its value, and may be all there is time for.
            let even = self.candidates[order[0]].upper.rem_euclid(step);
            let is_timed = budget.deadline.is_some();
            if is_timed && self.candidates.iter().all(|candidate| candidate.lower <= 0) {
                self.test(order[0], if even == 0 { step } else { even }, budget)?;
            }
        }
        // Most moves are only shown to be no better than the best so far.
        let mut best = None;
        for &at in &order {
            if best.map_or(Ok(true), |best| self.test(at, best + step, budget))? {
                best = Some(self.mtdf(at, budget)?);
            }
        }
        for &at in &order {
            if scope == Scope::EveryMove || scope == Scope::BestAnd(self.candidates[at].mv) {
                self.mtdf(at, budget)?;
            }
        }
        Ok(())
    }

    fn is_proven_best(&self, at: usize) -> bool {
        self.candidates.iter().all(|other| other.upper <= self.candidates[at].lower)
    }

    /// What the mover still gains, and a best pit.
    fn in_the_book(&self, position: &Position) -> Option<Answer> {
        let board = self.context.boards.packed_for(position.board().in_pits())?;
        let (mover, stones) = (position.mover()?, position.board().in_pits() as i32);
        let index = board.index(rows_of(board, position, mover), stones)?;
        book::look_up(self.context.rules, index).filter(|_| self.engine.resources.options.book)
    }

    /// If the book has the whole best turn, no move is worth more, though it may lack the others.
    fn take_the_books_turn(&mut self) -> Option<()> {
        let mut now = Some(Situation::of(self.game)).filter(|root| root.pie == Pie::Gone)?;
        let value = now.position.lead(self.side) + self.in_the_book(&now.position)?.bound;
        let mut line = Vec::new();
        while now.goes_on_for(self.side) {
            let mv = Pit::from_index(self.in_the_book(&now.position)?.pit)?.into();
            line.push(mv);
            now = now.after(mv);
        }
        self.candidates
            .iter_mut()
            .for_each(|candidate| candidate.upper = candidate.upper.min(value));
        let best = self.candidates.iter_mut().find(|it| line.first() == Some(&it.mv))?;
        (best.lower, best.proven_line) = (value, Some(line));
        Some(())
    }

    /// The moves that are proven within the budget to be as good as the best.
    pub(crate) fn equal_moves(&mut self, value: i32, budget: &Budget) -> Vec<Move> {
        let order = self.by_promise().into_iter();
        let equal: Vec<usize> =
            order.filter(|&at| self.test(at, value, budget) == Ok(true)).collect();
        equal.into_iter().map(|at| self.candidates[at].mv).collect()
    }

    fn mtdf(&mut self, at: usize, budget: &Budget) -> Result<i32, Halt> {
        let step = value_step(self.context.rules);
        while !self.candidates[at].is_exact() {
            let candidate = &self.candidates[at];
            let steps =
                (candidate.score - candidate.lower * STONE + step * STONE / 2) / (step * STONE);
            let need = (candidate.lower + steps.max(1) * step).min(candidate.upper);
            self.test(at, need, budget)?;
        }
        Ok(self.candidates[at].lower)
    }

    /// Whether a move's value is at least `need`. The answer narrows its bounds.
    fn test(&mut self, at: usize, need: i32, budget: &Budget) -> Result<bool, Halt> {
        let (side, candidate) = (self.side, &self.candidates[at]);
        let (mv, after) = (candidate.mv, candidate.after);
        if let Some(is_reached) = candidate.value().reaches(need) {
            return Ok(is_reached);
        }
        let (bound, _) = self.bound(&after, side, need, budget)?;
        if bound >= need {
            let mut halt = None;
            let line = turn(mv, after, side, |now| {
                self.bound(now, side, bound, budget).map_err(|error| halt = Some(error)).ok()?.1
            });
            halt.map_or(Ok(()), Err)?;
            (self.candidates[at].lower, self.candidates[at].proven_line) = (bound, Some(line));
        } else {
            self.candidates[at].upper = bound;
        }
        self.report_analysis();
        Ok(bound >= need)
    }

    /// Settles whether the final lead of `side` is at least `need`.
    fn bound(
        &mut self,
        situation: &Situation,
        side: Side,
        need: i32,
        budget: &Budget,
    ) -> Result<Bound, Halt> {
        let position = &situation.position;
        let Some(mover) = position.mover() else { return Ok((position.lead(side), None)) };
        match situation.pie {
            Pie::Gone if mover == side => {
                let answer = self.ask(position, side, need - position.lead(side), budget)?;
                Ok((position.lead(side) + answer.bound, Pit::from_index(answer.pit).map(Move::Pit)))
            }
            Pie::Gone => {
                let denial = value_step(self.context.rules) - need;
                Ok((-self.bound(situation, mover, denial, budget)?.0, None))
            }
            // The opener is left with whichever side is worse.
            Pie::Offered => {
                let (kept, _) = self.bound(&situation.without_pie(), side, need, budget)?;
                if kept < need {
                    return Ok((kept, None));
                }
                let (swapped, _) = self.bound(&situation.without_pie(), !side, need, budget)?;
                Ok((if swapped < need { swapped } else { swapped.min(kept) }, None))
            }
            Pie::Ahead => {
                let mut highest = i32::MIN;
                for (mv, next) in situation.after_each_pit() {
                    let (bound, _) = self.bound(&next, side, need, budget)?;
                    if bound >= need {
                        return Ok((bound, Some(mv)));
                    }
                    highest = highest.max(bound);
                }
                Ok((highest, None))
            }
        }
    }

    /// Asks the book, then the solver, in slices between which the tables may grow.
    fn ask(
        &mut self,
        position: &Position,
        mover: Side,
        need: i32,
        budget: &Budget,
    ) -> Result<Answer, Halt> {
        const SHORTEST_SLICE: u64 = 100_000;
        const LONG_SLICE: u64 = 20_000_000;
        let (context, resources) = (self.context.clone(), &self.engine.resources);
        let stones = position.board().in_pits();
        if let Some(answer) = self.in_the_book(position) {
            return Ok(answer);
        }
        let (evaluator, ordering) = self.guides();
        with_board!(context.boards, stones, |board| {
            let (rows, marks) = (rows_of(board, position, mover), Marks::default());
            while !budget.is_spent(self.nodes) {
                let mut report = |stones| (self.report)(Progress::Table(stones));
                let table =
                    resources.grow_table(&context, stones, &mut self.builder, budget, &mut report);
                let hash =
                    resources.hash(&context, context.likely_nodes(stones, table.next_stones()));
                let solver = Solver {
                    board,
                    evaluator,
                    ordering,
                    table: &table,
                    hash: &hash,
                    marks: &marks,
                    on_store: None,
                };
                // Slices stay short enough for news every few seconds, but never stop lengthening, so
                // that even a search that the hash table cannot resume ends.
                let before = self.nodes;
                let slice = (before / 3).clamp(SHORTEST_SLICE, LONG_SLICE) + before / 1000;
                let slice = budget.until_node(before + slice);
                let answer = solver.ask(rows, need, &slice, &mut self.nodes);
                Resources::add_nodes(&context, self.nodes - before);
                match answer {
                    Err(Halt::Stopped) => self.report_analysis(),
                    answer => return answer,
                }
            }
            Err(Halt::Stopped)
        })
    }
}
