//! The queries that search: analysis, review and puzzles.

use std::time::Duration;

use mancala_ai::{Analysis, Engine, Limits, Progress, Scope};
use mancala_core::{BySide, Game, Move, Pit, Position};
use mancala_words::coach::{Advice, HINT_TIME, Mistake, Puzzle, PuzzleSpec, Review, Takeaway};
use mancala_words::{Names, key, say};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::positions::Question;
use crate::call::Date;
use crate::error::{Code, Result};
use crate::limits::{LONGEST_ANALYSIS, LONGEST_REVIEW, MOST_REVIEWED_MOVES};
use crate::search::{Resources, Search, SoFar};
use crate::secret::Random;
use crate::typed;

/// Of equally good turns, the one that was announced stays the advice until it has been played.
fn keeping_to(plan: Option<&[Move]>, mut analysis: Analysis) -> Analysis {
    let Some(plan @ [first, ..]) = plan else { return analysis };
    let best = analysis.value;
    if let Some(planned) = analysis.moves.iter_mut().find(|each| each.mv == *first)
        && planned.value.exact().is_some() == best.exact().is_some()
        && planned.value.stones() >= best.stones()
    {
        planned.line = plan.to_vec();
        (analysis.best, analysis.line) = (Some(*first), plan.to_vec());
    }
    analysis
}

pub fn analysis(question: &Question, longest: Duration) -> Result<Search> {
    let (game, names) = (question.game()?, question.names()?);
    let time = question.time()?.unwrap_or(HINT_TIME).min(longest);
    let (plan, refutes) = (question.plan(&game), question.refute == Some(true));
    Ok(Search::new(time, move |Resources { engine, limits, time, mut report }| {
        let advise = |analysis| Advice::new(keeping_to(plan.as_deref(), analysis), &names);
        let mut tell = |progress: Progress<'_>| {
            if let (Progress::Search(so_far), Some(report)) = (progress, &mut report) {
                report(SoFar::Analysis { advice: Box::new(advise(so_far.clone())) });
            }
        };
        let refuting = if refutes { time / 5 } else { Duration::ZERO };
        let searching = limits.clone().time(time.saturating_sub(refuting));
        let advice = advise(engine.analyze_with(&game, Scope::EveryMove, &searching, &mut tell));
        Ok(if refutes {
            advice.refuted(engine, &game, &names, &limits.time(refuting))
        } else {
            advice
        })
    }))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
pub struct ChartedReview {
    #[serde(flatten)]
    review: Review,
    /// The position at the start and after each move.
    positions: Vec<String>,
    /// South's value in each of them.
    values: Vec<i32>,
    takeaways: Takeaways,
    mistakes: BySide<Mistakes>,
}

/// The one thing for each player to learn; `null` for one who never had a choice.
#[derive(Serialize, ToSchema)]
struct Takeaways {
    south: Option<Takeaway>,
    north: Option<Takeaway>,
}

/// Up to three proven ones to pose again as puzzles, the most instructive first.
#[derive(Serialize, ToSchema)]
struct Mistakes(Vec<Mistake>);

impl ChartedReview {
    fn new(review: Review, game: &Game, names: &Names) -> ChartedReview {
        let positions = game.history().iter().map(|played| &played.before).chain([game.position()]);
        let BySide { south, north } = BySide::from_fn(|side| review.takeaway(game, side, names));
        ChartedReview {
            positions: positions.map(ToString::to_string).collect(),
            values: review.south_values(),
            takeaways: Takeaways { south, north },
            mistakes: BySide::from_fn(|side| Mistakes(review.mistakes(game, side))),
            review,
        }
    }
}

