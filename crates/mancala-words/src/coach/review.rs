//! A game's review, and the one thing to learn from it.

use mancala_ai::coach::{self as facts, Grade};
use mancala_ai::{Engine, Limits, Value};
use mancala_core::{EditError, Game, Mark, Position, Record, Side};

use super::arguments::{Ordinal, written};
use super::labels::ValueWords;
use super::lines::better_was;
use super::reasons::Reason;
use super::refutation::Refutation;
use super::threats::Threat;
use crate::lessons::strategy_idea;
use crate::{Names, outcome, say};

/// One move of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// All that is not text.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub facts: facts::ReviewedMove,
    /// What speaks for the best move, and not for a worse one that was played.
    pub reasons: Vec<Reason>,
    /// What the move allowed that the best turn did not.
    pub threat: Option<Threat>,
    /// What punishes it, if it is a mistake or a blunder.
    pub refutation: Option<Refutation>,
    /// The verdict in a few sentences; empty for a best move.
    pub text: String,
}

/// A game with every move graded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = GameReview))]
#[non_exhaustive]
pub struct Review {
    /// All that is not text.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub facts: facts::Review,
    /// The moves, in order.
    pub moves: Vec<ReviewedMove>,
    /// Who won and how, or that the game is unfinished; and if so, that the review was stopped.
    pub result: String,
}

/// The one thing to learn from a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Takeaway {
    /// All that is not text.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub facts: facts::Takeaway,
    /// It, in a sentence or two.
    pub text: String,
}

impl Review {
    /// [Reviews](facts::Review::new) a game, for the player whom the names speak to, if any.
    pub fn new(
        engine: &Engine,
        game: &Game,
        names: &Names,
        limits: &Limits,
        report: &mut dyn FnMut(usize),
    ) -> Review {
        let learner = Side::BOTH.into_iter().find(|&side| names.speaks_to(side));
        let facts = facts::Review::new(engine, game, learner, limits, report);
        let told = |mv: &facts::ReviewedMove| {
            ReviewedMove::told(mv, &game.history()[mv.ply].before, names)
        };
        let unfinished = say!("graded-game-unfinished");
        let result = match (game.outcome(), facts.moves.last()) {
            (Some(ending), _) => outcome(&ending, names),
            (None, Some(mv)) => format!("{unfinished} {}", mv.after.verdict(mv.side, names)),
            (None, None) => unfinished,
        };
        let result =
            if facts.complete { result } else { format!("{result} {}", say!("review-stopped")) };
        Review { moves: facts.moves.iter().map(told).collect(), facts, result }
    }

    /// Writes the verdict on each move that was not best into the game's record: a mark, unless the move
    /// has one, a comment, the better line and the refutation. What is there already is not repeated.
    ///
    /// # Errors
    /// The record is of another game, or would grow past its limits.
    pub fn annotate(&self, record: &mut Record) -> Result<(), EditError> {
        let main_line = record.main_line();
        for (mv, nodes) in self.moves.iter().zip(main_line.windows(2)) {
            let (before, after) = (nodes[0], nodes[1]);
            let mark = match mv.grade {
                Grade::Best => continue,
                Grade::Unclear => None,
                Grade::Inaccuracy => "?!".parse().ok(),
                Grade::Mistake => "?".parse().ok(),
                Grade::Blunder => "??".parse().ok(),
            };
            record.add_note(after, &mv.text);
            if mark.is_none() {
                continue;
            }
            if !record.annotation(after).marks.iter().any(Mark::judges_move) {
                record.set_mark(after, mark);
            }
            let refutation = mv.refutation.as_ref();
            record.add_line(before, refutation.map_or(&mv.line, |it| &it.better))?;
            if let Some(refutation) = refutation {
                let end = record.add_line(after, &refutation.moves)?;
                // It may branch off several moves later, where nothing else says what it is.
                if !record.is_main(end) {
                    record.add_note(end, &say!("annotation-refutation"));
                }
            }
        }
        Ok(())
    }

