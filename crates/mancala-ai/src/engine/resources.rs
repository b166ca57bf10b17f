//! The engine's memory: one hash table, and an endgame table for each rule set, within one budget.
//!
//! Both start small and grow with the work. A table gets its next layer when that layer would
//! probably save more searching than it costs. Costs are counted in nodes, not by the clock, so
//! that a search is repeatable.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use mancala_core::Rules;

use super::EngineOptions;
use crate::board::{Boards, Numbering};
use crate::history::{TranspositionTable, bounds};
use crate::limits::Budget;
use crate::locked;
use crate::platform::Instant;
use crate::solver::HashTable;
#[cfg(feature = "storage")]
use crate::solver::{Entry, RulesKey};
use crate::table::build::{Builder, nanoseconds_a_position};
use crate::table::layout::Layout;
use crate::table::{Layer, Table};

/// The program itself, its threads, and what a search keeps outside the tables.
const RESERVED_BYTES: u64 = 11 << 20;
const MOST_RULE_SETS: usize = 6;
const NANOSECONDS_A_NODE: f64 = 600.0;
const NANOSECONDS_TO_READ: f64 = 2.0;
/// The share of a search that one more layer saves.
const SAVING_A_LAYER: f64 = 0.25;

/// What the engine keeps for one rule set.
#[derive(Debug)]
pub(crate) struct Context {
    pub rules: Rules,
    pub boards: Boards,
    table: Mutex<Table>,
    /// Held while a table of bounds grows.
    pub bounds_builder: Mutex<bounds::Builder>,
    /// The nodes searched under these rules.
    nodes: AtomicU64,
    #[cfg(feature = "storage")]
    file: Mutex<Option<crate::table::file::TableFile>>,
}

impl Context {
    pub fn table(&self) -> Table {
        locked(&self.table).clone()
    }

    pub fn set_table(&self, table: Table) {
        *locked(&self.table) = table;
    }

    pub fn layout(&self) -> Layout<'_> {
        Layout::of(&self.boards)
    }

    /// The most stones of the stored table, while it is believed.
    #[cfg_attr(not(feature = "storage"), expect(clippy::unused_self, reason = "it has no file"))]
    pub fn stored_stones(&self) -> Option<usize> {
        cfg_select! {
            feature = "storage" => { locked(&self.file).as_ref().map(|file| file.stones) }
            _ => { None }
        }
    }

    /// A rough guess at the nodes that a proof takes, fitted to Kalah.
    pub fn likely_nodes(&self, stones: u32, table_stones: usize) -> f64 {
        let widening = (f64::from(self.rules.pits()) / 6.0).powf(0.8);
        42.0 * 1.42_f64.powf(f64::from(stones) * widening) / 1.3_f64.powi(table_stones as i32)
    }
}

#[derive(Debug)]
pub(crate) struct Resources {
    pub options: EngineOptions,
    /// The most recently used last.
    contexts: Mutex<Vec<Arc<Context>>>,
    hash: Mutex<Option<Arc<HashTable>>>,
    history_table: OnceLock<Arc<TranspositionTable>>,
    /// Held while a table grows, so that two cannot both claim the same memory.
    pub(super) growing: Mutex<()>,
    #[cfg(feature = "storage")]
    pub faults: Mutex<Vec<crate::tablebase::TableError>>,
}

fn most_hash_bytes(options: &EngineOptions) -> u64 {
    options.hash_bytes.unwrap_or_else(|| 1 << ((options.memory - RESERVED_BYTES) / 4).ilog2())
}

fn history_entries(options: &EngineOptions) -> u64 {
    (options.memory >> 9).next_power_of_two().min(1 << 24)
}

/// What is left for endgame tables. While the hash table grows, the old one is a quarter more.
fn room_for_tables(options: &EngineOptions) -> u64 {
    let history = 8 * history_entries(options);
    options.memory.saturating_sub(RESERVED_BYTES + history + most_hash_bytes(options) / 4 * 5)
}

/// The nodes that a larger table would serve: this search's, and those of later ones. An engine is
/// seldom asked only once, and a small table that comes too soon is not noticed.
fn nodes_to_come(ahead: f64, searched: u64) -> f64 {
    const MOST_ON_CREDIT: f64 = 600_000.0;
    let nodes = ahead + 0.3 * searched as f64;
    nodes + (8.0 * nodes).min(MOST_ON_CREDIT)
}

