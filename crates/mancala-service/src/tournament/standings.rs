//! The order of the players.

use std::cmp::Reverse;

use mancala_core::Order;
use serde::Serialize;
use utoipa::ToSchema;

use super::knock_out;
use super::score::{DRAW, Score, WIN};
use super::settings::{System, TieBreak};
use super::state::{Game, State, points};

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
pub struct Standing {
    /// Players whom nothing parts share one.
    pub rank: usize,
    pub player: usize,
    /// The player's label.
    pub name: String,
    #[schema(required)]
    pub group: Option<String>,
    pub points: f64,
    /// In the order of the settings.
    pub tie_breaks: Vec<f64>,
    /// Forfeits count, and byes do not.
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// How many games brought these points.
fn count(games: &[Game<'_>], points: u32) -> usize {
    games.iter().filter(|game| game.score.is_some() && game.points == points).count()
}

impl State {
    pub fn tie_breaks_in_use(&self) -> &[TieBreak] {
        if self.system == System::KnockOut { &[] } else { &self.tie_breaks }
    }

    /// A Swiss round's bye would put its player ahead before anybody else has played.
    fn counted<'a>(&self, games: &[Vec<Game<'a>>]) -> Vec<Vec<Game<'a>>> {
        let boards = self.rounds.last().map_or(&[][..], |round| &round.boards);
        let is_unplayed = !boards.is_empty() && boards.iter().all(|board| board.score.is_none());
        let mut games = games.to_vec();
        if self.system == System::Swiss && is_unplayed {
            for own in &mut games {
                own.retain(|game| game.round < self.rounds.len());
            }
        }
        games
    }

    pub fn standings(&self, games: &[Vec<Game<'_>>], labels: &[String]) -> Vec<Standing> {
        let (field, games) = (self.field(games), &self.counted(games));
        let totals: Vec<u32> = games.iter().map(|games| points(games)).collect();
        let progress = |player: usize| match self.system {
            System::KnockOut if knock_out::is_in(self, &games[player]) => i64::MAX,
            System::KnockOut => games[player].last().map_or(0, |game| game.round as i64),
            _ => totals[player].into(),
        };
        // A player, with what they are ranked by so far.
        let mut rows: Vec<(usize, Vec<i64>)> =
            field.into_iter().map(|player| (player, vec![progress(player)])).collect();
        rows.order_by_key(|(_, marks)| Reverse(marks[0]));
        for &tie_break in self.tie_breaks_in_use() {
            for tied in rows.chunk_by_mut(|one, other| one.1 == other.1) {
                let players: Vec<usize> = tied.iter().map(|(player, _)| *player).collect();
                let marks = quarters(tie_break, &players, games, &totals);
                tied.iter_mut().zip(marks).for_each(|((_, earlier), mark)| earlier.push(mark));
                tied.order_by(|one, other| other.1.cmp(&one.1));
            }
        }
        let mut standings = Vec::new();
        for tied in rows.chunk_by(|one, other| one.1 == other.1) {
            let rank = standings.len() + 1;
            standings.extend(tied.iter().map(|&(player, ref marks)| Standing {
                rank,
                player: player + 1,
                name: labels[player].clone(),
                group: self.players[player].entrant.group.clone(),
                points: f64::from(totals[player]) / 2.0,
                tie_breaks: marks[1..].iter().map(|&quarters| quarters as f64 / 4.0).collect(),
                won: count(&games[player], WIN),
                drawn: count(&games[player], DRAW),
                lost: count(&games[player], 0),
            }));
        }
        standings
    }
}

/// A tie-break for each of the players who are tied, in quarters.
fn quarters(
    tie_break: TieBreak,
    tied: &[usize],
    games: &[Vec<Game<'_>>],
    totals: &[u32],
) -> Vec<i64> {
    let have_met = |one: usize, other: usize| {
        let is_theirs = |game: &Game<'_>| game.opponent == Some(other) && game.score.is_some();
        one == other || games[one].iter().any(is_theirs)
    };
    let all_have_met = tied.iter().all(|&one| tied.iter().all(|&other| have_met(one, other)));
    let of_game = |player: usize, game: &Game<'_>| {
        let strength = i64::from(match game.opponent {
            Some(opponent) if game.score.is_some() => totals[opponent],
            // A bye counts as an opponent with the player's own points, so that it costs no place.
            None if game.points > 0 => totals[player],
            _ => 0,
        });
        let lead = |of: fn(&Score) -> [u32; 2]| {
            let halves = game.score.map_or([0, 0], of).map(i64::from);
            2 * (halves[game.seat] - halves[1 - game.seat])
        };
        match tie_break {
            TieBreak::HeadToHead => {
                let counts = all_have_met && game.opponent.is_some_and(|it| tied.contains(&it));
                2 * i64::from(game.points) * i64::from(counts)
            }
            TieBreak::SonnebornBerger => strength * i64::from(game.points),
            TieBreak::Buchholz => 2 * strength,
            TieBreak::Stones => lead(Score::stores),
            TieBreak::Sets => lead(Score::sets),
            TieBreak::Wins => 4 * i64::from(game.score.is_some() && game.points == WIN),
        }
    };
    tied.iter().map(|&it| games[it].iter().map(|game| of_game(it, game)).sum()).collect()
}
