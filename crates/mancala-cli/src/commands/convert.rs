use std::path::{Path, PathBuf};

use anyhow::Result;
use mancala_core::storage::{Existing, SaveFile};
use mancala_core::{Format, Record, Rules, Step, Visit, printable_lines};
use mancala_words::say;

use crate::args::{pick_game, read_games};
use crate::failure::{bad_input, refused};
use crate::output::{Output, warn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum To {
    Mancala,
    Ogn,
    Pgn,
}

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(help = say!("cli-help-convert-input"))]
    input: PathBuf,
    #[arg(help = say!("cli-help-convert-output"))]
    output: Option<PathBuf>,
    #[arg(long, help = say!("cli-help-convert-format"))]
    to: Option<To>,
    #[arg(long, value_name = "R", help = say!("cli-help-rules-of-file"))]
    rules: Option<Rules>,
    #[arg(long, value_name = "N", help = say!("cli-help-convert-game"))]
    game: Option<usize>,
    #[arg(long, help = say!("cli-help-convert-force"))]
    force: bool,
}

pub fn existing(force: bool) -> Existing {
    if force { Existing::Replace } else { Existing::Keep }
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    out.refuse_json("convert")?;
    let mut records = read_games(&args.input, args.rules)?;
    if args.game.is_some() {
        records = vec![pick_game(&records, args.game)?.clone()];
    }
    let path = args.output.as_deref().filter(|path| *path != Path::new("-"));
    let named = path.and_then(Format::of_name);
    let asked = args.to.map(|to| match to {
        To::Mancala => Format::Mancala,
        To::Ogn => Format::Ogn,
        To::Pgn => Format::Pgn,
    });
    if let (Some(named), Some(asked)) = (named, asked)
        && named != asked
    {
        let (named, asked) = (named.extension(), asked.extension());
        return Err(bad_input(say!("cli-convert-wrong-ending", asked, named)));
    }
    let format = asked.or(named).unwrap_or(Format::Mancala);
    if format == Format::Ogn && records.len() > 1 {
        return Err(bad_input(say!("cli-convert-one-game", games = records.len())));
    }
    let text = format.write(&records).map_err(refused)?;
    if format == Format::Ogn && has_inner_bracket(&records[0]) {
        warn(say!("cli-convert-brackets"));
    }
    let Some(path) = path else { return print(&text, out) };
    let file = SaveFile::create(path, existing(args.force))?;
    let mut file = if asked.is_some() { file.in_format(format) } else { file };
    Ok(file.write(&records)?)
}

fn has_inner_bracket(record: &Record) -> bool {
    let mut found = false;
    record.walk(|step| {
        if let Step::Move(visit @ Visit { depth: 1.., .. }) = step {
            let annotation = record.annotation(visit.node);
            found |=
                visit.depth > 1 || annotation.note.contains(')') || annotation.intro.contains(')');
        }
    });
    found
}

/// A comment may hold characters that steer a terminal.
fn print(text: &str, out: &Output) -> Result<()> {
    let shown = printable_lines(text);
    if shown != text {
        warn(say!("cli-convert-controls"));
    }
    out.raw(shown)
}
