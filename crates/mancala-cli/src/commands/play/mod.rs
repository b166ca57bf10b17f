//! `play`: its options, and setting up or finding the game.

mod entry;
mod saver;
mod sitting;

use std::path::{Path, PathBuf};

use anyhow::Result;
use mancala_ai::{Level, LocalSeries, Seat};
use mancala_core::storage::{self, DataFolder, SaveFile};
use mancala_core::{BySide, Position, Rules, Series, Side, Stage};
use saver::Saver;
use sitting::Sitting;

use super::convert::{existing, is_ogn_name};
use crate::args::{self, SearchArgs, seed_or_random};
use crate::failure::bad_input;
use crate::output::{Output, warn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum First {
    South,
    North,
    /// One player hides a stone in a hand, and a right guess chooses who starts
    Guess,
}

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// kalah (the default), avalanche, mangala or oware, with options such as kalah,stones=6
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Start from this position, such as "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// A name, or computer[:LEVEL] with a level from 1 (beginner) to 6 (perfect) [default: you]
    #[arg(long, value_name = "WHO")]
    south: Option<Seat>,
    /// The same for North [default: computer:3, or you if South is the computer]
    #[arg(long, value_name = "WHO")]
    north: Option<Seat>,
    /// Who starts [default: south, or the position's mover]
    #[arg(long, ignore_case = true)]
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
    let (mut local, resumed_file) = match &args.resume {
        Some(file) => resume(&file.clone().map_or_else(latest_unfinished, Ok)?)?,
        None => (new_series(args)?, None),
    };
    for (side, seat) in Side::BOTH.into_iter().zip([&args.south, &args.north]) {
        if let Some(seat) = seat {
            local.reseat(side, seat.clone());
        }
    }
    let engine = args.search.engine(local.game().rules())?;
    let is_same_file = |path: &Path| resumed_file.as_ref().is_some_and(|file| file.path() == path);
    let file = match args.save.as_deref().filter(|path| !is_same_file(path)) {
        Some(path) => Some(SaveFile::create(path, existing(args.force))?),
        None => resumed_file,
    };
    Sitting::new(local, Saver::new(file), &engine, args.search.limits(), args.coach, out).play()
}

fn new_series(args: &Args) -> Result<LocalSeries> {
    let (rules, seed) = (args.rules.unwrap_or_default(), seed_or_random(args.seed));
    let start = if args.shuffle {
        Position::shuffled(rules, seed)
    } else {
        args::start(rules, args.position.as_deref())?
    };
    let south = args.south.clone().unwrap_or(Seat::Person(String::new()));
    let opponent = if south.level().is_some() {
        Seat::Person(String::new())
    } else {
        Seat::Computer(Level::default())
    };
    let seats = BySide { south, north: args.north.clone().unwrap_or(opponent) };
    let best_of = args.best_of.unwrap_or(1);
    let series = match args.first {
        None => Series::new(start, best_of),
        Some(First::South) => Series::new(start.with_mover(Side::South), best_of),
        Some(First::North) => Series::new(start.with_mover(Side::North), best_of),
        Some(First::Guess) => Series::with_guess(start, best_of, LocalSeries::hider(&seats)),
    };
    Ok(LocalSeries::new(series.map_err(bad_input)?, seats, seed))
}

/// The game and its file. An OGN file is left as it is, and the game goes on in a new one.
fn resume(path: &Path) -> Result<(LocalSeries, Option<SaveFile>)> {
    let (file, import) = SaveFile::open(path)?;
    import.notes.iter().for_each(warn);
    let local = LocalSeries::resume(import.records);
    let local = local.map_err(|error| {
        bad_input(format_args!("cannot go on with {}: {error}", path.display()))
    })?;
    Ok((local, (!is_ogn_name(path)).then_some(file)))
}

/// A damaged save is not passed over, or an older game would be resumed in its place unnoticed.
fn latest_unfinished() -> Result<PathBuf> {
    for path in DataFolder::locate()?.saved_games() {
        let local = LocalSeries::resume(storage::read_games(&path)?.records);
        if !local.is_ok_and(|local| matches!(local.series().stage(), Stage::Over { .. })) {
            return Ok(path);
        }
    }
    Err(bad_input("there is no unfinished game to go on with; `mancala play` starts a new one"))
}
