//! The exact search: null-window alpha-beta to the end of the game, on any number of threads.
//!
//! It answers one question, "can the mover still gain this much?", fail-soft: with a lower bound that
//! reaches it, or an upper bound that does not. Its leaves are finished games and the endgame table,
//! and its transposition table holds only proven bounds. Networks and samples decide nothing but the
//! order of the moves. The engine finds a value by asking it again and again, in the manner of MTD(f).
#![expect(clippy::inline_always, reason = "only what is inlined gets vector instructions")]

mod hash;
mod order;
mod ordering_network;
mod search;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

#[cfg(feature = "storage")]
pub(crate) use hash::Entry;
pub(crate) use hash::{HashTable, Replaced, RulesKey};
use mancala_core::{Leftovers, Rules};
pub(crate) use order::Weights;
pub(crate) use ordering_network::{Attempt, LearnedOrder};
pub use ordering_network::{ORDERING_INPUTS, ORDERING_WIDTH, OrderingNetwork};
pub(crate) use search::Marks;
use search::Search;

use crate::board::{Mechanics, Rows};
use crate::estimate::{Estimator, TranspositionTable};
use crate::eval::Evaluator;
use crate::limits::Budget;
use crate::table::Table;

/// The gap between the values that a position can have: every stone ends in one store or the other,
/// unless leftovers are discarded.
pub(crate) fn value_step(rules: Rules) -> i32 {
    if rules.leftovers() == Leftovers::Discard { 1 } else { 2 }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    /// A lower bound if it reaches what was asked, and otherwise an upper one.
    pub bound: i32,
    /// The move that reaches a lower bound.
    pub pit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The budget is spent, or another thread has the answer.
    Stopped,
    /// A line is longer than the stack allows.
    TooDeep,
}

pub(crate) struct Solver<'a, M> {
    pub board: &'a M,
    pub evaluator: Evaluator<'a>,
    pub ordering: Option<LearnedOrder<'a>>,
    pub table: &'a Table,
    pub hash: &'a HashTable,
    pub marks: &'a Marks,
    /// Hears of each change to the hash table.
    pub on_store: Option<&'a (dyn Fn(Replaced) + Sync)>,
}

/// What the threads of one question share.
struct Team<'a> {
    budget: &'a Budget,
    nodes: AtomicU64,
    is_done: AtomicBool,
}

impl Team<'_> {
    /// Whether to stop, after this many nodes in all.
    fn is_over(&self, nodes: u64) -> bool {
        self.is_done.load(Relaxed) || self.budget.is_spent(nodes)
    }
}

impl<M: Mechanics> Solver<'_, M> {
    /// Whether the mover of an unfinished game can gain `need`, which is a value that it could have.
    /// What is proven on the way stays in the hash table, so a halted question resumes cheaply.
    pub fn ask(
        &self,
        rows: Rows<M::Row>,
        need: i32,
        budget: &Budget,
        nodes: &mut u64,
    ) -> Result<Answer, Halt> {
        const NOT_WORTH_THREADS: u64 = 500;
        if budget.threads > 1 && !self.marks.are_in_use() {
            let alone = Budget { threads: 1, ..budget.until_node(*nodes + NOT_WORTH_THREADS) };
            match self.ask(rows, need, &alone, nodes) {
                Err(Halt::Stopped) => {}
                answer => return answer,
            }
        }
        let team = Team { budget, nodes: AtomicU64::new(*nodes), is_done: AtomicBool::new(false) };
        let stones = M::total(rows.mover) + M::total(rows.waiting);
        let depth = Weights::new(self.board.rules(), self.evaluator)
            .look_ahead_depth(stones, self.table.next_stones() as i32);
        let looked_ahead = if depth > 0 { 1 << (8 + depth / 2).min(18) } else { 1 };
        let result = Mutex::new(Err(Halt::Stopped));
        budget.on_all_threads(|| {
            let (mut transpositions, no_table) =
                (TranspositionTable::new(looked_ahead), Table::default());
            let estimator =
                Estimator::new(self.board, self.evaluator, &no_table, &mut transpositions, budget);
            let answer = Search::run(self, &team, estimator, rows, need);
            team.is_done.store(true, Relaxed);
            let mut result = crate::locked(&result);
            if matches!(*result, Err(Halt::Stopped)) {
                *result = answer;
            }
        });
        *nodes = team.nodes.into_inner();
        *crate::locked(&result)
    }
}
