//! How far a review searches. It counts nodes, so that every machine finds the same.

use std::time::Duration;

use mancala_core::{Game, Move};

use super::weigh::Weighed;
use crate::coach::Grade;
use crate::{Engine, Limits, Scope, Value};

/// For the look that may blame a move.
const DEEP_NODES: u64 = 300_000;
/// The first look, which every move gets, is one of this many parts of that.
const GLANCES: u32 = 10;
/// For all the proofs of one game that can be solved. One move may take half of what is left.
const PROOF_NODES: u64 = 9_000_000;
/// With more stones in the pits, those nodes would be spent in vain.
const MOST_STONES_TO_PROVE: u32 = 60;
/// For each turn of a refutation that the solver proves, and of any other.
const LINE_NODES: [u64; 2] = [2_000_000, 80_000];

pub(super) struct Effort<'a> {
    engine: &'a Engine,
    /// As they were asked for.
    asked: Limits,
    deep: Limits,
    proof_nodes: u64,
}

impl<'a> Effort<'a> {
    pub fn new(engine: &'a Engine, limits: &Limits) -> Effort<'a> {
        let asked = Limits { plays_on: true, ..limits.clone() };
        let proof_nodes = (PROOF_NODES as f64 * limits.effort) as u64;
        Effort { engine, deep: asked.or_nodes(DEEP_NODES), asked, proof_nodes }
    }

    /// Weighs a move in the game's position. `later` is the mover's value after it.
    pub fn weigh(&mut self, game: &Game, mv: Move, later: Option<Value>) -> Option<Weighed> {
        let look = |limits: &Limits| {
            let analysis = self.engine.analyze(game, Scope::BestAnd(mv), limits);
            Some((Weighed::new(&analysis, mv, later, !limits.stop.is_stopped())?, analysis.nodes))
        };
        if !game.rules().history_matters() {
            if self.asked.is_limited() {
                return Some(look(&self.deep)?.0);
            }
            let is_in_reach = game.position().board().in_pits() <= MOST_STONES_TO_PROVE;
            if is_in_reach && Some(self.proof_nodes / 2) > self.deep.nodes {
                let (weighed, nodes) = look(&self.deep.clone().nodes(self.proof_nodes / 2))?;
                let left = self.proof_nodes.saturating_sub(nodes);
                // Earlier positions are harder still.
                self.proof_nodes = if weighed.is_exact() { left } else { left / 4 };
                return Some(weighed);
            }
        }
        let (first, _) = look(&self.deep.part(GLANCES))?;
        let may_be_proven = first.after.result().is_some() && !first.is_decided();
        if first.is_exact() || (first.grade == Grade::Best && !may_be_proven) {
            return Some(first);
        }
        Some(look(&self.deep)?.0)
    }

    /// The limits for a refutation's lines, which more effort would not make clearer.
    pub fn for_lines(&self, is_solved: bool) -> Limits {
        let usual = Limits { effort: self.asked.effort.min(1.0), ..self.asked.clone() };
        let limits = usual.or_nodes(LINE_NODES[usize::from(!is_solved)]);
        Limits { time: limits.time.map(|time| time.min(Duration::from_secs(3))), ..limits }
    }
}
