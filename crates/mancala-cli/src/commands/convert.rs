use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mancala_core::storage::{self, Existing, SaveFile};
use mancala_core::{Record, ogn};

use crate::args::{pick_game, read_games};
use crate::failure::bad_input;
use crate::output::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Mancala,
    Ogn,
}

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A .mancala or .ogn file (- for standard input)
    input: PathBuf,
    /// The file to write [default: standard output]
    output: Option<PathBuf>,
    /// The format to write [default: ogn if OUTPUT ends in .ogn, else mancala]
    #[arg(long)]
    to: Option<Format>,
    /// Convert only this game of a series, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Replace OUTPUT if it exists
    #[arg(long)]
    force: bool,
}

pub fn existing(force: bool) -> Existing {
    if force { Existing::Replace } else { Existing::Keep }
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    out.refuse_json("convert")?;
    let mut records = read_games(&args.input)?;
    if args.game.is_some() {
        records = vec![pick_game(&records, args.game)?.clone()];
    }
    let to_ogn = args
        .to
        .map_or(args.output.as_deref().is_some_and(storage::is_ogn_name), |to| to == Format::Ogn);
    let text = match &records[..] {
        [record] if to_ogn => ogn::write(record).map_err(bad_input)?,
        _ if to_ogn => {
            return Err(bad_input(format_args!(
                "an OGN file holds one game, and there are {}; pick one with --game",
                records.len()
            )));
        }
        _ => Record::write_all(&records),
    };
    let Some(path) = args.output.as_deref().filter(|path| *path != Path::new("-")) else {
        return out.raw(text);
    };
    let _claim = SaveFile::create(path, existing(args.force))?;
    Ok(storage::write_atomically(path, existing(args.force), |file| {
        file.write_all(text.as_bytes())
    })?)
}
