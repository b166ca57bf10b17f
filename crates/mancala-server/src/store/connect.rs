//! Opens the database and brings its tables up to date.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, SqlStr};

use super::Database;

/// A released migration is never edited: its checksum is in users' databases.
const MIGRATIONS: [(&str, &str); 3] = [
    ("rooms", include_str!("../../migrations/0001_rooms.sql")),
    ("copies", include_str!("../../migrations/0002_copies.sql")),
    ("events", include_str!("../../migrations/0003_events.sql")),
];

/// Each commit reaches the disk itself, not only its cache, before it is acknowledged.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA busy_timeout = 2000";
const POSTGRES_SETTINGS: &str = "SET synchronous_commit = on; SET lock_timeout = '4s'";

impl Database {
    /// Keeps other servers off an SQLite file while the result is held, since they would never hear of
    /// each other's moves.
    pub(super) fn claim(&self) -> Result<Option<File>> {
        let Database::Sqlite(path) = self else { return Ok(None) };
        lock_beside(path).map(Some).with_context(|| format!("cannot open the database {self:?}"))
    }

    /// The pools for reading and for writing.
    pub(super) async fn connect(&self) -> Result<(AnyPool, AnyPool)> {
        sqlx::any::install_default_drivers();
        let connect = async {
            let (url, settings, writers) = match self {
                Database::Sqlite(path) => (sqlite_url(path)?, SQLITE_SETTINGS, 1),
                Database::Postgres(url) => (url.clone(), POSTGRES_SETTINGS, 2),
            };
            let writers = pool(settings, writers).connect(&url).await?;
            migrate(&writers).await?;
            // Only now, since this changes the file, and one that is refused must stay as it is.
            if let Database::Sqlite(_) = self {
                writers.execute("PRAGMA journal_mode = WAL").await?;
            }
            anyhow::Ok((pool(settings, 4).connect(&url).await?, writers))
        };
        connect.await.with_context(|| format!("cannot open the database {self:?}"))
    }
}

/// The database's own locks are SQLite's. The system lets go of this one however the server ends.
fn lock_beside(path: &Path) -> Result<File> {
    let open = |path: &Path| File::options().create(true).append(true).read(true).open(path);
    std::path::absolute(path)?.parent().map(std::fs::create_dir_all).transpose()?;
    // Made first, so that every link to it leads to the same lock.
    open(path)?;
    let mut name = path.canonicalize()?.into_os_string();
    name.push("-lock");
    let lock = open(name.as_ref())?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!(
            "another mancala-server is using it. Stop that one, or choose another file with \
             --database; only PostgreSQL can be shared"
        ),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn sqlite_url(path: &Path) -> Result<String> {
    let path = std::path::absolute(path)?;
    let path = path.to_str().context("its path is not Unicode")?;
    Ok(format!("sqlite:{}?mode=rwc", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

fn pool(settings: &'static str, connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(Duration::from_secs(3))
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
}

async fn migrate(pool: &AnyPool) -> Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    match Migrator::with_migrations(migrations.collect()).run(pool).await {
        Err(MigrateError::VersionMissing(version)) => bail!(
            "it is from a newer release (schema {version}; this one knows {}), and was left untouched",
            MIGRATIONS.len()
        ),
        result => Ok(result?),
    }
}
