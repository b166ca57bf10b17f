//! One thread's null-window alpha-beta search.

mod children;
mod ranking;
mod sampling;
mod sharing;

use std::sync::atomic::Ordering::Relaxed;

use children::{Best, Children, Node, Prospect, Tables};
use fearless_simd::Simd;
use ranking::{Ranker, promote, take_best};
use sampling::Sampler;
pub(crate) use sharing::Marks;
use sharing::Path;

use super::hash::Entry;
use super::order::Weights;
use super::{Answer, Halt, Solver, Team};
use crate::board::{MAX_PITS, Mechanics, Rows, pits_of};
use crate::estimate::Estimator;
use crate::platform::vectors::{self, Usual, Vectors, vectorize};

/// Nodes between looks at the clock and the other threads.
const BATCH: u64 = 256;
/// Keeps the recursion within the stack of an ordinary thread.
const DEEPEST: u32 = 700;
/// Proofs are sampled only in positions that have this many stones more than the table.
const WORTH_SAMPLING: i32 = 17;

pub(super) struct Search<'a, M: Mechanics> {
    solver: &'a Solver<'a, M>,
    team: &'a Team<'a>,
    tables: Tables<'a, M>,
    ranker: Ranker<'a, M>,
    /// The children of the positions on the path, and of some that come next. The first is not used.
    stack: Vec<Children<'a, M::Row>>,
    height: usize,
    nodes: u64,
    depth: u32,
    path: Path<'a>,
    /// The fewest stones of a position whose moves are ordered by samples of their proofs.
    sampled_from: i32,
    vectors: Option<Vectors>,
}

impl<'a, M: Mechanics> Search<'a, M> {
    pub fn run(
        solver: &'a Solver<'a, M>,
        team: &'a Team<'a>,
        estimator: Estimator<'a, M>,
        rows: Rows<M::Row>,
        need: i32,
    ) -> Result<Answer, Halt> {
        let weights = Weights::new(solver.board.rules(), solver.evaluator);
        let next_stones = solver.table.next_stones() as i32;
        let mut search = Search {
            solver,
            team,
            tables: Tables::new(solver, weights.hashed_from(next_stones)),
            ranker: Ranker { solver, team, weights, estimator },
            stack: vec![Children::default()],
            height: 1,
            nodes: 0,
            depth: 0,
            path: Path::new((team.budget.threads > 1).then_some(solver.marks), next_stones),
            sampled_from: next_stones + WORTH_SAMPLING,
            vectors: vectors::detect(),
        };
        let answer = search.search(&search.tables.root(rows, need));
        team.nodes.fetch_add(search.nodes % BATCH, Relaxed);
        answer.map(Best::answer)
    }

    /// The one search is compiled for each kind of vector instructions, and for any processor.
    #[inline(always)]
    fn search(&mut self, node: &Node<'a, M::Row>) -> Result<Best, Halt> {
        match vectors::fixed(self.vectors) {
            Some(vectors) => vectorize!(vectors, |simd| self.search_and_store(node, Some(simd))),
            None => self.search_portably(node),
        }
    }

    #[inline(never)]
    fn search_portably(&mut self, node: &Node<'a, M::Row>) -> Result<Best, Halt> {
        self.search_and_store(node, None::<Usual>)
    }

