//! Builds a table's next layer without recursion.
//!
//! A move that stores a stone leads to a finished layer. A quiet one, which stores none, only shifts
//! the mover's stones forward, and leads from a block to its twin with the rows exchanged, at a lower
//! row number. So each pair of blocks is a job of its own: first all storing moves, then the quiet
//! ones in one pass in row order.
//!
//! Against all waiting rows at once, a move reads one run of the table through a fixed shuffle. That
//! fills a column of the block, so columns are made a strip at a time and transposed into place.

mod kernels;
mod plans;

use std::hint::select_unpredictable;
use std::sync::Mutex;

use kernels::transpose;
use mancala_core::packed::relays::{self, LANES};
use mancala_core::{Rules, packed};
use plans::{MOST_EFFECTS, Plans, Reading, RowSet};

use super::{Layer, Table};
use crate::board::{Boards, General, Mechanics, Numbering, Packed, Rank, Rows, pits_of};
use crate::limits::Budget;
use crate::platform::memory::{prefetch, reserve};
use crate::platform::vectors::{self, ARE_NARROW, vectorize};

/// The columns made at a time.
const STRIP: usize = 64;
/// The most bytes of a strip, for blocks with very long columns.
const STRIP_BYTES: usize = 2 << 20;

/// Roughly what one thread takes to build a position's value, as measured.
pub(crate) fn nanoseconds_a_position(rules: Rules) -> f64 {
    let is_packed = usize::from(rules.pits()) <= packed::MAX_PITS;
    match (rules.relays(), is_packed) {
        (true, true) if relays::serves(rules) => 14.0,
        (true, true) => 27.0,
        (true, false) => 500.0,
        _ if rules.pits() <= 6 => 6.0,
        (_, true) => 9.0,
        (_, false) => 60.0,
    }
}

/// A bound on the memory that building a layer needs beside the table.
pub(crate) fn scratch_bytes(numbering: &Numbering, stones: usize) -> u64 {
    const BYTES_A_ROW: u64 = 200;
    let rows =
        (0..=stones).map(|stones| numbering.row_count(stones) as u64).fold(0, u64::saturating_add);
    rows.saturating_mul(BYTES_A_ROW)
}

/// Keeps its plans from layer to layer, for one rule set.
#[derive(Debug, Default)]
pub(crate) struct Builder {
    packed: Option<Plans<<Packed as Mechanics>::Row>>,
    general: Option<Plans<<General as Mechanics>::Row>>,
}

impl Builder {
    /// The table's next layer, or `None` if the time or the system's memory ran out.
    pub fn next_layer(&mut self, boards: &Boards, table: &Table, budget: &Budget) -> Option<Layer> {
        match &boards.packed {
            Some(board) => next_layer(
                board,
                self.packed.get_or_insert_with(|| Plans::new(vectors::detect())),
                table,
                budget,
            ),
            None => next_layer(
                &boards.general,
                self.general.get_or_insert_with(|| Plans::new(vectors::detect())),
                table,
                budget,
            ),
        }
    }
}

fn next_layer<M: Mechanics>(
    board: &M,
    plans: &Plans<M::Row>,
    table: &Table,
    budget: &Budget,
) -> Option<Layer> {
    const WORTH_THREADS: usize = 100_000;
    let (numbering, stones) = (board.numbering(), table.next_stones());
    let mut layer = Layer::zeroed(numbering.layer(stones))?;
    // The plans are made in many small allocations, none of which may be refused.
    drop(reserve(scratch_bytes(numbering, stones))?);
    let threads = if layer.values.len() < WORTH_THREADS { 1 } else { budget.threads };
    let mut rest = &mut layer.values[..];
    let mut jobs = Vec::new();
    for fewer in 0..=stones / 2 {
        let size = numbering.row_count(fewer) * numbering.row_count(stones - fewer);
        let block = rest.split_off_mut(..size)?;
        jobs.push((
            fewer,
            block,
            rest.len().checked_sub(size).and_then(|at| rest.split_off_mut(at..)),
        ));
    }
    let jobs = Mutex::new(jobs);
    Budget { threads, ..budget.clone() }.on_all_threads(|| {
        let mut worker = Worker {
            board,
            plans,
            table,
            budget,
            strip: Vec::new(),
            by_effect: vec![Vec::new(); MOST_EFFECTS],
        };
        // The largest blocks are last in the list, and are taken first.
        while let Some((fewer, block, twin)) = { crate::locked(&jobs).pop() } {
            worker.fill_pair(fewer, block, twin);
        }
    });
    drop(jobs);
    (!budget.is_out_of_time()).then_some(layer)
}

