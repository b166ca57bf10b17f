//! One question about one position: a quick guess at every move, then proofs, then deeper guesses
//! at whatever there was no time to prove.

mod guess;
mod history;
mod prove;

use std::sync::Arc;

pub(crate) use history::WinSearch;
use mancala_core::{Game, Move, Order, Side};

use super::Engine;
use super::resources::Context;
use super::situation::{Pie, Situation};
use crate::estimate::{MOVE, TranspositionTable};
use crate::eval::{Evaluator, STONE};
use crate::history::score::as_lead;
use crate::platform::Instant;
use crate::solver::LearnedOrder;
use crate::table::Table;
use crate::table::build::Builder;
use crate::{Analysis, Certainty, Limits, MoveAnalysis, Outlook, Progress, Scope, Value};

const QUICK_GUESS_NODES: u64 = 100_000;

/// A long proof that begins with the wrong move wastes minutes, so it gets a deeper guess.
fn first_guess_nodes(likely_nodes: f64, is_limited: bool) -> u64 {
    const MOST: u64 = 5_000_000;
    let deep = if is_limited { 0 } else { MOST.min((likely_nodes / 5_000.0) as u64) };
    QUICK_GUESS_NODES.min((likely_nodes / 60.0) as u64).max(deep)
}

/// A legal move and what is known of the mover's final lead after it.
struct Candidate {
    mv: Move,
    after: Situation,
    lower: i32,
    upper: i32,
    /// The guess, in [`STONE`]s.
    score: i32,
    likely_line: Vec<Move>,
    /// The likely moves after `likely_line`.
    sequel: Vec<Move>,
    /// The turn that is proven to reach `lower`, unless any would.
    proven_line: Option<Vec<Move>>,
    plain_win: Option<history::PlainWin>,
}

impl Candidate {
    fn estimate(&self) -> i32 {
        (as_lead(self.score) + STONE / 2).div_euclid(STONE)
    }

    fn value(&self) -> Value {
        Value::new(self.lower, self.upper, self.estimate())
    }

    fn is_exact(&self) -> bool {
        self.lower == self.upper
    }

    fn line(&self) -> Vec<Move> {
        let is_promised = matches!(self.value().certainty(), Certainty::Exact | Certainty::AtLeast);
        match &self.proven_line {
            Some(line) if is_promised => line.clone(),
            _ => self.likely_line.clone(),
        }
    }

    /// A proven win comes before any guess, and of two equal values the one that is proven.
    fn merit(&self) -> [i32; 5] {
        let (guess, score) =
            (self.value().guess(), self.score.clamp(self.lower * STONE, self.upper * STONE));
        [self.lower.max(0), guess, i32::from(guess == self.lower), score, self.lower]
    }
}

pub(crate) struct Job<'a> {
    engine: &'a Engine,
    context: Arc<Context>,
    game: &'a Game,
    side: Side,
    candidates: Vec<Candidate>,
    limits: Limits,
    began: Instant,
    nodes: u64,
    transpositions: TranspositionTable,
    /// What stands for `transpositions` where history matters, once it is needed.
    history_table: Option<Arc<crate::history::TranspositionTable>>,
    /// The endgame table, where history matters.
    bounds_table: Table,
    /// Whether proofs are all that is wanted.
    pub is_exhaustive: bool,
    /// Where history matters and the game is known to be won, how to look for the move.
    pub win_search: Option<WinSearch>,
    /// The depth of the next round of guesses.
    depth: i32,
    builder: Builder,
    report: &'a mut dyn FnMut(Progress<'_>),
}

