//! A club is its tournaments. Ratings are worked out afresh from them, so a correction reaches them.

use std::cmp::Reverse;
use std::collections::HashMap;

use mancala_core::Order;
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use utoipa::ToSchema;

use super::score::{DRAW, Score, WIN};
use super::state::{Game, State};
use super::step::Entrant;
use super::view::labels;
use crate::limits::HIGHEST_RATING;

/// A rating is provisional while its deviation is above this.
const SETTLED: f64 = 110.0;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Club {
    /// With the highest rating first.
    pub members: Vec<Member>,
}

/// One name in one group, in any letter case.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ClubMember)]
pub struct Member {
    pub name: String,
    #[schema(required)]
    pub group: Option<String>,
    pub label: String,
    /// Glicko-2, with each event as a rating period. Forfeits and byes are not rated.
    pub rating: u16,
    pub deviation: u16,
    pub provisional: bool,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// Oldest first.
    pub events: Vec<MemberEvent>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MemberEvent {
    /// Its place among the tournaments that were given, from 0.
    pub index: usize,
    /// The member's number in it.
    pub player: usize,
    pub name: String,
    #[schema(required)]
    pub date: Option<String>,
    pub rank: usize,
    pub players: usize,
    pub points: f64,
    /// After it.
    pub rating: u16,
    pub games: Vec<MemberGame>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MemberGame {
    pub round: usize,
    pub opponent: String,
    pub points: f64,
    /// With the member's side first.
    pub result: String,
}

/// A member so far.
struct Career {
    entrant: Entrant,
    rating: Glicko2Rating,
    /// Won, drawn and lost.
    counts: [usize; 3],
    events: Vec<MemberEvent>,
}

/// The events count by their dates, and then as they are given.
pub fn rate<'a>(events: impl Iterator<Item = &'a State>) -> Club {
    let mut events: Vec<(usize, &State)> = events.enumerate().collect();
    events.order_by_key(|(_, event)| event.date.map(mancala_words::stats::Day::parts));
    let (mut careers, mut places) = (Vec::new(), HashMap::new());
    for (index, event) in events {
        let games = event.games();
        let mut members = vec![0; games.len()];
        for player in event.field(&games) {
            let entrant = &event.players[player].entrant;
            members[player] = *places.entry(entrant.identity()).or_insert_with(|| {
                let mut rating = Glicko2Rating::new();
                rating.rating = entrant.rating.map_or(rating.rating, f64::from);
                careers.push(Career {
                    entrant: entrant.clone(),
                    rating,
                    counts: [0; 3],
                    events: vec![],
                });
                careers.len() - 1
            });
        }
        add_event(&mut careers, &members, index, event, &games);
    }
    careers.order_by_key(|career| Reverse(rounded(career.rating.rating)));
    let labels = labels(careers.iter().map(|career| &career.entrant));
    let member = |(career, label): (Career, String)| {
        let Career { entrant, rating, counts: [won, drawn, lost], events } = career;
        Member {
            name: entrant.name,
            group: entrant.group,
            label,
            rating: rounded(rating.rating),
            deviation: rounded(rating.deviation),
            provisional: rating.deviation > SETTLED,
            won,
            drawn,
            lost,
            events,
        }
    };
    Club { members: careers.into_iter().zip(labels).map(member).collect() }
}

/// `members` has each player's place among the careers.
fn add_event(
    careers: &mut [Career],
    members: &[usize],
    index: usize,
    event: &State,
    games: &[Vec<Game<'_>>],
) {
    let labels = event.labels();
    let standings = event.standings(games, &labels);
    let before: Vec<_> = members.iter().map(|&it| careers.get(it).map(|it| it.rating)).collect();
    let rated = |game: &Game<'_>| {
        let outcome = match game.points {
            WIN => Outcomes::WIN,
            DRAW => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        Some((before[game.opponent?]?, outcome))
            .filter(|_| game.score.is_some_and(Score::is_played))
    };
    let told = |game: &Game<'_>| {
        Some(MemberGame {
            round: game.round,
            opponent: labels[game.opponent?].clone(),
            points: f64::from(game.points) / 2.0,
            result: game.score?.told(game.seat),
        })
    };
    for standing in &standings {
        let (career, games) =
            (&mut careers[members[standing.player - 1]], &games[standing.player - 1]);
        let results: Vec<_> = games.iter().filter_map(rated).collect();
        career.rating = glicko2_rating_period(&career.rating, &results, &Glicko2Config::new());
        for (sum, count) in
            career.counts.iter_mut().zip([standing.won, standing.drawn, standing.lost])
        {
            *sum += count;
        }
        career.events.push(MemberEvent {
            index,
            player: standing.player,
            name: event.title(),
            date: event.date.map(|date| date.to_string()),
            rank: standing.rank,
            players: standings.len(),
            points: standing.points,
            rating: rounded(career.rating.rating),
            games: games.iter().filter_map(told).collect(),
        });
    }
}

fn rounded(rating: f64) -> u16 {
    (rating.round() as u16).min(HIGHEST_RATING)
}
