//! The routes that search: analysis, review and puzzles.

use axum::Json;
use axum::extract::State;
use mancala_ai::Scope;
use mancala_ai::coach::{Advice, Attempt, Puzzle, PuzzleError, PuzzleSpec, Review};
use mancala_core::{Move, storage};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Body, Caller, Query};
use super::positions::Question;
use super::{Shared, schemas};
use crate::server::error::{Code, Result};
use crate::server::limits::{
    LONGEST_ANALYSIS, LONGEST_REVIEW, MOST_REVIEWED_MOVES, USUAL_ANALYSIS,
};
use crate::server::{secret, typed};

/// Find the value of every move
///
/// The same as `mancala analyze --json`. While other searches wait, it gets less time.
#[utoipa::path(post, path = "/analysis", tag = "positions", request_body = Option<Question>, responses((status = 200, description = "Every move, explained", body = schemas::Advice)))]
pub async fn analysis(
    State(app): Shared,
    caller: Caller,
    Body(question): Body<Question>,
) -> Result<Json<Advice>> {
    let (game, names) = (question.game()?, question.names()?);
    let time = question.time()?.unwrap_or(USUAL_ANALYSIS).min(LONGEST_ANALYSIS);
    let _held = app.guard.search(caller.client)?;
    let search = app.rooms.searches.run(time, move |engine, limits, time| {
        Advice::new(engine.analyze(&game, Scope::EveryMove, &limits.time(time)), &names)
    });
    Ok(Json(search.await?))
}

#[derive(Serialize)]
pub struct ChartedReview {
    #[serde(flatten)]
    pub review: Review,
    pub positions: Vec<String>,
    pub values: Vec<i32>,
}

/// Grade every move of a game
///
/// The same as `mancala review --json`. After 20 seconds the remaining moves get estimates.
#[utoipa::path(post, path = "/review", tag = "positions", request_body = Option<Question>, responses((status = 200, description = "The grades", body = schemas::Review)))]
pub async fn review(
    State(app): Shared,
    caller: Caller,
    Body(question): Body<Question>,
) -> Result<Json<ChartedReview>> {
    let (game, names) = (question.game()?, question.names()?);
    if game.ply() > MOST_REVIEWED_MOVES {
        return Err(
            Code::TooLarge.because(format!("a review takes at most {MOST_REVIEWED_MOVES} moves"))
        );
    }
    let _held = app.guard.search(caller.client)?;
    let search = app.rooms.searches.run(LONGEST_REVIEW, move |engine, limits, _| {
        let review = Review::new(engine, &game, &names, &limits, &mut |_| {});
        let positions = game.history().iter().map(|played| &played.before).chain([game.position()]);
        ChartedReview {
            positions: positions.map(ToString::to_string).collect(),
            values: review.south_values(),
            review,
        }
    });
    Ok(Json(search.await?))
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
    /// Any rules but Oware's.
    rules: Option<String>,
}

#[derive(Serialize)]
pub struct SeededPuzzle {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub seed: u64,
}

/// Make a puzzle
#[utoipa::path(get, path = "/puzzle", tag = "learning", params(PuzzleQuery), responses((status = 200, description = "A position in which one move reaches the goal", body = schemas::Puzzle)))]
pub async fn puzzle(
    State(app): Shared,
    caller: Caller,
    Query(query): Query<PuzzleQuery>,
) -> Result<Json<SeededPuzzle>> {
    let (year, month, day) = storage::today();
    let seed = query.seed.map_or_else(|| secret::random_number() % 1_000_000_000, u64::from);
    let mut spec =
        if query.daily { PuzzleSpec::daily(year, month, day) } else { PuzzleSpec::new(seed) };
    spec.rules = typed::rules(query.rules.as_deref())?;
    spec.difficulty = typed::setting(query.difficulty)?.unwrap_or(spec.difficulty);
    spec.theme = typed::setting(query.theme)?;
    let _held = app.guard.search(caller.client)?;
    let search = app
        .rooms
        .searches
        .run(LONGEST_ANALYSIS, move |engine, limits, _| Puzzle::generate(engine, spec, &limits));
    let puzzle = search.await?.map_err(|error: PuzzleError| Code::NoPuzzle.because(error))?;
    Ok(Json(SeededPuzzle { puzzle, seed: spec.seed }))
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
}

/// Try an answer to a puzzle
#[utoipa::path(post, path = "/puzzle/attempts", tag = "learning", request_body = PuzzleAnswer, responses((status = 200, description = "The explanation, or the refutation", body = schemas::Attempt)))]
pub async fn attempt_puzzle(
    State(app): Shared,
    caller: Caller,
    Body(answer): Body<PuzzleAnswer>,
) -> Result<Json<Attempt>> {
    let position = typed::position(typed::rules(answer.rules.as_deref())?, Some(&answer.position))?;
    let pit = answer.pit.to_string().parse().ok().and_then(Move::pit);
    let pit =
        pit.ok_or_else(|| Code::IllegalMove.because(format!("there is no pit {}", answer.pit)))?;
    let _held = app.guard.search(caller.client)?;
    let search = app.rooms.searches.run(LONGEST_ANALYSIS, move |engine, limits, _| {
        let puzzle = Puzzle::at(engine, &position, &limits);
        let puzzle = puzzle.ok_or_else(|| {
            Code::NoPuzzle.because("it is not proven that exactly one move wins or draws there")
        })?;
        puzzle.attempt(engine, pit, &limits).map_err(|error| Code::IllegalMove.because(error))
    });
    Ok(Json(search.await??))
}
