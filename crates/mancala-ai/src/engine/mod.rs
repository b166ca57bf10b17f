mod apart;
mod bounds_table;
mod job;
mod resources;
mod situation;
mod sure_turn;

use std::time::Duration;

pub(crate) use job::{Job, WinSearch};
use mancala_core::{Game, Rules};
use resources::Resources;

use crate::platform::memory::spare_mib;
use crate::{Analysis, Limits, Progress, Scope};

/// How an [`Engine`] may use memory and stored knowledge.
#[derive(Clone, Debug)]
pub struct EngineOptions {
    memory: u64,
    table_stones: Option<usize>,
    hash_bytes: Option<u64>,
    book: bool,
    #[cfg(feature = "storage")]
    table_folder: Option<std::path::PathBuf>,
}

/// The bytes that an engine gets when it asks for so many MiB.
fn within(mib: u64, spare_mib: Option<u64>) -> u64 {
    mib.min(spare_mib.unwrap_or(mib)).clamp(EngineOptions::LEAST_MEMORY_MIB, 1 << 30) << 20
}

impl Default for EngineOptions {
    fn default() -> EngineOptions {
        EngineOptions {
            memory: within(EngineOptions::DEFAULT_MEMORY_MIB, spare_mib()),
            table_stones: None,
            hash_bytes: None,
            book: true,
            #[cfg(feature = "storage")]
            table_folder: None,
        }
    }
}

impl EngineOptions {
    /// The memory that an engine may use unless it is told otherwise: enough for perfect Kalah.
    pub const DEFAULT_MEMORY_MIB: u64 = 480;
    /// The least memory that an engine can keep to.
    pub const LEAST_MEMORY_MIB: u64 = 16;

    /// The default memory, the opening book, and no files.
    pub fn new() -> EngineOptions {
        EngineOptions::default()
    }

    /// The most memory to use, for all rule sets together. Only what a job needs is taken, and never
    /// more than [the machine can spare](EngineOptions::spare_memory_mib).
    #[must_use]
    pub fn memory_mib(self, mib: u64) -> EngineOptions {
        EngineOptions { memory: within(mib, spare_mib()), ..self }
    }

    /// The memory that the machine and any cgroup can spare, where the system tells.
    pub fn spare_memory_mib() -> Option<u64> {
        spare_mib()
    }

    /// Uses an endgame table of this many stones, as far as the memory allows, rather than one that
    /// grows with the job.
    #[must_use]
    pub fn table_stones(self, stones: u32) -> EngineOptions {
        EngineOptions { table_stones: Some(stones as usize), ..self }
    }

    /// Whether to use the opening book.
    #[must_use]
    pub fn book(self, book: bool) -> EngineOptions {
        EngineOptions { book, ..self }
    }

    /// Reads endgame tables from this folder where it has them; see [`tablebase`](crate::tablebase).
    #[cfg(feature = "storage")]
    #[must_use]
    pub fn table_folder(self, folder: impl Into<std::path::PathBuf>) -> EngineOptions {
        EngineOptions { table_folder: Some(folder.into()), ..self }
    }

    /// Fixes the hash table's size, for tests and benchmarks.
    #[doc(hidden)]
    #[must_use]
    pub fn hash_bytes(self, bytes: u64) -> EngineOptions {
        EngineOptions { hash_bytes: Some(bytes), ..self }
    }

    /// The most stones that an endgame table for these rules can have within the memory.
    pub fn largest_table(&self, rules: Rules) -> u32 {
        resources::largest_table(self, rules)
    }
}

/// Solves, analyses and plays positions of any rule set. It keeps what it has proven, so later
/// questions get cheaper, and any number of threads may ask at once.
#[derive(Debug)]
pub struct Engine {
    pub(crate) resources: Resources,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(EngineOptions::default())
    }
}

impl Engine {
    /// An engine. It takes no memory and reads no table until it is asked something.
    pub fn new(options: EngineOptions) -> Engine {
        Engine { resources: Resources::new(options) }
    }

