//! Finds what the player is sure of in each position of a layer, for all numbers of stones at once.
//!
//! It is a co-Büchi game, solved by two kinds of pass in turn, until they find nothing more. One
//! raises each value to what moves to known values give. The other finds cycles: it supposes that the
//! player keeps all that their row holds, and lowers that until it is true. A pass sweeps the lines in
//! order, so that only a reply which feeds the player has to wait for the next sweep.

use std::sync::Mutex;

use super::graph::{Exits, Graph, Line};
use super::{PLANES, VALUE_BITS, VALUE_MASK};
use crate::limits::Budget;
use crate::locked;

/// Stamps have ten bits. If they ran out, the values so far would still be sure.
const LAST_STAMP: u16 = 1023;

/// Whether values with this stamp came from a pass that finds cycles.
pub(super) const fn is_of_cycles(stamp: u16) -> bool {
    stamp % 2 == 1
}

/// The values of a line's cells, with one of the players to move.
#[derive(Debug)]
struct Values {
    cells: Vec<u8>,
    /// The last sweep that changed any.
    changed: u32,
    /// Whether any may differ from what the layer has.
    is_open: bool,
}

#[derive(Debug)]
struct State {
    moving: Values,
    waiting: Values,
    /// See [`Exits::waiting`].
    exits: Vec<u8>,
}

#[derive(Debug)]
pub(super) struct Fixpoint {
    graph: Graph,
    states: Vec<State>,
    stamp: u16,
    sweep: u32,
    first_of_pass: u32,
    /// Whether the last sweep changed so much that threads would pay.
    is_busy: bool,
}

impl Fixpoint {
    pub fn new(graph: Graph, exits: Vec<Exits>, layer: &mut [u8]) -> Fixpoint {
        let values = |cells| Values { cells, changed: 0, is_open: true };
        let state = |Exits { moving, waiting }| State {
            waiting: values(vec![0; moving.len()]),
            moving: values(moving),
            exits: waiting,
        };
        let states = exits.into_iter().map(state).collect();
        let mut new =
            Fixpoint { graph, states, stamp: 0, sweep: 0, first_of_pass: 1, is_busy: true };
        new.record(layer);
        new.stamp = 2;
        new
    }

    /// A guess at the share of the work that is done. The first sweeps change the most.
    pub fn share_done(&self) -> f64 {
        f64::from(self.sweep) / f64::from(self.sweep + 15)
    }

    /// Sweeps once. Returns whether the layer is finished.
    pub fn advance(&mut self, layer: &mut [u8], budget: &Budget) -> bool {
        let has_changed = self.sweep(layer, budget);
        if is_of_cycles(self.stamp) && has_changed {
            return false;
        }
        let has_risen = self.record(layer);
        if is_of_cycles(self.stamp) && !has_risen || self.stamp + 2 > LAST_STAMP {
            return true;
        }
        if has_changed {
            self.stamp += 2;
            return false;
        }
        self.stamp += 1;
        (self.first_of_pass, self.is_busy) = (self.sweep + 1, true);
        if is_of_cycles(self.stamp) {
            self.suppose_rows_are_kept();
        }
        false
    }

    fn suppose_rows_are_kept(&mut self) {
        for (line, state) in self.graph.lines.iter().zip(&mut self.states) {
            for values in [&mut state.moving, &mut state.waiting] {
                values.is_open = values.cells.iter().min().is_some_and(|&it| it < line.row.stones);
                values.cells.iter_mut().for_each(|cell| *cell = line.row.stones.max(*cell));
            }
        }
    }

    /// Writes the values to the layer, and stamps those that rose. Returns whether any did.
    fn record(&mut self, layer: &mut [u8]) -> bool {
        let (moving, rest) = layer.split_at_mut(layer.len() / PLANES);
        let (waiting, stamps) = rest.split_at_mut(moving.len());
        let ([high, low], mut has_risen) = (self.stamp.to_be_bytes(), false);
        for (line, state) in self.graph.lines.iter().zip(&mut self.states) {
            if std::mem::take(&mut state.waiting.is_open) {
                waiting[line.cells.clone()].copy_from_slice(&state.waiting.cells);
            }
            if std::mem::take(&mut state.moving.is_open) {
                let known =
                    moving[line.cells.clone()].iter_mut().zip(&mut stamps[line.cells.clone()]);
                for ((known, stamp), &value) in known.zip(&state.moving.cells) {
                    let is_new = value > *known & VALUE_MASK;
                    has_risen |= is_new;
                    *known = if is_new { high << VALUE_BITS | value } else { *known };
                    *stamp = if is_new { low } else { *stamp };
                }
            }
        }
        has_risen
    }

