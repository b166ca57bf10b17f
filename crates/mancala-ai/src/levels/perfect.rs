//! Level 6.

use std::time::Duration;

use mancala_core::{Game, Move, Rules};

use super::Choice;
use crate::engine::{Job, WinSearch};
use crate::estimate::MOVE;
use crate::eval::STONE;
use crate::history::book::{self, Verdict};
use crate::platform::Instant;
use crate::{Engine, Limits, Progress, Scope};

pub(super) fn choose(engine: &Engine, game: &Game, limits: &Limits) -> Option<Choice> {
    let mut legal = game.legal_moves();
    if legal.len() <= 1 {
        return legal.next().map(|mv| Choice { mv, is_proven: true });
    }
    // The usual game is worth the rare long think that makes every move proven.
    let seconds = match game.rules().with_pie(false) {
        rules if rules.for_values() == Rules::KALAH && rules.stones() <= 4 => 4.5,
        rules if rules.history_matters() => 1.0,
        _ => 2.0,
    };
    if limits.time.is_none() {
        engine.prepare(game, limits, &mut |_| {});
    }
    if !limits.is_limited() && book::look_up(game) == Some(Verdict::WasWon) {
        return keep_the_win(engine, game, limits);
    }
    let limits = limits.or_time(Duration::from_secs_f64(seconds));
    let (began, mut ignore) = (Instant::now(), |_: Progress<'_>| {});
    let mut job = Job::new(engine, game, limits.clone(), &mut ignore);
    job.run(Scope::BestMove);
    let analysis = job.analysis();
    let is_lost = |&value: &i32| value < 0 && !game.rules().history_matters();
    let equal = analysis
        .value
        .exact()
        .filter(is_lost)
        .map(|value| job.equal_moves(value, &limits.budget(began, 0.15)));
    let trickiest = equal
        .filter(|equal| equal.len() > 1)
        .and_then(|equal| equal.into_iter().max_by_key(|&mv| room_for_error(engine, game, mv)));
    let mv = trickiest.or(job.plainest_win()).or(analysis.best)?;
    let is_best = trickiest.is_some() || analysis.best == Some(mv);
    Some(Choice { mv, is_proven: is_best && analysis.best_is_proven() })
}

/// Bestemshe's book ends where a win is certain, but may take seconds to find. Only then is a larger
/// table built, of 109 MiB.
fn keep_the_win(engine: &Engine, game: &Game, limits: &Limits) -> Option<Choice> {
    let search = |table_stones, nodes| {
        let mut ignore = |_: Progress<'_>| {};
        let mut job = Job::new(engine, game, limits.clone(), &mut ignore);
        job.win_search = Some(WinSearch { table_stones, nodes });
        job.run(Scope::BestMove);
        let analysis = job.analysis();
        let mv = job.plainest_win().or(analysis.best)?;
        let is_proven = analysis.best == Some(mv) && analysis.best_is_proven();
        Some((Choice { mv, is_proven }, analysis.value.result().is_some()))
    };
    let (quick, is_decided) = search(0, 1_000_000)?;
    let long = if is_decided { None } else { search(22, 200_000_000) };
    Some(long.filter(|&(_, is_decided)| is_decided).map_or(quick, |(choice, _)| choice))
}

/// What the opponent would give up, on average, by answering this move's best turn at random. A
/// single disaster counts for little, since a person would see it.
fn room_for_error(engine: &Engine, game: &Game, mv: Move) -> i32 {
    const MOST_COUNTED: i32 = 6 * STONE;
    let scores = |game: &Game| {
        let (limits, mut ignore) = (Limits::new().nodes(10_000), |_: Progress<'_>| {});
        let budget = limits.budget(Instant::now(), 1.0);
        let mut job = Job::new(engine, game, limits, &mut ignore);
        job.guess_to(6 * MOVE, Scope::EveryMove, &budget);
        job.scores().collect::<Vec<_>>()
    };
    let (mut after, mut next) = (game.clone(), Some(mv));
    while after.mover() == game.mover()
        && let Some(mv) = next
    {
        next = after
            .play(mv)
            .ok()
            .and_then(|_| scores(&after).into_iter().max_by_key(|scored| scored.1))
            .map(|best| best.0);
    }
    let replies = scores(&after);
    let best = replies.iter().map(|reply| reply.1).max().unwrap_or(0);
    replies.iter().map(|reply| (best - reply.1).min(MOST_COUNTED)).sum::<i32>()
        / replies.len().max(1) as i32
}
