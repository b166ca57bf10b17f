//! Files on disk, behind the `storage` feature: the data folder that the front ends share, writes
//! that either happen whole or not at all, and saves that only one program can hold.

mod atomic;
mod folder;
mod lock;
mod save;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use atomic::{Existing, write_atomically};
#[doc(hidden)]
pub use folder::date_of;
pub use folder::{DataFolder, today};
pub use save::SaveFile;

use crate::text::{decode, printable};
use crate::{Import, Record, RecordError, RecordErrorKind, Rules};

/// Reads a file of games, in whichever notation it has. `rules` serve for a game that names none.
///
/// # Errors
/// The file cannot be read, or does not hold valid games.
pub fn import(path: &Path, rules: Option<Rules>) -> Result<Import, StorageError> {
    parsed(&bytes_at(path)?, path, rules)
}

/// As [`import`], from any reader; `name` stands for it in errors.
///
/// # Errors
/// The reader fails, or does not hold valid games.
pub fn import_from(
    reader: impl Read,
    name: &Path,
    rules: Option<Rules>,
) -> Result<Import, StorageError> {
    parsed(&bytes_of(reader, name)?, name, rules)
}

fn parsed(bytes: &[u8], name: &Path, rules: Option<Rules>) -> Result<Import, StorageError> {
    Import::read(bytes, rules)
        .map_err(|source| StorageError::Damaged { path: name.to_owned(), source })
}

fn bytes_of(reader: impl Read, name: &Path) -> Result<Vec<u8>, StorageError> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to refuse a file, however large it is.
    let mut limited = reader.take(Record::MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|source| StorageError::read(name, source))?;
    Ok(bytes)
}

fn bytes_at(path: &Path) -> Result<Vec<u8>, StorageError> {
    bytes_of(File::open(path).map_err(|source| StorageError::read(path, source))?, path)
}

fn text_of(bytes: &[u8]) -> String {
    decode(bytes).0.into_owned()
}

/// Refuses to put U+FFFD in the place of a file's letters that could not be read.
fn check_keeps_letters(path: &Path, text: &str) -> Result<(), StorageError> {
    if text.contains(char::REPLACEMENT_CHARACTER) && bytes_at(path).is_ok_and(|old| decode(&old).1)
    {
        let source = Box::new(RecordErrorKind::NotUtf8.into());
        return Err(StorageError::Unfit { path: path.to_owned(), source });
    }
    Ok(())
}

/// Why a file cannot be read or written. A failed write leaves the old file as it was.
#[derive(Debug)]
#[non_exhaustive]
pub enum StorageError {
    /// The platform has no data folder, and `MANCALA_HOME` is not set.
    NoDataFolder,
    /// The file cannot be read.
    Read {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The file cannot be written, perhaps because the disk is full.
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The file does not hold valid games.
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong in it.
        source: RecordError,
    },
    /// There is already a file here.
    Exists(PathBuf),
    /// Another program has this game open.
    InUse(PathBuf),
    /// Somebody has changed this file since it was opened or saved.
    Changed(PathBuf),
    /// The format that the file has, or that its name asks for, cannot hold these games.
    Unfit {
        /// The file.
        path: PathBuf,
        /// What the format lacks.
        source: Box<RecordError>,
    },
}

impl StorageError {
    fn read(path: &Path, source: io::Error) -> StorageError {
        StorageError::Read { path: path.to_owned(), source }
    }

    fn write(path: &Path, source: io::Error) -> StorageError {
        StorageError::Write { path: path.to_owned(), source }
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        match self {
            Self::Unfit { path, source } => write!(f, "cannot save as {}: {source}", shown(path)),
            Self::NoDataFolder => {
                f.write_str("there is no home folder to save in; set MANCALA_HOME")
            }
            Self::Read { path, source } => write!(f, "cannot read {}: {source}", shown(path)),
            Self::Write { path, source } => write!(f, "cannot write {}: {source}", shown(path)),
            Self::Damaged { path, source } => write!(f, "cannot read {}: {source}", shown(path)),
            Self::Exists(path) => write!(f, "{} already exists", shown(path)),
            Self::Changed(path) => write!(f, "{} was changed by another program", shown(path)),
            Self::InUse(path) => write!(f, "{} is open in another program", shown(path)),
        }
    }
}

impl std::error::Error for StorageError {}

/// The reason of a [`StorageError::Write`] to a folder, a device or the like.
#[doc(hidden)]
#[derive(Debug)]
pub struct NotAFile;

impl fmt::Display for NotAFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("it is not an ordinary file")
    }
}

impl std::error::Error for NotAFile {}
