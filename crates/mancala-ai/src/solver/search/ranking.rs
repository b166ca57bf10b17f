//! Puts a position's open moves in order.

use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::Simd;

use super::children::{Node, Prospect};
use crate::board::{MAX_PITS, Mechanics};
use crate::estimate::Estimator;
use crate::eval::STONE;
use crate::solver::order::{Weights, cheap_score};
use crate::solver::{Attempt, Halt, Solver, Team};

/// An entry of the open list holds its child's place in so many bits, and its score above them.
pub(super) const PLACE_BITS: u32 = 4;
/// The ordering network is asked only about moves that score within this of the best.
const CLOSE_SCORE: i32 = 300;
/// Keeps those moves ahead of the rest, whatever it says of them.
const AHEAD: i32 = 1 << 14;

#[inline]
pub(super) const fn place(entry: i32) -> usize {
    entry as usize % (1 << PLACE_BITS)
}

/// How far a child's guessed worth is above what its parent needs, in [`STONE`]s.
#[inline]
fn margin<Row>(node: &Node<'_, Row>, child: &Node<'_, Row>, guess: i32) -> i32 {
    child.step.scaled_worth(guess, STONE) - node.need * STONE
}

pub(super) struct Ranker<'a, M: Mechanics> {
    pub solver: &'a Solver<'a, M>,
    pub team: &'a Team<'a>,
    pub weights: Weights,
    pub estimator: Estimator<'a, M>,
}

impl<M: Mechanics> Ranker<'_, M> {
    /// Adds each child's score to its entry in `open`, and gives it a prospect. A sample of a proof
    /// has no time to look ahead.
    #[inline(always)]
    pub(super) fn rank<const LOOKS_AHEAD: bool>(
        &mut self,
        node: &Node<'_, M::Row>,
        children: &mut [Node<'_, M::Row>; MAX_PITS],
        open: &mut [i32],
        simd: Option<impl Simd>,
    ) -> Result<(), Halt> {
        if node.prospect == Prospect::Hopeless || open.len() <= 1 {
            let for_the_other = match node.prospect {
                Prospect::Success => Prospect::Failure,
                Prospect::Failure | Prospect::Hopeless => Prospect::Success,
            };
            for entry in open {
                let child = &mut children[place(*entry)];
                child.prospect = if child.step.again { node.prospect } else { for_the_other };
                *entry |= cheap_score(&child.step, child.pit.into()) << PLACE_BITS;
            }
            return Ok(());
        }
        let mut guesses = [0; MAX_PITS];
        for &entry in &*open {
            let rows = children[place(entry)].step.rows;
            guesses[place(entry)] = self.solver.evaluator.evaluate_inline::<M>(rows, simd);
        }
        let next_stones = self.solver.table.next_stones() as i32;
        let gap = node.stones - next_stones;
        let depth = self.weights.look_ahead_depth(node.stones, next_stones);
        if LOOKS_AHEAD && depth > 0 {
            self.look_ahead(node, children, open, &mut guesses, depth)?;
        }
        let (mut best, mut second) = (i32::MIN, i32::MIN);
        for entry in &mut *open {
            let (child, guess) = (&mut children[place(*entry)], guesses[place(*entry)]);
            let shortfall = (child.need - 1) * STONE - guess;
            child.prospect = match (shortfall > 0, shortfall > self.weights.hopeless) {
                (_, true) => Prospect::Hopeless,
                (true, _) => Prospect::Failure,
                _ => Prospect::Success,
            };
            let was_best = i32::from(node.best_before == child.pit);
            let score = self.weights.score(self.solver.board, &attempt(node, child, guess, gap))
                + was_best * Weights::BEST_BEFORE;
            *entry |= score << PLACE_BITS;
            (best, second) = (best.max(score), second.max(best.min(score)));
        }
        let Some(ordering) = self.solver.ordering else { return Ok(()) };
        if second < best - CLOSE_SCORE {
            return Ok(());
        }
        for entry in open {
            if *entry >> PLACE_BITS >= best - CLOSE_SCORE {
                let attempt = attempt(node, &children[place(*entry)], guesses[place(*entry)], gap);
                *entry += (AHEAD
                    + ordering.correction::<M>(&attempt, gap >= Weights::LARGE_GAP, simd))
                    << PLACE_BITS;
            }
        }
        Ok(())
    }

    /// Refines the guesses at the likeliest moves by a short search, unless one is plainly enough.
    #[inline(never)]
    fn look_ahead(
        &mut self,
        node: &Node<'_, M::Row>,
        children: &[Node<'_, M::Row>; MAX_PITS],
        open: &[i32],
        guesses: &mut [i32; MAX_PITS],
        depth: i32,
    ) -> Result<(), Halt> {
        let places = || open.iter().map(|&entry| place(entry));
        let widest = places().map(|at| margin(node, &children[at], guesses[at])).max();
        let Some(widest) = widest.filter(|&widest| widest < self.weights.clear_margin) else {
            return Ok(());
        };
        for at in places() {
            let (child, guess) = (&children[at], guesses[at]);
            if margin(node, child, guess) <= widest - Weights::CONTENDER {
                continue;
            }
            // On a large board one look ahead can take longer than a whole batch of nodes.
            if self.team.is_done.load(Relaxed) || self.team.budget.is_out_of_time() {
                return Err(Halt::Stopped);
            }
            let window = (guess - 4 * STONE, guess + 4 * STONE);
            let deeper = self.estimator.gain(child.step.rows, depth, window);
            guesses[at] = deeper.map_or(guess, |deeper| (guess + 3 * deeper) / 4);
        }
        Ok(())
    }
}

#[inline]
fn attempt<'a, Row>(
    node: &Node<'_, Row>,
    child: &'a Node<'_, Row>,
    guess: i32,
    gap: i32,
) -> Attempt<'a, Row> {
    let margin = margin(node, child, guess);
    Attempt { step: &child.step, pit: child.pit.into(), margin, need: node.need, gap }
}

/// Gives an entry the highest score.
#[inline]
pub(super) fn promote(entry: &mut i32) {
    *entry = (i32::MAX >> PLACE_BITS << PLACE_BITS) | place(*entry) as i32;
}

/// Removes the highest entry by moving the last into its place, and returns its child's place.
#[inline]
pub(super) fn take_best(open: &mut [i32]) -> usize {
    let last = open.len() - 1;
    let mut best = open[last];
    for entry in &mut open[..last] {
        (best, *entry) = (best.max(*entry), best.min(*entry));
    }
    place(best)
}
