use mancala_ai::{Analysis, Engine, Limits, coach as facts};
use mancala_core::{Game, Move};

use super::lines;
use crate::Names;

/// What punishes a move, and what a better one keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Refutation {
    /// All that is not text.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub facts: facts::Refutation,
    /// What follows the move, in one sentence. It does not give the better move away.
    pub punishment: String,
    /// The better move, and what it keeps, in one sentence.
    pub instead: String,
    /// Both.
    pub text: String,
}

impl Refutation {
    /// [Refutes](facts::Refutation::of) a move, given an analysis that has it in its scope.
    pub fn of(
        engine: &Engine,
        game: &Game,
        analysis: &Analysis,
        mv: Move,
        names: &Names,
        limits: &Limits,
    ) -> Option<Refutation> {
        Some(Refutation::told(facts::Refutation::of(engine, game, analysis, mv, limits)?, names))
    }

    pub(super) fn told(facts: facts::Refutation, names: &Names) -> Refutation {
        let (punishment, instead) =
            (lines::punishment(&facts, names), lines::instead(&facts, names));
        Refutation { text: format!("{punishment} {instead}"), facts, punishment, instead }
    }
}
