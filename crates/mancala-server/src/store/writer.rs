//! Commits actions in groups, so that many games share one wait for the disk.

use std::time::Instant;

use mancala_service::room::{LogEntry, Room, Row, Setup, StoredAction, Time};
use mancala_service::secret::RoomId;
use mancala_words::key;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::{Gossip, News, PATIENCE, Uptime, patiently, placeholders};
use crate::error::{Code, Error, Result, storage_failure};
use crate::metrics::Metrics;

const LARGEST_GROUP: usize = 200;
const LONGEST_QUEUE: usize = 10_000;

/// What lets a room be found, and deleted.
#[derive(Debug, PartialEq, Eq)]
pub struct Index {
    expires: Option<i64>,
    listing: Option<String>,
}

impl Index {
    pub fn of(room: &Room) -> Index {
        let listing = room.listing().and_then(|listing| serde_json::to_string(&listing).ok());
        Index { expires: room.expires(), listing }
    }
}

#[derive(Debug)]
pub struct Write {
    pub room: RoomId,
    pub seq: u64,
    pub entry: LogEntry,
    /// Present if the action changes it.
    pub index: Option<Index>,
}

impl Write {
    pub fn opening(room: RoomId, setup: Setup, time: Time) -> Result<Write> {
        let entry = LogEntry { time, action: StoredAction::Open(Box::new(setup)) };
        let index = Index::of(&Room::replay(room, std::slice::from_ref(&entry))?);
        Ok(Write { room, seq: 0, entry, index: Some(index) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Stored,
    /// Another server stored an action with that number first.
    Overtaken,
}

struct Queued {
    write: Write,
    since: Instant,
    reply: oneshot::Sender<Result<Written>>,
}

pub struct Writer(mpsc::Sender<Queued>);

fn overloaded() -> Error {
    Code::StorageUnavailable.because(key!("server-storage-slow"))
}

impl Writer {
    pub fn start(
        pool: AnyPool,
        gossip: Option<Gossip>,
        uptime: Uptime,
        metrics: Metrics,
    ) -> Writer {
        let (sender, mut receiver) = mpsc::channel::<Queued>(LONGEST_QUEUE);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while receiver.recv_many(&mut group, LARGEST_GROUP).await > 0 {
                for late in group.extract_if(.., |queued| queued.since.elapsed() >= PATIENCE / 2) {
                    let _ = late.reply.send(Err(overloaded()));
                }
                if group.is_empty() {
                    continue;
                }
                // Two servers that lock rows in the same order cannot deadlock.
                group.sort_by_key(|queued| queued.write.room);
                let began = Instant::now();
                let stored = patiently(commit(&pool, &group)).await;
                if stored.is_err() {
                    uptime.doubt_the_database();
                }
                metrics.committed(stored.as_ref().map(Vec::len).ok(), began.elapsed());
                for Queued { write, reply, .. } in group.drain(..) {
                    let is_stored = stored.as_ref().map(|rooms| is_among(write.room, rooms));
                    if let (Ok(true), Some(gossip)) = (is_stored, &gossip) {
                        gossip.tell(News::Acted { room: write.room, seq: write.seq });
                    }
                    let written =
                        is_stored.map(|is| if is { Written::Stored } else { Written::Overtaken });
                    let _ = reply.send(written.map_err(Error::clone));
                }
            }
        });
        Writer(sender)
    }

    /// A room has at most one write on its way.
    pub async fn append(&self, write: Write) -> Result<Written> {
        let (reply, answer) = oneshot::channel();
        self.0
            .try_send(Queued { write, since: Instant::now(), reply })
            .map_err(|_| overloaded())?;
        answer.await.map_err(storage_failure)?
    }
}

fn is_among(room: RoomId, sorted: &[String]) -> bool {
    sorted.binary_search_by(|other| other.as_str().cmp(room.as_str())).is_ok()
}

async fn commit(pool: &AnyPool, group: &[Queued]) -> sqlx::Result<Vec<String>> {
    let mut transaction = pool.begin().await?;
    let writes: Vec<&Write> = group.iter().map(|queued| &queued.write).collect();
    let stored = insert(&mut transaction, &writes).await?;
    transaction.commit().await.map(|()| stored)
}

/// Returns the rooms whose actions were stored, sorted.
pub async fn insert(connection: &mut AnyConnection, group: &[&Write]) -> sqlx::Result<Vec<String>> {
    let sql = format!(
        "INSERT INTO actions (room, seq, version, at, uptime, action) VALUES {} \
         ON CONFLICT DO NOTHING RETURNING room",
        placeholders(group.len(), 6)
    );
    let mut insert = sqlx::query_scalar(AssertSqlSafe(sql));
    for Write { room, seq, entry, .. } in group {
        let Row { seq, version, at, uptime, action } = entry.row(*seq);
        insert =
            insert.bind(room.as_str()).bind(seq).bind(version).bind(at).bind(uptime).bind(action);
    }
    let mut stored: Vec<String> = insert.fetch_all(&mut *connection).await?;
    stored.sort_unstable();
    for write in group {
        if let Some(index) = &write.index
            && is_among(write.room, &stored)
        {
            store_index(connection, write, index).await?;
        }
    }
    Ok(stored)
}

async fn store_index(
    connection: &mut AnyConnection,
    write: &Write,
    index: &Index,
) -> sqlx::Result<()> {
    let code = if let StoredAction::Open(setup) = &write.entry.action {
        setup.code.as_ref()
    } else {
        None
    };
    sqlx::query(
        "INSERT INTO rooms (id, created, code, expires, listing) VALUES ($1, $2, $3, $4, $5) \
         ON CONFLICT (id) DO UPDATE SET expires = excluded.expires, listing = excluded.listing",
    )
    .bind(write.room.as_str())
    .bind(write.entry.time.wall)
    .bind(code.map(|code| code.as_str().to_owned()))
    .bind(index.expires)
    .bind(index.listing.clone())
    .execute(connection)
    .await
    .map(drop)
}
