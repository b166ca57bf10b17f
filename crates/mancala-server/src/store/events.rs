//! The entries of live tournaments.

use mancala_service::event::{Entry, EventId};
use mancala_service::secret::{Hash, RoomId};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::writer::insert;
use super::{Store, Write, Written, patiently, placeholders};
use crate::error::{Error, Result};

async fn insert_entry(
    connection: &mut AnyConnection,
    id: EventId,
    seq: u64,
    entry: &Entry,
) -> sqlx::Result<()> {
    let text = serde_json::to_string(entry).expect("an entry is plain data");
    let query = sqlx::query("INSERT INTO event_entries (event, seq, entry) VALUES ($1, $2, $3)");
    query.bind(id.as_str()).bind(seq as i64).bind(text).execute(connection).await.map(drop)
}

impl Store {
    pub async fn create_event(&self, id: EventId, code: &Hash, first: &Entry) -> Result<()> {
        patiently(async {
            let mut transaction = self.writers.begin().await?;
            let query =
                sqlx::query("INSERT INTO events (id, created, code, seq) VALUES ($1, $2, $3, 1)");
            let query = query.bind(id.as_str()).bind(self.uptime.now().wall).bind(code.as_str());
            query.execute(&mut *transaction).await?;
            insert_entry(&mut transaction, id, 1, first).await?;
            transaction.commit().await
        })
        .await
    }

    /// Stores an entry with the rooms that it opens, so that a crash cannot leave one without the other.
    pub async fn append_to_event(
        &self,
        id: EventId,
        seq: u64,
        entry: &Entry,
        rooms: &[Write],
    ) -> Result<Written> {
        let written = patiently(async {
            let mut transaction = self.writers.begin().await?;
            let query = sqlx::query("UPDATE events SET seq = $1 WHERE id = $2 AND seq = $1 - 1");
            let query = query.bind(seq as i64).bind(id.as_str());
            if query.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(Written::Overtaken);
            }
            insert_entry(&mut transaction, id, seq, entry).await?;
            if !rooms.is_empty() {
                insert(&mut transaction, &Vec::from_iter(rooms)).await?;
            }
            transaction.commit().await.map(|()| Written::Stored)
        });
        written.await.inspect_err(|_| self.uptime.doubt_the_database())
    }

    /// The number of an event's last entry, if there is such an event.
    pub async fn event_seq(&self, id: EventId) -> Result<Option<u64>> {
        let query = sqlx::query_scalar("SELECT seq FROM events WHERE id = $1").bind(id.as_str());
        let seq: Option<i64> = patiently(query.fetch_optional(&self.readers)).await?;
        Ok(seq.map(|seq| seq as u64))
    }

    pub async fn event_with_code(&self, code: &Hash) -> Result<Option<EventId>> {
        let query = sqlx::query_scalar("SELECT id FROM events WHERE code = $1").bind(code.as_str());
        let id: Option<String> = patiently(query.fetch_optional(&self.readers)).await?;
        id.map(|id| id.parse()).transpose()
    }

    /// An event's entries from `first` on.
    pub async fn event_entries(&self, id: EventId, first: u64) -> Result<Vec<Entry>> {
        let query = sqlx::query_as(
            "SELECT seq, entry FROM event_entries WHERE event = $1 AND seq >= $2 ORDER BY seq",
        );
        let query = query.bind(id.as_str()).bind(first as i64);
        let rows: Vec<(i64, String)> = patiently(query.fetch_all(&self.readers)).await?;
        let read = |(wanted, (seq, text)): (u64, (i64, String))| {
            let entry = serde_json::from_str(&text).ok().filter(|_| seq as u64 == wanted);
            entry.ok_or_else(|| Error::unreadable_step(wanted))
        };
        (first..).zip(rows).map(read).collect()
    }

    /// Deletes an event that stands at `seq`, and leaves its rooms to go with the next that expire.
    pub async fn delete_event(&self, id: EventId, seq: u64, rooms: &[RoomId]) -> Result<Written> {
        patiently(async {
            let mut transaction = self.writers.begin().await?;
            let query = sqlx::query("DELETE FROM events WHERE id = $1 AND seq = $2");
            let query = query.bind(id.as_str()).bind(seq as i64);
            if query.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(Written::Overtaken);
            }
            let query = sqlx::query("DELETE FROM event_entries WHERE event = $1");
            query.bind(id.as_str()).execute(&mut *transaction).await?;
            for rooms in rooms.chunks(200) {
                let (now, ids) = (self.uptime.now().wall, placeholders(1, rooms.len()));
                let sql = format!("UPDATE rooms SET expires = {now} WHERE id IN {ids}");
                let query = sqlx::query(AssertSqlSafe(sql));
                let query = rooms.iter().fold(query, |query, room| query.bind(room.as_str()));
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| Written::Stored)
        })
        .await
    }
}
