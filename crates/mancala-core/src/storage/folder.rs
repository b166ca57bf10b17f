use std::cmp::Reverse;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::atomic::{Readers, resolved, write_for};
use super::lock::Lock;
use super::{Existing, SaveFile, StorageError, check_keeps_letters, text_of};
use crate::{Format, RecordErrorKind};

/// The file that holds the path of the game that was played last.
const LAST_GAME: &str = "last-game.txt";

/// Today's local date as year, month and day.
pub fn today() -> (i16, u8, u8) {
    let date = jiff::ZonedDateTime::now().date();
    (date.year(), date.month() as u8, date.day() as u8)
}

/// The local date of a moment.
pub fn date_of(time: SystemTime) -> Option<(i16, u8, u8)> {
    let date = jiff::ZonedDateTime::try_from(time).ok()?.date();
    Some((date.year(), date.month() as u8, date.day() as u8))
}

/// Where saved games, settings and endgame tables live. Nothing is created until it is written.
///
/// ```
/// use mancala_core::storage::DataFolder;
///
/// let home = tempfile::tempdir()?;
/// let folder = DataFolder::at(home.path());
/// folder.write_text("motto.txt", "Count first.")?;
/// assert_eq!(folder.read_text("motto.txt")?.as_deref(), Some("Count first."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFolder {
    root: PathBuf,
}

impl DataFolder {
    /// The folder named by `MANCALA_HOME`, or else `mancala` in the platform's data folder.
    ///
    /// # Errors
    /// Neither exists.
    pub fn locate() -> Result<DataFolder, StorageError> {
        if let Some(home) = std::env::var_os("MANCALA_HOME").filter(|home| !home.is_empty()) {
            return Ok(DataFolder::at(home));
        }
        let platform = etcetera::base_strategy::choose_native_strategy();
        let platform = platform.map_err(|_| StorageError::NoDataFolder)?;
        Ok(DataFolder::at(platform.data_dir().join("mancala")))
    }

    /// A data folder at this path.
    pub fn at(root: impl Into<PathBuf>) -> DataFolder {
        DataFolder { root: root.into() }
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of saved games.
    pub fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    /// The folder of endgame tables.
    pub fn tables(&self) -> PathBuf {
        self.root.join("tables")
    }

    /// Claims a new file in [`DataFolder::games`], named by the date and time.
    ///
    /// # Errors
    /// The folder cannot be written.
    pub fn new_game(&self) -> Result<SaveFile, StorageError> {
        DataFolder::new_file(&self.games())
    }

    /// The folder of games that are kept for their variations and notes.
    pub fn studies(&self) -> PathBuf {
        self.root.join("studies")
    }

    /// Claims a file for a new study, as [`DataFolder::new_game`] does for a game.
    ///
    /// # Errors
    /// The folder cannot be written.
    pub fn new_study(&self) -> Result<SaveFile, StorageError> {
        DataFolder::new_file(&self.studies())
    }

    fn new_file(folder: &Path) -> Result<SaveFile, StorageError> {
        create_folder(folder)?;
        let stamp = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let mut name = format!("{stamp}.mancala");
        let mut taken = 1;
        loop {
            match SaveFile::create(&folder.join(&name), Existing::Keep) {
                Err(StorageError::Exists(_) | StorageError::InUse(_)) => taken += 1,
                claimed => return claimed,
            }
            name = format!("{stamp}-{taken}.mancala");
        }
    }

    /// Notes which game is being played, so that it is found even if it is saved elsewhere.
    ///
    /// # Errors
    /// The folder cannot be written.
    pub fn remember_game(&self, game: &Path) -> Result<(), StorageError> {
        self.write_text(LAST_GAME, &format!("{}\n", resolved(game).display()))
    }

    /// Whether this is the game that [`DataFolder::remember_game`] noted last.
    #[doc(hidden)]
    pub fn is_last_game(&self, game: &Path) -> bool {
        self.last_game() == Some(resolved(game))
    }

    fn last_game(&self) -> Option<PathBuf> {
        self.read_text(LAST_GAME).ok().flatten().map(|text| PathBuf::from(text.trim_end()))
    }

    /// The saved games, the most recently played first.
    pub fn saved_games(&self) -> Vec<PathBuf> {
        let listed = fs::read_dir(self.games()).into_iter().flatten().flatten();
        let mut games: Vec<PathBuf> = listed.map(|entry| resolved(&entry.path())).collect();
        games.retain(|path| Format::of_name(path) == Some(Format::Mancala));
        let last = self.last_game();
        games.extend(last.clone().filter(|last| last.is_file() && !games.contains(last)));
        games.sort_by_cached_key(|path| {
            let modified = path.metadata().and_then(|file| file.modified()).ok();
            Reverse((modified, last.as_ref() == Some(path), path.clone()))
        });
        games
    }

    /// The text of a small file in the folder, such as settings, or `None` if there is no such file.
    ///
    /// # Errors
    /// The file is there but cannot be read as text.
    pub fn read_text(&self, name: &str) -> Result<Option<String>, StorageError> {
        let path = self.root.join(name);
        match fs::read(&path) {
            Ok(bytes) => match text_of(&bytes) {
                text if text.contains('\0') => {
                    Err(StorageError::Damaged { path, source: RecordErrorKind::NotText.into() })
                }
                text => Ok(Some(text)),
            },
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
            Err(source) => Err(StorageError::read(&path, source)),
        }
    }

    /// Replaces a small file in the folder, whole or not at all.
    ///
    /// # Errors
    /// The folder cannot be written.
    pub fn write_text(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.write_for(Readers::Usual, name, text)
    }

    /// Replaces a small file with what `change` makes of its text, if it makes anything. Programs that
    /// do so at the same time take turns, so that neither's change is lost.
    ///
    /// # Errors
    /// The file cannot be read or written, another program holds it for seconds, or `change` fails.
    pub fn change_text<E: From<StorageError>>(
        &self,
        name: &str,
        change: impl FnOnce(&str) -> Result<Option<String>, E>,
    ) -> Result<(), E> {
        const PAUSE: Duration = Duration::from_millis(10);
        create_folder(&self.root)?;
        let mut pauses = 0..500;
        let _lock = loop {
            match Lock::acquire(&self.root.join(name)) {
                Err(StorageError::InUse(_)) if pauses.next().is_some() => std::thread::sleep(PAUSE),
                lock => break lock?,
            }
        };
        match change(&self.read_text(name)?.unwrap_or_default())? {
            Some(text) => Ok(self.write_text(name, &text)?),
            None => Ok(()),
        }
    }

    /// As [`DataFolder::write_text`], for secrets: on Unix, only its owner can ever read the file or
    /// its draft.
    ///
    /// # Errors
    /// The folder cannot be written.
    pub fn write_private_text(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.write_for(Readers::Owner, name, text)
    }

    fn write_for(&self, readers: Readers, name: &str, text: &str) -> Result<(), StorageError> {
        create_folder(&self.root)?;
        check_keeps_letters(&self.root.join(name), text)?;
        write_for(readers, &self.root.join(name), Existing::Replace, |file| {
            file.write_all(text.as_bytes())
        })
    }
}

fn create_folder(folder: &Path) -> Result<(), StorageError> {
    fs::create_dir_all(folder).map_err(|source| StorageError::write(folder, source))
}
