//! A tournament and a club as text, and as JSON.

use anyhow::Result;
use mancala_core::Side;
use mancala_service::tournament::{Club, Member, PlayerView, View, byes_sentence};
use mancala_terminal::locale::decimal;
use mancala_words::{all_of, say, side_name};
use serde_json::json;

use crate::output::table::Column::{self, Left, Right};
use crate::output::table::lines;
use crate::output::{Output, STRONG, styled};

fn table(out: &Output, title: &str, columns: &[Column], rows: &[Vec<String>]) -> Result<()> {
    out.line(styled(STRONG, title))?;
    out.line(lines(columns, "  ", rows).join("\n"))
}

/// With no more places than it needs.
fn number(number: f64) -> String {
    decimal(number, number.to_string().split_once('.').map_or(0, |(_, places)| places.len()))
}

pub fn round(view: &View, number: usize, out: &Output) -> Result<()> {
    let round = &view.rounds[number - 1];
    let label = |player: usize| &view.players[player - 1].label;
    let byes: Vec<&String> = round.byes.iter().copied().map(label).collect();
    if out.json {
        let boards = round.boards.iter().map(|it| {
            json!({"board": it.board, "south": label(it.south), "north": label(it.north), "result": it.result})
        });
        let boards: Vec<_> = boards.collect();
        return out.object(
            &json!({"round": number, "boards": boards, "bye": byes.first(), "byes": byes}),
        );
    }
    let mut rows = vec![vec![
        say!("tournament-column-board"),
        say!("tournament-column-starts"),
        side_name(Side::North),
        say!("tournament-column-result"),
    ]];
    rows.extend(round.boards.iter().map(|it| {
        let result = it.result.clone().unwrap_or_default();
        vec![it.board.to_string(), label(it.south).clone(), label(it.north).clone(), result]
    }));
    let (title, rounds) = (&view.title, view.settings.rounds);
    let title = say!("cli-tournament-round", title, round = number, rounds);
    table(out, &title, &[Right(0), Left(0), Left(0), Left(0)], &rows)?;
    if byes.is_empty() { Ok(()) } else { out.say(byes_sentence(view.settings.system, &byes)) }
}

pub fn standings(view: &View, out: &Output) -> Result<()> {
    let tie_breaks = &view.settings.tie_breaks;
    if out.json {
        let (standings, finished) = (&view.standings, view.finished);
        return out.object(
            &json!({"standings": standings, "tie_breaks": tie_breaks, "finished": finished}),
        );
    }
    let mut rows = vec![vec![
        say!("tournament-column-rank"),
        say!("tournament-column-name"),
        say!("tournament-column-points"),
    ]];
    rows[0].extend(tie_breaks.iter().map(|tie_break| tie_break.label().to_string()));
    rows.extend(view.standings.iter().map(|it| {
        let numbers = [it.points].into_iter().chain(it.tie_breaks.iter().copied()).map(number);
        [it.rank.to_string(), it.name.clone()].into_iter().chain(numbers).collect()
    }));
    let mut columns = vec![Right(0); rows[0].len()];
    columns[1] = Left(0);
    let title = match (&view.title, view.rounds.len(), view.settings.rounds) {
        (title, ..) if view.finished => say!("cli-tournament-final", title),
        (title, 0, _) => title.clone(),
        (title, round, rounds) => say!("cli-tournament-round", title, round, rounds),
    };
    table(out, &title, &columns, &rows)
}

pub fn players(view: &View, out: &Output) -> Result<()> {
    if out.json {
        return out.object(&json!({"settings": view.settings, "players": view.players}));
    }
    let mut rows = vec![vec![
        say!("tournament-column-line"),
        say!("tournament-column-name"),
        say!("tournament-column-group"),
        say!("cli-tournament-column-rating"),
        String::new(),
    ]];
    rows.extend(view.players.iter().map(
        |PlayerView { id, name, group, rating, left, away, .. }| {
            let note = match (left, away.len()) {
                (true, _) => say!("cli-tournament-left"),
                (false, 0) => String::new(),
                (false, count) => say!("cli-tournament-misses", count, rounds = all_of(away)),
            };
            let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
            vec![id.to_string(), name.clone(), group.clone().unwrap_or_default(), rating, note]
        },
    ));
    let (title, system, rounds) = (&view.title, view.settings.system.label(), view.settings.rounds);
    let title = say!("cli-tournament-plan", title, system, rounds);
    table(out, &title, &[Right(0), Left(0), Left(0), Right(0), Left(0)], &rows)
}

pub fn club(club: &Club, out: &Output) -> Result<()> {
    if out.json {
        return out.object(club);
    }
    let mut rows = vec![vec![
        say!("tournament-column-name"),
        say!("cli-tournament-column-rating"),
        say!("cli-tournament-column-won"),
        say!("cli-tournament-column-drawn"),
        say!("cli-tournament-column-lost"),
    ]];
    rows.extend(club.members.iter().map(|it| {
        let rating = format!("{}{}", it.rating, if it.provisional { '?' } else { ' ' });
        let counts = [it.won, it.drawn, it.lost].map(|count| count.to_string());
        [it.label.clone(), rating].into_iter().chain(counts).collect()
    }));
    let columns = [Left(0), Right(0), Right(0), Right(0), Right(0)];
    table(out, &say!("cli-tournament-ratings"), &columns, &rows)
}

pub fn member(member: &Member, out: &Output) -> Result<()> {
    if out.json {
        return out.object(member);
    }
    out.line(styled(STRONG, &member.label))?;
    for event in &member.events {
        let mut rows = vec![vec![
            say!("cli-tournament-column-round"),
            say!("tournament-column-opponent"),
            say!("tournament-column-result"),
        ]];
        let games = event.games.iter().cloned();
        rows.extend(games.map(|game| vec![game.round.to_string(), game.opponent, game.result]));
        let (title, rank, players, rating) = (&event.name, event.rank, event.players, event.rating);
        let title = say!("cli-tournament-event", title, rank, players, rating);
        out.line("")?;
        table(out, &title, &[Right(0), Left(0), Left(0)], &rows)?;
    }
    Ok(())
}