impl<'a> Job<'a> {
    pub fn new(
        engine: &'a Engine,
        game: &'a Game,
        limits: Limits,
        report: &'a mut dyn FnMut(Progress<'_>),
    ) -> Self {
        let (began, root, side) =
            (Instant::now(), Situation::of(game), game.mover().unwrap_or(Side::South));
        let candidate = |mv: Move| {
            let after = root.after(mv);
            let (lead, board) = (after.position.lead(side), after.position.board());
            let open = if after.position.is_over() { 0 } else { board.in_pits() as i32 };
            // A swap could still hand the opener's store to the other player.
            let lower = if after.pie == Pie::Gone { lead - open } else { -lead.abs() - open };
            let (upper, score) = (lead + open, lead * STONE);
            Candidate {
                mv,
                after,
                lower,
                upper,
                score,
                likely_line: vec![mv],
                sequel: Vec::new(),
                proven_line: None,
                plain_win: None,
            }
        };
        Job {
            engine,
            context: engine.resources.context(game.rules()),
            game,
            side,
            candidates: game.legal_moves().map(candidate).collect(),
            limits,
            began,
            nodes: 0,
            transpositions: TranspositionTable::new(1 << 11),
            history_table: None,
            bounds_table: Table::default(),
            is_exhaustive: false,
            win_search: None,
            depth: 0,
            builder: Builder::default(),
            report,
        }
    }

    fn stones(&self) -> u32 {
        self.game.position().board().in_pits()
    }

    fn history_matters(&self) -> bool {
        self.game.rules().history_matters()
    }

    /// What guesses values and orders moves, in a game that its pits alone decide.
    fn guides(&self) -> (Evaluator<'static>, Option<LearnedOrder<'static>>) {
        let rules = self.context.rules;
        if self.is_exhaustive {
            (Evaluator::for_solving(rules), LearnedOrder::for_solving(rules))
        } else {
            (Evaluator::for_rules(rules), LearnedOrder::for_rules(rules))
        }
    }

    pub fn run(&mut self, scope: Scope) {
        const HOPELESS_NODES: f64 = 1e11;
        if self.candidates.is_empty() {
            return;
        }
        if self.history_matters() {
            return self.run_with_history(scope);
        }
        if self.limits.depth.is_some() {
            return self.guess_to_the_limits(scope);
        }
        let likely_nodes = self.context.likely_nodes(self.stones(), 20);
        let is_limited = self.limits.time.is_some() || self.limits.nodes.is_some();
        let nodes = first_guess_nodes(likely_nodes, is_limited);
        if nodes > QUICK_GUESS_NODES {
            self.widen_transpositions();
        }
        self.guess(Scope::EveryMove, &self.limits.budget(self.began, 0.1).until_node(nodes));
        if self.game.rules().relays() && is_limited {
            self.find_sure_turns(0.5);
        }
        let share = if likely_nodes > HOPELESS_NODES { 0.3 } else { 0.85 };
        if self.prove(scope, &self.limits.budget(self.began, share)).is_err() && is_limited {
            self.guess_to_the_limits(scope);
        }
    }

    fn widen_transpositions(&mut self) {
        self.transpositions = TranspositionTable::new(
            (self.engine.resources.options.memory >> 10).min(1 << 18) as usize,
        );
    }

    fn guess_to_the_limits(&mut self, scope: Scope) {
        self.widen_transpositions();
        self.guess(scope, &self.limits.budget(self.began, 0.97));
    }

    fn is_all_exact(&self) -> bool {
        self.candidates.iter().all(Candidate::is_exact)
    }

    fn best(&self) -> Option<&Candidate> {
        if self.history_matters() {
            return self.best_with_history();
        }
        self.candidates.iter().max_by_key(|candidate| candidate.merit())
    }

    fn outlook(&self, best: &Candidate) -> Outlook {
        let lead = as_lead(best.score).clamp(best.lower * STONE, best.upper * STONE);
        let mut moves = best.line();
        if moves == best.likely_line {
            moves.extend(&best.sequel);
        }
        Outlook {
            depth: (self.depth / MOVE) as u32,
            lead: f64::from(lead) / f64::from(STONE),
            moves,
        }
    }

    pub fn analysis(&self) -> Analysis {
        let best = self.best();
        let highest =
            |bound: fn(&Candidate) -> i32| self.candidates.iter().map(bound).max().unwrap_or(0);
        let value = best.map_or(Value::proven(self.game.position().lead(Side::South)), |best| {
            // Where history matters, the line shown may be worth less than another move's margin.
            let lower = if self.history_matters() { best.lower } else { highest(|it| it.lower) };
            Value::new(lower, highest(|candidate| candidate.upper), best.value().guess())
        });
        let analysis = |candidate: &Candidate| MoveAnalysis {
            mv: candidate.mv,
            // A lost game's margin is that of the slowest loss, which is no reason to think it worse.
            value: if self.history_matters() {
                candidate.value().guessing_at_most(value)
            } else {
                candidate.value()
            },
            line: candidate.line(),
            estimate: candidate.estimate(),
        };
        let proven_line = match best {
            Some(best) if value.certainty() == Certainty::AtLeast => best.proven_line.clone(),
            _ => None,
        };
        Analysis {
            position: *self.game.position(),
            best: best.map(|best| best.mv),
            value,
            line: proven_line.or(best.map(Candidate::line)).unwrap_or_default(),
            moves: self.candidates.iter().map(analysis).collect(),
            nodes: self.nodes,
            seconds: self.began.elapsed().as_secs_f64(),
            outlook: best.map(|best| self.outlook(best)).unwrap_or_default(),
        }
    }

    fn report_analysis(&mut self) {
        let analysis = self.analysis();
        (self.report)(Progress::Search(&analysis));
    }

    /// The candidates' places, the most promising first.
    fn by_promise(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        order.order_by_key(|&at| std::cmp::Reverse(self.candidates[at].score));
        order
    }
}
