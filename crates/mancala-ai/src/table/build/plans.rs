//! Works out, by playing moves, which values each position reads. A move does the same to every
//! waiting row as any other move that does the same to one sample row, so few plans serve them all.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, OnceLock};

use mancala_core::Capture;
use mancala_core::packed::relays::{self, LANES, RowLanes};

use super::kernels::Gather;
use crate::board::{MAX_PITS, Mechanics, Rank, Rows, Successor, pits_of};
use crate::platform::vectors::{ARE_NARROW, Vectors};

/// More effects than a move of under one lap can have on the largest board.
pub(super) const MOST_EFFECTS: usize = 64;

/// How a move's values are found, for one row of the mover against all waiting rows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reading {
    /// By a plan. `kept` is the mover's new row if the move captures nothing in it, and `taken` if
    /// it does.
    Planned { effect: u8, kept: u32, taken: u32, may_be_quiet: bool },
    /// One position at a time: relays and long laps, which depend on both rows.
    OneByOne { pit: u8 },
}

/// The waiting rows on which a move gains the same and leaves the same number of stones.
#[derive(Debug)]
pub(super) struct Outcome {
    pub gain: i32,
    /// The stones left in the row that was waiting.
    pub stones: usize,
    /// Whether the mover's row is the reading's `taken` one.
    pub is_taken: bool,
    pub gather: Gather,
}

/// Moves that store nothing, for all rows of the mover against one waiting row.
#[derive(Debug)]
pub(super) struct QuietMoves<Row> {
    /// One of the moves. All are quiet against a waiting row if this one is.
    pub sample: (Row, usize),
    pub gather: Gather,
}

/// All rows with one number of stones, and their moves.
#[derive(Debug)]
pub(super) struct RowSet<Row> {
    pub rows: Vec<Row>,
    /// The same rows, if relays are to be played against many of them at once.
    pub lanes: Vec<RowLanes>,
    readings: Vec<Reading>,
    starts: Vec<u32>,
    /// Moves that end in the store without passing it.
    pub extra_moves: Gather,
    pub quiet_moves: Vec<QuietMoves<Row>>,
    /// What each effect does to these rows when they wait.
    outcomes: [OnceLock<Vec<Outcome>>; MOST_EFFECTS],
}

impl<Row> RowSet<Row> {
    #[inline]
    pub fn readings(&self, number: usize) -> &[Reading] {
        &self.readings[self.starts[number] as usize..self.starts[number + 1] as usize]
    }
}

#[derive(Clone, Copy, Debug)]
struct Effect<Row> {
    /// The sample row after the move, and the move's gain.
    signature: (Row, i32),
    sample: (Row, usize),
    /// The stones that the move takes out of the mover's row, in the `kept` case.
    spent: i32,
}

#[derive(Debug)]
pub(super) struct Plans<Row> {
    pub(super) vectors: Option<Vectors>,
    sets: Vec<OnceLock<RowSet<Row>>>,
    effects: Mutex<Vec<Effect<Row>>>,
}

impl<Row: Copy + Default + Eq + std::hash::Hash> Plans<Row> {
    pub fn new(vectors: Option<Vectors>) -> Plans<Row> {
        Plans {
            vectors,
            sets: (0..128).map(|_| OnceLock::new()).collect(),
            effects: Mutex::default(),
        }
    }

    pub(super) fn set<M: Mechanics<Row = Row>>(&self, board: &M, stones: usize) -> &RowSet<Row> {
        self.sets[stones].get_or_init(|| self.make_set(board, stones))
    }

    fn make_set<M: Mechanics<Row = Row>>(&self, board: &M, stones: usize) -> RowSet<Row> {
        let numbering = board.numbering();
        let mut rows = Vec::with_capacity(numbering.row_count(stones));
        numbering.for_each_row(stones, &mut |row| rows.push(M::row(row)));
        let samples = sample_rows::<M>(board.rules().pits().into());
        let (mut readings, mut starts, mut known) = (Vec::new(), vec![0], Vec::new());
        let (mut extra_moves, mut quiet_by_effect) = (Vec::new(), BTreeMap::new());
        for (number, &mover) in (0..).zip(&rows) {
            let legal =
                if stones == 0 { 0 } else { board.legal(Rows { mover, waiting: samples[0] }) };
            for pit in pits_of(legal) {
                match classify(board, mover, pit, &samples) {
                    Kind::Extra { after } => extra_moves.push((number, after)),
                    Kind::OneByOne => readings.push(Reading::OneByOne { pit: pit as u8 }),
                    Kind::Planned { effect, kept, taken, may_be_quiet } => {
                        let effect = self.number_of(effect, &mut known);
                        readings.push(Reading::Planned { effect, kept, taken, may_be_quiet });
                        if may_be_quiet {
                            let group = quiet_by_effect.entry(effect);
                            group.or_insert(((mover, pit), Vec::new())).1.push((number, kept));
                        }
                    }
                }
            }
            starts.push(readings.len() as u32);
        }
        let gather = |pairs, stones| {
            Gather::new(pairs, rows.len(), numbering.row_count(stones), self.vectors)
        };
        let quiet = |(sample, pairs)| QuietMoves { sample, gather: gather(pairs, stones) };
        let has_lanes = !ARE_NARROW && relays::serves(board.rules()) && rows.len() > LANES / 4;
        let in_lanes = |rows: &[Row]| {
            let count = |lane, pit| rows.get(lane).map_or(0, |&row| M::count(row, pit) as u8);
            std::array::from_fn(|pit| std::array::from_fn(|lane| count(lane, pit)))
        };
        RowSet {
            lanes: rows.chunks(LANES).filter(|_| has_lanes).map(in_lanes).collect(),
            extra_moves: gather(extra_moves, stones.saturating_sub(1)),
            quiet_moves: quiet_by_effect.into_values().map(quiet).collect(),
            outcomes: std::array::from_fn(|_| OnceLock::new()),
            rows,
            readings,
            starts,
        }
    }

