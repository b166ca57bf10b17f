mod effort;
mod weigh;

use std::cmp::Reverse;

use effort::Effort;
use mancala_core::{BySide, Game, Move, Side};
use weigh::Weighed;

use super::grade::results_lost;
use super::reasons::{main_reasons, telling_reasons};
use super::refutation::Refuter;
use super::threats::walked_into;
use super::{Grade, Reason, Refutation, Threat};
use crate::{Engine, Limits, Value};

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ReviewedMoveFacts))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its ply, from 0.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "pit"))]
    pub mv: Move,
    /// A best move: the one played, unless that is blamed.
    pub best: Move,
    /// The turn that begins with `best`.
    pub line: Vec<Move>,
    /// The mover's value before the move.
    #[cfg_attr(feature = "schema", schema(value_type = crate::value::Evaluation))]
    pub before: Value,
    /// The mover's value after it.
    #[cfg_attr(feature = "schema", schema(value_type = crate::value::Evaluation))]
    pub after: Value,
    /// The value before the move minus that after it.
    pub loss: i32,
    /// Whether the loss is proven.
    pub exact: bool,
    /// Whether the result with best play is proven both before and after the move. The margins may be
    /// open.
    pub decided: bool,
    /// The grade.
    pub grade: Grade,
    /// Whether it was the only legal move.
    pub forced: bool,
    /// What speaks for the best move, and not for a worse one that was played.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub reasons: Vec<Reason>,
    /// What the move allowed that the best turn did not.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub threat: Option<Threat>,
    /// What punishes it, if it is a mistake or a blunder.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub refutation: Option<Refutation>,
}

impl ReviewedMove {
    /// Whether its grade is proven: by its exact loss, or by the result that it gives away.
    pub fn is_proven(&self) -> bool {
        self.exact || results_lost(self.before, self.after) > 0
    }
}

/// From 0 to 100; `null` for a player who never had a choice.
#[cfg(feature = "schema")]
#[derive(utoipa::ToSchema)]
#[allow(dead_code, reason = "it names a schema")]
struct Accuracy(Option<u32>);

/// A game with every move graded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ReviewFacts))]
#[non_exhaustive]
pub struct Review {
    /// The moves, in order.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub moves: Vec<ReviewedMove>,
    /// Each player's mean score over the moves where there was a choice: 100 for a best move, 70 for
    /// an inaccuracy, 35 for a mistake and 0 for a blunder. An unclear move does not count.
    #[cfg_attr(feature = "schema", schema(value_type = BySide<Accuracy>))]
    pub accuracy: BySide<Option<u32>>,
    /// The ply of the last move that changed the result under best play. If the review is for a
    /// player who made such a move, it is their last.
    pub turning_point: Option<usize>,
    /// The ply of the best move of the game: of those that were chosen and could not be bettered, the
    /// one that won most stones.
    pub best_move: Option<usize>,
    /// The ply to show first: the player's turning point or else their costliest mistake, if any.
    pub opens_at: usize,
    /// Whether every loss is proven, and so both accuracies.
    pub exact: bool,
    /// Whether it ran to its end. One that was stopped blames the earlier moves only by proof.
    pub complete: bool,
}

