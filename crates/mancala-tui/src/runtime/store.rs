//! The effects that touch the data folder.

use std::path::Path;

use anyhow::{Result, anyhow};
use mancala_ai::coach::LessonProgress;
use mancala_ai::{Autosave, EngineOptions, LocalSeries};
use mancala_core::storage::{self, DataFolder, StorageError};

use crate::app::{Effect, Message, Reply, SavedGame};
use crate::online::{Seat, Seats};
use crate::settings::Settings;

const SETTINGS: &str = "tui.toml";
const SEATS: &str = "seats.toml";
/// Keeps the list of saved games quick to open.
const MOST_LISTED: usize = 500;

pub struct Store {
    folder: Option<DataFolder>,
    autosave: Autosave,
}

impl Store {
    pub fn locate() -> Store {
        Store::new(DataFolder::locate().ok())
    }

    pub fn new(folder: Option<DataFolder>) -> Store {
        Store { autosave: Autosave::new(folder.clone()), folder }
    }

    fn folder(&self) -> Result<&DataFolder, StorageError> {
        self.folder.as_ref().ok_or(StorageError::NoDataFolder)
    }

    pub fn engine_options(&self) -> EngineOptions {
        self.folder
            .iter()
            .fold(EngineOptions::new(), |options, folder| options.table_folder(folder.tables()))
    }

    /// The settings, or the defaults and the reason why.
    pub fn settings(&self) -> (Settings, Option<String>) {
        self.read_settings().map_or_else(
            |error| (Settings::default(), Some(error.to_string())),
            |settings| (settings, None),
        )
    }

    fn read_settings(&self) -> Result<Settings> {
        let text = self.folder()?.read_text(SETTINGS)?.unwrap_or_default();
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map_or(1, |span| {
                text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1
            });
            anyhow!("{SETTINGS} is ignored and left as it is; line {line}: {}", error.message())
        })
    }

    /// Writes only what changed, so that flags for one run and another window's choices stay out of it.
    fn write_settings(&self, old: &Settings, new: &Settings) -> Result<()> {
        let (old, mut stored) =
            (toml::Table::try_from(old)?, toml::Table::try_from(self.read_settings()?)?);
        stored.extend(
            toml::Table::try_from(new)?
                .into_iter()
                .filter(|(key, value)| old.get(key) != Some(value)),
        );
        Ok(self.folder()?.write_text(SETTINGS, &stored.to_string())?)
    }

    /// Opens this saved game, or else the latest unfinished one.
    pub fn open(&mut self, path: Option<&Path>) -> Result<LocalSeries> {
        self.autosave = Autosave::new(self.folder.clone());
        Ok(self.autosave.resume(path)?.0)
    }

    /// Fails if the last save did.
    pub fn finish(self) -> Result<()> {
        self.autosave
            .fault()
            .map_or(Ok(()), |fault| Err(anyhow!("the game was not saved: {fault}")))
    }

    pub fn carry_out(&mut self, effect: Effect) -> Option<Message> {
        self.try_effect(effect).map_or_else(
            |error| Some(Message::Notice(error.to_string())),
            |reply| reply.map(Message::Stored),
        )
    }

    fn try_effect(&mut self, effect: Effect) -> Result<Option<Reply>> {
        match effect {
            Effect::Save(local) => {
                self.autosave.save(&local);
                self.autosave
                    .fault()
                    .map_or(Ok(()), |fault| Err(anyhow!("The game is not being saved: {fault}")))?;
            }
            Effect::CloseGame => self.autosave = Autosave::new(self.folder.clone()),
            Effect::OpenGame(path) => return Ok(Some(Reply::Opened(self.open(Some(&path))?))),
            Effect::ListGames { all } => return Ok(Some(Reply::Games(self.games(all)))),
            Effect::SaveSettings { old, new } => self.write_settings(&old, &new)?,
            Effect::Lessons(None) => {
                return Ok(Some(Reply::Lessons(LessonProgress::load(self.folder()?)?)));
            }
            Effect::Lessons(Some(lesson)) => drop(LessonProgress::finish(self.folder()?, &lesson)?),
            Effect::Seats(new) => {
                return Ok(Some(Reply::Seats(self.seats(new.map(|seat| *seat))?)));
            }
            Effect::Think(..) | Effect::Online(_) | Effect::Suspend | Effect::Quit => {}
        }
        Ok(None)
    }

    fn seats(&self, new: Option<Seat>) -> Result<Seats> {
        let text = self.folder()?.read_text(SEATS)?.unwrap_or_default();
        let mut file: Seats = toml::from_str(&text).map_err(|error| {
            anyhow!("{SEATS} is ignored and left as it is: {}", error.message())
        })?;
        let has_changed = new.is_some() || file.key.is_empty();
        if file.key.is_empty() {
            file.key = format!("{:x}{:x}", getrandom::u64()?, getrandom::u64()?);
        }
        if let Some(new) = new {
            file.seat.retain(|old| !(old.is_in(&new.server, &new.game) && old.side == new.side));
            file.seat.insert(0, new);
        }
        if has_changed {
            self.folder()?.write_text(SEATS, &toml::to_string(&file)?)?;
            // The tokens in it let anybody move.
            #[cfg(unix)]
            std::fs::set_permissions(
                self.folder()?.root().join(SEATS),
                std::os::unix::fs::PermissionsExt::from_mode(0o600),
            )?;
        }
        Ok(file)
    }

    fn games(&self, all: bool) -> Vec<SavedGame> {
        let read = |path: &Path| -> Result<LocalSeries> {
            Ok(LocalSeries::resume(storage::read_games(path)?.records)?)
        };
        let paths = self.folder.iter().flat_map(DataFolder::saved_games).take(MOST_LISTED);
        let mut games = paths.map(|path| SavedGame {
            contents: read(&path).map_err(|error| error.to_string()),
            path,
        });
        if all {
            games.collect()
        } else {
            games
                .find(|game| !game.contents.as_ref().is_ok_and(LocalSeries::is_over))
                .into_iter()
                .collect()
        }
    }
}
