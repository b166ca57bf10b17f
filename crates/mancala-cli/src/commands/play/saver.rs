//! Saves after every move. A save that fails is reported, and the game goes on.

use std::path::Path;

use anyhow::Result;
use mancala_ai::LocalSeries;
use mancala_core::storage::{DataFolder, Existing, SaveFile, StorageError};

use crate::output::warn;

pub struct Saver {
    /// Without one, a new file in the data folder is taken at the first save.
    file: Option<SaveFile>,
    is_remembered: bool,
    /// Why the last save failed.
    fault: Option<StorageError>,
}

impl Saver {
    pub fn new(file: Option<SaveFile>) -> Saver {
        Saver { file, is_remembered: false, fault: None }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// The file, if it holds the game as it stands.
    pub fn saved_path(&self) -> Option<&Path> {
        self.file.as_ref().filter(|_| self.fault.is_none()).map(SaveFile::path)
    }

    pub fn save(&mut self, local: &LocalSeries) {
        let fault = self.write(local).err();
        if let (Some(fault), None) = (&fault, &self.fault) {
            warn(format_args!(
                "the game is not being saved: {fault}; type `save FILE` to save it elsewhere"
            ));
        }
        self.fault = fault;
    }

    fn write(&mut self, local: &LocalSeries) -> Result<(), StorageError> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(DataFolder::locate()?.new_game()?),
        };
        file.write(&local.records())?;
        if !std::mem::replace(&mut self.is_remembered, true) {
            // Only bare `--resume` needs this; the game itself is safe.
            let _ = DataFolder::locate().and_then(|folder| folder.remember_game(file.path()));
        }
        Ok(())
    }

    /// Saves to another file, and goes on saving there.
    pub fn save_as(&mut self, path: &Path, local: &LocalSeries) -> Result<(), StorageError> {
        let is_same = self.file.as_ref().is_some_and(|file| file.path() == path);
        let mut moved =
            Saver::new(if is_same { None } else { Some(SaveFile::create(path, Existing::Keep)?) });
        if !is_same {
            moved.write(local)?;
            *self = moved;
        }
        self.save(local);
        Ok(())
    }

    /// Fails if the last save did.
    pub fn finish(self) -> Result<()> {
        self.fault.map_or(Ok(()), |fault| Err(anyhow::anyhow!("the game was not saved: {fault}")))
    }
}
