//! Measures what each move of a position costs to prove, for the network that orders them.

use std::sync::Mutex;

use mancala_core::{Position, Rules};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::table_to;
use crate::board::{Boards, Mechanics, Packed, Rows, Successor, pits_of};
use crate::eval::{Evaluator, STONE};
use crate::limits::Budget;
use crate::platform::Instant;
use crate::solver::{
    Attempt, HashTable, LearnedOrder, Marks, ORDERING_INPUTS, OrderingNetwork, Replaced, RulesKey,
    Solver, Weights,
};
use crate::table::Table;
use crate::{Limits, locked};

/// A proof that takes longer teaches too little for its time.
const MOST_NODES: u64 = 60_000;
/// Of a proof this small, every branch is studied.
const FEW_NODES: u64 = 300;
/// A move is given up when it has cost this many times as much as a proof that is known.
const PATIENCE: u64 = 5;

/// One of the moves among which a search had to choose.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    /// The network's inputs. Rows of six pits leave the last two unused.
    pub inputs: [u16; ORDERING_INPUTS + 2],
    /// Its score without the network, in stones.
    pub score: f32,
    /// Whether it gains what is needed.
    pub is_enough: bool,
    /// The nodes of the whole proof, if it is tried first.
    pub nodes: f32,
}

/// The endgame table of a preset, which all its teachers share.
#[derive(Debug)]
pub struct ProofSchool {
    boards: Boards,
    table: Table,
}

impl ProofSchool {
    /// With a table of this many stones.
    pub fn new(rules: Rules, table_stones: usize) -> Option<ProofSchool> {
        let boards = Boards::new(rules);
        Some(ProofSchool { table: table_to(&boards, table_stones)?, boards })
    }

    /// A teacher whose proofs are ordered by this network.
    pub fn teacher<'a>(&'a self, network: Option<&'a OrderingNetwork>) -> Option<ProofTeacher<'a>> {
        let board = self.boards.packed.as_ref()?;
        let evaluator = Evaluator::for_solving(board.rules());
        Some(ProofTeacher {
            board,
            whole_table: &self.table,
            table: Table::default(),
            evaluator,
            ordering: network.map(LearnedOrder::new),
            weights: Weights::new(board.rules(), evaluator),
            hash: HashTable::new(2 << 20),
            journal: Mutex::default(),
            budget: Limits::new().budget(Instant::now(), 1.0),
            choices: Vec::new(),
        })
    }
}

/// Walks down proofs, and at each step tries every move. The rest of the proof is in the hash table
/// meanwhile, since a move that leads to positions which are needed anyway costs next to nothing.
#[derive(Debug)]
pub struct ProofTeacher<'a> {
    board: &'a Packed,
    whole_table: &'a Table,
    table: Table,
    evaluator: Evaluator<'static>,
    ordering: Option<LearnedOrder<'a>>,
    weights: Weights,
    hash: HashTable,
    /// The changes to the hash table, which are taken back so that rival moves meet on equal terms.
    journal: Mutex<Vec<Replaced>>,
    budget: Budget,
    /// The choices met so far.
    pub choices: Vec<Vec<Rival>>,
}

/// Whether the mover can gain `need`.
#[derive(Clone, Copy)]
struct Question {
    rows: Rows<u64>,
    need: i32,
}

struct Trial {
    next: Question,
    again: bool,
    is_enough: bool,
    nodes: u64,
    rival: Rival,
}

fn stones(rows: Rows<u64>) -> i32 {
    Packed::total(rows.mover) + Packed::total(rows.waiting)
}

