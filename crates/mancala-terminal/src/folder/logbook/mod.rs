//! The facts that the data folder holds: its saved games, its lessons, and `progress.txt`.

mod games;
mod line;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use games::{SavedResult, Spellings};
use line::{GameSide, HEADING, Line, VERSION, fingerprint, stated_version};
use mancala_ai::coach::{Mistake, Review};
use mancala_ai::stats::{Day, Facts, KeptMistake, PuzzleTry};
use mancala_core::storage::{self, DataFolder, StorageError};
use mancala_core::{Game, printable};
use mancala_words::{cause, say};

use super::LessonProgress;

const FILE: &str = "progress.txt";

/// Why the progress cannot be read or added to. Its file stays as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LogbookError {
    /// The file cannot be read or written.
    #[error("{}", cause(.0))]
    Storage(StorageError),
    /// The file has this later version.
    #[error("{}", needs_a_newer_release(*.0))]
    Newer(u32),
}

/// By hand, since a derived one would give the error as its own source, and it would be said twice.
impl From<StorageError> for LogbookError {
    fn from(error: StorageError) -> LogbookError {
        LogbookError::Storage(error)
    }
}

fn needs_a_newer_release(version: u32) -> String {
    say!("folder-newer-file", file = FILE, version)
}

/// What has been done in a data folder, by all front ends.
#[derive(Clone, Debug)]
pub struct Logbook {
    folder: DataFolder,
    today: Day,
    games: Vec<SavedResult>,
    entries: Vec<Line>,
    lessons: LessonProgress,
    faults: Vec<String>,
}

/// The entries of the file, and what is wrong with its other lines.
fn read_entries(text: &str) -> Result<(Vec<Line>, Vec<String>), LogbookError> {
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for (number, line) in (1_usize..).zip(text.lines().map(str::trim)) {
        match stated_version(line) {
            Some(version) if version > VERSION => return Err(LogbookError::Newer(version)),
            None if !line.is_empty() && !line.starts_with('#') => match Line::read(line) {
                Ok(entry) => entries.push(entry),
                Err(cause) => {
                    let fault = say!("folder-line-left-out", number, file = FILE, cause);
                    faults.push(printable(&fault));
                }
            },
            _ => {}
        }
    }
    Ok((entries, faults))
}

/// Adds the entries that `new` makes from those that are there. Every other line is kept.
fn add(folder: &DataFolder, new: impl FnOnce(&[Line]) -> Vec<Line>) -> Result<(), LogbookError> {
    folder.change_text(FILE, |text| {
        let added = new(&read_entries(text)?.0);
        let kept = match text.trim() {
            "" => format!("{HEADING} {VERSION}"),
            text => text.to_owned(),
        };
        let lines = kept.lines().map(str::to_owned).chain(added.iter().map(Line::to_string));
        Ok((!added.is_empty()).then(|| lines.map(|line| line + "\n").collect()))
    })
}

impl Logbook {
    /// Reads the folder. A game or a line that cannot be read costs only itself, and is named in
    /// [`Logbook::faults`].
    ///
    /// # Errors
    /// The progress or the lessons cannot be read at all.
    pub fn open(folder: &DataFolder, today: Day) -> Result<Logbook, LogbookError> {
        let (entries, faults) = read_entries(&folder.read_text(FILE)?.unwrap_or_default())?;
        let (folder, lessons) = (folder.clone(), LessonProgress::load(folder)?);
        let mut logbook = Logbook { folder, today, games: Vec::new(), entries, lessons, faults };
        for path in logbook.files() {
            if let Err(fault) = logbook.read_games(&path) {
                logbook.faults.push(printable(&fault));
            }
        }
        logbook.games.sort_by_key(|game| game.date);
        Ok(logbook)
    }

    /// The files of games, the most recently played last.
    fn files(&self) -> Vec<PathBuf> {
        let mut files = self.folder.saved_games();
        let mut known: BTreeSet<PathBuf> = files.iter().cloned().collect();
        for entry in self.entries.iter().rev() {
            if let Line::Games(_, path) = entry
                && let Ok(path) = path.canonicalize()
                && known.insert(path.clone())
            {
                files.push(path);
            }
        }
        files.reverse();
        files
    }

    fn read_games(&mut self, path: &Path) -> Result<(), String> {
        let date = games::date_of(path).unwrap_or(self.today);
        let import = storage::import(path, None).map_err(|error| cause(&error))?;
        for record in import.records {
            let game = SavedResult::of(&record, date);
            self.games.extend(game.map_err(|error| {
                say!(
                    "folder-fault-in-file",
                    path = path.display().to_string(),
                    cause = cause(&error)
                )
            })?);
        }
        Ok(())
    }

    /// What was left out, and why.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// The names that finished games were played under here, in order of their first game.
    pub fn players(&self) -> Vec<String> {
        self.spellings().in_order
    }

    fn spellings(&self) -> Spellings {
        let mut names = Spellings::default();
        for game in &self.games {
            for name in game.own.iter().filter_map(|&side| game.name(side)) {
                names.first(name);
            }
        }
        names
    }

