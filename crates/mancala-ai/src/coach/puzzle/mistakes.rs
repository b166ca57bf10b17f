//! A player's own mistake as a puzzle. Its answer need not be unique, so that even a lost game has
//! something to practise.

use std::time::Duration;

use mancala_core::{Game, Move, MoveError, Pit};

use super::{Attempt, Puzzle, Ruling};
use crate::coach::grade::results_lost;
use crate::coach::reasons::main_reasons;
use crate::coach::{Grade, Mistake, Refutation};
use crate::{Analysis, Engine, Limits, Scope};

/// Counted in nodes, so that posing a puzzle and judging its answer see the same values.
fn repeatable(limits: &Limits) -> Limits {
    const NODES: u64 = 1_000_000;
    limits.clone().threads(1).nodes(limits.nodes.unwrap_or(NODES))
}

/// The best move beside this one, and whether both values are proven, or in a game that stops at a
/// majority both results. What a short search leaves open gets longer, unless the limits count nodes.
fn compare(engine: &Engine, game: &Game, mv: Move, limits: &Limits) -> (Analysis, bool) {
    const LONGEST: Duration = Duration::from_secs(8);
    let goes_by_result = game.rules().history_matters();
    let is_proven = |analysis: &Analysis| {
        analysis.of(mv).is_some_and(|it| {
            let (best, tried) = (analysis.value, it.value);
            let is_settled = tried.result() == Some(1) || results_lost(best, tried) > 0;
            best.exact().and(tried.exact()).is_some() || (goes_by_result && is_settled)
        })
    };
    let mut analysis = engine.analyze(game, Scope::EveryMove, &repeatable(limits));
    if !is_proven(&analysis) && limits.nodes.is_none() {
        let time = if goes_by_result { LONGEST / 16 } else { LONGEST };
        let longer = engine.analyze(game, Scope::BestAnd(mv), &limits.clone().time(time));
        analysis = if is_proven(&longer) { longer } else { analysis };
    }
    let is_proven = is_proven(&analysis);
    (analysis, is_proven)
}

impl Puzzle {
    /// Poses a mistake again: the player is to find a move that is no mistake. One that cannot be
    /// proven is not [`exact`](Puzzle::exact).
    ///
    /// # Errors
    /// The move that was played is not legal in the position.
    pub fn of_mistake(
        engine: &Engine,
        mistake: &Mistake,
        limits: &Limits,
    ) -> Result<Puzzle, MoveError> {
        let Mistake { position, played } = *mistake;
        let side = position.preview(played)?.side;
        let game = Game::from_position(position);
        let (analysis, exact) = compare(engine, &game, played.into(), limits);
        let answer = analysis.line.first().and_then(|mv| mv.pit()).unwrap_or(played);
        let value = analysis.of(played.into()).map_or(analysis.value, |it| it.value);
        let was_best = Grade::of_try(analysis.value, value, position.rules()) == Grade::Best;
        let reasons = main_reasons(&position, &analysis.line);
        let theme = reasons.first().map(|reason| reason.strategy);
        Ok(Puzzle {
            position,
            side,
            target: analysis.value.guess(),
            theme,
            answer,
            line: analysis.line,
            value: analysis.value,
            reasons,
            instead_of: Some(played),
            was_best,
            exact,
        })
    }

    /// Judges a legal answer other than the best. An inaccuracy will do, unless it is the old move.
    pub(super) fn attempt_instead(&self, engine: &Engine, pit: Pit, limits: &Limits) -> Attempt {
        let (game, mv) = (Game::from_position(self.position), Move::Pit(pit));
        let (analysis, is_proven) = compare(engine, &game, mv, limits);
        let tried = analysis.of(mv);
        let value = tried.map_or(analysis.value, |tried| tried.value);
        let grade = Grade::of_try(analysis.value, value, game.rules());
        let is_old = self.instead_of == Some(pit);
        if grade == Grade::Best || (grade == Grade::Inaccuracy && !is_old) {
            let line = tried.map_or(vec![mv], |tried| tried.line.clone());
            let ruling = Ruling::GoodEnough { is_best: grade == Grade::Best, is_proven };
            return Attempt { correct: true, line, ruling };
        }
        let refutation = Refutation::of(engine, &game, &analysis, mv, &repeatable(limits));
        Attempt::wrong(mv, Ruling::StillAMistake { is_proven, refutation })
    }
}