impl ProofTeacher<'_> {
    /// Plays from `start` until `gap` stones more than a table of `table_stones` are left, and
    /// studies a proof there. One side errs often, as in a proof, where all its moves are tried.
    pub fn study(
        &mut self,
        start: &Position,
        table_stones: usize,
        gap: i32,
        random: &mut impl Rng,
    ) {
        self.table = self.whole_table.up_to(table_stones);
        let mut rows = Packed::rows(start, mancala_core::Side::South);
        let (mut is_erring_side, error_rate) = (random.random(), random.random_range(0.1..0.8));
        while stones(rows) > table_stones as i32 + gap && self.board.ending(rows).is_none() {
            let errs = random.random_bool(if is_erring_side { error_rate } else { 0.1 });
            let steps = pits_of(self.board.legal(rows)).map(|pit| self.board.play(rows, pit));
            let step = if errs {
                steps.choose(random)
            } else {
                steps.max_by_key(|step| self.guess(step) + step.gain * STONE / 2)
            };
            let Some(step) = step else { return };
            (rows, is_erring_side) = (step.rows, is_erring_side == step.again);
        }
        let need = self.evaluator.evaluate::<Packed>(rows) / STONE + random.random_range(-7..=8);
        let question = Question { rows, need: need - (need + stones(rows)).rem_euclid(2) };
        if self.settled(question).is_none()
            && let (Some(_), nodes) = self.try_out(question, MOST_NODES)
        {
            self.descend(question, nodes, random);
        }
    }

    fn guess(&self, step: &Successor<u64>) -> i32 {
        step.scaled_worth(self.evaluator.evaluate::<Packed>(step.rows), STONE)
    }

    /// The answer, if it takes no search.
    fn settled(&self, Question { rows, need }: Question) -> Option<bool> {
        let stones = stones(rows);
        let index = self.board.index(rows, stones)?;
        let in_table = || self.table.get(stones, index).map(|&value| value.into());
        if let Some(value) = self.board.ending(rows).or_else(in_table) {
            return Some(value >= need);
        }
        let entry = self.hash.get(self.hash.slot(RulesKey::new(self.board.rules()), index));
        let (lower, upper) = (entry.lower, entry.upper);
        let is_enough = lower.max(-stones) >= need;
        (is_enough || upper.min(stones) < need).then_some(is_enough)
    }

    /// The answer, if it comes within about `most_nodes`, and the nodes searched.
    fn prove(&self, question: Question, most_nodes: u64) -> (Option<bool>, u64) {
        let ProofTeacher { board, evaluator, ordering, .. } = *self;
        let note = |replaced| locked(&self.journal).push(replaced);
        let (table, hash) = (&self.table, &self.hash);
        let marks = &Marks::default();
        let solver =
            Solver { board, evaluator, ordering, table, hash, marks, on_store: Some(&note) };
        let (budget, mut nodes) = (self.budget.until_node(most_nodes), 0);
        let answer = solver.ask(question.rows, question.need, &budget, &mut nodes);
        (answer.ok().map(|answer| answer.bound >= question.need), nodes)
    }

    /// Takes back all but the first so many changes to the hash table.
    fn roll_back(&self, changes: usize) {
        for replaced in locked(&self.journal).drain(changes..).rev() {
            self.hash.restore(replaced);
        }
    }

    /// As [`ProofTeacher::prove`], but leaves no trace.
    fn try_out(&self, question: Question, most_nodes: u64) -> (Option<bool>, u64) {
        let before = locked(&self.journal).len();
        let result = self.prove(question, most_nodes);
        self.roll_back(before);
        result
    }

    /// The moves that need a search, the likeliest first, unless some other move is enough.
    fn open_moves(&self, Question { rows, need }: Question) -> Option<Vec<Trial>> {
        let gap = stones(rows) - self.table.next_stones() as i32;
        let (pits, mut trials) = (usize::from(self.board.rules().pits()), Vec::new());
        for pit in pits_of(self.board.legal(rows)) {
            let step = self.board.play(rows, pit);
            let next = Question { rows: step.rows, need: step.next_need(need, 2) };
            match self.settled(next) {
                Some(answer) if answer == step.again => return None,
                Some(_) => continue,
                None => {}
            }
            let margin = self.guess(&step) - need * STONE;
            let attempt = Attempt { step: &step, pit, margin, need, gap };
            let mut inputs = (0..ORDERING_INPUTS + 2 * (pits - 6))
                .map(|at| attempt.input::<Packed>(pits, at) as u16);
            let rival = Rival {
                inputs: std::array::from_fn(|_| inputs.next().unwrap_or(0)),
                score: self.weights.score(self.board, &attempt) as f32 / STONE as f32,
                is_enough: false,
                nodes: 0.0,
            };
            trials.push(Trial { next, again: step.again, is_enough: false, nodes: 0, rival });
        }
        trials.sort_by(|a, b| b.rival.score.total_cmp(&a.rival.score));
        Some(trials)
    }

    /// Notes the choice in a position whose proof took `nodes`, and goes on where a search would.
    fn descend(&mut self, question: Question, nodes: u64, random: &mut impl Rng) {
        let Some(mut trials) = self.open_moves(question) else { return };
        for trial in &mut trials {
            let (answer, spent) = self.try_out(trial.next, PATIENCE * nodes);
            (trial.is_enough, trial.nodes) = (answer == Some(trial.again), spent);
        }
        let enough = trials.iter().filter(|trial| trial.is_enough);
        let Some(cheapest) = enough.min_by_key(|trial| trial.nodes) else {
            return self.descend_failure(&trials, random);
        };
        let likeliest = trials.iter().find(|trial| trial.is_enough).unwrap_or(cheapest);
        if trials.len() > 1 {
            let rival = |trial: &Trial| {
                let nodes = trial.nodes + if trial.is_enough { 0 } else { likeliest.nodes };
                Rival { is_enough: trial.is_enough, nodes: nodes as f32, ..trial.rival }
            };
            self.choices.push(trials.iter().map(rival).collect());
        }
        // A search does not always find the cheapest move.
        let followed = if random.random() { likeliest } else { cheapest };
        if followed.nodes > 1 {
            self.descend(followed.next, followed.nodes, random);
        }
    }

    /// Where every move fails, studies some as if each came last, the costly ones most often.
    fn descend_failure(&mut self, trials: &[Trial], random: &mut impl Rng) {
        let all: u64 = trials.iter().map(|trial| trial.nodes).sum();
        for (at, trial) in trials.iter().enumerate() {
            if all > FEW_NODES && random.random_range(0..all) >= 2 * trial.nodes {
                continue;
            }
            let before = locked(&self.journal).len();
            for other in trials[..at].iter().chain(&trials[at + 1..]) {
                self.prove(other.next, MOST_NODES);
            }
            if self.settled(trial.next).is_none() {
                self.descend(trial.next, trial.nodes, random);
            }
            self.roll_back(before);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_study_finds_real_choices_and_leaves_the_hash_table_empty() {
        let school = ProofSchool::new(Rules::KALAH, 8).unwrap();
        let (mut teacher, mut random) =
            (school.teacher(None).unwrap(), crate::Random::seed_from_u64(1));
        for _ in 0..10 {
            teacher.study(&Position::start(Rules::KALAH), 8, 10, &mut random);
        }
        assert_eq!((locked(&teacher.journal).len(), teacher.choices.is_empty()), (0, false));
        for rivals in &teacher.choices {
            let cheapest = rivals.iter().min_by(|a, b| a.nodes.total_cmp(&b.nodes)).unwrap();
            assert!(rivals.len() > 1 && cheapest.is_enough, "{rivals:?}");
        }
    }
}
