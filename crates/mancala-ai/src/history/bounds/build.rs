//! Builds a table a layer at a time, and can leave off within one.

use super::Bounds;
use super::fixpoint::Fixpoint;
use super::graph::Graph;
use crate::board::Boards;
use crate::history::with_model;
use crate::limits::Budget;
use crate::platform::memory::reserve;
use crate::table::layout::Layout;
use crate::table::{Layer, Table};

/// Keeps an unfinished layer, for one rule set.
#[derive(Debug, Default)]
pub(crate) struct Builder(Option<Unfinished>);

#[derive(Debug)]
struct Unfinished {
    stones: usize,
    layer: Layer,
    /// How many of the ways to place the tuzdiks are done.
    done: usize,
    fixpoint: Option<Fixpoint>,
}

impl Builder {
    pub const fn has_begun(&self) -> bool {
        self.0.is_some()
    }

    /// The table's next layer. `None` if memory was refused, or the time ran out; the next call then
    /// goes on from there. `report` hears of about how many of the table's bytes are done.
    pub fn next_layer(
        &mut self,
        boards: &Boards,
        table: &Table,
        budget: &Budget,
        report: &mut dyn FnMut(u64),
    ) -> Option<Layer> {
        let layout @ Layout { rules, .. } = Layout::of(boards);
        let (stones, places) = (table.next_stones(), layout.tuzdik_places());
        let work = match &mut self.0 {
            Some(work) if work.stones == stones => work,
            other => {
                let layer = Layer::zeroed(layout.bytes(stones))?;
                other.insert(Unfinished { stones, layer, done: 0, fixpoint: None })
            }
        };
        let layer = work.layer.bytes_mut();
        while !layer.is_empty() && work.done < places * places {
            if budget.is_out_of_time() {
                return None;
            }
            if let Some(fixpoint) = &mut work.fixpoint {
                let share = (work.done as f64 + fixpoint.share_done()) / (places * places) as f64;
                report(table.bytes() + (share * layer.len() as f64) as u64);
                if fixpoint.advance(layer, budget) {
                    (work.fixpoint, work.done) = (None, work.done + 1);
                }
                continue;
            }
            // The lines are made in many small allocations, none of which may be refused.
            drop(reserve(layout.scratch_bytes(stones))?);
            let tuzdiks = [work.done / places, work.done % places].map(|place| place as u8);
            let lower = Bounds::new(layout, table);
            let (graph, exits) = with_model!(boards, Networks::of(rules), stones as u32, |model| {
                Graph::new(model, rules, lower, stones, tuzdiks)
            });
            work.fixpoint = Some(Fixpoint::new(graph, exits, layer));
        }
        self.0.take().map(|work| work.layer)
    }
}