pub(super) fn largest_table(options: &EngineOptions, rules: Rules) -> u32 {
    let layout = Layout { rules, numbering: &Numbering::new(rules.pits().into()) };
    let fits = |&stones: &usize| layout.bytes_to_build(stones) <= room_for_tables(options);
    (0..=layout.most_stones()).take_while(fits).last().unwrap_or(0) as u32
}

impl Resources {
    pub fn new(options: EngineOptions) -> Resources {
        Resources {
            options,
            contexts: Mutex::default(),
            hash: Mutex::default(),
            history_table: OnceLock::new(),
            growing: Mutex::default(),
            #[cfg(feature = "storage")]
            faults: Mutex::default(),
        }
    }

    pub fn context(&self, rules: Rules) -> Arc<Context> {
        let rules = rules.for_values();
        let mut contexts = locked(&self.contexts);
        let known = contexts.iter().position(|context| context.rules == rules);
        let known = known.map(|at| contexts.remove(at));
        let context = known.unwrap_or_else(|| {
            Arc::new(Context {
                rules,
                boards: Boards::new(rules),
                table: Mutex::default(),
                bounds_builder: Mutex::default(),
                nodes: AtomicU64::new(0),
                #[cfg(feature = "storage")]
                file: Mutex::new(self.open_file(rules)),
            })
        });
        contexts.push(context.clone());
        while contexts.len() > MOST_RULE_SETS && drop_an_idle_one(&mut contexts) {}
        context
    }

    /// What searches with a history hand on to the next, in a small share of the memory.
    pub fn history_table(&self) -> Arc<TranspositionTable> {
        let entries = history_entries(&self.options) as usize;
        self.history_table.get_or_init(|| Arc::new(TranspositionTable::new(entries))).clone()
    }

    /// The same for one search of about this many nodes alone.
    pub fn own_history_table(&self, nodes: u64) -> Arc<TranspositionTable> {
        let entries = (nodes / 2).max(1 << 11).min(history_entries(&self.options));
        Arc::new(TranspositionTable::new(entries as usize))
    }

    /// The most that a proof with a history may keep. It takes the hash table's share, of which
    /// searches that may run side by side get only a little.
    pub fn proof_bytes(&self, is_alone: bool) -> u64 {
        let bytes = most_hash_bytes(&self.options).max(1 << 16);
        if is_alone { bytes } else { (bytes / 2).min(8 << 20) }
    }

    pub fn bytes(&self) -> u64 {
        let tables: u64 = locked(&self.contexts).iter().map(|it| locked(&it.table).bytes()).sum();
        tables + locked(&self.hash).as_ref().map_or(0, |hash| hash.bytes())
    }

    /// Counts a search's nodes towards larger tables.
    pub fn add_nodes(context: &Context, nodes: u64) {
        context.nodes.fetch_add(nodes, Relaxed);
    }

    /// The hash table, grown if the work so far or the work ahead has outgrown it.
    pub fn hash(&self, context: &Context, nodes_ahead: f64) -> Arc<HashTable> {
        const BYTES_A_NODE: f64 = 1.0;
        const MOST_AHEAD: f64 = 4e6;
        let nodes = context.nodes.load(Relaxed) as f64 + nodes_ahead.min(MOST_AHEAD);
        let needed = self.options.hash_bytes.unwrap_or((nodes * BYTES_A_NODE).max(65_536.0) as u64);
        let mut wanted = most_hash_bytes(&self.options);
        while wanted / 4 >= needed.max(1) {
            wanted /= 4;
        }
        let mut hash = locked(&self.hash);
        let grown = match hash.take() {
            // Searches that are still running would keep the old one alive, over the budget.
            Some(old) if old.bytes() >= wanted || Arc::strong_count(&old) > 1 => old,
            Some(old) => old.grown(wanted).map_or(old, Arc::new),
            None => Arc::new(HashTable::new(wanted)),
        };
        hash.insert(grown).clone()
    }

    /// Adds the layers that a search of a position with this many stones can use and afford.
    pub fn grow_table(
        &self,
        context: &Context,
        stones: u32,
        builder: &mut Builder,
        budget: &Budget,
        report: &mut dyn FnMut(u32),
    ) -> Table {
        // If another search is building, this one goes on with what there is.
        let growing = self.growing.try_lock();
        let mut table = context.table();
        while growing.is_ok() && self.wants_layer(context, table.next_stones(), stones, budget) {
            report(table.next_stones() as u32);
            let stored = self.stored_layer(context, table.next_stones(), budget);
            let Some(layer) =
                stored.or_else(|| builder.next_layer(&context.boards, &table, budget))
            else {
                break;
            };
            table.push(layer);
            context.set_table(table.clone());
        }
        table
    }

