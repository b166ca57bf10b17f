//! The live tournaments that are in use, as a cache of the database.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use mancala_service::event::{Command, Decision, Entry, Event, EventId, PlayedGame, no_such_event};
use mancala_service::room::{self, Room};
use mancala_service::secret::Hash;
use mancala_words::key;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{Live, Rooms};
use crate::error::{Code, Error, Result, internal_failure};
use crate::store::{Write, Written};
use crate::{RANDOM, locked};

const IDLE: Duration = Duration::from_mins(2);
const MOST_TRIES: usize = 20;
/// Between two looks by one follower, so that a burst of results wakes hundreds of them once.
const GATHERING: Duration = Duration::from_millis(200);

pub struct Events {
    pub(super) rooms: Arc<Rooms>,
    /// Each with when it was last asked for.
    cache: Mutex<HashMap<EventId, (Arc<LiveEvent>, Instant)>>,
}

pub struct LiveEvent {
    pub(super) id: EventId,
    /// Held from deciding an entry until it is published.
    turn: tokio::sync::Mutex<()>,
    pub(super) state: watch::Sender<Arc<Event>>,
    /// Cancelled when it leaves the cache.
    pub(super) dropped: CancellationToken,
}

impl LiveEvent {
    pub fn event(&self) -> Arc<Event> {
        self.state.borrow().clone()
    }

    /// Waits until there is news, or until there can be none.
    pub async fn wait_for(&self, is_news: impl Fn(&Event) -> bool) {
        let mut changes = self.state.subscribe();
        let wait = async {
            while !is_news(&self.event()) && changes.changed().await.is_ok() {
                tokio::time::sleep(GATHERING).await;
            }
        };
        self.dropped.run_until_cancelled(wait).await;
    }
}

fn changing() -> Error {
    Code::Busy.because(key!("server-busy"))
}

impl Events {
    pub fn new(rooms: Arc<Rooms>) -> Arc<Events> {
        Arc::new(Events { rooms, cache: Mutex::default() })
    }

    /// An event with every entry that has been acknowledged anywhere.
    pub async fn find(self: &Arc<Self>, id: EventId) -> Result<Arc<LiveEvent>> {
        let is_read = locked(&self.cache).get(&id).is_some_and(|(live, _)| live.event().seq > 0);
        if is_read && self.rooms.store.gossip.is_none() {
            return Ok(self.keep(id));
        }
        let seq = self.rooms.store.event_seq(id).await?.ok_or_else(no_such_event)?;
        let live = self.keep(id);
        self.reach(&live, seq).await?;
        Ok(live)
    }

    /// A whole school types it at once, so the database is asked last.
    pub async fn with_code(&self, code: &Hash) -> Result<Option<EventId>> {
        let has_it = |live: &LiveEvent| live.event().code() == Some(code);
        let cached = locked(&self.cache).values().find(|it| has_it(&it.0)).map(|it| it.0.id);
        if cached.is_some() { Ok(cached) } else { self.rooms.store.event_with_code(code).await }
    }

    fn keep(self: &Arc<Self>, id: EventId) -> Arc<LiveEvent> {
        let mut cache = locked(&self.cache);
        let (live, used) = cache.entry(id).or_insert_with(|| {
            let (turn, state, dropped) = Default::default();
            let live = Arc::new(LiveEvent { id, turn, state, dropped });
            tokio::spawn(self.clone().referee(live.clone()));
            (live, Instant::now())
        });
        *used = Instant::now();
        live.clone()
    }

    fn forget(&self, id: EventId, unused_for: Duration) {
        let mut cache = locked(&self.cache);
        if cache.get(&id).is_some_and(|(_, used)| used.elapsed() >= unused_for)
            && let Some((live, _)) = cache.remove(&id)
        {
            live.dropped.cancel();
        }
    }

    /// Hears what other servers have done, and lets go of an event that is closed or that nobody asks for.
    pub(super) async fn check(&self, live: &LiveEvent) -> Result<()> {
        self.forget(live.id, IDLE);
        let Some(seq) = self.rooms.store.event_seq(live.id).await? else {
            self.forget(live.id, Duration::ZERO);
            return Ok(());
        };
        self.reach(live, seq).await
    }