impl Review {
    /// Reviews a game from its last move back, so that what later moves showed is known at earlier
    /// ones. It is for one `learner`, or for both players.
    ///
    /// `limits` are for each move. Without any, it searches a fixed number of positions, which
    /// [`Limits::effort`] multiplies, and the same game and stored tables always get the same review.
    /// `report` hears how many moves are done.
    pub fn new(
        engine: &Engine,
        game: &Game,
        learner: Option<Side>,
        limits: &Limits,
        report: &mut dyn FnMut(usize),
    ) -> Review {
        // The searches of the other games keep nothing from one question to the next.
        let needs_its_own =
            !limits.is_limited() && !game.rules().history_matters() && game.ply() > 0;
        let apart = needs_its_own.then(|| engine.apart(game, limits));
        let engine = apart.as_ref().unwrap_or(engine);
        let mut effort = Effort::new(engine, limits);
        let mut earlier = game.at_ply(game.ply());
        // Where history matters, the values are those of the game as it really ends.
        let has_ended = game.rules().history_matters() && earlier.position().is_over();
        let mut later = has_ended.then(|| Value::proven(earlier.position().lead(Side::South)));
        let mut moves = Vec::new();
        for played in game.history().iter().rev() {
            earlier.undo();
            let after = later.map(|value| for_south(played.side, value));
            let Some(weighed) = effort.weigh(&earlier, played.mv, after) else { break };
            later = Some(for_south(played.side, weighed.before));
            let refute = || {
                let [best, own] = weighed.to_refute();
                // Where history matters, a search uses all that it is given.
                let limits =
                    effort.for_lines(weighed.is_exact() && !game.rules().history_matters());
                Refuter::new(engine, &earlier, &best, &limits).refute(&own)
            };
            let refutation = if weighed.grade >= Grade::Mistake { refute() } else { None };
            moves.push(explained(&earlier, played.side, weighed, refutation));
            report(moves.len());
        }
        moves.reverse();
        let accuracy = BySide::from_fn(|side| {
            let choices = moves.iter().filter(|mv| mv.side == side && !mv.forced);
            Grade::accuracy_of(choices.map(|mv| mv.grade))
        });
        let best_move = best_move(moves.iter(), game);
        let (turning_point, lesson) = turning_point(&moves, learner);
        Review {
            exact: moves.iter().all(|mv| mv.exact),
            complete: !limits.stop.is_stopped(),
            opens_at: lesson.or(turning_point).or(best_move).unwrap_or(0),
            moves,
            accuracy,
            turning_point,
            best_move,
        }
    }

    /// South's value at the start and after each move, for a chart.
    pub fn south_values(&self) -> Vec<i32> {
        let start = self.moves.first().map(|first| for_south(first.side, first.before));
        let later = self.moves.iter().map(|mv| for_south(mv.side, mv.after));
        start.into_iter().chain(later).map(Value::guess).collect()
    }
}

/// Turns a side's value into South's, or South's into that side's.
fn for_south(side: Side, value: Value) -> Value {
    if side == Side::South { value } else { -value }
}

/// The turning point, and the mistake that the learner has most to learn from.
fn turning_point(moves: &[ReviewedMove], learner: Option<Side>) -> (Option<usize>, Option<usize>) {
    let serious = || moves.iter().filter(|mv| mv.grade >= Grade::Mistake);
    let is_own = |mv: &&ReviewedMove| learner.is_none_or(|side| side == mv.side);
    let decisive =
        || serious().filter(|mv| mv.before.guess().signum() != mv.after.guess().signum());
    let own = decisive().rfind(is_own);
    let costliest = serious().filter(is_own).max_by_key(|mv| mv.loss);
    (own.or(decisive().next_back()).map(|mv| mv.ply), own.or(costliest).map(|mv| mv.ply))
}

pub(super) fn best_move<'a>(
    moves: impl Iterator<Item = &'a ReviewedMove>,
    game: &Game,
) -> Option<usize> {
    let gain = |mv: &ReviewedMove| {
        let played = game.history().get(mv.ply).zip(mv.mv.pit());
        let preview = played.and_then(|(played, pit)| played.before.preview(pit).ok());
        preview.map_or(0, |preview| preview.gain())
    };
    let chosen = moves.filter(|mv| mv.grade == Grade::Best && !mv.forced);
    chosen.min_by_key(|mv| Reverse(gain(mv))).map(|mv| mv.ply)
}

fn explained(
    game: &Game,
    side: Side,
    weighed: Weighed,
    refutation: Option<Refutation>,
) -> ReviewedMove {
    let (position, forced) = (game.position(), game.legal_moves().count() == 1);
    let (exact, decided) = (forced || weighed.is_exact(), weighed.is_decided());
    let Weighed { best, played, before, after, grade } = weighed;
    let (reasons, threats) = match grade {
        Grade::Best => (main_reasons(position, &played.line), Vec::new()),
        Grade::Unclear => (Vec::new(), Vec::new()),
        _ => (
            telling_reasons(position, &best, &played),
            walked_into(position, &played.line, &best.line),
        ),
    };
    ReviewedMove {
        ply: game.ply(),
        side,
        mv: played.mv,
        best: best.mv,
        line: best.line,
        before,
        after,
        loss: if grade == Grade::Best { 0 } else { before.guess() - after.guess() },
        exact,
        decided,
        grade,
        forced,
        reasons,
        threat: threats.into_iter().next(),
        refutation,
    }
}
