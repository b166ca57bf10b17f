use std::io::Write;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{Existing, StorageError, read_games, write_atomically};
use crate::Record;
use crate::ogn::Import;

/// The file of one game or series, held against other programs until it is dropped.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    existing: Existing,
    _lock: Lock,
}

impl SaveFile {
    /// Claims a path for a new game. Nothing is written until [`SaveFile::write`].
    ///
    /// # Errors
    /// A file is there and is to be kept, another program has it open, or its folder cannot be
    /// written.
    pub fn create(path: &Path, existing: Existing) -> Result<SaveFile, StorageError> {
        let lock = Lock::acquire(path)?;
        if existing == Existing::Keep && path.exists() {
            return Err(StorageError::Exists(path.to_owned()));
        }
        Ok(SaveFile { path: path.to_owned(), existing, _lock: lock })
    }

    /// Claims a saved game and reads it.
    ///
    /// # Errors
    /// Another program has it open, or it cannot be read or is damaged.
    pub fn open(path: &Path) -> Result<(SaveFile, Import), StorageError> {
        path.metadata().map_err(|source| StorageError::read(path, source))?;
        let file = SaveFile::create(path, Existing::Replace)?;
        Ok((file, read_games(path)?))
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Saves the games, whole or not at all.
    ///
    /// # Errors
    /// The file cannot be written; the last save is still there.
    pub fn write(&mut self, records: &[Record]) -> Result<(), StorageError> {
        let text = Record::write_all(records);
        write_atomically(&self.path, self.existing, |file| file.write_all(text.as_bytes()))?;
        self.existing = Existing::Replace;
        Ok(())
    }
}
