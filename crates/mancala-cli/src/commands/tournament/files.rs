//! A tournament on disk. Every write is whole or absent, and programs that change one take turns.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Result;
use mancala_core::storage::{DataFolder, Existing, StorageError, write_atomically};
use mancala_service::error::Error;
use mancala_service::limits::LARGEST_TOURNAMENT;
use mancala_service::tournament::{Format, Tournament, decode};
use mancala_words::say;

use super::args::Export;
use crate::commands::convert::existing;
use crate::failure::bad_input;
use crate::output::shown;

/// What the service refuses is a fault in the input.
#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
pub fn refusal(error: Error) -> anyhow::Error {
    bad_input(error.to_string())
}

fn bytes(path: &Path) -> Result<Vec<u8>, StorageError> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to refuse a file, however large it is.
    let read = |file: File| file.take(LARGEST_TOURNAMENT as u64 + 1).read_to_end(&mut bytes);
    let failure = |source| StorageError::Read { path: path.to_owned(), source };
    File::open(path).and_then(read).map_err(failure)?;
    Ok(bytes)
}

pub fn read<T>(path: &Path, parse: fn(&str) -> Result<T, Error>) -> Result<T> {
    let file = shown(path);
    let blame =
        |error: Error| bad_input(say!("cli-tournament-in-file", file, cause = error.to_string()));
    let bytes = bytes(path)?;
    if bytes.len() > LARGEST_TOURNAMENT {
        return Err(blame(Error::too_large(LARGEST_TOURNAMENT)));
    }
    decode(&bytes).and_then(|text| parse(&text)).map_err(blame)
}

pub fn write(path: &Path, text: &str, existing: Existing) -> Result<()> {
    Ok(write_atomically(path, existing, |file| file.write_all(text.as_bytes()))?)
}

/// The tournament after the change.
pub fn change(path: &Path, how: impl FnOnce(&mut Tournament) -> Result<()>) -> Result<Tournament> {
    let failure = |source| StorageError::Read { path: path.to_owned(), source };
    let real = path.canonicalize().map_err(failure)?;
    let name = real.file_name().and_then(|name| name.to_str());
    let (Some(folder), Some(name), true) = (real.parent(), name, real.is_file()) else {
        return Err(bad_input(say!("tournament-not-one")));
    };
    let mut tournament = Tournament::default();
    DataFolder::at(folder).change_text(name, |_| {
        tournament = read(path, Tournament::read_own)?;
        how(&mut tournament)?;
        anyhow::Ok(Some(tournament.write()))
    })?;
    Ok(tournament)
}

pub fn export(args: &Export) -> Result<()> {
    let format = match args.out.extension().map(std::ffi::OsStr::to_ascii_lowercase) {
        Some(ending) if ending == "csv" => Format::Csv,
        Some(ending) if ending == "trf" => Format::Trf,
        Some(ending) if ending == "html" || ending == "htm" => Format::Html,
        _ => return Err(bad_input(say!("cli-tournament-ending", file = shown(&args.out)))),
    };
    if format != Format::Html && (args.round.number.is_some() || !args.sheets.is_empty()) {
        return Err(bad_input(say!("cli-tournament-only-html")));
    }
    let tournament = read(&args.file.path, Tournament::read)?;
    let text = tournament.export(format, &args.sheets, args.round.number).map_err(refusal)?;
    let is_an_export = args.out.is_file()
        && bytes(&args.out).is_ok_and(|old| format.wrote(&String::from_utf8_lossy(&old)));
    write(&args.out, &text, existing(args.force || is_an_export))
}
