//! A job's estimates, by iterative deepening.

use mancala_core::{Move, Pit, Side};

use super::{Candidate, Job};
use crate::Scope;
use crate::board::{Mechanics, with_board};
use crate::engine::situation::{Pie, Situation};
use crate::engine::sure_turn::SureTurn;
use crate::estimate::{DepthSearch, Estimator, MOVE};
use crate::eval::STONE;
use crate::history::{Networks, with_model};
use crate::limits::Budget;

/// In moves. Where history matters, endings are long, and narrow enough to search.
const DEEPEST: u32 = 65;
const DEEPEST_WITH_HISTORY: u32 = 120;

/// What one round made of the candidate at a place.
struct Scored {
    at: usize,
    score: i32,
    line: Vec<Move>,
}

impl Job<'_> {
    /// Deepens the guesses until the budget is spent. The shallowest always completes.
    pub(crate) fn guess(&mut self, scope: Scope, budget: &Budget) {
        let most = if self.history_matters() { DEEPEST_WITH_HISTORY } else { DEEPEST };
        let moves = self.limits.depth.map_or(most, |depth| depth.min(most));
        self.guess_to((moves as i32 - 1) * MOVE, scope, budget);
    }

    pub(crate) fn guess_to(&mut self, deepest: i32, scope: Scope, budget: &Budget) {
        let context = self.context.clone();
        while self.depth <= deepest && (self.depth == 0 || !budget.is_spent(self.nodes)) {
            let (boards, stones) = (&context.boards, self.stones());
            let finished = if self.history_matters() {
                let networks = Networks::of(self.game.rules());
                with_model!(boards, networks, stones, |model| self
                    .deepen_with_history(model, scope, budget))
            } else {
                with_board!(boards, stones, |board| self.deepen(board, scope, budget))
            };
            self.depth += if finished { MOVE } else { 0 };
            self.report_analysis();
            if !finished || self.is_all_exact() {
                return;
            }
        }
    }

    fn deepen<M: Mechanics>(&mut self, board: &M, scope: Scope, budget: &Budget) -> bool {
        let (table, mut transpositions) =
            (self.context.table(), std::mem::take(&mut self.transpositions));
        let mut estimator =
            Estimator::new(board, self.guides().0, &table, &mut transpositions, budget);
        estimator.nodes = self.nodes;
        let is_finished = self.search_each_move(&mut estimator, scope);
        self.transpositions = transpositions;
        is_finished
    }

    /// Searches each open move to the next depth. Returns whether all were finished.
    pub(super) fn search_each_move(&mut self, search: &mut impl DepthSearch, scope: Scope) -> bool {
        let (mut scored, is_finished) = self.score_each_move(search, scope);
        self.nodes = search.nodes();
        // Scores of different depths do not compare, so an unfinished round counts only if it has
        // found a move better than the old best, which it searched first.
        if !is_finished {
            let first = scored.first().map_or(i32::MAX, |first| first.score);
            if scope == Scope::BestMove && scored.iter().any(|later| later.score > first) {
                self.candidates.iter_mut().for_each(|old| old.score = old.score.min(first));
            } else {
                scored.clear();
            }
        }
        for Scored { at, score, line } in scored {
            let candidate = &mut self.candidates[at];
            (candidate.score, candidate.likely_line) = (score, line);
            candidate.sequel = sequel(search, candidate, self.depth / MOVE);
        }
        is_finished
    }

    /// The moves that were searched before the budget ran out, and whether those are all.
    fn score_each_move(&self, search: &mut impl DepthSearch, scope: Scope) -> (Vec<Scored>, bool) {
        let (mut scored, mut best) = (Vec::new(), None);
        for at in self.by_promise() {
            let Candidate { mv, after, lower, .. } = self.candidates[at];
            // Where history matters, a score says more than a margin does.
            if self.candidates[at].is_exact() && !self.history_matters() {
                best = best.max(Some(lower * STONE));
                continue;
            }
            let is_in_scope = scope == Scope::EveryMove || scope == Scope::BestAnd(mv);
            let floor = if is_in_scope { None } else { best };
            let Some(score) = lead(search, &after, self.side, self.depth, floor) else {
                return (scored, false);
            };
            // A move that is proven to lose sets no standard for those that may not.
            if self.candidates[at].upper >= 0
                || !self.history_matters()
                || self.candidates.iter().all(|it| it.upper < 0)
            {
                best = best.max(Some(score));
            }
            let is_only_a_bound = floor.is_some_and(|floor| score <= floor);
            let line = likely_line(search, mv, after, self.side);
            scored.push(Scored { at, score: score - i32::from(is_only_a_bound), line });
        }
        (scored, true)
    }

    /// Each move's guess, in [`STONE`]s.
    pub(crate) fn scores(&self) -> impl Iterator<Item = (Move, i32)> {
        self.candidates.iter().map(|candidate| (candidate.mv, candidate.score))
    }

    /// Raises each move's lower bound to what its own turn makes sure of, within a share of the limits.
    pub(super) fn find_sure_turns(&mut self, share: f64) {
        const MOST_NODES: u64 = 3_000_000;
        let (context, stones, count) = (self.context.clone(), self.stones(), self.candidates.len());
        for (done, at) in self.by_promise().into_iter().enumerate() {
            let share = share * (done + 1) as f64 / count as f64;
            let budget = self.limits.budget(self.began, share).until_node(self.nodes + MOST_NODES);
            let candidate = &mut self.candidates[at];
            let position = candidate.after.position;
            if candidate.after.pie != Pie::Gone || position.mover() != Some(self.side) {
                continue;
            }
            let best = with_board!(context.boards, stones, |board| {
                let turn = SureTurn::search(
                    board,
                    rows_of(board, &position, self.side),
                    &budget,
                    self.nodes,
                );
                self.nodes = turn.nodes;
                turn.best
            });
            if let Some((gain, pits)) = best {
                let mut rest = pits.into_iter().filter_map(Pit::from_index).map(Move::Pit);
                candidate.lower = position.lead(self.side) + gain;
                candidate.proven_line =
                    Some(turn(candidate.mv, candidate.after, self.side, |_| rest.next()));
            }
        }
    }
}

