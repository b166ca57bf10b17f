//! Opens the database and brings its tables up to date.

use std::convert::Infallible;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, SqlStr};

/// A released migration is never edited: its checksum is in users' databases.
const MIGRATIONS: [(&str, &str); 1] =
    [("rooms", include_str!("../../../migrations/0001_rooms.sql"))];

/// Each commit reaches the disk itself, not only its cache, before it is acknowledged.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA busy_timeout = 2000";
const POSTGRES_SETTINGS: &str = "SET synchronous_commit = on; SET lock_timeout = '4s'";

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Database {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Database, Infallible> {
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            return Ok(Database::Postgres(text.to_owned()));
        }
        let path = text.strip_prefix("sqlite://").or(text.strip_prefix("sqlite:")).unwrap_or(text);
        Ok(Database::Sqlite(path.into()))
    }
}

/// A URL may hold a password, so it is never shown.
impl std::fmt::Debug for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Database::Sqlite(path) => path.display().fmt(f),
            Database::Postgres(_) => f.write_str("on PostgreSQL"),
        }
    }
}

impl Database {
    pub(super) fn shared_url(&self) -> Option<&str> {
        if let Database::Postgres(url) = self { Some(url) } else { None }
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

fn sqlite_url(path: &std::path::Path) -> Result<String> {
    if path.to_string_lossy().contains("://") {
        bail!("--database takes a file's path or a postgres:// URL");
    }
    let path = std::path::absolute(path)?;
    path.parent().map(std::fs::create_dir_all).transpose()?;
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
