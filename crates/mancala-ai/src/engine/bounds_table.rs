//! The endgame table of a game whose history matters. Its size never depends on the work done, so
//! that without a clock the same question always gets the same table.

use std::sync::Mutex;
use std::time::Duration;

use mancala_core::Rules;

use super::resources::{Context, Resources};
use crate::history::bounds::{Builder, unasked_stones};
use crate::limits::Budget;
use crate::locked;
use crate::platform::Instant;
use crate::table::Table;

/// The tables that are built unasked are small and always the same, so all engines share them.
static UNASKED: Mutex<Vec<(Rules, Table)>> = Mutex::new(Vec::new());

fn shared(rules: Rules) -> Table {
    let tables = locked(&UNASKED);
    tables.iter().find(|known| known.0 == rules).map(|known| known.1.clone()).unwrap_or_default()
}

fn share(rules: Rules, table: &Table) {
    let (mut tables, table) = (locked(&UNASKED), table.up_to(unasked_stones(rules)));
    match tables.iter_mut().find(|known| known.0 == rules) {
        Some(known) if known.1.next_stones() < table.next_stones() => known.1 = table,
        Some(_) => {}
        None => tables.push((rules, table)),
    }
}

/// Whether work that cannot be broken off would end by the deadline.
fn has_time_for(nanoseconds: f64, budget: &Budget) -> bool {
    let time = Duration::from_secs_f64(nanoseconds * 1e-9);
    budget.deadline.is_none_or(|end| time <= end.saturating_duration_since(Instant::now()))
}

impl Resources {
    /// The stones of the largest table that a search of a position with `stones` is to use, if it asks for
    /// at `least` so many.
    pub fn bounds_wanted(&self, context: &Context, stones: u32, least: usize) -> usize {
        let usual = unasked_stones(context.rules).max(context.stored_stones().unwrap_or(0));
        let usual = usual.max(least);
        let size = self.options.table_stones.unwrap_or(usual).min(context.layout().most_stones());
        // From further off, a search all but never gets there.
        if stones as usize > 2 * size + 4 { 0 } else { size.min(stones as usize) }
    }

    /// Reads or builds as much of that table as the memory and the time allow.
    pub fn bounds_table(
        &self,
        context: &Context,
        stones: u32,
        least: usize,
        budget: &Budget,
        report: &mut dyn FnMut(u32),
    ) -> Table {
        let wanted = || self.bounds_wanted(context, stones, least);
        if context.table().next_stones() <= wanted() {
            // If another search is building, one with a deadline goes on with what there is.
            let builder = match budget.deadline {
                Some(_) => context.bounds_builder.try_lock().ok(),
                None => Some(locked(&context.bounds_builder)),
            };
            if let Some(mut builder) = builder {
                while context.table().next_stones() <= wanted()
                    && self.add_bounds(context, &mut builder, budget, report).is_some()
                {
                }
            }
        }
        context.table().up_to(wanted())
    }

    fn add_bounds(
        &self,
        context: &Context,
        builder: &mut Builder,
        budget: &Budget,
        report: &mut dyn FnMut(u32),
    ) -> Option<()> {
        /// Reading a position, or entering its moves.
        const NANOSECONDS: [f64; 2] = [3.0, 25.0];
        let (mut table, layout) = (context.table(), context.layout());
        let (stones, shared) = (table.next_stones(), shared(context.rules));
        let is_stored = context.stored_stones().is_some_and(|most| stones <= most);
        let bytes =
            if is_stored { layout.bytes(stones).end } else { layout.bytes_to_build(stones) };
        let start = NANOSECONDS[usize::from(!is_stored)] * layout.positions(stones) as f64;
        if !self.make_room(context, bytes) {
            return None;
        } else if !is_stored && stones < shared.next_stones() {
            table = shared.up_to(stones);
        } else if !budget.is_out_of_time() && (builder.has_begun() || has_time_for(start, budget)) {
            report(stones as u32);
            let layer = match self.stored_layer(context, stones, budget) {
                Some(layer) => layer,
                // A damaged file is dropped, and what is wanted has to be asked again.
                None if is_stored => return Some(()),
                None => builder.next_layer(&context.boards, &table, budget, &mut |_| {})?,
            };
            table.push(layer);
            share(context.rules, &table);
        } else {
            return None;
        }
        context.set_table(table);
        Some(())
    }
}
