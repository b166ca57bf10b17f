//! A job's estimates, by iterative deepening.

use mancala_core::{Move, Pit, Side};

use super::{Candidate, Job};
use crate::Scope;
use crate::board::{Mechanics, with_board};
use crate::engine::situation::{Pie, Situation};
use crate::engine::sure_turn::SureTurn;
use crate::estimate::{Estimator, Guesser, MOVE};
use crate::eval::STONE;
use crate::limits::Budget;

/// In moves. Oware's endings are long, and narrow enough to search.
const DEEPEST: u32 = 65;
const DEEPEST_IN_OWARE: u32 = 120;

impl Job<'_> {
    /// Deepens the guesses until the budget is spent. The shallowest always completes.
    pub(crate) fn guess(&mut self, scope: Scope, budget: &Budget) {
        let most = if self.is_oware() { DEEPEST_IN_OWARE } else { DEEPEST };
        let moves = self.limits.depth.map_or(most, |depth| depth.min(most));
        self.guess_to((moves as i32 - 1) * MOVE, scope, budget);
    }

    pub(crate) fn guess_to(&mut self, deepest: i32, scope: Scope, budget: &Budget) {
        let context = self.context.clone();
        while self.depth <= deepest && (self.depth == 0 || !budget.is_spent(self.nodes)) {
            let finished = with_board!(context.boards, self.stones(), |board| {
                if self.is_oware() {
                    self.deepen_oware(board, scope, budget)
                } else {
                    self.deepen(board, scope, budget)
                }
            });
            self.depth += if finished { MOVE } else { 0 };
            self.report_analysis();
            if !finished || self.is_all_exact() {
                return;
            }
        }
    }

    fn deepen<M: Mechanics>(&mut self, board: &M, scope: Scope, budget: &Budget) -> bool {
        let (table, mut memo) = (self.context.table(), std::mem::take(&mut self.memo));
        let mut estimator =
            Estimator::new(board, self.context.evaluator, &table, &mut memo, budget);
        estimator.nodes = self.nodes;
        let is_finished = self.guess_each_move(&mut estimator, scope);
        self.memo = memo;
        is_finished
    }

    /// Searches each open move to the next depth. Returns whether all were finished.
    pub(super) fn guess_each_move(&mut self, guesser: &mut impl Guesser, scope: Scope) -> bool {
        let (order, is_oware, side) = (self.by_promise(), self.is_oware(), self.side);
        let mut best = None;
        let mut found = Vec::new();
        for &at in &order {
            let candidate = &self.candidates[at];
            if candidate.is_exact() && !is_oware {
                best = best.max(Some(candidate.lower * STONE));
                continue;
            }
            let floor =
                best.filter(|_| scope != Scope::EveryMove && scope != Scope::BestAnd(candidate.mv));
            let Some(score) = lead(guesser, &candidate.after, side, self.depth, floor) else {
                break;
            };
            let is_only_a_bound = floor.is_some_and(|floor| score <= floor);
            best = best.max(Some(score));
            let line = likely_line(guesser, candidate.mv, candidate.after, side);
            found.push((at, score - i32::from(is_only_a_bound), line));
        }
        self.nodes = guesser.nodes();
        let is_finished = found.len()
            >= self.candidates.iter().filter(|known| is_oware || !known.is_exact()).count();
        // Scores of different depths do not compare, so an unfinished round counts only if it has
        // found a move better than the old favourite, which it searched first.
        let has_news = scope == Scope::BestMove && found.iter().any(|later| later.1 > found[0].1);
        if has_news && !is_finished {
            self.candidates.iter_mut().for_each(|old| old.score = old.score.min(found[0].1));
        }
        for (at, score, line) in found.into_iter().filter(|_| is_finished || has_news) {
            let candidate = &mut self.candidates[at];
            (candidate.score, candidate.likely_line) = (score, line);
            candidate.sequel = sequel(guesser, candidate, self.depth / MOVE);
        }
        is_finished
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
    while let Some(mv) = after.goes_on_for(side).then(|| next(&after)).flatten() {
        line.push(mv);
        after = after.after(mv);
    }
    line
}

/// The moves that the search expects after a candidate's turn.
fn sequel(guesser: &impl Guesser, candidate: &Candidate, depth: i32) -> Vec<Move> {
    const LONGEST: i32 = 12;
    let rest_of_turn = candidate.likely_line.iter().skip(1);
    let mut now = rest_of_turn.fold(candidate.after, |now, &mv| now.after(mv));
    let next = std::iter::from_fn(|| {
        let mv = guesser.favourite(&now.position).filter(|_| now.pie == Pie::Gone)?.into();
        now = now.after(mv);
        Some(mv)
    });
    next.take(depth.min(LONGEST) as usize).collect()
}

fn likely_line(guesser: &mut impl Guesser, first: Move, after: Situation, side: Side) -> Vec<Move> {
    turn(first, after, side, |now| {
        if now.pie == Pie::Ahead {
            let best =
                now.after_each_pit().max_by_key(|(_, next)| lead(guesser, next, side, MOVE, None));
            return best.map(|(mv, _)| mv);
        }
        guesser.favourite(&now.position).map(Move::Pit)
    })
}

fn lead(
    guesser: &mut impl Guesser,
    situation: &Situation,
    side: Side,
    depth: i32,
    floor: Option<i32>,
) -> Option<i32> {
    match situation.pie {
        Pie::Gone => guesser.lead(&situation.position, side, depth, floor),
        Pie::Ahead if depth > 0 => {
            let mut leads = situation
                .after_each_pit()
                .map(|(_, next)| lead(guesser, &next, side, depth - 1, None));
            leads.try_fold(i32::MIN, |best, lead| Some(best.max(lead?)))
        }
        Pie::Ahead | Pie::Offered => {
            Some(-guesser.lead(&situation.position, side, depth, None)?.abs())
        }
    }
}
