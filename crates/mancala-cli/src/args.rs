//! Options that several commands share.

use std::error::Error;
use std::fmt::Debug;
use std::ops::RangeBounds;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use mancala_ai::tablebase::{self, TableError};
use mancala_ai::{Engine, EngineOptions, Limits};
use mancala_core::storage::DataFolder;
use mancala_core::{Game, Reading, Record, Rules};
use mancala_terminal::{heading, rules_help};
use mancala_words::{self as words, key, say};

use crate::failure::{bad_input, blame_input, refused};
use crate::output::warn;

/// A position: a saved game, a typed board or the start, with any moves played from there.
#[derive(Debug, clap::Args)]
pub struct BoardArgs {
    #[arg(conflicts_with = "position", help = say!("cli-help-common-file"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "R", help = rules_help())]
    rules: Option<Rules>,
    #[arg(long, value_name = "P", help = say!("cli-help-common-position"))]
    pub position: Option<String>,
    #[arg(long, help = say!("cli-help-common-moves"))]
    moves: Option<String>,
    #[arg(long, value_name = "N", help = say!("cli-help-common-ply"))]
    ply: Option<usize>,
}

impl BoardArgs {
    pub fn game(&self) -> Result<Game> {
        self.game_from(self.position.as_deref())
    }

    /// The game, with this text in place of `--position`.
    pub fn game_from(&self, position: Option<&str>) -> Result<Game> {
        if let Some(InFile { game, .. }) = self.in_file()? {
            return Ok(game);
        }
        let reading =
            Reading::typed(position, self.moves.as_deref(), self.rules).map_err(refused)?;
        words::notes(&reading.notes).iter().for_each(warn);
        Ok(self
            .ply_of(&reading.game)?
            .map_or_else(|| reading.game.clone(), |ply| reading.game.at_ply(ply)))
    }

    /// The place that is meant in the file, if one is named.
    pub fn in_file(&self) -> Result<Option<InFile>> {
        let Some(file) = &self.file else { return Ok(None) };
        let record = pick_game(&read_games(file, self.rules)?, None)?.clone();
        let (whole, ply) = (record.game(), self.ply_of(record.game())?);
        // A result that is only stated leaves the last position there to be studied.
        let is_forfeit = whole.outcome().is_some_and(|outcome| outcome.reason.is_forfeit());
        let mut game = if is_forfeit && ply.is_none() {
            whole.clone()
        } else {
            whole.at_ply(ply.unwrap_or(usize::MAX))
        };
        let played = game.play_text(self.moves.as_deref().unwrap_or_default());
        played.map_err(|error| bad_input(say!("cli-in-moves", cause = words::cause(&error))))?;
        let is_whole = ply.is_none() && game.ply() == whole.ply();
        Ok(Some(InFile { record, game, is_whole }))
    }

    fn ply_of(&self, game: &Game) -> Result<Option<usize>> {
        match self.ply {
            Some(ply) if ply > game.ply() => {
                Err(bad_input(say!("cli-ply-past-end", ply, last = game.ply())))
            }
            ply => Ok(ply),
        }
    }
}

pub struct InFile {
    pub record: Record,
    pub game: Game,
    /// Whether `game` has the record's moves, no more and no fewer.
    pub is_whole: bool,
}

pub fn read_games(file: &Path, rules: Option<Rules>) -> Result<Vec<Record>> {
    let import = mancala_terminal::import(file, rules).map_err(blame_input)?;
    words::notes(&import.notes).iter().for_each(warn);
    Ok(import.records)
}

/// The game with this number from 1, or else the last.
pub fn pick_game(records: &[Record], number: Option<usize>) -> Result<&Record> {
    let number = number.unwrap_or(records.len());
    let found = number.checked_sub(1).and_then(|index| records.get(index));
    found.ok_or_else(|| bad_input(say!("cli-no-such-game", number, games = records.len())))
}

