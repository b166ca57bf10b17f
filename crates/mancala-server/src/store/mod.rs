//! The database. The same statements serve SQLite and PostgreSQL.

mod connect;
pub mod copies;
mod database;
mod events;
mod gossip;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

use std::fmt::Write as _;
use std::time::Duration;

pub use database::{Database, is_like_a_connection_string};
pub use gossip::{Gossip, News};
use mancala_service::protocol::Listing;
use mancala_service::room::{self, LogEntry};
use mancala_service::secret::{Hash, RoomId};
use sqlx::{AnyPool, AssertSqlSafe, Row};
pub use uptime::Uptime;
pub use writer::{Index, Write, Written};

use super::error::{Error, Result, storage_failure};
use super::limits::MOST_LISTED;
use super::metrics::Metrics;

/// A database that takes longer than this to answer counts as away.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    readers: AnyPool,
    writers: AnyPool,
    writer: writer::Writer,
    pub uptime: Uptime,
    /// Present if other servers may share the database.
    pub gossip: Option<Gossip>,
    _claim: Option<std::fs::File>,
}

async fn patiently<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(storage_failure)?.map_err(storage_failure)
}

/// `($1, $2), ($3, $4)` for two rows of two.
fn placeholders(rows: usize, columns: usize) -> String {
    let mut text = String::new();
    for at in 0..rows * columns {
        let before = if at == 0 {
            "("
        } else if at % columns == 0 {
            "), ("
        } else {
            ", "
        };
        let _ = write!(text, "{before}${}", at + 1);
    }
    text + ")"
}

impl Store {
    pub async fn open(database: &Database, metrics: &Metrics) -> anyhow::Result<Store> {
        let claim = database.claim()?;
        let (readers, writers) = database.connect().await?;
        let gossip = database.shared_url().map(|url| Gossip::new(url, readers.clone()));
        let uptime = Uptime::start(writers.clone(), gossip.is_some()).await?;
        let writer =
            writer::Writer::start(writers.clone(), gossip.clone(), uptime.clone(), metrics.clone());
        Ok(Store { readers, writers, writer, uptime, gossip, _claim: claim })
    }

    /// Returns once the action is on disk, or is known not to be the room's next.
    pub async fn append(&self, write: Write) -> Result<Written> {
        self.writer.append(write).await
    }

    /// A room's entries from `seq` on.
    pub async fn entries(&self, room: RoomId, seq: u64) -> Result<Vec<LogEntry>> {
        let query = sqlx::query(
            "SELECT seq, version, at, uptime, action FROM actions WHERE room = $1 AND seq >= $2 ORDER BY seq",
        );
        let rows =
            patiently(query.bind(room.as_str()).bind(seq as i64).fetch_all(&self.readers)).await?;
        let read = |row: &sqlx::any::AnyRow| -> sqlx::Result<_> {
            let (seq, version, at) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
            Ok(room::Row { seq, version, at, uptime: row.try_get(3)?, action: row.try_get(4)? })
        };
        let readable: Vec<_> = rows.iter().map_while(|row| read(row).ok()).collect();
        let entries = LogEntry::read_all(&readable, seq)?;
        if readable.len() < rows.len() {
            return Err(Error::unreadable_step(seq + readable.len() as u64));
        }
        Ok(entries)
    }

    /// Those of these rooms that have an action with the number beside them.
    pub async fn having(&self, steps: &[(RoomId, u64)]) -> Result<Vec<RoomId>> {
        let values = placeholders(steps.len(), 2);
        let sql = format!("SELECT room FROM actions WHERE (room, seq) IN (VALUES {values})");
        let query =
            steps.iter().fold(sqlx::query_scalar(AssertSqlSafe(sql)), |query, (room, seq)| {
                query.bind(room.as_str()).bind(*seq as i64)
            });
        let rooms: Vec<String> = patiently(query.fetch_all(&self.readers)).await?;
        rooms.iter().map(|room| room.parse()).collect()
    }

    pub async fn room_with_code(&self, code: &Hash) -> Result<Option<RoomId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM rooms WHERE code = $1 ORDER BY created DESC LIMIT 1",
        );
        let id: Option<String> =
            patiently(query.bind(code.as_str()).fetch_optional(&self.readers)).await?;
        id.map(|id| id.parse()).transpose()
    }

    /// The games that anybody may join, newest first.
    pub async fn listings(&self, now: i64) -> Result<Vec<Listing>> {
        let query = sqlx::query_scalar(
            "SELECT listing FROM rooms WHERE listing IS NOT NULL AND expires > $1 ORDER BY created DESC LIMIT $2",
        );
        let rows: Vec<String> =
            patiently(query.bind(now).bind(MOST_LISTED).fetch_all(&self.readers)).await?;
        let read = |row: &String| {
            let warn = |cause: &_| tracing::warn!(%cause, "an open game cannot be listed");
            serde_json::from_str(row).inspect_err(warn).ok()
        };
        Ok(rows.iter().filter_map(read).collect())
    }

    /// Deletes the rooms that nobody had joined when they expired, some time before this.
    pub async fn delete_expired(&self, before: i64) -> Result<()> {
        patiently(async {
            let mut transaction = self.writers.begin().await?;
            for sql in [
                "DELETE FROM actions WHERE room IN (SELECT id FROM rooms WHERE expires < $1)",
                "DELETE FROM rooms WHERE expires < $1",
            ] {
                sqlx::query(sql).bind(before).execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
        .await
    }

    /// Closing the last connection makes an SQLite database one file again.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
