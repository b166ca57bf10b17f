//! The effects that touch the data folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use mancala_ai::{EngineOptions, LocalSeries};
use mancala_core::storage::{self, DataFolder, Existing, SaveFile, StorageError};
use mancala_core::{Game, Record};
use mancala_terminal::{Autosave, LessonProgress, Logbook, describe};
use mancala_words::stats::{Day, Stats};
use mancala_words::{self as words, say};

use super::document;
use super::seats::SeatFile;
use super::studies::Studies;
use crate::message::{Effect, Message, PlayerRecord, Progress, Reply, SavedGame};
use crate::online::Request;
use crate::settings::Settings;

const SETTINGS: &str = "tui.toml";
const COLLECTIONS: &str = "collections";
/// Keeps the list of saved games quick to open.
const MOST_LISTED: usize = 500;

pub struct Store {
    folder: Option<DataFolder>,
    pub autosave: Autosave,
    /// The explorer's files and folders, besides those in the data folder.
    pub collections: Vec<PathBuf>,
    seats: SeatFile,
}

impl Store {
    pub fn locate() -> Store {
        Store::new(DataFolder::locate().ok())
    }

    pub fn new(folder: Option<DataFolder>) -> Store {
        Store {
            autosave: Autosave::new(folder.clone()),
            folder,
            collections: Vec::new(),
            seats: SeatFile::default(),
        }
    }

    fn folder(&self) -> Result<DataFolder, StorageError> {
        self.folder.clone().ok_or(StorageError::NoDataFolder)
    }