    /// Returns whether it changed a value with the player to move.
    fn sweep(&mut self, layer: &[u8], budget: &Budget) -> bool {
        const CELLS_A_TASK: usize = 1 << 13;
        const WORTH_THREADS: usize = 1 << 17;
        self.sweep += 1;
        let mut first = 0;
        // No move links two lines of the same stones and travel, so threads may share them out.
        let is_level = |a: &Line, b: &Line| (a.row.stones, a.travel) == (b.row.stones, b.travel);
        for lines in self.graph.lines.chunk_by(is_level) {
            let (before, rest) = self.states.split_at_mut(first);
            let (states, after) = rest.split_at_mut(lines.len());
            first += lines.len();
            let level = Level {
                graph: &self.graph,
                layer,
                before,
                after,
                first_after: first,
                sweep: self.sweep,
                is_first: self.sweep == self.first_of_pass,
                finds_cycles: is_of_cycles(self.stamp),
            };
            let width = lines[0].cells.len();
            let is_large = self.is_busy && width * lines.len() >= WORTH_THREADS;
            let share = CELLS_A_TASK.div_ceil(width);
            let tasks = Mutex::new(lines.chunks(share).zip(states.chunks_mut(share)));
            crate::platform::threads::on_all(if is_large { budget.threads } else { 1 }, || {
                let mut scratch = vec![0; width];
                while let Some((lines, states)) = { locked(&tasks).next() } {
                    for (line, state) in lines.iter().zip(states) {
                        level.update_moving(line, state, &mut scratch);
                        level.update_waiting(line, state, &mut scratch);
                    }
                }
            });
        }
        let changed = self.states.iter().filter(|it| it.moving.changed == self.sweep).count();
        self.is_busy = changed > self.states.len() / 50;
        changed > 0
    }
}

/// What the lines of one level may read during a sweep.
struct Level<'a> {
    graph: &'a Graph,
    layer: &'a [u8],
    before: &'a [State],
    after: &'a [State],
    first_after: usize,
    sweep: u32,
    is_first: bool,
    finds_cycles: bool,
}

impl Level<'_> {
    fn update_moving(&self, line: &Line, state: &mut State, best: &mut [u8]) {
        let next = |line: u32| &self.before[line as usize].waiting;
        let is_new = |line| self.is_first || next(line).changed == self.sweep;
        if self.finds_cycles && !state.moving.is_open
            || !line.moves.iter().any(|it| is_new(it.line)) && !self.is_first
        {
            return;
        }
        best.fill(0);
        // While values only rise, a move whose values have not changed cannot raise the best.
        for link in line.moves.iter().filter(|link| self.finds_cycles || is_new(link.line)) {
            self.graph.pairings[link.pairing as usize].apply(best, &next(link.line).cells, u8::max);
        }
        self.take(&mut state.moving, best, &self.layer[line.cells.clone()]);
    }

    fn update_waiting(&self, line: &Line, state: &mut State, worst: &mut [u8]) {
        let next = |line: u32| match (line as usize).checked_sub(self.first_after) {
            Some(later) => (&self.after[later].moving, self.sweep - 1),
            None => (&state.moving, self.sweep),
        };
        let is_new = |line| self.is_first || next(line).0.changed == next(line).1;
        if self.finds_cycles && !state.waiting.is_open
            || !line.replies.iter().any(|it| is_new(it.line)) && !self.is_first
        {
            return;
        }
        worst.copy_from_slice(&state.exits);
        for link in line.replies.iter().filter(|link| !self.finds_cycles || is_new(link.line)) {
            self.graph.pairings[link.pairing as usize].apply(
                worst,
                &next(link.line).0.cells,
                u8::min,
            );
        }
        // An opponent with no move leaves the player their row.
        for value in worst.iter_mut() {
            *value = if *value == u8::MAX && !self.finds_cycles { line.row.stones } else { *value };
        }
        let known = &self.layer[self.layer.len() / PLANES..][line.cells.clone()];
        self.take(&mut state.waiting, worst, known);
    }

    /// Moves the values towards what was `found`, in the pass's direction, and never below the `known`.
    fn take(&self, values: &mut Values, found: &[u8], known: &[u8]) {
        let mut differences = 0;
        for ((value, &found), &known) in values.cells.iter_mut().zip(found).zip(known) {
            let lowered = found.min(*value).max(known & VALUE_MASK);
            let new = if self.finds_cycles { lowered } else { found.max(*value) };
            differences |= new ^ *value;
            *value = new;
        }
        if differences != 0 {
            (values.changed, values.is_open) = (self.sweep, true);
        }
    }
}