struct Worker<'a, M: Mechanics> {
    board: &'a M,
    plans: &'a Plans<M::Row>,
    table: &'a Table,
    budget: &'a Budget,
    strip: Vec<i8>,
    /// The planned moves of a strip: each one's column, and its `kept` and `taken` rows.
    by_effect: Vec<Vec<(usize, [u32; 2])>>,
}

/// The rows on one side of a block.
struct Axis<'a, Row> {
    stones: usize,
    set: &'a RowSet<Row>,
}

impl<'a, M: Mechanics> Worker<'a, M> {
    fn axis(&self, stones: usize) -> Axis<'a, M::Row> {
        Axis { stones, set: self.plans.set(self.board, stones) }
    }

    /// Fills the block in which the row with `fewer` stones waits, and its twin unless it is its own.
    fn fill_pair(&mut self, fewer: usize, block: &mut [i8], mut twin: Option<&mut [i8]>) {
        let (short, long) = (self.axis(fewer), self.axis(self.table.next_stones() - fewer));
        if fewer == 0 {
            return self.fill_beside_an_empty_row(block, twin, short.set.rows[0], &long);
        }
        self.storing_moves(block, &short, &long);
        if let Some(twin) = &mut twin {
            // Its other storing moves are added when it is turned into columns for the quiet ones.
            for (number, best) in twin.chunks_exact_mut(short.set.rows.len()).enumerate() {
                best.fill(i8::MIN);
                self.extra_moves(best, &long, &short, number);
            }
        }
        self.quiet_moves(block, twin, &short, &long);
    }

    /// A mover with no stones ends the game. One who faces none does so under most rules.
    fn fill_beside_an_empty_row(
        &self,
        block: &mut [i8],
        twin: Option<&mut [i8]>,
        empty: M::Row,
        full: &Axis<M::Row>,
    ) {
        let board = self.board;
        let ending = board.ending(Rows { mover: empty, waiting: full.set.rows[0] });
        twin.unwrap_or_default().fill(ending.unwrap_or(0) as i8);
        if let Some(value) = board.ending(Rows { mover: full.set.rows[0], waiting: empty }) {
            return block.fill(value as i8);
        }
        for (best, &mover) in block.iter_mut().zip(&full.set.rows) {
            let rows = Rows { mover, waiting: empty };
            let steps = pits_of(board.legal(rows)).map(|pit| board.play(rows, pit));
            // A move that stores nothing leaves the opponent without stones.
            let next = |rows| board.ending(rows).unwrap_or_else(|| self.finished(rows));
            *best = steps.map(|step| step.worth(next(step.rows))).max().unwrap_or(0) as i8;
        }
    }

    /// The value of a position in a finished layer.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is most of the work of a move that has no plan")]
    fn finished(&self, rows: Rows<M::Row>) -> i32 {
        let (waiting, mover) = (self.board.rank(rows.waiting), self.board.rank(rows.mover));
        let index = self.board.numbering().index(waiting, mover);
        self.table.run(waiting.stones + mover.stones, index)[0].into()
    }

    /// The first column and the width of each strip, until the time runs out.
    fn strips(
        &mut self,
        columns: usize,
        height: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<'a, M> {
        let (width, budget) = ((STRIP_BYTES / height).clamp(16, STRIP), self.budget);
        self.strip.resize(width.min(columns) * height, 0);
        let strips =
            (0..columns).step_by(width).map(move |first| (first, width.min(columns - first)));
        strips.take_while(move |_| !budget.is_out_of_time())
    }

    fn storing_moves(&mut self, block: &mut [i8], waiting: &Axis<M::Row>, mover: &Axis<M::Row>) {
        let (columns, height) = (mover.set.rows.len(), waiting.set.rows.len());
        for (first, width) in self.strips(columns, height) {
            let mut strip = std::mem::take(&mut self.strip);
            strip[..width * height].fill(i8::MIN);
            self.storing_columns(&mut strip[..width * height], waiting, mover, first);
            transpose(
                (&strip, height),
                (&mut block[first..], columns),
                (width, height),
                self.plans.vectors,
            );
            self.strip = strip;
        }
        for (number, best) in block.chunks_exact_mut(columns).enumerate() {
            self.extra_moves(best, waiting, mover, number);
        }
    }

    /// Raises one waiting row's values by the moves that end in the store.
    fn extra_moves(
        &self,
        best: &mut [i8],
        waiting: &Axis<M::Row>,
        mover: &Axis<M::Row>,
        number: usize,
    ) {
        let after = [number, (number + 1).min(waiting.set.rows.len() - 1)].map(|number| {
            self.run(Rank { stones: waiting.stones, number: number as u64 }, mover.stones - 1)
        });
        mover.set.extra_moves.raise::<1>(best, after, 1);
    }

    /// The finished values of one waiting row against all rows with `mover_stones`.
    #[inline]
    fn run(&self, waiting: Rank, mover_stones: usize) -> &'a [i8] {
        let index = self.board.numbering().index(waiting, Rank { stones: mover_stones, number: 0 });
        self.table.run(waiting.stones + mover_stones, index)
    }

    /// Raises the columns from `first` on. Moves of one effect go together, while its plan is at hand.
    fn storing_columns(
        &mut self,
        strip: &mut [i8],
        waiting: &Axis<M::Row>,
        mover: &Axis<M::Row>,
        first: usize,
    ) {
        let height = waiting.set.rows.len();
        self.by_effect.iter_mut().for_each(Vec::clear);
        for (column, best) in strip.chunks_exact_mut(height).enumerate() {
            for &reading in mover.set.readings(first + column) {
                match reading {
                    Reading::Planned { effect, kept, taken, .. } => {
                        self.by_effect[usize::from(effect)].push((column, [kept, taken]));
                    }
                    Reading::OneByOne { pit } => {
                        self.one_by_one(best, waiting, mover.set.rows[first + column], pit.into());
                    }
                }
            }
        }
        for (effect, moves) in (0..).zip(&self.by_effect).filter(|(_, moves)| !moves.is_empty()) {
            let outcomes = self.plans.outcomes(self.board, waiting.set, effect);
            for outcome in outcomes.iter().filter(|outcome| outcome.gain > 0) {
                let left = waiting.stones + mover.stones - outcome.gain as usize - outcome.stones;
                let all = self.run(Rank { stones: left, number: 0 }, outcome.stones);
                let length = self.board.numbering().row_count(outcome.stones);
                let run = |at: usize| {
                    let rows = moves[at.min(moves.len() - 1)].1;
                    &all[rows[usize::from(outcome.is_taken)] as usize * length..]
                };
                for (at, &(column, _)) in moves.iter().enumerate() {
                    let best = &mut strip[column * height..];
                    outcome.gather.raise::<-1>(best, [run(at), run(at + 2)], outcome.gain as i8);
                }
            }
        }
    }

    fn one_by_one(&self, best: &mut [i8], waiting: &Axis<M::Row>, mover: M::Row, pit: usize) {
        let has_lanes = !ARE_NARROW && !waiting.set.lanes.is_empty();
        if let Some(vectors) = self.plans.vectors.filter(|_| has_lanes) {
            return vectorize!(vectors, |_simd| self.in_lanes(best, waiting, mover, pit));
        }
        for (best, &waiting) in best.iter_mut().zip(&waiting.set.rows) {
            let step = self.board.play(Rows { mover, waiting }, pit);
            *best = (step.worth(self.finished(step.rows)) as i8).max(*best);
        }
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "only what is inlined gets vector instructions")]
    fn in_lanes(&self, best: &mut [i8], waiting: &Axis<M::Row>, mover: M::Row, pit: usize) {
        let (numbering, pits) = (self.board.numbering(), usize::from(self.board.rules().pits()));
        let own: [u8; packed::MAX_PITS] = std::array::from_fn(|pit| M::count(mover, pit) as u8);
        for (best, others) in best.chunks_mut(LANES).zip(&waiting.set.lanes) {
            let after = relays::play(&own[..pits], pit, others);
            let ranks = [numbering.ranks(&after.waiting), numbering.ranks(&after.mover)];
            let mut values = [&0; LANES];
            for (lane, value) in values.iter_mut().enumerate().take(best.len()) {
                let [waiting, mover] = ranks.each_ref().map(|(stones, numbers)| Rank {
                    stones: stones[lane].into(),
                    number: numbers[lane].into(),
                });
                let index = numbering.index(waiting, mover);
                *value = &self.table.run(waiting.stones + mover.stones, index)[0];
                prefetch(*value);
            }
            for (lane, (best, &rest)) in best.iter_mut().zip(values).enumerate() {
                let rest = select_unpredictable(after.again[lane], rest, rest.wrapping_neg());
                *best = rest.wrapping_add_unsigned(after.gain[lane]).max(*best);
            }
        }
    }

    /// For each short row in order: its quiet moves read rows of `block` that are already final, and
    /// the long rows' quiet moves against it read the column that this has just made final.
    fn quiet_moves(
        &mut self,
        block: &mut [i8],
        mut twin: Option<&mut [i8]>,
        short: &Axis<M::Row>,
        long: &Axis<M::Row>,
    ) {
        let (columns, height, vectors) =
            (short.set.rows.len(), long.set.rows.len(), self.plans.vectors);
        for (first, width) in self.strips(columns, height) {
            let begun = twin.as_deref().unwrap_or(block);
            transpose(
                (&begun[first..], columns),
                (&mut self.strip, height),
                (height, width),
                vectors,
            );
            if twin.is_some() {
                let mut strip = std::mem::take(&mut self.strip);
                self.storing_columns(&mut strip[..width * height], long, short, first);
                self.strip = strip;
            }
            for (number, column) in (first..first + width).zip(self.strip.chunks_exact_mut(height))
            {
                for &reading in short.set.readings(number) {
                    let Reading::Planned { effect, kept, may_be_quiet: true, .. } = reading else {
                        continue;
                    };
                    let outcomes = self.plans.outcomes(self.board, long.set, effect);
                    for outcome in outcomes.iter().filter(|outcome| outcome.gain == 0) {
                        outcome.gather.raise::<-1>(
                            column,
                            [&block[kept as usize * height..]; 2],
                            0,
                        );
                    }
                }
                for moves in &long.set.quiet_moves {
                    let rows = Rows { mover: moves.sample.0, waiting: short.set.rows[number] };
                    if self.board.play(rows, moves.sample.1).gain == 0 {
                        moves.gather.raise::<-1>(&mut block[number * height..], [column; 2], 0);
                    }
                }
            }
            if let Some(twin) = &mut twin {
                transpose(
                    (&self.strip, height),
                    (&mut twin[first..], columns),
                    (width, height),
                    vectors,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests;