pub fn review(question: &Question) -> Result<Search> {
    let (game, names) = (question.ended(question.game()?)?, question.names()?);
    if game.ply() > MOST_REVIEWED_MOVES {
        return Err(
            Code::TooLarge.saying(|| say!("service-review-too-long", most = MOST_REVIEWED_MOVES))
        );
    }
    let mut search =
        Search::new(LONGEST_REVIEW, move |Resources { engine, limits, mut report, .. }| {
            let review = Review::new(engine, &game, &names, &limits, &mut |done| {
                if let Some(report) = &mut report {
                    report(SoFar::Review { done, moves: game.ply() });
                }
            });
            Ok(ChartedReview::new(review, &game, &names))
        });
    search.is_fixed = true;
    Ok(search)
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct PuzzleQuery {
    /// Today's puzzle, which is the same for everyone.
    daily: bool,
    /// The same seed gives the same puzzle.
    seed: Option<u32>,
    /// `easy`, `medium` or `hard`.
    difficulty: Option<String>,
    /// A strategy's name, such as `capture`.
    theme: Option<String>,
    /// `kalah` without it.
    rules: Option<String>,
    /// The puzzle that this position is, in place of a new one.
    position: Option<String>,
    /// With `position`: the pit that was a mistake there. Any good move then solves the puzzle.
    instead_of: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct SeededPuzzle {
    #[serde(flatten)]
    puzzle: Puzzle,
    seed: u64,
}

pub fn puzzle(query: PuzzleQuery, (year, month, day): Date, random: Random) -> Result<Search> {
    let seed = query.seed.map_or_else(|| random.seed(), u64::from);
    let mut spec =
        if query.daily { PuzzleSpec::daily(year, month, day) } else { PuzzleSpec::new(seed) };
    spec.rules = typed::rules(query.rules.as_deref())?;
    spec.difficulty = typed::setting(query.difficulty)?.unwrap_or(spec.difficulty);
    spec.theme = typed::setting(query.theme)?;
    let position =
        query.position.map(|text| typed::position(spec.rules, Some(&text))).transpose()?;
    let instead_of = query.instead_of.map(numbered_pit).transpose()?;
    if instead_of.is_some() && position.is_none() {
        return Err(Code::BadSetting.because(key!("service-instead-of-needs-position")));
    }
    Ok(Search::new(LONGEST_ANALYSIS, move |Resources { engine, limits, .. }| {
        let puzzle = match position {
            Some(position) => puzzle_at(engine, &position, instead_of, &limits)?,
            None => Puzzle::generate(engine, spec, &limits)
                .map_err(|error| Code::NoPuzzle.caused_by(error))?,
        };
        Ok(SeededPuzzle { puzzle, seed: spec.seed })
    }))
}

fn numbered_pit(number: i64) -> Result<Pit> {
    let pit = number.to_string().parse().ok().and_then(Move::pit);
    pit.ok_or_else(|| Code::IllegalMove.saying(move || say!("service-no-such-pit", pit = number)))
}

fn puzzle_at(
    engine: &Engine,
    position: &Position,
    instead_of: Option<Pit>,
    limits: &Limits,
) -> Result<Puzzle> {
    if let Some(played) = instead_of {
        return Puzzle::of_mistake(engine, &Mistake::new(*position, played), limits)
            .map_err(|error| Code::IllegalMove.caused_by(error));
    }
    Puzzle::at(engine, position, limits)
        .ok_or_else(|| Code::NoPuzzle.because(key!("service-no-puzzle-there")))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PuzzleAnswer {
    /// The puzzle's rules.
    rules: Option<String>,
    /// The puzzle's position.
    position: String,
    /// The pit to try.
    pit: i64,
    /// The puzzle's `instead_of`, if it has one.
    instead_of: Option<i64>,
}

pub fn attempt(answer: &PuzzleAnswer) -> Result<Search> {
    let position = typed::position(typed::rules(answer.rules.as_deref())?, Some(&answer.position))?;
    let pit = numbered_pit(answer.pit)?;
    let instead_of = answer.instead_of.map(numbered_pit).transpose()?;
    Ok(Search::new(LONGEST_ANALYSIS, move |Resources { engine, limits, .. }| {
        let puzzle = puzzle_at(engine, &position, instead_of, &limits)?;
        puzzle.attempt(engine, pit, &limits).map_err(|error| Code::IllegalMove.caused_by(error))
    }))
}
