//! Files and folders of games, read into an index of openings.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mancala_ai::Stop;
use mancala_core::openings::{Example, Openings, Tally};
use mancala_core::storage::StorageError;
use mancala_core::{Games, Note, Rules, Side, decode, printable};
use mancala_words::{self as words, say};

use crate::describe;
use crate::locale::percentage;

/// Well over a million games.
const LARGEST_FILE: u64 = 1 << 30;

/// News from [`read`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// So many different games have been read.
    Read { games: usize },
    /// A game was there already.
    Duplicate,
    /// What is wrong with a file or a game, and where, as a clause.
    Fault(String),
}

/// Indexes these files and folders, until `stop`. `rules` serve for a game that names none. A bad
/// game is reported, and so is a bad file, unless it was named and cannot be opened.
pub fn read(
    paths: &[PathBuf],
    rules: Option<Rules>,
    stop: &Stop,
    report: &mut dyn FnMut(Report),
) -> Result<Openings> {
    let mut openings = Openings::new();
    for path in game_files(paths)?.iter().take_while(|_| !stop.is_stopped()) {
        let bytes = match bytes_at(path) {
            Ok(bytes) => bytes,
            Err(error) if paths.contains(path) => return Err(error),
            Err(error) => {
                report(Report::Fault(describe(&error)));
                continue;
            }
        };
        let (file, (text, has_unread_text)) = (shown(path), decode(&bytes));
        let before = openings.games().len();
        let games = Games::new(&text, rules).take_while(|_| !stop.is_stopped());
        for (number, found) in (1_usize..).zip(games) {
            report(match found.record {
                Ok(record) if openings.add(&record, &file, number, found.line) => {
                    Report::Read { games: openings.games().len() }
                }
                Ok(_) => Report::Duplicate,
                Err(error) => {
                    let cause = words::cause(&error);
                    Report::Fault(say!("openings-in-game", file, number, cause))
                }
            });
        }
        if has_unread_text && openings.games().len() > before {
            let cause = words::notes(&[Note::NotUtf8]).concat();
            report(Report::Fault(say!("openings-in-file", file, cause)));
        }
    }
    Ok(openings)
}

fn bytes_at(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |source| StorageError::Read { path: path.to_owned(), source };
    let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    // A pipe does not tell its size.
    let size = match file.metadata().map_err(unreadable)?.len() {
        ..=LARGEST_FILE => {
            file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64
        }
        size => size,
    };
    if size > LARGEST_FILE {
        let cause = say!("bad-record-too-large", most = LARGEST_FILE >> 20);
        bail!(say!("openings-in-file", file = shown(path), cause));
    }
    Ok(bytes)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// These files, and those in these folders and below, in order of name. Hidden ones are left out.
pub fn game_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let found = if path.is_dir() { files_in(path)? } else { vec![path.clone()] };
        if found.is_empty() {
            bail!(say!("cli-review-empty-folder", folder = shown(path)));
        }
        files.extend(found);
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.clone()));
    Ok(files)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut files = Vec::new();
    for entry in
        entries.with_context(|| say!("cli-review-unreadable-folder", folder = shown(folder)))?
    {
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path())?);
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// The mover's share of the points, such as "54%"; empty if no game has a result.
pub fn score(tally: &Tally) -> String {
    tally.score().map(|score| percentage(100.0 * score, 0)).unwrap_or_default()
}

/// A game's players, result and date, for a list.
pub fn example(openings: &Openings, example: &Example) -> [String; 3] {
    let entry = &openings.games()[example.game].entry;
    let name = |side| match entry.names[side].as_str() {
        "" => words::side_name(side),
        name => name.to_owned(),
    };
    let [south, north] = Side::BOTH.map(name);
    let result = match entry.outcome.map(|outcome| outcome.winner) {
        None => "*",
        Some(None) => "1/2",
        Some(Some(Side::South)) => "1-0",
        Some(Some(Side::North)) => "0-1",
    };
    [say!("openings-players", south, north), result.to_owned(), entry.date_text()]
}
