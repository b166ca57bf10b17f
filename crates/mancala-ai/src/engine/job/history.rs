//! A job's work where the past matters: what the endgame table says, then proofs of the results and of
//! the margins, then estimates.

use std::cmp::Reverse;

use mancala_core::Move;
use mancala_core::games::Family;

use super::{Candidate, Job};
use crate::history::book::{self, LEAST_WIN, Verdict};
use crate::history::bounds::{Bounds, Standing};
use crate::history::proof::Prover;
use crate::history::score::is_decided;
use crate::history::{Goal, Model, Networks, Node, Search, TranspositionTable, with_model};
use crate::limits::Budget;
use crate::{Progress, Scope};

/// A win that needs no search to prove. After it, some move always keeps the win as plain, whatever
/// the opponent does, so a player who goes from one to the next cannot repeat their way out of it.
/// The greater comes sooner or by more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PlainWin {
    lead: i32,
    stones: Reverse<i32>,
    standing: Option<Standing>,
}

/// The means for proving some move to win, in place of the usual ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WinSearch {
    /// The fewest stones of the endgame table, as far as the memory allows.
    pub table_stones: usize,
    pub nodes: u64,
}

/// What a proof is after.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Result,
    Margin,
}

impl Job<'_> {
    pub(super) fn run_with_history(&mut self, scope: Scope) {
        /// Enough to estimate a margin that the endgame table has narrowed down.
        const NODES_ONCE_DECIDED: u64 = 300_000;
        let (networks, resources) = (Networks::of(self.game.rules()), &self.engine.resources);
        let (context, stones) = (self.context.clone(), self.stones());
        let least = self.win_search.map_or(0, |search| search.table_stones);
        let is_in_table = resources.bounds_wanted(&context, stones, least) == stones as usize;
        let building = self.limits.budget(self.began, if is_in_table { 0.7 } else { 0.3 });
        let mut report = |stones| (self.report)(Progress::Table(stones));
        self.bounds_table = resources.bounds_table(&context, stones, least, &building, &mut report);
        self.history_table = Some(match (self.limits.time, self.limits.nodes) {
            // What earlier searches left would change the answer.
            (None, nodes) => resources.own_history_table(nodes.unwrap_or(1 << 20)),
            (Some(_), _) => resources.history_table(),
        });
        // Moves outside the scope get only bounds later, so each is first given a guess of its own.
        let mut budget = self.limits.budget(self.began, 0.97);
        self.guess_to(0, Scope::EveryMove, &budget);
        if !self.game.swap_is_open() {
            with_model!(context.boards, networks, stones, |model| self.prove_with(model, scope));
        }
        let is_decided =
            (0..self.candidates.len()).all(|at| self.need(at, scope, Aim::Result).is_none());
        if is_in_table && is_decided || self.is_exhaustive || self.win_search.is_some() {
            budget = budget.until_node(self.nodes + NODES_ONCE_DECIDED);
        }
        if !self.is_all_exact() {
            self.guess(scope, &budget);
        }
    }

    /// The positions that could still come again, the present one last.
    fn past<M: Model>(&self, model: &M) -> Vec<Node<M::Row>> {
        let earlier = self.game.history().iter().map(|played| (&played.before, played.side));
        let all = earlier.chain([(self.game.position(), self.side)]);
        let since_capture = all.filter(|(position, _)| position.board().in_pits() == self.stones());
        since_capture.map(|(position, mover)| model.node(position, mover)).collect()
    }

    fn prove_with<M: Model>(&mut self, model: &M, scope: Scope) {
        let (context, table) = (self.context.clone(), self.bounds_table.clone());
        let bounds = Bounds::new(context.layout(), &table);
        let bytes = self.engine.resources.proof_bytes(self.is_exhaustive);
        let mut prover = Prover::new(model, bounds, &self.past(model), bytes);
        for candidate in &mut self.candidates {
            let node = model.node(&candidate.after.position, !self.side);
            if !candidate.is_exact() {
                let known = prover.known(node);
                (candidate.lower, candidate.upper) = (-known.upper, -known.lower);
            }
            candidate.plain_win = (candidate.lower > 0).then(|| PlainWin {
                lead: bounds.leads::<M>(node).map_or(-node.lead, |(_, most)| -most),
                stones: Reverse(node.stones),
                standing: bounds.standings(model, node).map(|[_, own]| own),
            });
        }
        self.consult_the_book();
        if let Some(WinSearch { nodes, .. }) = self.win_search {
            let budget = self.limits.budget(self.began, 0.9);
            self.guess(scope, &budget.until_node(self.nodes + 50_000));
            let budget = budget.until_node(self.nodes + nodes);
            self.close_in(model, &mut prover, scope, Aim::Result, &budget);
            return;
        }
        let stones = self.stones() as i32;
        if !self.is_near_enough_to_prove(stones - bounds.stones()) || self.is_all_exact() {
            return;
        }
        // Where a row must be fed, play can go round for so long that a margin is proven soon or never.
        let margins = if self.game.rules().family() == Family::Oware { 30_000 } else { 500_000 };
        let [results, margins] = match self.limits.depth {
            Some(_) => [10_000; 2],
            None if !self.is_exhaustive => {
                [if bounds.has(stones) { margins } else { 2_000_000 }, margins]
            }
            None if bounds.has(stones) => [8 * margins; 2],
            None => [bytes / 4, 8 * margins],
        };
        self.guess(scope, &self.limits.budget(self.began, 0.1).until_node(self.nodes + 50_000));
        for (aim, share, nodes) in [(Aim::Result, 0.4, results), (Aim::Margin, 0.5, margins)] {
            let share = if self.is_exhaustive { share + 0.45 } else { share };
            let budget = self.limits.budget(self.began, share).until_node(self.nodes + nodes);
            if budget.is_spent(self.nodes)
                || !self.close_in(model, &mut prover, scope, aim, &budget)
            {
                break;
            }
        }
    }

    /// The book proves a win without a search, and goes on to positions that are quick to prove.
    fn consult_the_book(&mut self) {
        let verdict = book::look_up(self.game).filter(|_| self.engine.resources.options.book);
        for candidate in &mut self.candidates {
            if verdict == Some(Verdict::EveryMoveLoses) {
                candidate.upper = candidate.upper.min(-LEAST_WIN);
            } else if verdict == Some(Verdict::Wins(candidate.mv)) {
                let stones = Reverse(candidate.after.position.board().in_pits() as i32);
                candidate.lower = candidate.lower.max(LEAST_WIN);
                candidate.plain_win.get_or_insert(PlainWin {
                    lead: LEAST_WIN,
                    stones,
                    standing: None,
                });
            }
        }
    }

    /// Whether so few stones would give a player the majority, or lead into the endgame table.
    fn is_near_enough_to_prove(&self, stones_over_the_table: i32) -> bool {
        let further = if self.is_exhaustive { 8 } else { 0 };
        let open = self.stones() as i32 - self.game.position().lead(self.side).abs();
        // Oware's captures are small and seldom.
        let reach = if self.game.rules().family() == Family::Oware { 8 } else { 22 };
        open <= 20 + further || stones_over_the_table <= reach + further
    }

    /// The lead that it would be most useful to prove or refute next for a move, if any.
    fn need(&self, at: usize, scope: Scope, aim: Aim) -> Option<i32> {
        let candidate = &self.candidates[at];
        let is_in_scope = scope == Scope::EveryMove || scope == Scope::BestAnd(candidate.mv);
        let rivals = self.candidates.iter().filter(|_| !is_in_scope);
        let floor = rivals.fold(candidate.lower, |floor, rival| floor.max(rival.lower));
        let (is_open, likely) = match aim {
            Aim::Result => {
                (floor.signum() < candidate.upper.signum(), i32::from(candidate.score > 0))
            }
            Aim::Margin => (floor < candidate.upper, candidate.value().guess()),
        };
        is_open.then(|| likely.clamp(floor + 1, candidate.upper))
    }

    /// Gives each open question a turn, and then a longer one. Returns whether all were answered.
    fn close_in<M: Model>(
        &mut self,
        model: &M,
        prover: &mut Prover<'_, M>,
        scope: Scope,
        aim: Aim,
        budget: &Budget,
    ) -> bool {
        let mut turn = 1000;
        loop {
            let (mut is_done, mut has_hope) = (true, false);
            for (rank, at) in self.by_promise().into_iter().enumerate() {
                let node = model.node(&self.candidates[at].after.position, !self.side);
                // One winning move is enough, and the most promising is the likeliest to be it.
                let is_spare = rank > 0 && scope != Scope::EveryMove;
                let slice = budget.until_node(self.nodes + if is_spare { turn / 4 } else { turn });
                while let Some(need) = self.need(at, scope, aim) {
                    prover.nodes = self.nodes;
                    let found = prover.bound(node, 1 - need, &slice);
                    self.nodes = prover.nodes;
                    match found {
                        Ok(bound) if -bound >= need => self.candidates[at].lower = -bound,
                        Ok(bound) => self.candidates[at].upper = -bound,
                        Err(likely_nodes) => {
                            is_done = false;
                            has_hope |= likely_nodes < budget.nodes.saturating_sub(self.nodes);
                            break;
                        }
                    }
                }
            }
            self.report_analysis();
            if is_done || !has_hope || budget.is_spent(self.nodes) {
                return (0..self.candidates.len()).all(|at| self.need(at, scope, aim).is_none());
            }
            turn = (2 * turn).min(1 << 22);
        }
    }

    /// A proven result comes before any guess, and then a move that no other is proven to beat.
    pub(super) fn best_with_history(&self) -> Option<&Candidate> {
        self.candidates.iter().max_by_key(|candidate| {
            let mut others = self.candidates.iter().filter(|other| other.mv != candidate.mv);
            let is_unbeaten = others.all(|other| other.upper <= candidate.lower);
            let result = i32::from(candidate.lower > 0) - i32::from(candidate.upper < 0);
            (result, is_unbeaten, promise(candidate))
        })
    }

    /// The best move that keeps a win plain, if there is one.
    pub(crate) fn plainest_win(&self) -> Option<Move> {
        let best = self.best_with_history().filter(|best| best.plain_win.is_some());
        let wins = self.candidates.iter().filter(|candidate| candidate.plain_win.is_some());
        Some(best.or(wins.max_by_key(|candidate| promise(candidate)))?.mv)
    }

    pub(super) fn deepen_with_history<M: Model>(
        &mut self,
        model: &M,
        scope: Scope,
        budget: &Budget,
    ) -> bool {
        let small = || TranspositionTable::new(1 << 11).into();
        let table = self.history_table.get_or_insert_with(small).clone();
        let (context, bounds_table) = (self.context.clone(), self.bounds_table.clone());
        let bounds = Bounds::new(context.layout(), &bounds_table);
        let goal = if self.limits.plays_on { Goal::Stones } else { Goal::Win };
        let mut search = Search::new(model, bounds, &table, budget, goal, self.nodes);
        for node in self.past(model) {
            search.remember(node);
        }
        self.search_each_move(&mut search, scope)
    }
}

/// Orders moves of the same proven result. The score also says how soon a game is won.
fn promise(candidate: &Candidate) -> impl Ord {
    let Candidate { score, lower, upper, plain_win, .. } = *candidate;
    let end_in_sight = if is_decided(score) && score > 0 && lower > 0 { score } else { 0 };
    let score = if lower >= 0 { score.max(0) } else { score };
    let score = if upper <= 0 { score.min(0) } else { score };
    (plain_win.is_some(), end_in_sight, plain_win, score, lower >= 0, candidate.score)
}