    fn wants_layer(&self, context: &Context, layer: usize, stones: u32, budget: &Budget) -> bool {
        let layout = context.layout();
        if layer > layout.most_stones().min(stones as usize) {
            return false;
        }
        let is_stored = context.stored_stones().is_some_and(|most| layer <= most);
        let each =
            if is_stored { NANOSECONDS_TO_READ } else { nanoseconds_a_position(context.rules) };
        let nanoseconds = layout.positions(layer) as f64 * each;
        let is_worth_it = if let Some(fixed) = self.options.table_stones {
            layer <= fixed
        } else {
            let ahead = context.likely_nodes(stones, layer).min(budget.nodes as f64);
            let nodes = nodes_to_come(ahead, context.nodes.load(Relaxed));
            let time = Duration::from_secs_f64(nanoseconds * 1e-9 / budget.threads.min(2) as f64);
            let has_time = budget
                .deadline
                .is_none_or(|end| time * 6 <= end.saturating_duration_since(Instant::now()));
            has_time && nanoseconds <= nodes * NANOSECONDS_A_NODE * SAVING_A_LAYER
        };
        is_worth_it && self.make_room(context, layout.bytes_to_build(layer))
    }

    /// Drops other rule sets' tables, the least recently used first, until this one has its bytes.
    pub(super) fn make_room(&self, context: &Context, bytes: u64) -> bool {
        let Some(spare) = room_for_tables(&self.options).checked_sub(bytes) else { return false };
        let mut contexts = locked(&self.contexts);
        loop {
            let others = contexts.iter().filter(|other| other.rules != context.rules);
            if others.map(|other| locked(&other.table).bytes()).sum::<u64>() <= spare {
                return true;
            }
            if !drop_an_idle_one(&mut contexts) {
                return false;
            }
        }
    }
}

fn drop_an_idle_one(contexts: &mut Vec<Arc<Context>>) -> bool {
    let idle = contexts.iter().position(|context| Arc::strong_count(context) == 1);
    idle.map(|at| contexts.remove(at)).is_some()
}

#[cfg(feature = "storage")]
impl Resources {
    /// The nodes searched under these rules, and about `most` of the bounds that cost most to prove.
    pub fn proven(&self, rules: Rules, most: usize) -> (u64, Vec<(u64, Entry)>) {
        let (context, hash) = (self.context(rules), locked(&self.hash).clone());
        let bounds = hash.map(|hash| hash.costliest(RulesKey::new(context.rules), most));
        (context.nodes.load(Relaxed), bounds.unwrap_or_default())
    }

    /// Takes in what [`Resources::proven`] gave. The nodes size the tables as they did then.
    pub fn restore(&self, rules: Rules, nodes: u64, bounds: &[(u64, Entry)]) {
        let context = self.context(rules);
        Resources::add_nodes(&context, nodes);
        let hash = self.hash(&context, f64::MAX);
        for &(index, entry) in bounds {
            let slot = hash.slot(RulesKey::new(context.rules), index);
            if slot.is_some() {
                hash.store(slot, entry);
            }
        }
    }

    fn open_file(&self, rules: Rules) -> Option<crate::table::file::TableFile> {
        let path = crate::tablebase::path(self.options.table_folder.as_ref()?, rules);
        let opened = path.exists().then(|| crate::table::file::TableFile::open(&path))?;
        opened.map_err(|fault| locked(&self.faults).push(fault)).ok()
    }

    pub(super) fn stored_layer(
        &self,
        context: &Context,
        stones: usize,
        budget: &Budget,
    ) -> Option<Layer> {
        let mut file = locked(&context.file);
        let read = file.as_mut().filter(|file| stones <= file.stones)?.read_layer(stones, budget);
        read.map_err(|fault| {
            *file = None;
            locked(&self.faults).push(fault);
        })
        .ok()
    }
}

#[cfg(not(feature = "storage"))]
impl Resources {
    #[expect(clippy::unused_self, reason = "it is the twin of the one that reads files")]
    pub(super) fn stored_layer(&self, _: &Context, _: usize, _: &Budget) -> Option<Layer> {
        None
    }
}