    /// Numbers an effect; `known` is this thread's copy of the list, which saves taking the lock.
    fn number_of(&self, effect: Effect<Row>, known: &mut Vec<Effect<Row>>) -> u8 {
        let find =
            |all: &[Effect<Row>]| all.iter().position(|old| old.signature == effect.signature);
        find(known).unwrap_or_else(|| {
            let mut all = crate::locked(&self.effects);
            let number = find(&all).unwrap_or(all.len());
            if number == all.len() {
                all.push(effect);
            }
            known.clone_from(&all);
            number
        }) as u8
    }

    #[inline]
    pub(super) fn outcomes<'a, M: Mechanics<Row = Row>>(
        &self,
        board: &M,
        waiting: &'a RowSet<Row>,
        effect: u8,
    ) -> &'a [Outcome] {
        let effect = usize::from(effect);
        waiting.outcomes[effect].get_or_init(|| self.make_outcomes(board, &waiting.rows, effect))
    }

    fn make_outcomes<M: Mechanics<Row = Row>>(
        &self,
        board: &M,
        rows: &[Row],
        effect: usize,
    ) -> Vec<Outcome> {
        let Effect { sample: (mover, pit), spent, .. } = crate::locked(&self.effects)[effect];
        let mut groups: HashMap<(i32, usize, bool), usize> = HashMap::new();
        let mut pairs: Vec<Vec<(u32, u32)>> = Vec::new();
        let mut last = None;
        for (number, &waiting) in (0..).zip(rows) {
            let step = board.play(Rows { mover, waiting }, pit);
            let Rank { stones, number: child } = board.rank(step.rows.mover);
            let key = (step.gain, stones, M::total(mover) - M::total(step.rows.waiting) != spent);
            let group = match last {
                Some((last_key, group)) if last_key == key => group,
                _ => *groups.entry(key).or_insert(pairs.len()),
            };
            last = Some((key, group));
            pairs.resize_with(groups.len(), Vec::new);
            pairs[group].push((number, child as u32));
        }
        let outcome = |((gain, stones, is_taken), group): ((i32, usize, bool), usize)| {
            let values = board.numbering().row_count(stones);
            let gather =
                Gather::new(std::mem::take(&mut pairs[group]), rows.len(), values, self.vectors);
            Outcome { gain, stones, is_taken, gather }
        };
        groups.into_iter().map(outcome).collect()
    }
}

/// A row with a stone in every pit, which shows every capture; then two that leave every pit empty
/// between them, which show a move that captures only sometimes.
fn sample_rows<M: Mechanics>(pits: usize) -> [M::Row; 3] {
    let lone = |pit: usize| {
        let mut row = [0; MAX_PITS];
        row[pit] = 1;
        M::row(&row[..pits])
    };
    [M::row(&[1; MAX_PITS][..pits]), lone(0), lone(pits - 1)]
}

/// What a move is to the builder. Rows are given by their numbers.
enum Kind<Row> {
    /// It ends in the store without passing it, and leaves this row.
    Extra {
        after: u32,
    },
    OneByOne,
    Planned {
        effect: Effect<Row>,
        kept: u32,
        taken: u32,
        may_be_quiet: bool,
    },
}

/// Finds a move's kind by playing it against the [`sample_rows`].
#[inline]
fn classify<M: Mechanics>(
    board: &M,
    mover: M::Row,
    pit: usize,
    samples: &[M::Row; 3],
) -> Kind<M::Row> {
    let (rules, play) = (board.rules(), |waiting| board.play(Rows { mover, waiting }, pit));
    let step = play(samples[0]);
    if step.again && step.gain == 1 && step.rows.waiting == samples[0] {
        return Kind::Extra { after: board.rank(step.rows.mover).number as u32 };
    }
    // The version that leaves the mover's row fullest, and then takes least from the other.
    let mut least = step;
    if step.gain > 1 || (step.gain == 1 && rules.capture() == Capture::Opposite) {
        let kept = |step: &Successor<M::Row>| (M::total(step.rows.waiting), -step.gain);
        for other in [samples[1], samples[2]].map(play) {
            if kept(&other) > kept(&least) {
                least = other;
            }
        }
    }
    let may_be_quiet = least.gain == 0;
    let is_long = M::count(mover, pit) > 2 * usize::from(rules.pits()) || rules.relays();
    if is_long && !may_be_quiet {
        return Kind::OneByOne;
    }
    let [kept, taken] = [least, step].map(|step| board.rank(step.rows.waiting).number as u32);
    let spent = M::total(mover) - M::total(least.rows.waiting);
    let effect = Effect { signature: (step.rows.mover, step.gain), sample: (mover, pit), spent };
    Kind::Planned { effect, kept, taken, may_be_quiet }
}
