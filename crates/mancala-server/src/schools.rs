//! The addresses from which a live tournament is played. A whole school may be behind one.

use std::collections::HashMap;
use std::hash::Hash as Key;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use mancala_service::secret::Hash;

use crate::limits::LARGEST_SCHOOL;
use crate::locked;

/// Longer than a lunch break.
const REMEMBERED: Duration = Duration::from_hours(2);

/// By the hash of its code, each tournament's players, and when a client last took part in it.
type Tournaments = HashMap<String, (usize, Instant)>;

pub struct Schools<Client>(Mutex<HashMap<Client, Tournaments>>);

impl<Client: Key + Eq> Schools<Client> {
    pub fn new() -> Self {
        Schools(Mutex::default())
    }

    /// Notes that a client has shown a tournament's code, or a token for it.
    pub fn welcome(&self, client: Client, code: &Hash, players: usize) {
        let mut schools = locked(&self.0);
        schools
            .entry(client)
            .or_default()
            .insert(code.as_str().to_owned(), (players, Instant::now()));
    }

    pub fn knows(&self, client: &Client, code: &Hash) -> bool {
        locked(&self.0).get(client).is_some_and(|events| events.contains_key(code.as_str()))
    }

    /// How many players may be behind the address.
    pub fn players(&self, client: &Client) -> usize {
        let schools = locked(&self.0);
        let events = schools.get(client).into_iter().flat_map(HashMap::values);
        events.map(|&(players, _)| players).sum::<usize>().min(LARGEST_SCHOOL)
    }

    pub fn tidy(&self) {
        locked(&self.0).retain(|_, events| {
            events.retain(|_, (_, seen)| seen.elapsed() < REMEMBERED);
            !events.is_empty()
        });
    }
}