    /// [What this side has most to learn from](facts::Review::takeaway) in the reviewed `game`.
    pub fn takeaway(&self, game: &Game, side: Side, names: &Names) -> Option<Takeaway> {
        let facts = self.facts.takeaway(game, side)?;
        let (mv, before) = (self.moves.get(facts.ply)?, &game.history().get(facts.ply)?.before);
        let ((best, form), (other, other_form)) =
            (written(before, mv.best), written(before, mv.mv));
        let (who, nth) = (names.who(side), own_moves(game, facts.ply, side));
        let mut sentences = vec![match (facts.praise, facts.exact) {
            (true, true) => say!("takeaway-praise", who, nth, move = best, form),
            (true, false) => say!("takeaway-praise-estimated", who, nth, move = best, form),
            (false, true) => {
                say!("takeaway-better", who, nth, move = best, form, other, other_form)
            }
            (false, false) => {
                say!("takeaway-better-estimated", who, nth, move = best, form, other, other_form)
            }
        }];
        sentences.extend(facts.strategy.map(|strategy| strategy_idea(strategy, game.rules())));
        Some(Takeaway { facts, text: sentences.join(" ") })
    }
}

impl ReviewedMove {
    fn told(facts: &facts::ReviewedMove, before: &Position, names: &Names) -> ReviewedMove {
        let mut told = ReviewedMove {
            facts: facts.clone(),
            reasons: Reason::all(&facts.reasons, names),
            threat: facts.threat.clone().map(|it| Threat::told(it, names)),
            refutation: facts.refutation.clone().map(|it| Refutation::told(it, names)),
            text: String::new(),
        };
        if facts.grade != Grade::Best {
            told.text = told.sentences(before).join(" ");
        }
        told
    }

    /// What the move cost, what it allowed, and what was better.
    fn sentences(&self, position: &Position) -> Vec<String> {
        if self.grade == Grade::Unclear {
            let is_settled = self.after.result().is_some() && self.before.result().is_none();
            return vec![say!("graded-unclear", stones = self.loss, is_settled)];
        }
        let (mut sentences, threat) = (vec![cost(self)], self.threat.as_ref());
        if let Some(refutation) = &self.refutation {
            sentences.push(refutation.text.clone());
        } else {
            sentences.extend(threat.map(|threat| threat.text.clone()));
            sentences.push(better_was(
                position,
                &self.line,
                self.before.surely_over(self.after) > 0,
            ));
            sentences.extend(self.reasons.first().map(|reason| reason.text.clone()));
        }
        sentences
    }
}

fn cost(mv: &facts::ReviewedMove) -> String {
    let result = |value: Value| Some(["loss", "draw", "win"][(value.result()? + 1) as usize]);
    let change = result(mv.before).zip(result(mv.after)).filter(|(before, after)| before != after);
    let (grade, stones) = (mv.grade.name(), mv.loss);
    match (mv.exact, change) {
        (true, None) => say!("graded-costs", grade, stones),
        (true, Some((before, after))) => {
            say!("graded-changes-result", grade, stones, before, after)
        }
        (false, Some((before, after))) => say!("graded-proven-change", grade, before, after),
        (false, None) if mv.is_proven() => {
            say!("graded-gives-away", grade, was_won = mv.before.result() == Some(1))
        }
        (false, None) => say!("graded-seems-to-cost", grade, stones),
    }
}

fn own_moves(game: &Game, ply: usize, side: Side) -> Ordinal {
    Ordinal(game.history()[..=ply].iter().filter(|played| played.side == side).count())
}

/// "your 3rd move": the move at this ply, as its own player would count.
pub fn nth_move(game: &Game, ply: usize, names: &Names) -> String {
    let Some(side) = game.history().get(ply).map(|played| played.side) else {
        return String::new();
    };
    say!("takeaway-nth-move", who = names.who(side), nth = own_moves(game, ply, side))
}
