//! Endgame tables kept on disk, one file for each rule set, behind the `storage` feature.
//!
//! An engine needs none: it builds what it wants in memory. Given
//! [`EngineOptions::table_folder`](crate::EngineOptions::table_folder), it reads instead.

use std::path::{Path, PathBuf};
use std::time::Duration;

use mancala_core::Rules;
use mancala_core::storage::{Existing, write_atomically};

use crate::Limits;
use crate::board::{Boards, Numbering};
use crate::history::bounds;
use crate::platform::Instant;
use crate::platform::memory::spare_mib;
use crate::table::Table;
use crate::table::build::Builder;
pub use crate::table::error::{TableError, TableFault};
pub use crate::table::file::path;
use crate::table::file::{self, HEADER_BYTES, TableFile};
use crate::table::layout::Layout;

/// A table, stored or planned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TableInfo {
    /// Its rules. It serves every rule set that has the same [`Rules::for_values`].
    pub rules: Rules,
    /// It has every position with up to this many stones in the pits.
    pub stones: u32,
    /// The size of its file.
    pub bytes: u64,
}

impl TableInfo {
    /// The table for these rules up to this many stones.
    ///
    /// # Errors
    /// The table is too large to number.
    pub fn new(rules: Rules, stones: u32) -> Result<TableInfo, TableError> {
        let layout = Layout { rules, numbering: &Numbering::new(rules.pits().into()) };
        if stones as usize > layout.most_stones() {
            return Err(TableError::TooLarge);
        }
        let bytes = layout.bytes(stones as usize).end.saturating_add(HEADER_BYTES as u64);
        Ok(TableInfo { rules: rules.for_values(), stones, bytes })
    }

    /// The memory that building it takes.
    pub fn bytes_to_build(&self) -> u64 {
        let numbering = &Numbering::new(self.rules.pits().into());
        Layout { rules: self.rules, numbering }.bytes_to_build(self.stones as usize)
    }

    /// Refuses a table that the machine has too little memory to build.
    ///
    /// # Errors
    /// [`TableError::NoRoom`].
    pub fn check_room(&self) -> Result<(), TableError> {
        let needed_mib = self.bytes_to_build().div_ceil(1 << 20);
        let short = spare_mib().filter(|&spare_mib| spare_mib < needed_mib);
        short.map_or(Ok(()), |spare_mib| Err(TableError::NoRoom { needed_mib, spare_mib }))
    }

    /// Roughly how long building and writing it take.
    pub fn time_to_build(&self, limits: &Limits) -> Duration {
        const WRITING: f64 = 2.0;
        let numbering = &Numbering::new(self.rules.pits().into());
        let layout = Layout { rules: self.rules, numbering };
        let building: f64 = (0..=self.stones as usize).map(|it| layout.nanoseconds(it)).sum();
        let nanoseconds = building / limits.threads.min(6) as f64 + self.bytes as f64 * WRITING;
        Duration::from_secs_f64(nanoseconds * 1e-9)
    }

    /// Builds the table and stores it in `folder`, replacing any for the same rules, whole or not at
    /// all. `report` hears of the bytes built so far.
    ///
    /// Oware, Toguz Kumalak and Bestemshe take long, so their tables are stored as they grow, and a
    /// build goes on from the sound layers of a smaller table that it finds.
    ///
    /// # Errors
    /// The limits or the system's memory ran out, the file cannot be written, or a newer release
    /// wrote the one that is there.
    pub fn build(
        &self,
        folder: &Path,
        limits: &Limits,
        report: &mut dyn FnMut(u64),
    ) -> Result<PathBuf, TableError> {
        self.check_room()?;
        let path = path(folder, self.rules);
        check_replaceable(&path)?;
        std::fs::create_dir_all(folder).map_err(|error| TableFault::from(error).in_file(folder))?;
        let (boards, budget) = (Boards::new(self.rules), limits.budget(Instant::now(), 1.0));
        let store = |table: &Table| {
            check_replaceable(&path)?;
            let write = |output: &mut _| file::write(output, self.rules, table);
            write_atomically(&path, Existing::Replace, write).map_err(TableError::from)
        };
        let (is_slow, stones) = (self.rules.history_matters(), self.stones as usize);
        let old = TableFile::open(&path).ok().filter(|_| is_slow);
        // A table that is as large is being built anew, and stays until the new one is whole.
        let stores_each = is_slow && old.as_ref().is_none_or(|old| old.stones < stones);
        let mut table = Table::default();
        if let Some(mut old) = old.filter(|_| stores_each) {
            let sound = (0..=old.stones).map_while(|stones| old.read_layer(stones, &budget).ok());
            sound.for_each(|layer| table.push(layer));
        }
        let (mut exact, mut bounds) = (Builder::default(), bounds::Builder::default());
        while table.next_stones() <= stones {
            let layer = if is_slow {
                bounds.next_layer(&boards, &table, &budget, report)
            } else {
                exact.next_layer(&boards, &table, &budget)
            };
            let before = table.bytes();
            table.push(layer.ok_or_else(|| match table.next_stones() as u32 {
                _ if !budget.is_out_of_time() => TableError::TooLarge,
                next @ 1.. if stores_each => TableError::StoppedAt(next - 1),
                _ => TableError::Stopped,
            })?);
            report(table.bytes());
            if table.next_stones() > stones || stores_each && table.bytes() > before {
                store(&table)?;
            }
        }
        Ok(path)
    }
}

/// Refuses a path that holds a newer release's table, which must be left alone.
///
/// # Errors
/// [`TableError::Newer`].
#[doc(hidden)]
pub fn check_replaceable(path: &Path) -> Result<(), TableError> {
    match TableFile::open(path) {
        Err(TableError::File { path, fault }) if fault.is_from_a_newer_release() => {
            Err(TableError::Newer { path, fault })
        }
        _ => Ok(()),
    }
}

/// The table files in a folder, sound or not, by name.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "table"));
    paths.sort();
    paths
}

/// What a file holds, by its header and length.
///
/// # Errors
/// The file is unreadable, damaged, cut off or foreign.
pub fn inspect(path: &Path) -> Result<TableInfo, TableError> {
    let file = TableFile::open(path)?;
    TableInfo::new(file.rules, file.stones as u32)
}

/// As [`inspect`], and checks every value against the checksums.
///
/// # Errors
/// The file is unreadable, damaged, cut off or foreign.
pub fn verify(path: &Path) -> Result<TableInfo, TableError> {
    let mut file = TableFile::open(path)?;
    let budget = Limits::new().budget(Instant::now(), 1.0);
    (0..=file.stones).try_for_each(|stones| file.read_layer(stones, &budget).map(drop))?;
    TableInfo::new(file.rules, file.stones as u32)
}