    #[inline(always)]
    fn search_and_store(
        &mut self,
        node: &Node<'a, M::Row>,
        simd: Option<impl Simd>,
    ) -> Result<Best, Halt> {
        let (before, height) = (self.nodes, self.height);
        self.count_node()?;
        self.depth += 1;
        let best = self.try_moves(node, simd)?;
        (self.depth, self.height) = (self.depth - 1, height);
        if node.slot.is_some() {
            let (Answer { bound, pit }, cost) = (best.answer(), (self.nodes - before).ilog2());
            let entry = if bound >= node.need {
                Entry { lower: bound, pit: pit as u8, cost, ..Entry::UNKNOWN }
            } else {
                Entry { upper: bound, cost, ..Entry::UNKNOWN }
            };
            let replaced = self.solver.hash.store(node.slot, entry);
            if let Some(on_store) = self.solver.on_store {
                on_store(replaced);
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) {
            let all = self.team.nodes.fetch_add(BATCH, Relaxed) + BATCH;
            if self.team.is_over(all) || self.path.is_overtaken(self.solver.hash) {
                return Err(Halt::Stopped);
            }
        }
        if self.depth > DEEPEST { Err(Halt::TooDeep) } else { Ok(()) }
    }

    /// Puts a position's children on the stack, and returns their place.
    #[inline(always)]
    fn expand(&mut self, node: &Node<'a, M::Row>) -> usize {
        if self.height == self.stack.len() {
            self.grow_stack();
        }
        self.tables.expand(node, &mut self.stack[self.height]);
        self.height += 1;
        self.height - 1
    }

    #[cold]
    fn grow_stack(&mut self) {
        self.stack.push(Children::default());
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<'a, M::Row>,
        simd: Option<impl Simd>,
    ) -> Result<Best, Halt> {
        let is_enough = |best: Best| best.answer().bound >= node.need;
        let first_new = self.height;
        let own = if node.children == 0 { self.expand(node) } else { node.children as usize };
        let Children { count, best, .. } = self.stack[own];
        if is_enough(best) {
            return Ok(best);
        }
        // If all are likely to be searched, their own children's memory can load side by side.
        if node.prospect != Prospect::Success {
            for at in 0..count {
                let child = self.stack[own].nodes[at];
                if !child.is_tabled() {
                    self.stack[own].nodes[at].children = self.expand(&child) as u32;
                }
            }
        }
        self.tables.touch(&self.stack[first_new..self.height]);

        // A child that is already known may spare searching any.
        let mut open = [0; MAX_PITS];
        let (mut best, left) = self.tables.look_up_all(node, &mut self.stack[own], &mut open);
        if is_enough(best) {
            return Ok(best);
        }
        let (open, children) = (&mut open[..left], &mut self.stack[own].nodes);
        let (needs_one, may_join) = (node.prospect == Prospect::Success, self.path.may_join(node));
        if may_join && needs_one && self.path.begun::<M>(children, open, |_| true).is_some() {
            // The choice has been made, so a costly order would be wasted.
            self.ranker.rank::<false>(node, children, open, simd)?;
        } else {
            self.ranker.rank::<true>(node, children, open, simd)?;
            if node.stones >= self.sampled_from && needs_one && left > 1 {
                Sampler::new(&self.tables, &mut self.ranker, self.vectors)
                    .reorder(children, open)?;
            }
        }

        let mut put_off = 0_u32;
        for turn in 0..left {
            let (open, children) = (&mut open[..left - turn], &self.stack[own].nodes);
            let may_do =
                |child: &Node<'a, M::Row>| (needs_one && turn == 0) || child.looks_enough();
            if may_join && let Some(joined) = self.path.begun::<M>(children, open, may_do) {
                promote(&mut open[joined]);
            }
            let at = take_best(open);
            let mut child = children[at];
            if self.path.is_shared(&child) && !may_do(&child) && self.path.is_begun::<M>(&child) {
                put_off |= 1 << at;
                continue;
            }
            best = best.max(self.settle(node, &mut child, turn > 0 || may_join)?);
            if is_enough(best) {
                return Ok(best);
            }
        }
        for at in pits_of(put_off) {
            let mut child = self.stack[own].nodes[at];
            best = best.max(self.settle(node, &mut child, true)?);
            if is_enough(best) {
                break;
            }
        }
        Ok(best)
    }

    /// Searches a child, unless it has been proven since it was looked up.
    #[inline(always)]
    fn settle(
        &mut self,
        node: &Node<'a, M::Row>,
        child: &mut Node<'a, M::Row>,
        may_be_stale: bool,
    ) -> Result<Best, Halt> {
        if may_be_stale && let (bound, true) = self.tables.look_up(node, child) {
            return Ok(bound);
        }
        if !self.path.is_shared(child) {
            return Ok(Best::of(child, self.search(child)?.answer().bound));
        }
        let before = (self.depth, self.height);
        self.path.enter::<M>(child);
        let own_bound = self.search(child).map(|best| best.answer().bound);
        let others_bound = self.path.leave();
        (self.depth, self.height) = before;
        Ok(Best::of(child, others_bound.map_or(own_bound, Ok)?))
    }
}