    /// The facts of the player with this name, in any letter case; or of everybody here as one, who
    /// is South where two people played. Puzzles and lessons are always everybody's.
    pub fn facts(&self, player: Option<&str>) -> Facts {
        let mut facts = Facts::new(self.today);
        let played = || self.games.iter().filter_map(|game| Some((game, game.side_of(player)?)));
        let theirs: BTreeSet<GameSide> = played().map(|(_, of)| of).collect();
        let (mut accuracies, mut latest) = (BTreeMap::new(), BTreeMap::new());
        for entry in &self.entries {
            match *entry {
                Line::Puzzle(answer) => facts.puzzles.push(answer),
                Line::Accuracy(_, of, value, is_exact) => {
                    let known = accuracies.entry(of).or_insert((value, is_exact));
                    if is_exact || !known.1 {
                        *known = (value, is_exact);
                    }
                }
                Line::Mistake(date, of, mistake) if player.is_none() || theirs.contains(&of) => {
                    latest.insert((mistake.position, mistake.played), facts.mistakes.len());
                    facts.mistakes.push(KeptMistake::new(date, mistake));
                }
                Line::Retry(answer, mistake) => {
                    if let Some(&at) = latest.get(&(mistake.position, mistake.played)) {
                        facts.mistakes[at].tries.push(answer);
                    }
                }
                Line::Mistake(..) | Line::Practice(..) | Line::Games(..) => {}
            }
        }
        let mut names = self.spellings();
        for (saved, of) in played() {
            let mut game = saved.for_side(of.side, &mut names);
            if let Some(&(value, is_exact)) = accuracies.get(&of) {
                (game.accuracy, game.accuracy_exact) = (Some(value), is_exact);
            }
            facts.games.push(game);
        }
        facts.lessons = self.lessons.ids().to_vec();
        facts
    }

    /// Counts this game as the last that was finished, and returns whether it is among the saved ones.
    pub fn put_last(&mut self, game: &Game) -> bool {
        let wanted = fingerprint(game);
        let found = self.games.iter().rposition(|saved| saved.fingerprint == wanted);
        found.inspect(|&at| self.games[at..].rotate_left(1)).is_some()
    }

    /// Keeps the accuracy and the mistakes of the people here who played a game, if it is one of the
    /// finished games that were read. A second review replaces an accuracy that was an estimate.
    ///
    /// # Errors
    /// The progress cannot be read or written.
    pub fn note_review(&self, game: &Game, review: &Review) -> Result<(), LogbookError> {
        let fingerprint = fingerprint(game);
        let Some(saved) = self.games.iter().rfind(|saved| saved.fingerprint == fingerprint) else {
            return Ok(());
        };
        let is_same = |new: &Line, old: &Line| match (new, old) {
            (Line::Mistake(_, of, new), Line::Mistake(_, whose, old)) => (of, new) == (whose, old),
            _ => new == old,
        };
        let mut found = Vec::new();
        for &side in &saved.own {
            let (date, of) = (self.today, GameSide { fingerprint, side });
            let entry = |value| Line::Accuracy(date, of, value, review.exact);
            found.extend(review.accuracy[side].map(entry));
            let mistakes = review.mistakes(game, side).into_iter();
            found.extend(mistakes.map(|mistake| Line::Mistake(date, of, mistake)));
        }
        add(&self.folder, |known| {
            found.retain(|new| !known.iter().any(|old| is_same(new, old)));
            found
        })
    }

    /// Keeps the result of a puzzle.
    ///
    /// # Errors
    /// The progress cannot be read or written.
    pub fn note_puzzle(folder: &DataFolder, answer: PuzzleTry) -> Result<(), LogbookError> {
        add(folder, |_| vec![Line::Puzzle(answer)])
    }

    /// Keeps the first answer to a mistake that was posed again.
    ///
    /// # Errors
    /// The progress cannot be read or written.
    pub fn note_retry(
        folder: &DataFolder,
        mistake: Mistake,
        answer: PuzzleTry,
    ) -> Result<(), LogbookError> {
        add(folder, |_| vec![Line::Retry(answer, mistake)])
    }

    /// Keeps the first move that was tried in a study's position, if that is or was once a miss.
    ///
    /// # Errors
    /// The progress cannot be read or written.
    pub fn note_practice(
        folder: &DataFolder,
        tried: Mistake,
        answer: PuzzleTry,
    ) -> Result<(), LogbookError> {
        add(folder, |known| {
            let is_here = |line: &Line| matches!(line, Line::Practice(_, it) if it.position == tried.position);
            let matters = !answer.solved || known.iter().any(is_here);
            matters.then_some(Line::Practice(answer, tried)).into_iter().collect()
        })
    }

    /// The positions of studies that were missed, each with the answers since. One that was mastered
    /// starts afresh if it is missed again.
    ///
    /// # Errors
    /// The progress cannot be read.
    pub fn missed_in_studies(folder: &DataFolder) -> Result<Vec<KeptMistake>, LogbookError> {
        let mut missed = BTreeMap::<_, KeptMistake>::new();
        for entry in read_entries(&folder.read_text(FILE)?.unwrap_or_default())?.0 {
            let Line::Practice(answer, tried) = entry else { continue };
            match missed.get_mut(&tried.position).filter(|kept| kept.due().is_some()) {
                Some(kept) => kept.tries.push(answer),
                None if answer.solved => {}
                None => _ = missed.insert(tried.position, KeptMistake::new(answer.date, tried)),
            }
        }
        Ok(missed.into_values().collect())
    }

    /// Keeps the place of a file of games, if it lies outside the folder's own.
    pub(super) fn note_file(folder: &DataFolder, file: &Path) -> Result<(), LogbookError> {
        let Ok(file) = file.canonicalize() else { return Ok(()) };
        let is_inside = folder.games().canonicalize().ok().as_deref() == file.parent();
        if is_inside || file.to_str().is_none_or(|text| text.contains(char::is_control)) {
            return Ok(());
        }
        add(folder, |known| {
            let is_it = |entry: &Line| matches!(entry, Line::Games(_, path) if *path == file);
            if known.iter().any(is_it) { Vec::new() } else { vec![Line::Games(Day::today(), file)] }
        })
    }
}
