//! The solver, the levels and the coach. What they find crosses as the command line's JSON.

use std::path::PathBuf;
use std::time::Duration;

use mancala_ai::tablebase::TableInfo;
use mancala_ai::{EngineOptions, Level, Limits, Scope, Stop};
use mancala_core::MoveError;
use mancala_core::storage::DataFolder;
use mancala_words::Names;
use mancala_words::coach::{Advice, Review};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use serde_json::json;

use crate::game::{Game, Written};
use crate::{interruptibly, refused};

/// Seconds and nodes.
type Budget = (Option<f64>, Option<u64>);

#[pyclass(module = "mancala._core", frozen)]
pub struct Engine {
    engine: mancala_ai::Engine,
    limits: Limits,
}

fn table_folder(given: Option<PathBuf>) -> Option<PathBuf> {
    given.or_else(|| DataFolder::locate().ok().map(|folder| folder.tables()))
}

impl Engine {
    /// It takes a copy of the game, which other threads may then play on.
    fn ask<T: Send>(
        &self,
        game: &Bound<'_, Game>,
        (seconds, nodes): Budget,
        work: impl FnOnce(&mancala_core::Game, &Limits) -> T + Send,
    ) -> PyResult<T> {
        let mut limits = self.limits.clone();
        if let Some(seconds) = seconds {
            let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
            let cause = || PyValueError::new_err("time is a number of seconds above 0");
            limits = limits.time(time.ok_or_else(cause)?);
        }
        // Only one thread counts its nodes in the same way every time.
        let limits = nodes.map_or(limits.clone(), |nodes| limits.nodes(nodes).threads(1));
        let copy = game.borrow().0.clone();
        interruptibly(game.py(), |stop| work(&copy, &limits.stop(stop.clone())))
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(memory: Option<u64>, threads: Option<usize>, tables: Option<PathBuf>) -> Engine {
        let options =
            EngineOptions::new().memory_mib(memory.unwrap_or(EngineOptions::DEFAULT_MEMORY_MIB));
        let options = table_folder(tables).into_iter().fold(options, EngineOptions::table_folder);
        let limits = threads.map_or(Limits::new().all_cores(), |it| Limits::new().threads(it));
        Engine { engine: mancala_ai::Engine::new(options), limits }
    }

    fn solve(&self, game: &Bound<'_, Game>, every_move: bool, budget: Budget) -> PyResult<String> {
        let scope = if every_move { Scope::EveryMove } else { Scope::BestMove };
        self.ask(game, budget, |game, limits| {
            json!(self.engine.analyze(game, scope, limits)).to_string()
        })
    }

    fn advise(&self, game: &Bound<'_, Game>, budget: Budget) -> PyResult<String> {
        self.ask(game, budget, |game, limits| {
            let analysis = self.engine.analyze(game, Scope::EveryMove, limits);
            json!(Advice::new(analysis, &Names::default())).to_string()
        })
    }

    fn review(&self, game: &Bound<'_, Game>, budget: Budget) -> PyResult<String> {
        self.ask(game, budget, |game, limits| {
            json!(Review::new(&self.engine, game, &Names::default(), limits, &mut |_| {}))
                .to_string()
        })
    }

    fn choose(
        &self,
        game: &Bound<'_, Game>,
        level: &str,
        seed: u64,
        budget: Budget,
    ) -> PyResult<Written> {
        let level: Level = level.parse().map_err(refused)?;
        let choose = |game: &_, limits: &_| self.engine.choose(game, level, seed, limits);
        // These levels answer sooner than a thread would start.
        let choice = if level.is_fallible() {
            choose(&game.borrow().0, &self.limits)
        } else {
            self.ask(game, budget, choose)?
        };
        Ok(choice.ok_or_else(|| refused(MoveError::GameOver))?.mv.into())
    }
}

/// Up to `count` different positions from random games, with so many stones in their pits.
#[pyfunction]
pub fn sample(
    py: Python<'_>,
    rules: &str,
    count: usize,
    stones: (u32, u32),
    seed: u64,
) -> PyResult<Vec<Game>> {
    // A game that began in the middle would offer the swap again.
    let rules = crate::rules(rules)?.with_pie(false);
    interruptibly(py, |stop| {
        let positions = mancala_ai::sample(rules, stones.0..=stones.1, seed).take(count);
        let positions = positions.take_while(|_| !stop.is_stopped());
        positions.map(|position| Game(mancala_core::Game::from_position(position))).collect()
    })
}

/// Builds the endgame table for up to so many stones, in the data folder unless another is given.
#[pyfunction]
#[pyo3(signature = (rules, stones, folder = None))]
pub fn build_table(
    py: Python<'_>,
    rules: &str,
    stones: u32,
    folder: Option<PathBuf>,
) -> PyResult<PathBuf> {
    let table = TableInfo::new(crate::rules(rules)?, stones).map_err(refused)?;
    table.check_room().map_err(refused)?;
    let folder =
        table_folder(folder).ok_or_else(|| PyOSError::new_err("there is no data folder"))?;
    let build = |stop: &Stop| {
        table.build(&folder, &Limits::new().all_cores().stop(stop.clone()), &mut |_| {})
    };
    interruptibly(py, build)?.map_err(|error| PyOSError::new_err(mancala_words::cause(&error)))
}