pub(super) fn rows_of<M: Mechanics>(
    _: &M,
    position: &mancala_core::Position,
    side: Side,
) -> crate::board::Rows<M::Row> {
    M::rows(position, side)
}

/// A move and the extra moves that follow it, each chosen by `next`.
pub(super) fn turn(
    first: Move,
    mut after: Situation,
    side: Side,
    mut next: impl FnMut(&Situation) -> Option<Move>,
) -> Vec<Move> {
    let mut line = vec![first];
    while after.goes_on_for(side)
        && let Some(mv) = next(&after)
    {
        line.push(mv);
        after = after.after(mv);
    }
    line
}

/// The moves that the search expects after a candidate's turn.
fn sequel(search: &impl DepthSearch, candidate: &Candidate, depth: i32) -> Vec<Move> {
    const LONGEST: i32 = 12;
    let rest_of_turn = candidate.likely_line.iter().skip(1);
    let mut now = rest_of_turn.fold(candidate.after, |now, &mv| now.after(mv));
    let next = std::iter::from_fn(|| {
        if now.pie != Pie::Gone {
            return None;
        }
        let mv = search.best_move(&now.position)?.into();
        now = now.after(mv);
        Some(mv)
    });
    next.take(depth.min(LONGEST) as usize).collect()
}

fn likely_line(
    search: &mut impl DepthSearch,
    first: Move,
    after: Situation,
    side: Side,
) -> Vec<Move> {
    turn(first, after, side, |now| {
        if now.pie == Pie::Ahead {
            let best =
                now.after_each_pit().max_by_key(|(_, next)| lead(search, next, side, MOVE, None));
            return best.map(|(mv, _)| mv);
        }
        search.best_move(&now.position).map(Move::Pit)
    })
}

fn lead(
    search: &mut impl DepthSearch,
    situation: &Situation,
    side: Side,
    depth: i32,
    floor: Option<i32>,
) -> Option<i32> {
    match situation.pie {
        Pie::Gone => search.lead(&situation.position, side, depth, floor),
        Pie::Ahead if depth > 0 => {
            let mut leads = situation
                .after_each_pit()
                .map(|(_, next)| lead(search, &next, side, depth - 1, None));
            leads.try_fold(i32::MIN, |best, lead| Some(best.max(lead?)))
        }
        Pie::Ahead | Pie::Offered => {
            Some(-search.lead(&situation.position, side, depth, None)?.abs())
        }
    }
}