    async fn reach(&self, live: &LiveEvent, seq: u64) -> Result<()> {
        if live.event().seq < seq {
            let _turn = live.turn.lock().await;
            if live.event().seq < seq {
                self.read_on(live).await?;
            }
        }
        Ok(())
    }

    /// Reads entries that are known to have been stored. Needs the turn.
    async fn read_on(&self, live: &LiveEvent) -> Result<()> {
        let entries = self.rooms.store.event_entries(live.id, live.event().seq + 1).await?;
        if entries.is_empty() {
            return Err(no_such_event());
        }
        live.state.send_replace(self.after(live, entries).await?);
        Ok(())
    }

    async fn after(&self, live: &LiveEvent, entries: Vec<Entry>) -> Result<Arc<Event>> {
        let event = live.event();
        self.rooms.searches.run_quickly(move || event.after(entries).map(Arc::new)).await?
    }

    /// Carries out a command, and returns the event just after it, once it is on disk.
    pub async fn submit(
        self: &Arc<Self>,
        live: &Arc<LiveEvent>,
        command: Command,
    ) -> Result<Arc<Event>> {
        let (events, live) = (self.clone(), live.clone());
        // A task of its own, so that a client that hangs up cannot part a commit from what follows it.
        tokio::spawn(async move { events.carry_out(&live, Arc::new(command)).await })
            .await
            .map_err(internal_failure)?
    }

    async fn carry_out(&self, live: &LiveEvent, command: Arc<Command>) -> Result<Arc<Event>> {
        let _turn = live.turn.lock().await;
        for _ in 0..MOST_TRIES {
            let (event, command) = (live.event(), command.clone());
            let deciding = self.rooms.searches.run_quickly(move || event.decide(&command, RANDOM));
            let Decision { entry, rooms, seats } = deciding.await??;
            if entry.is_empty() {
                return Ok(live.event());
            }
            let after = self.after(live, vec![entry.clone()]).await?;
            let open = |(id, setup)| Write::opening(id, setup, self.rooms.now());
            let rooms: Vec<Write> = rooms.into_iter().map(open).collect::<Result<_>>()?;
            let store = &self.rooms.store;
            if store.append_to_event(live.id, after.seq, &entry, &rooms).await?
                == Written::Overtaken
            {
                self.read_on(live).await?;
                continue;
            }
            // All their players are about to ask for them at once.
            for Write { room, entry, .. } in rooms {
                self.rooms.keep(Live::new(room, vec![entry])?);
            }
            live.state.send_replace(after.clone());
            // Should this fail, the pupil has no token yet, and the join that is repeated does it.
            for (room, side, token) in seats {
                let room = self.rooms.find(room).await?;
                self.rooms.submit(&room, room::Command::Reseat { side, token }).await?;
            }
            return Ok(after);
        }
        Err(changing())
    }

    /// Deletes an event for good. With `seq`, only if the organiser has seen all of it.
    pub async fn close(&self, live: &LiveEvent, token: &Hash, seq: Option<u64>) -> Result<()> {
        let _turn = live.turn.lock().await;
        let event = live.event();
        event.check_organiser(token)?;
        if seq.is_some_and(|seq| seq != event.seq) {
            return Err(Code::StaleRevision.because(key!("live-changed-meanwhile")));
        }
        match self.rooms.store.delete_event(live.id, event.seq, &event.all_rooms()).await? {
            Written::Stored => self.forget(live.id, Duration::ZERO),
            Written::Overtaken => return Err(changing()),
        }
        Ok(())
    }

    /// The games in which a move was made. Their rooms may be thousands, so they do not enter the cache.
    pub async fn games(&self, event: &Event, player: Option<usize>) -> Result<Vec<PlayedGame>> {
        let mut games = Vec::new();
        for (id, game) in event.played(player) {
            let room = Room::replay(id, &self.rooms.store.entries(id, 0).await?)?;
            if room.as_match().series().games().any(|game| game.ply() > 0) {
                games.push(PlayedGame {
                    record: room.download(1, room::Download::SERIES)?.1,
                    ..game
                });
            }
        }
        Ok(games)
    }
}
