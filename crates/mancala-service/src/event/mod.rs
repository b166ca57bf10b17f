//! A live event: a [`Tournament`] with its organiser, its pupils' devices and its games on screens, as a
//! pure function of its stored entries.
//!
//! As with a room, [`Event::decide`] turns a command into an entry or a refusal, and [`Event::after`]
//! carries entries out.

mod decide;
mod entry;
mod view;
mod wire;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

pub use decide::{Command, Decision, Ending};
pub use entry::Entry;
use entry::{Change, Pairing};
use mancala_words::{Language, key};
pub use wire::{
    Admission, Admitted, Desk, Entering, Found, GamesQuery, Known, Names, NewEvent, Opened, Order,
    Place, PlayedGame, PlayedGames, Since, Terms, Watched,
};

use crate::call::Json;
use crate::error::{Code, Error, Result};
use crate::secret::{Hash, RoomId};
use crate::tournament::{Tournament, View};

pub type EventId = RoomId;

#[derive(Clone, Debug, Default)]
pub struct Event {
    /// The number of the last entry, from 1.
    pub seq: u64,
    organiser: Option<Hash>,
    code: Option<Hash>,
    terms: Terms,
    viewed: Arc<Viewed>,
    /// Of the tournament's steps, as JSON.
    bytes: usize,
    /// By player.
    pupils: BTreeMap<usize, Pupil>,
    on_wood: HashSet<Pairing>,
    games: Vec<Game>,
}

/// A tournament with the views that have been asked of it, since hundreds ask for the same.
#[derive(Debug, Default)]
struct Viewed {
    tournament: Tournament,
    views: Mutex<HashMap<Language, Arc<View>>>,
    watched: Mutex<HashMap<Language, Json>>,
}

#[derive(Clone, Debug)]
struct Pupil {
    token: Hash,
    /// Of the request that joined, so that it can be repeated.
    key: Option<Hash>,
}

/// A board's game on screens, or its match of sets.
#[derive(Clone, Debug)]
struct Game {
    room: RoomId,
    pairing: Pairing,
    result: Option<String>,
    /// It no longer decides its board.
    is_void: bool,
}

pub fn no_such_event() -> Error {
    Code::NotFound.because(key!("live-no-such-event"))
}

impl Event {
    /// The event after these further entries.
    pub fn after(&self, entries: Vec<Entry>) -> Result<Event> {
        let (mut event, mut steps) = (self.clone(), Vec::new());
        for entry in entries {
            event.bytes += entry.bytes();
            steps.extend(entry.steps);
            for change in entry.changes {
                event.apply(change);
            }
            event.seq += 1;
        }
        if !steps.is_empty() {
            let tournament = Tournament::replay([self.tournament().steps(), &steps].concat())?;
            event.viewed = Arc::new(Viewed { tournament, ..Viewed::default() });
        }
        Ok(event)
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Open { token, code } => (self.organiser, self.code) = (Some(token), Some(code)),
            Change::Terms(terms) => self.terms = terms,
            Change::Join { player, token, key } => {
                self.pupils.insert(player, Pupil { token, key });
            }
            Change::Free { player } => {
                self.pupils.remove(&player);
            }
            Change::Wood(pairing) => {
                self.on_wood.insert(pairing);
            }
            Change::Screens(pairing) => {
                self.on_wood.remove(&pairing);
            }
            Change::Begin { room, pairing } => {
                self.games.push(Game { room, pairing, result: None, is_void: false });
            }
            Change::End { room, result } => {
                self.change_game(room, |game| game.result = Some(result));
            }
            Change::Void { room } => self.change_game(room, |game| game.is_void = true),
        }
    }

    fn change_game(&mut self, room: RoomId, change: impl FnOnce(&mut Game)) {
        if let Some(game) = self.games.iter_mut().rfind(|game| game.room == room) {
            change(game);
        }
    }

    fn tournament(&self) -> &Tournament {
        &self.viewed.tournament
    }

    /// In the current language.
    fn view(&self) -> Arc<View> {
        let mut views = self.viewed.views.lock().unwrap_or_else(PoisonError::into_inner);
        let view = views.entry(Language::current());
        view.or_insert_with(|| Arc::new(self.tournament().view())).clone()
    }

    pub fn player_count(&self) -> usize {
        self.view().players.len()
    }

    pub const fn code(&self) -> Option<&Hash> {
        self.code.as_ref()
    }

    pub fn check_organiser(&self, token: &Hash) -> Result<()> {
        let is_right = self.organiser.as_ref() == Some(token);
        is_right.then_some(()).ok_or_else(|| Code::Unauthorized.because(key!("live-not-organiser")))
    }

    pub fn check_code(&self, code: &str) -> Result<()> {
        let is_right = self.code == Some(Hash::of_typed(code));
        is_right.then_some(()).ok_or_else(|| Code::WrongInvite.because(key!("live-wrong-code")))
    }

    /// The player whose device has this token.
    pub fn player_with(&self, token: &Hash) -> Result<usize> {
        let found = self.pupils.iter().find(|(_, pupil)| pupil.token == *token);
        let found = found.map(|(&player, _)| player);
        found.ok_or_else(|| Code::Unauthorized.because(key!("live-not-joined")))
    }

    /// The games that decide their boards.
    fn counted_games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(|game| !game.is_void)
    }

    fn game_of(&self, pairing: Pairing) -> Option<&Game> {
        self.counted_games().rfind(|game| game.pairing == pairing)
    }

    /// The rooms whose results are still to come.
    pub fn awaited_rooms(&self) -> impl Iterator<Item = RoomId> {
        self.counted_games().filter(|game| game.result.is_none()).map(|game| game.room)
    }

    pub fn all_rooms(&self) -> Vec<RoomId> {
        self.games.iter().map(|game| game.room).collect()
    }
}