/// What a search may use.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = heading(key!("cli-heading-engine")))]
pub struct SearchArgs {
    #[arg(long, value_name = "N", value_parser = within::<u16>(1..=Limits::MAX_THREADS as u64), help = say!("cli-help-common-threads"))]
    pub threads: Option<u16>,
    #[arg(long, value_name = "MIB", value_parser = within::<u64>(EngineOptions::LEAST_MEMORY_MIB..u64::MAX), help = say!("cli-help-common-memory"))]
    pub memory: Option<u64>,
    #[arg(long, value_name = "STONES", value_parser = within::<u32>(0..=127), help = say!("cli-help-common-table"))]
    table: Option<u32>,
    #[arg(long, help = say!("cli-help-common-no-book"))]
    pub no_book: bool,
}

impl SearchArgs {
    pub fn limits(&self) -> Limits {
        threads(self.threads)
    }

    /// The threads for each of so many searches that run at once.
    pub fn threads_for_each(&self, searches: u16) -> u16 {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.unwrap_or((cores.min(Limits::MAX_THREADS) as u16 / searches).max(1))
    }

    pub fn engine(&self, rules: Rules) -> Result<Engine> {
        self.engine_within(EngineOptions::DEFAULT_MEMORY_MIB, rules)
    }

    /// The engine, with this memory unless the options or a stored table ask for another amount.
    pub fn engine_within(&self, usual_mib: u64, rules: Rules) -> Result<Engine> {
        let spare = EngineOptions::spare_memory_mib().unwrap_or(u64::MAX);
        if let Some(asked) = self.memory.filter(|&asked| asked > spare) {
            warn(say!("cli-memory-short", spare, asked));
        }
        let mut options =
            EngineOptions::new().book(!self.no_book).memory_mib(self.memory.unwrap_or(usual_mib));
        let mut stored = None;
        if let Ok(folder) = DataFolder::locate() {
            stored = tablebase::inspect(&tablebase::path(&folder.tables(), rules))
                .ok()
                .map(|table| table.stones);
            options = options.table_folder(folder.tables());
        }
        let fits = |options: &EngineOptions, stones| stones <= options.largest_table(rules);
        if let Some(stones) =
            self.table.or(stored).filter(|&stones| self.memory.is_none() && !fits(&options, stones))
        {
            let sizes = std::iter::successors(Some(usual_mib), |mib| Some(mib + mib / 4)).take(60);
            let mut larger = sizes.map(|mib| options.clone().memory_mib(mib));
            options = larger.find(|larger| fits(larger, stones)).unwrap_or(options.clone());
        }
        match self.table {
            Some(stones) if !fits(&options, stones) => {
                let most = options.clone().memory_mib(spare);
                Err(bad_input(if fits(&most, stones) {
                    say!("cli-table-over-allowed", stones, largest = options.largest_table(rules))
                } else {
                    say!("cli-table-over-spare", stones, spare, largest = most.largest_table(rules))
                }))
            }
            Some(stones) => Ok(Engine::new(options.table_stones(stones))),
            None => Ok(Engine::new(options)),
        }
    }
}

pub fn threads(threads: Option<u16>) -> Limits {
    threads
        .map_or_else(|| Limits::new().all_cores(), |threads| Limits::new().threads(threads.into()))
}

/// Tells of stored tables that the engine found damaged.
pub fn report_table_faults(engine: &Engine) {
    for fault in engine.take_table_faults() {
        let is_newer =
            matches!(&fault, TableError::File { fault, .. } if fault.is_from_a_newer_release());
        let cause = words::cause(&fault);
        warn(if is_newer {
            say!("cli-table-ignored", cause)
        } else {
            say!("cli-table-ignored-rebuild", cause)
        });
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| say!("cli-not-seconds"))
}

/// Reads a whole number in this range. Clap's own reader complains only in English.
pub fn within<T: TryFrom<u64>>(
    range: impl RangeBounds<u64> + Debug + Clone,
) -> impl Fn(&str) -> Result<T, Box<dyn Error + Send + Sync>> + Clone {
    move |text| {
        let number: u64 = text.parse()?;
        let fitting = T::try_from(number).ok().filter(|_| range.contains(&number));
        Ok(fitting.ok_or_else(|| say!("cli-out-of-range", number, range = format!("{range:?}")))?)
    }
}

pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(mancala_ai::fresh_seed)
}