    pub fn studies(&self) -> Studies<'_> {
        Studies(self.folder.as_ref())
    }

    pub fn engine_options(&self) -> EngineOptions {
        self.folder
            .iter()
            .fold(EngineOptions::new(), |options, folder| options.table_folder(folder.tables()))
    }

    /// The settings, and what is wrong with their file.
    pub fn settings(&self) -> (Settings, Option<String>) {
        let read = self.folder().map_err(Into::into).and_then(|at| document::read(&at, SETTINGS));
        read.unwrap_or_else(|error| (Settings::default(), Some(describe(&error))))
    }

    /// Writes only what changed, so that flags for one run and another window's choices stay out of it.
    fn write_settings(&self, old: &Settings, new: &Settings) -> Result<()> {
        let folder = self.folder()?;
        let mut stored = document::open(&folder, SETTINGS)?;
        let [old, new, usual] = [old, new, &Settings::default()].map(document::table_of);
        document::merge(&mut stored, &old?, &new?, &usual?);
        Ok(folder.write_text(SETTINGS, &stored.to_string())?)
    }

    /// Makes sure that a request for a seat can have its token kept, and gives a join its key.
    pub fn prepare(&mut self, request: &mut Request) -> Result<()> {
        let mut prepare = || match &mut *request {
            Request::Host { .. } => self.seats.check(&self.folder()?),
            Request::Join { link, key, .. } => {
                *key = self.seats.join_key(&self.folder()?, link)?;
                Ok(())
            }
            _ => Ok(()),
        };
        prepare().with_context(|| say!("tui-seat-not-taken"))
    }

    /// Saves a finished online game, unless it is there already.
    fn keep_record(&self, name: &str, record: Record) -> Result<()> {
        let folder = self.folder()?.games();
        std::fs::create_dir_all(&folder)?;
        let file = SaveFile::create(&folder.join(name), Existing::Keep);
        match file.and_then(|mut file| file.write(&[record])) {
            Err(StorageError::Exists(_) | StorageError::InUse(_)) => Ok(()),
            written => Ok(written?),
        }
    }

    /// Fails if the last save did.
    pub fn finish(self) -> Result<()> {
        self.folder.map_or(Ok(()), |folder| self.seats.finish(&folder))?;
        self.autosave.fault().map_or(Ok(()), |fault| {
            Err(anyhow!(say!("tui-game-lost", cause = words::cause(fault))))
        })
    }

    pub fn carry_out(&mut self, effect: Effect) -> Vec<Message> {
        self.try_effect(effect).unwrap_or_else(|error| vec![Message::Notice(describe(&error))])
    }

    fn try_effect(&mut self, effect: Effect) -> Result<Vec<Message>> {
        let reply = |reply| Ok(vec![Message::Stored(reply)]);
        match effect {
            Effect::Save(local) => {
                self.autosave.save(&local);
                if let Some(fault) = self.autosave.fault() {
                    return Err(anyhow!(say!("tui-game-not-saving", cause = words::cause(fault))));
                }
            }
            Effect::CloseGame => self.autosave = Autosave::new(self.folder.clone()),
            Effect::OpenGame(path) => {
                self.autosave = Autosave::new(self.folder.clone());
                let (local, notes) = self.autosave.resume(Some(&path))?;
                let notices = notes.iter().map(words::sentence).map(Message::Notice);
                return Ok(notices
                    .chain([Message::Stored(Reply::Opened(Box::new(local)))])
                    .collect());
            }
            Effect::ListGames { all } => return reply(Reply::Games(self.games(all))),
            Effect::ListStudies => return reply(Reply::Studies(Box::new(self.studies().shelf()?))),
            Effect::OpenStudy(path) => {
                let opened = self.studies().open(&path, None)?;
                let notice = opened.notes.first().map(words::sentence).map(Message::Notice);
                return Ok(notice
                    .into_iter()
                    .chain([Message::Stored(Reply::Study(opened))])
                    .collect());
            }
            Effect::SaveStudy(file, records) => {
                self.studies()
                    .save(&file, &records)
                    .with_context(|| say!("tui-study-not-saved"))?;
            }
            Effect::ListCollections => {
                let own = self.folder.iter().flat_map(DataFolder::saved_games);
                let added = self.folder.iter().map(|folder| folder.root().join(COLLECTIONS));
                let added =
                    added.filter(|it| it.read_dir().is_ok_and(|mut it| it.next().is_some()));
                return reply(Reply::Collections(
                    own.chain(added).chain(self.collections.clone()).collect(),
                ));
            }
            Effect::KeepRecord { name, record } => {
                self.keep_record(&name, *record).with_context(|| say!("tui-record-not-saved"))?;
            }
            Effect::SaveSettings { old, new } => self.write_settings(&old, &new)?,
            Effect::Lessons(None) => {
                return reply(Reply::Lessons(LessonProgress::load(&self.folder()?)?));
            }
            Effect::Lessons(Some(lesson)) => {
                drop(LessonProgress::finish(&self.folder()?, &lesson)?);
            }
            Effect::ReadRecord { player, ending } => {
                return self.read_record(player.as_deref(), ending.as_deref());
            }
            Effect::Keep(progress) => {
                self.keep(progress).with_context(|| say!("tui-progress-not-kept"))?;
            }
            Effect::ListSeats => {
                let read = self.folder.as_ref().map(|folder| self.seats.read(folder));
                let (seats, fault) = read.unwrap_or_default();
                let notice = fault.map(Message::Notice);
                return Ok(notice
                    .into_iter()
                    .chain([Message::Stored(Reply::Seats(seats))])
                    .collect());
            }
            Effect::KeepSeat(seat) => {
                self.seats
                    .keep(&self.folder()?, *seat)
                    .with_context(|| say!("tui-seat-not-saved"))?;
            }
            Effect::ForgetKey(key) => self.seats.forget_key(&self.folder()?, &key)?,
            Effect::Think(..)
            | Effect::Speak(_)
            | Effect::Online(_)
            | Effect::Suspend
            | Effect::Quit => {}
        }
        Ok(Vec::new())
    }

    fn read_record(&self, player: Option<&str>, ending: Option<&Game>) -> Result<Vec<Message>> {
        let mut logbook = Logbook::open(&self.folder()?, Day::today())?;
        let fault = match ending {
            Some(game) if !logbook.put_last(game) => return Ok(Vec::new()),
            Some(_) => None,
            None => logbook.faults().first().map(|fault| Message::Notice(words::sentence(fault))),
        };
        let facts = logbook.facts(player);
        let stats = Stats::new(&facts);
        let due = stats.mistakes.due.iter().map(|&at| facts.mistakes[at].mistake).collect();
        let record = PlayerRecord { stats, due, players: logbook.players() };
        Ok(fault.into_iter().chain([Message::Stored(Reply::Record(Box::new(record)))]).collect())
    }

    fn keep(&self, progress: Progress) -> Result<()> {
        let folder = self.folder()?;
        Ok(match progress {
            Progress::Puzzle(answer) => Logbook::note_puzzle(&folder, answer),
            Progress::Retry(mistake, answer) => Logbook::note_retry(&folder, mistake, answer),
            Progress::Practice(tried, answer) => Logbook::note_practice(&folder, tried, answer),
            Progress::Review(reviewed) => {
                Logbook::open(&folder, Day::today())?.note_review(&reviewed.0, &reviewed.1)
            }
        }?)
    }

    fn games(&self, all: bool) -> Vec<SavedGame> {
        let read = |path: &Path| -> Result<LocalSeries> {
            Ok(LocalSeries::resume(storage::import(path, None)?.records)?)
        };
        let paths = self.folder.iter().flat_map(DataFolder::saved_games).take(MOST_LISTED);
        let mut games = paths.map(|path| SavedGame {
            contents: read(&path).map_err(|error| describe(&error)),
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
