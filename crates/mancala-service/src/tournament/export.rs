//! Tables for a spreadsheet. Their headings are the same in every language.

use serde::Deserialize;
use utoipa::ToSchema;

use super::club::Club;
use super::settings::id;
use super::state::State;
use super::{sheets, trf};
use crate::spreadsheet::{as_text, table};

const STANDINGS: &str = "rank,name,group,rating,points,won,drawn,lost";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    Csv,
    Trf,
    Html,
}

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Format::Csv => "text/csv",
            Format::Trf => "text/plain",
            Format::Html => "text/html",
        }
    }

    /// Whether this is an export, which can be made again.
    pub fn wrote(self, text: &str) -> bool {
        match self {
            Format::Csv => text.trim_start_matches('\u{feff}').starts_with(STANDINGS),
            Format::Trf => text.lines().any(|line| line.starts_with(trf::RULES)),
            Format::Html => text.contains(sheets::GENERATOR),
        }
    }
}

pub fn standings(state: &State) -> String {
    let (games, labels) = (state.games(), state.labels());
    let rounds = 1..=state.rounds.len();
    let mut headings: Vec<String> = STANDINGS.split(',').map(str::to_owned).collect();
    headings.extend(state.tie_breaks_in_use().iter().map(id));
    headings
        .extend(rounds.clone().flat_map(|it| [format!("opponent {it}"), format!("points {it}")]));
    let rows = state.standings(&games, &labels).into_iter().map(|standing| {
        let entrant = &state.players[standing.player - 1].entrant;
        let mut row = vec![
            standing.rank.to_string(),
            as_text(&entrant.name),
            as_text(entrant.group.as_deref().unwrap_or_default()),
            entrant.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            standing.points.to_string(),
        ];
        row.extend([standing.won, standing.drawn, standing.lost].map(|count| count.to_string()));
        row.extend(standing.tie_breaks.iter().map(f64::to_string));
        for round in rounds.clone() {
            let game = games[standing.player - 1].iter().find(|game| game.round == round);
            let opponent = game.and_then(|game| game.opponent).map(|it| as_text(&labels[it]));
            let decided = game.filter(|game| game.opponent.is_none() || game.score.is_some());
            let points = decided.map(|game| (f64::from(game.points) / 2.0).to_string());
            row.extend([opponent, points].map(Option::unwrap_or_default));
        }
        row
    });
    table(headings, rows)
}

/// It is also a list of names for the next event.
pub fn club_csv(club: &Club) -> String {
    let headings = ["name", "group", "rating", "deviation", "events", "won", "drawn", "lost"];
    let rows = club.members.iter().map(|member| {
        let texts = [&member.name[..], member.group.as_deref().unwrap_or_default()].map(as_text);
        let (rating, deviation) = (member.rating.into(), member.deviation.into());
        let counts =
            [rating, deviation, member.events.len(), member.won, member.drawn, member.lost];
        texts.into_iter().chain(counts.map(|count: usize| count.to_string())).collect()
    });
    table(headings.map(str::to_owned).into(), rows)
}
