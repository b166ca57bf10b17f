//! `play`: its options, and setting up or finding the game.

mod entry;
mod sitting;

use std::path::PathBuf;

use anyhow::Result;
use mancala_ai::{Autosave, First, LocalSeries, ResumeError, Seat};
use mancala_core::storage::DataFolder;
use mancala_core::{Position, Rules, Side};
use sitting::Sitting;

use super::convert::existing;
use crate::args::{self, SearchArgs, seed_or_random};
use crate::failure::bad_input;
use crate::output::{Output, warn};

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// kalah (the default), avalanche, mangala or oware, with options such as kalah,stones=6
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Start from this position, such as "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// A name, computer, or computer:LEVEL with a level from 1 (beginner) to 6 (perfect) [default: you]
    #[arg(long, value_name = "WHO")]
    south: Option<Seat>,
    /// The same for North [default: computer:3, or you if South is the computer]
    #[arg(long, value_name = "WHO")]
    north: Option<Seat>,
    /// Who starts: south, north, or guess (which hand hides a stone) [default: the position's mover]
    #[arg(long)]
    first: Option<First>,
    /// Play a series of up to this odd number of games; the loser starts the next
    #[arg(long, value_name = "N")]
    best_of: Option<u16>,
    /// Deal the stones unevenly, the same for both players
    #[arg(long, conflicts_with = "position")]
    shuffle: bool,
    /// Decides the shuffle and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save to this file, rather than to a new one in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
    /// Go on with a saved game [default: the latest unfinished one]
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["rules", "position", "first", "best_of", "shuffle", "seed"])]
    #[expect(
        clippy::option_option,
        reason = "this is how clap says that a flag's value is optional"
    )]
    resume: Option<Option<PathBuf>>,
    /// Warn before a move that walks into a threat or throws away a win
    #[arg(long)]
    coach: bool,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    out.refuse_json("play")?;
    let mut autosave = Autosave::new(DataFolder::locate().ok());
    let local =
        if args.resume.is_some() { resumed(args, &mut autosave)? } else { new_series(args)? };
    let engine = args.search.engine(local.game().rules())?;
    if let Some(path) = &args.save {
        autosave.move_to(path, existing(args.force))?;
    }
    Sitting::new(local, autosave, &engine, args.search.limits(), args.coach, out).play()
}

fn new_series(args: &Args) -> Result<LocalSeries> {
    let (rules, seed) = (args.rules.unwrap_or_default(), seed_or_random(args.seed));
    let start = if args.shuffle {
        Position::shuffled(rules, seed)
    } else {
        args::start(rules, args.position.as_deref())?
    };
    let seats = Seat::pair(args.south.clone(), args.north.clone());
    LocalSeries::begin(start, seats, args.first, args.best_of.unwrap_or(1), seed).map_err(bad_input)
}

fn resumed(args: &Args, autosave: &mut Autosave) -> Result<LocalSeries> {
    let (mut local, notes) = autosave
        .resume(args.resume.as_ref().and_then(Option::as_deref))
        .map_err(|error| match error {
            ResumeError::Storage(error) => error.into(),
            error => bad_input(error),
        })?;
    notes.iter().for_each(warn);
    for (side, seat) in Side::BOTH.into_iter().zip([&args.south, &args.north]) {
        if let Some(seat) = seat {
            local.reseat(side, seat.clone());
        }
    }
    Ok(local)
}
