//! The rooms that are in use, as a cache of the database: commit, then answer and broadcast.

mod driver;
mod events;
mod presence;
mod referee;
mod room;
mod upkeep;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use events::{Events, LiveEvent};
use mancala_core::Side;
use mancala_service::room::{Command, LogEntry, Room, Setup, Time, Viewer};
use mancala_service::secret::RoomId;
use mancala_words::key;
pub use presence::Attendance;
pub use room::Live;
pub use upkeep::keep_up;

use super::error::{Code, Error, Result, internal_failure};
use super::search::Searches;
use super::store::{Index, Store, Write, Written};
use super::{RANDOM, locked};

pub struct Rooms {
    pub store: Store,
    pub searches: Searches,
    cache: Mutex<HashMap<RoomId, Arc<Live>>>,
}

impl Rooms {
    pub fn new(store: Store, searches: Searches) -> Arc<Rooms> {
        Arc::new(Rooms { store, searches, cache: Mutex::default() })
    }

    pub fn now(&self) -> Time {
        self.store.uptime.now()
    }

    pub fn viewer(&self, live: &Live, side: Option<Side>) -> Viewer {
        Viewer { side, uptime: self.now().uptime, connected: live.connected(), ..Viewer::default() }
    }

    pub fn cached_count(&self) -> usize {
        locked(&self.cache).len()
    }

    fn cached(&self, id: RoomId) -> Option<Arc<Live>> {
        locked(&self.cache).get(&id).cloned()
    }

    pub async fn create(self: &Arc<Self>, setup: Setup) -> Result<Arc<Live>> {
        let write = Write::opening(RANDOM.room_id(), setup, self.now())?;
        let live = Live::new(write.room, vec![write.entry.clone()])?;
        match self.store.append(write).await? {
            Written::Stored => Ok(self.keep(live)),
            Written::Overtaken => Err(internal_failure("a random id came up twice")),
        }
    }

    fn keep(self: &Arc<Self>, live: Live) -> Arc<Live> {
        let live = locked(&self.cache).entry(live.id).or_insert_with(|| Arc::new(live)).clone();
        self.drive(&live);
        live
    }

    /// A room, which may be behind the database if another server has just written to it.
    pub async fn find(self: &Arc<Self>, id: RoomId) -> Result<Arc<Live>> {
        let live = if let Some(live) = self.cached(id) {
            live
        } else {
            let read = self.store.entries(id, 0).await.and_then(|entries| Live::new(id, entries));
            let live = self.keep(read.inspect_err(|error| {
                if matches!(error.code, Code::DamagedGame | Code::NewerGame) {
                    tracing::warn!(room = ?id, cause = %error.in_english(), "a stored game cannot be opened");
                }
            })?);
            self.ask_who_is_there(id);
            live
        };
        let has_expired =
            || live.room().expires().is_some_and(|expires| self.now().wall >= expires);
        if has_expired() {
            self.catch_up(&live).await?;
        }
        live.touch();
        if has_expired() { Err(Error::no_such_game()) } else { Ok(live) }
    }

    /// A room with every action that has been acknowledged anywhere.
    pub async fn find_current(self: &Arc<Self>, id: RoomId) -> Result<Arc<Live>> {
        let live = self.find(id).await?;
        if self.store.gossip.is_some() || live.is_in_doubt() {
            self.catch_up(&live).await?;
        }
        Ok(live)
    }

    async fn catch_up(self: &Arc<Self>, live: &Arc<Live>) -> Result<()> {
        let _turn = live.turn.lock().await;
        self.read_on(live).await.map(drop)
    }

    /// Reads the actions that the cache lacks, and says whether there were any. Needs the turn.
    async fn read_on(self: &Arc<Self>, live: &Arc<Live>) -> Result<bool> {
        let mut room = Room::clone(&live.room());
        let entries = self.store.entries(live.id, room.seq + 1).await?;
        live.set_in_doubt(false);
        if entries.is_empty() {
            return Ok(false);
        }
        for entry in &entries {
            room.apply(entry)?;
        }
        live.publish(Arc::new(room), entries);
        self.drive(live);
        Ok(true)
    }

    /// Carries out a command, and returns the room just after it, once it is on disk.
    pub async fn submit(self: &Arc<Self>, live: &Arc<Live>, command: Command) -> Result<Arc<Room>> {
        let (rooms, live) = (self.clone(), live.clone());
        // A task of its own, so that a client that hangs up cannot part a commit from its broadcast.
        tokio::spawn(async move { rooms.carry_out(&live, &command).await })
            .await
            .map_err(internal_failure)?
    }

    async fn carry_out(self: &Arc<Self>, live: &Arc<Live>, command: &Command) -> Result<Arc<Room>> {
        const MOST_TRIES: usize = 8;
        let _turn = live.turn.lock().await;
        for _ in 0..MOST_TRIES {
            let (room, time) = (live.room(), self.now());
            let overdue = room.overdue(time);
            let is_the_command = overdue.is_none();
            match overdue.map_or_else(|| room.decide(command, time), |flag| Ok(Some(flag))) {
                Ok(Some(action)) => {
                    match self.commit(live, &room, LogEntry { time, action }).await? {
                        Some(after) if is_the_command => return Ok(after),
                        Some(_) => {}
                        None => drop(self.read_on(live).await?),
                    }
                }
                // A write proves that the cache was current. Any other answer has to check.
                verdict => {
                    let may_be_behind = self.store.gossip.is_some() || live.is_in_doubt();
                    if !(may_be_behind && self.read_on(live).await?) {
                        return verdict.map(|_| room);
                    }
                }
            }
        }
        Err(Code::Busy.because(key!("server-game-changing")))
    }

    /// Returns the room after the entry, unless another server was first.
    async fn commit(
        self: &Arc<Self>,
        live: &Arc<Live>,
        before: &Room,
        entry: LogEntry,
    ) -> Result<Option<Arc<Room>>> {
        let mut after = before.clone();
        after.apply(&entry).map_err(internal_failure)?;
        let index = Some(Index::of(&after)).filter(|index| *index != Index::of(before));
        let write = Write { room: live.id, seq: after.seq, entry: entry.clone(), index };
        // A commit that failed to answer may still have happened.
        let written = self.store.append(write).await.inspect_err(|_| live.set_in_doubt(true))?;
        if written == Written::Overtaken {
            return Ok(None);
        }
        let after = Arc::new(after);
        live.publish(after.clone(), [entry]);
        self.drive(live);
        Ok(Some(after))
    }
}