    /// The values in `scope` for the game's position, exact if the limits allow. With no limit, Oware,
    /// Toguz Kumalak and Bestemshe get two seconds, since their search would never end.
    pub fn analyze(&self, game: &Game, scope: Scope, limits: &Limits) -> Analysis {
        self.analyze_with(game, scope, limits, &mut |_| {})
    }

    /// As [`Engine::analyze`], and reports progress on the calling thread.
    pub fn analyze_with(
        &self,
        game: &Game,
        scope: Scope,
        limits: &Limits,
        report: &mut dyn FnMut(Progress<'_>),
    ) -> Analysis {
        const TIME_IF_ENDLESS: Duration = Duration::from_secs(2);
        let never_ends = game.rules().history_matters();
        let limits = if never_ends { limits.or_time(TIME_IF_ENDLESS) } else { limits.clone() };
        let mut job = Job::new(self, game, limits, report);
        job.run(scope);
        job.analysis()
    }

    /// As [`Engine::analyze_with`], but spends the limits on proofs. With none, Oware, Toguz Kumalak
    /// and Bestemshe go on until the values are exact, or no more is likely to be proven.
    pub fn solve_with(
        &self,
        game: &Game,
        scope: Scope,
        limits: &Limits,
        report: &mut dyn FnMut(Progress<'_>),
    ) -> Analysis {
        let mut job = Job::new(self, game, limits.clone(), report);
        job.is_exhaustive = true;
        job.run(scope);
        job.analysis()
    }

    /// Reads or builds the endgame table that this position of Oware, Toguz Kumalak or Bestemshe can
    /// use, so that a search with a time limit need not. Other games' tables grow with the search.
    pub fn prepare(&self, game: &Game, limits: &Limits, report: &mut dyn FnMut(Progress<'_>)) {
        if game.rules().history_matters() && game.mover().is_some() {
            let budget = limits.budget(crate::platform::Instant::now(), 1.0);
            let (context, board) = (self.resources.context(game.rules()), game.position().board());
            let mut report = |stones| report(Progress::Table(stones));
            self.resources.bounds_table(&context, board.in_pits(), 0, &budget, &mut report);
        }
    }

    /// The bytes that its endgame tables and its hash table take now.
    pub fn memory_in_use(&self) -> u64 {
        self.resources.bytes()
    }

    /// The stored tables found to be unusable since the last call. The engine built its own instead.
    #[cfg(feature = "storage")]
    pub fn take_table_faults(&self) -> Vec<crate::tablebase::TableError> {
        std::mem::take(&mut crate::locked(&self.resources.faults))
    }
}

#[cfg(test)]
mod tests {
    use mancala_core::Position;

    use super::*;
    use crate::platform::memory::MOST_GRANTED;

    #[test]
    fn an_engine_keeps_to_what_the_machine_can_spare() {
        let granted = [(3072, Some(200)), (480, Some(9000)), (480, Some(1)), (480, None)];
        assert_eq!(granted.map(|(mib, spare)| within(mib, spare) >> 20), [200, 480, 16, 480]);
        let spare = EngineOptions::spare_memory_mib().unwrap();
        assert_eq!(EngineOptions::new().memory_mib(u64::MAX).memory >> 20, spare);
    }

    #[test]
    fn refused_memory_costs_time_and_never_a_value() {
        let ask = |rules: &str, text: &str, limits: Limits| {
            let game = Game::from_position(Position::parse(rules.parse().unwrap(), text).unwrap());
            Engine::new(EngineOptions::new().book(false)).analyze(&game, Scope::BestMove, &limits)
        };
        let small = || ask("kalah", "0,5,3,4,0,4/0,2,5,3,1,0 11-10 S", Limits::new()).value.exact();
        let with_plenty = small();
        MOST_GRANTED.set(4096);
        assert!(with_plenty.is_some() && small() == with_plenty);
        for rules in ["kalah", "oware"] {
            let start = ask(rules, "4,4,4,4,4,4/4,4,4,4,4,4", Limits::new().nodes(300_000));
            assert!(start.best.is_some() && start.value.exact().is_none(), "{rules}");
        }
    }
}
