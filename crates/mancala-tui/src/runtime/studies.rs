//! The studies in the data folder. Any other file is only read, and its changes go into a new study.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use mancala_core::storage::{self, DataFolder, SaveFile, StorageError};
use mancala_core::{Format, Record, Rules, Step};
use mancala_terminal::{Logbook, describe};
use mancala_words as words;
use mancala_words::stats::{Day, MistakeStats};

use crate::message::{Drill, OpenedStudy, Shelf, StudyFile};

pub struct Studies<'a>(pub Option<&'a DataFolder>);

impl Studies<'_> {
    fn folder(&self) -> Result<&DataFolder, StorageError> {
        self.0.ok_or(StorageError::NoDataFolder)
    }

    /// The latest first.
    fn paths(&self) -> Vec<PathBuf> {
        let entries = self.0.into_iter().flat_map(|folder| folder.studies().read_dir()).flatten();
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| Format::of_name(path).is_some());
        paths.sort_by_cached_key(|path| {
            (path.metadata().and_then(|it| it.modified()).ok(), path.clone())
        });
        paths.reverse();
        paths
    }

    pub fn open(&self, path: &Path, rules: Option<Rules>) -> Result<OpenedStudy> {
        let place = path.canonicalize().ok();
        let is_kept = self.paths().iter().any(|kept| kept.canonicalize().ok() == place);
        let mut import = mancala_terminal::import(path, rules)?;
        let mut file = None;
        if is_kept && rules.is_none() && import.format.is_some() && !import.has_unread_text {
            let held;
            (held, import) = SaveFile::open(path)?;
            file = Some(Arc::new(Mutex::new(Some(held))));
        }
        Ok(OpenedStudy { file, notes: words::notes(&import.notes), records: import.records })
    }

    /// A file that somebody else has changed is left to them, and the study goes on in a new one.
    pub fn save(&self, file: &StudyFile, records: &[Record]) -> Result<(), StorageError> {
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        match file.as_mut().map(|file| file.write(records)) {
            None | Some(Err(StorageError::Changed(_))) => {
                let mut new = self.folder()?.new_study()?;
                new.write(records).map(|()| *file = Some(new))
            }
            Some(written) => written,
        }
    }

    /// A miss counts for as long as some study has a move in its position.
    pub fn shelf(&self) -> Result<Shelf> {
        let read = |path: PathBuf| {
            let records = storage::import(&path, None).map(|import| import.records);
            (path, records.map_err(|error| describe(&error.into())))
        };
        let studies: Vec<_> = self.paths().into_iter().map(read).collect();
        let mut missed = Logbook::missed_in_studies(self.folder()?)?;
        let mut drills: BTreeMap<_, _> =
            missed.iter().map(|it| (it.mistake.position, None)).collect();
        for record in studies.iter().flat_map(|(_, records)| records.iter().flatten()) {
            let record = Arc::new(record.clone());
            record.list(|step| {
                if let Step::Move(visit) = step
                    && let Some(drill @ None) = drills.get_mut(&visit.before)
                {
                    *drill = record
                        .parent(visit.node)
                        .map(|from| Drill { record: record.clone(), from });
                }
            });
        }
        missed.retain(|it| drills[&it.mistake.position].is_some());
        let stats = MistakeStats::of(&missed, Day::today());
        let due = stats.due.iter().filter_map(|&at| drills[&missed[at].mistake.position].clone());
        Ok(Shelf { studies, due: due.collect(), missed: stats })
    }
}
