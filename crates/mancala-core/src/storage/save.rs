use std::io::Write;
use std::path::{Path, PathBuf};

use super::atomic::{resolved, sweep_beside};
use super::lock::Lock;
use super::{
    Existing, StorageError, bytes_at, check_keeps_letters, parsed, text_of, write_atomically,
};
use crate::{Format, Import, Record, RecordErrorKind};

/// The file of one game or series, held against other programs until it is dropped.
///
/// ```
/// use mancala_core::storage::{Existing, SaveFile};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("first.mancala");
/// SaveFile::create(&path, Existing::Keep)?.write(&["S: 3 6".parse()?])?;
/// let (_file, import) = SaveFile::open(&path)?;
/// assert_eq!(import.records[0].game().ply(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    existing: Existing,
    /// `None` for a notation that is only read.
    format: Option<Format>,
    /// The games that it was opened with, each with its own text.
    opened: Vec<(Record, String)>,
    /// Its text when it was opened or last written.
    saved: Option<String>,
    _lock: Lock,
}

impl SaveFile {
    /// Claims a path for a new game. Nothing is written until [`SaveFile::write`], which writes OGN
    /// or PGN if the name ends in `.ogn` or `.pgn`, in any letter case.
    ///
    /// # Errors
    /// A file is there and is to be kept, another program has it open, or its folder cannot be
    /// written.
    pub fn create(path: &Path, existing: Existing) -> Result<SaveFile, StorageError> {
        let lock = Lock::acquire(path)?;
        if existing == Existing::Keep && path.exists() {
            return Err(StorageError::Exists(path.to_owned()));
        }
        let format = Format::of_name(path).or(Some(Format::Mancala));
        sweep_beside(&resolved(path));
        let (path, opened) = (path.to_owned(), Vec::new());
        Ok(SaveFile { path, existing, format, opened, saved: None, _lock: lock })
    }

    /// The same file in this format, whatever its name.
    #[must_use]
    pub fn in_format(self, format: Format) -> SaveFile {
        SaveFile { format: Some(format), ..self }
    }

    /// As [`SaveFile::create`], but refuses now a name whose format cannot hold these games.
    ///
    /// # Errors
    /// Those of [`SaveFile::create`], and [`StorageError::Unfit`].
    pub fn create_for(
        path: &Path,
        existing: Existing,
        records: &[Record],
    ) -> Result<SaveFile, StorageError> {
        let file = SaveFile::create(path, existing)?;
        file.text(records)?;
        Ok(file)
    }

    /// Claims a saved game and reads it. The file keeps its format, whatever its name.
    ///
    /// # Errors
    /// Another program has it open, or it cannot be read or is damaged.
    pub fn open(path: &Path) -> Result<(SaveFile, Import), StorageError> {
        path.metadata().map_err(|source| StorageError::read(path, source))?;
        let file = SaveFile::create(path, Existing::Replace)?;
        let bytes = bytes_at(path)?;
        let (import, text) = (parsed(&bytes, path, None)?, text_of(&bytes));
        let starts = [0].iter().chain(&import.ends);
        let texts = starts.zip(&import.ends).map(|(&start, &end)| text[start..end].to_owned());
        let opened = import.records.iter().cloned().zip(texts).collect();
        Ok((SaveFile { format: import.format, opened, saved: Some(text), ..file }, import))
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Saves the games, whole or not at all. A game that is as it was opened keeps its text, and a
    /// file with no change is not written.
    ///
    /// # Errors
    /// The file cannot be written, somebody else has changed it, or its format cannot hold the games;
    /// the last save is still there.
    pub fn write(&mut self, records: &[Record]) -> Result<(), StorageError> {
        let text = self.text(records)?;
        if let (Some(saved), Ok(found)) = (&self.saved, bytes_at(&self.path)) {
            if text_of(&found) != *saved {
                return Err(StorageError::Changed(self.path.clone()));
            } else if text == *saved {
                return Ok(());
            }
        }
        check_keeps_letters(&self.path, &text)?;
        write_atomically(&self.path, self.existing, |file| file.write_all(text.as_bytes()))?;
        (self.existing, self.saved) = (Existing::Replace, Some(text));
        Ok(())
    }

    /// The text with each unchanged game as its owner wrote it, if there is one and it reads the same.
    fn text_as_opened(&self, records: &[Record]) -> Option<String> {
        let (mut text, mut kept, mut follows_new) = (String::new(), 0, false);
        for (index, record) in records.iter().enumerate() {
            let own = self.opened.get(index).filter(|(old, _)| old == record).map(|(_, own)| own);
            while (own.is_none() || follows_new) && !text.is_empty() && !text.ends_with("\n\n") {
                text.push('\n');
            }
            text += &own.map_or_else(|| record.text(), String::clone);
            (kept, follows_new) = (kept + usize::from(own.is_some()), own.is_none());
        }
        let may_mix = kept == records.len() || self.format == Some(Format::Mancala);
        let reads_the_same = || Import::parse(&text, None).is_ok_and(|it| it.records == records);
        (kept > 0 && may_mix && reads_the_same()).then_some(text)
    }

    fn text(&self, records: &[Record]) -> Result<String, StorageError> {
        if let Some(text) = self.text_as_opened(records) {
            return Ok(text);
        }
        let format = self.format.ok_or(RecordErrorKind::NotWritten.into());
        let text = format.and_then(|format| format.write(records));
        text.map_err(|source| StorageError::Unfit {
            path: self.path.clone(),
            source: Box::new(source),
        })
    }
}
