//! What the organiser, a pupil and a watcher each may know of an event.

use std::collections::{HashMap, HashSet};
use std::sync::PoisonError;

use mancala_core::Side;
use mancala_words::Language;

use super::wire::{DeskBoard, Name, OwnBoard};
use super::{Admission, Desk, Event, Names, Pairing, Place, PlayedGame, Watched};
use crate::call::{Json, json};
use crate::error::Result;
use crate::secret::{Hash, RoomId};
use crate::tournament::{BoardView, RoundView, View};

pub(super) fn pairings(round: &RoundView) -> impl Iterator<Item = (Pairing, &BoardView)> {
    let pairing = |it: &BoardView| Pairing { round: round.round, south: it.south, north: it.north };
    round.boards.iter().map(move |board| (pairing(board), board))
}

impl Event {
    /// It moves on with the tournament alone, so watchers are not woken when a pupil joins.
    pub fn watched_seq(&self) -> u64 {
        self.tournament().steps().len() as u64
    }

    /// A [`Watched`], which is written once for all who watch in a language.
    pub fn watched(&self) -> Json {
        let mut written = self.viewed.watched.lock().unwrap_or_else(PoisonError::into_inner);
        written.entry(Language::current()).or_insert_with(|| json(self.public_part())).clone()
    }

    fn public_part(&self) -> Watched {
        let mut view = View::clone(&self.view());
        let ranked: HashSet<usize> = view.standings.iter().map(|row| row.player).collect();
        for player in &mut view.players {
            (player.rating, player.left, player.away) = (None, false, Vec::new());
            if !ranked.contains(&player.id) {
                (player.name, player.label, player.group) = Default::default();
            }
        }
        view.by_name.retain(|player| ranked.contains(player));
        view.rounds.iter_mut().rev().skip(1).for_each(|round| round.boards.clear());
        (view.undo, view.redo) = (None, None);
        Watched { seq: self.watched_seq(), view }
    }

    pub fn desk(&self) -> Desk {
        let view = View::clone(&self.view());
        let games: HashMap<_, _> = self.counted_games().map(|game| (game.pairing, game)).collect();
        let boards = view.rounds.iter().flat_map(pairings).filter_map(|(pairing, board)| {
            let game = games.get(&pairing);
            (game.is_some() || self.on_wood.contains(&pairing)).then(|| DeskBoard {
                round: pairing.round,
                board: board.board,
                game: game.map(|game| game.room.game(1).to_string()),
                result: game.and_then(|game| game.result.clone()),
            })
        });
        Desk {
            seq: self.seq,
            file: self.tournament().clone().into(),
            terms: self.terms,
            joined: self.pupils.keys().copied().collect(),
            boards: boards.collect(),
            view,
        }
    }

    pub fn names(&self) -> Names {
        let (view, admission) = (self.view(), self.terms.admission);
        let free = view.by_name.iter().map(|&id| &view.players[id - 1]).filter(|player| {
            admission != Admission::Closed && !player.left && !self.pupils.contains_key(&player.id)
        });
        let names = free.map(|player| Name { player: player.id, label: player.label.clone() });
        Names { title: view.title.clone(), admission, names: names.collect() }
    }

    pub fn place(&self, token: &Hash) -> Result<Place> {
        let place = self.place_with(self.player_with(token)?, String::new());
        Ok(Place { tag: Hash::of(json(&place).get()).as_str()[..16].to_owned(), ..place })
    }

    /// Each waiting pupil asks this at every change, so it writes and hashes nothing.
    pub fn still_has(&self, token: &Hash, place: &Place) -> bool {
        self.pupils.get(&place.player).is_some_and(|pupil| pupil.token == *token)
            && self.place_with(place.player, place.tag.clone()) == *place
    }

    fn place_with(&self, player: usize, tag: String) -> Place {
        let view = self.view();
        let (round, label) = (view.rounds.last(), |id: usize| view.players[id - 1].label.clone());
        let board = round.into_iter().flat_map(pairings).find_map(|(pairing, board)| {
            let seat = pairing.side_of(player)?;
            let opponent = if seat == Side::South { board.north } else { board.south };
            // A result by hand ends a game that is still going on.
            let game = self.game_of(pairing);
            let game = game.filter(|game| game.result.is_some() || board.result.is_none());
            Some(OwnBoard {
                number: board.board,
                seat,
                opponent: label(opponent),
                awaits_opponent: board.result.is_none()
                    && game.is_none()
                    && !self.on_wood.contains(&pairing),
                game: game.map(|game| game.room.game(1).to_string()),
                playing: game.is_some_and(|game| game.result.is_none()),
                points: board.points.map(|points| points[usize::from(seat == Side::North)]),
            })
        });
        let row = view.standings.iter().find(|row| row.player == player);
        Place {
            tag,
            title: view.title.clone(),
            player,
            name: label(player),
            round: view.rounds.len(),
            board,
            bye: round.is_some_and(|round| round.byes.contains(&player)),
            points: row.map_or(0.0, |row| row.points),
            rank: row.filter(|_| round.is_some_and(|round| round.complete)).map(|row| row.rank),
            finished: view.finished,
        }
    }

    /// The rooms that this player or anybody has had, each with a game that still lacks its record.
    pub fn played(&self, player: Option<usize>) -> Vec<(RoomId, PlayedGame)> {
        let view = self.view();
        let paired: HashSet<_> = view.rounds.iter().flat_map(pairings).map(|it| it.0).collect();
        let games = self.games.iter().filter(|game| {
            paired.contains(&game.pairing)
                && player.is_none_or(|player| game.pairing.side_of(player).is_some())
        });
        let played = games.map(|game| {
            let Pairing { round, south, north } = game.pairing;
            (game.room, PlayedGame { round, south, north, record: String::new() })
        });
        played.collect()
    }
}
