//! Opens a live tournament's games and enters their results. Both follow from what is stored, so after a
//! crash whichever server next reads the event takes them up, and two servers may do it at once.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use mancala_service::event::{Command, Ending};
use mancala_service::secret::RoomId;
use tokio::task::JoinSet;

use super::Rooms;
use super::events::{Events, LiveEvent};
use crate::error::Result;

const LOOK_EVERY: Duration = Duration::from_secs(1);

impl Events {
    pub(super) async fn referee(self: Arc<Self>, live: Arc<LiveEvent>) {
        let check = async {
            loop {
                tokio::time::sleep(LOOK_EVERY).await;
                // Whoever asks for the event is told of a failure.
                let _ = self.check(&live).await;
            }
        };
        let work = async { tokio::join!(check, self.follow_games(&live)) };
        live.dropped.run_until_cancelled(work).await;
    }

    async fn follow_games(self: &Arc<Self>, live: &Arc<LiveEvent>) {
        let mut changes = live.state.subscribe();
        let (mut followed, mut games, mut endings) = (HashSet::new(), JoinSet::new(), Vec::new());
        loop {
            for room in live.event().awaited_rooms().filter(|&room| followed.insert(room)) {
                games.spawn(self.rooms.clone().ending(room));
            }
            while let Some(ended) = games.try_join_next() {
                endings.extend(ended.ok().and_then(Result::ok));
            }
            if self.submit(live, Command::Referee(endings.clone())).await.is_err() {
                tokio::time::sleep(LOOK_EVERY).await;
                continue;
            }
            endings.clear();
            tokio::select! {
                Some(ended) = games.join_next() => endings.extend(ended.ok().and_then(Result::ok)),
                _ = changes.changed() => {}
            }
        }
    }
}

impl Rooms {
    /// Fails only for a damaged room, which is logged, and whose board is left to the organiser.
    async fn ending(self: Arc<Self>, room: RoomId) -> Result<Ending> {
        let live = loop {
            match self.find_current(room).await {
                Err(error) if error.may_pass() => tokio::time::sleep(LOOK_EVERY).await,
                found => break found?,
            }
        };
        let mut changes = live.changes();
        loop {
            if let Some(ending) = Ending::of(&live.room()) {
                return Ok(ending);
            }
            let _ = changes.changed().await;
        }
    }
}
