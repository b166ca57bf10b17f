//! Alpha-beta to a limited depth, for when there is no time for a proof, and for Oware.

use mancala_core::{Pit, Position, Side, Variant};

use crate::board::{MAX_PITS, Mechanics, Rows, Step, mix, pits_of};
use crate::eval::{Evaluator, STONE};
use crate::limits::Budget;
use crate::table::Table;

/// Depths count half moves, so that an extra move can cost less than a whole one.
pub(crate) const MOVE: i32 = 2;
const INFINITE: i32 = 1 << 24;
/// Oware's margin says little, since the game stops at a majority; so a won game ranks above all
/// guesses by this much.
const OWARE_WIN: i32 = 4096 * STONE;

/// A search's score as a plain lead.
pub(crate) fn without_prize(score: i32) -> i32 {
    if score.abs() > OWARE_WIN / 2 { score - score.signum() * OWARE_WIN } else { score }
}

/// What earlier searches found. A hit may be false, which an estimate can afford.
#[derive(Debug, Default)]
pub(crate) struct Memo(Vec<Note>);

#[derive(Clone, Copy, Debug, Default)]
struct Note {
    key: u32,
    lower: i32,
    upper: i32,
    depth: i16,
    pit: u8,
}

impl Memo {
    pub fn new(entries: usize) -> Memo {
        Memo(vec![Note::default(); entries.next_power_of_two()])
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// The stores, the mover's first. Only Oware's search reads them.
type Stores = [i32; 2];

pub(crate) struct Estimator<'a, M: Mechanics> {
    board: &'a M,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    memo: &'a mut Memo,
    budget: &'a Budget,
    is_oware: bool,
    /// Oware's positions so far, which must not come again, each with whether South moves in it.
    path: Vec<(Rows<M::Row>, Stores, bool)>,
    pub nodes: u64,
    /// How often a value came from the horizon, the memo or a repetition, and so proves nothing.
    pub guesses: u64,
}

impl<'a, M: Mechanics> Estimator<'a, M> {
    pub fn new(
        board: &'a M,
        evaluator: Evaluator<'a>,
        table: &'a Table,
        memo: &'a mut Memo,
        budget: &'a Budget,
    ) -> Self {
        let is_oware = board.rules().variant() == Variant::Oware;
        Estimator {
            board,
            evaluator,
            table,
            memo,
            budget,
            is_oware,
            path: Vec::new(),
            nodes: 0,
            guesses: 0,
        }
    }

    /// Notes a position that the game has been through.
    pub fn remember(&mut self, position: &Position) {
        if let Some(mover) = position.mover().filter(|_| self.is_oware) {
            self.path.push((
                M::rows(position, mover),
                stores(position, mover),
                mover == Side::South,
            ));
        }
    }

    /// The final lead of `side`, in [`STONE`]s, or `None` if the budget ran out. Below `floor` it is
    /// only an upper bound.
    pub fn lead(
        &mut self,
        position: &Position,
        side: Side,
        depth: i32,
        floor: Option<i32>,
    ) -> Option<i32> {
        let lead = position.lead(side) * STONE;
        let Some(mover) = position.mover() else { return Some(lead + self.prize(lead)) };
        let (rows, stores) = (M::rows(position, mover), stores(position, mover));
        let is_south = mover == Side::South;
        let floor = floor.map_or(-INFINITE, |floor| floor - lead);
        if mover == side {
            Some(lead + self.search(rows, stores, is_south, depth, (floor, INFINITE))?)
        } else {
            Some(lead - self.search(rows, stores, is_south, depth, (-INFINITE, -floor))?)
        }
    }

    /// What the mover still gains, in [`STONE`]s, under rules whose future does not depend on the
    /// stores. Outside the window it is only a bound.
    pub fn gain(&mut self, rows: Rows<M::Row>, depth: i32, window: (i32, i32)) -> Option<i32> {
        self.search(rows, [0, 0], true, depth, window)
    }

    /// The move that looks best: the one that the last search preferred, or else the best at a glance.
    pub fn favourite(&self, position: &Position) -> Option<Pit> {
        let mover = position.mover()?;
        let rows = M::rows(position, mover);
        let (at, key) = self.place(rows, stores(position, mover));
        let noted =
            Some(self.memo.0[at]).filter(|note| note.key == key).map(|note| usize::from(note.pit));
        let legal = || pits_of(self.board.legal(rows));
        let glance = |&pit: &usize| self.glance(&self.board.play(rows, pit));
        Pit::from_index(
            legal().find(|&pit| Some(pit) == noted).or_else(|| legal().max_by_key(glance))?,
        )
    }

    fn prize(&self, lead: i32) -> i32 {
        if self.is_oware { lead.signum() * OWARE_WIN } else { 0 }
    }

    fn place(&self, rows: Rows<M::Row>, stores: Stores) -> (usize, u32) {
        let hash =
            if self.is_oware { mix(M::hash(rows) ^ stores[0] as u64) } else { M::hash(rows) };
        (hash as usize & (self.memo.len() - 1), (hash >> 32) as u32 | 1)
    }

    #[inline]
    fn glance(&self, step: &Step<M::Row>) -> i32 {
        let ending = self.board.ending(step.rows).map(|value| value * STONE);
        step.scaled_worth(ending.unwrap_or_else(|| self.evaluator.evaluate::<M>(step.rows)), STONE)
    }

    /// What the mover still gains, if that needs no search.
    #[inline]
    fn settled(&mut self, rows: Rows<M::Row>, stores: Stores, is_south: bool) -> Option<i32> {
        let (own, other) = (M::total(rows.mover), M::total(rows.waiting));
        if !self.is_oware {
            let known = || {
                let stones = Some(own + other)
                    .filter(|&stones| (stones as usize) < self.table.next_stones())?;
                Some(i32::from(*self.table.get(stones, self.board.index(rows, stones)?)?))
            };
            return self.board.ending(rows).or_else(known).map(|value| value * STONE);
        }
        let lead = stores[0] - stores[1];
        let mut since_capture = self
            .path
            .iter()
            .rev()
            .take_while(|past| past.1[0] + past.1[1] == stores[0] + stores[1]);
        let rest = if lead.abs() > own + other {
            0
        } else if since_capture.any(|past| *past == (rows, stores, is_south)) {
            self.guesses += 1;
            own - other
        } else {
            self.board.ending(rows)?
        };
        Some(rest * STONE + self.prize(lead + rest))
    }

    fn search(
        &mut self,
        rows: Rows<M::Row>,
        stores: Stores,
        is_south: bool,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(512) && self.budget.is_spent(self.nodes) {
            return None;
        }
        if let Some(value) = self.settled(rows, stores, is_south) {
            return Some(value);
        }
        if depth <= 0 {
            self.guesses += 1;
            return Some(self.evaluator.evaluate::<M>(rows));
        }
        let (at, key) = self.place(rows, stores);
        let note = Some(self.memo.0[at]).filter(|note| note.key == key);
        if let Some(note) = note.filter(|note| i32::from(note.depth) >= depth)
            && (note.lower >= beta || note.upper <= alpha)
        {
            self.guesses += 1;
            return Some(if note.lower >= beta { note.lower } else { note.upper });
        }
        if self.is_oware {
            self.path.push((rows, stores, is_south));
        }
        let first = note.map(|note| usize::from(note.pit));
        let found = self.try_moves(rows, stores, is_south, depth, (alpha, beta), first);
        if self.is_oware {
            self.path.pop();
        }
        let (value, pit) = found?;
        let lower = if value > alpha { value } else { -INFINITE };
        let upper = if value < beta { value } else { INFINITE };
        self.memo.0[at] = Note { key, lower, upper, depth: depth as i16, pit: pit as u8 };
        Some(value)
    }

    fn try_moves(
        &mut self,
        rows: Rows<M::Row>,
        [own, other]: Stores,
        is_south: bool,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        first: Option<usize>,
    ) -> Option<(i32, usize)> {
        let mut moves = [(0, 0, Step::default()); MAX_PITS];
        let mut count = 0;
        for pit in pits_of(self.board.legal(rows)) {
            let step = self.board.play(rows, pit);
            // Next to the horizon, a glance at every move would cost as much as searching them.
            let promise = match first {
                Some(first) if first == pit => INFINITE,
                _ if depth > MOVE => self.glance(&step),
                _ => (step.gain + 2 * i32::from(step.again)) * STONE + pit as i32,
            };
            moves[count] = (-promise, pit, step);
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|&(order, pit, _)| (order, pit));
        let mut best = (-INFINITE, 0);
        for (tried, (_, pit, step)) in moves[..count].iter().enumerate() {
            let gain = step.gain * STONE;
            let mut worth = |depth: i32, (alpha, beta): (i32, i32)| {
                let next = if step.again {
                    self.search(
                        step.rows,
                        [own + step.gain, other],
                        is_south,
                        depth - 1,
                        (alpha - gain, beta - gain),
                    )
                } else {
                    self.search(
                        step.rows,
                        [other, own + step.gain],
                        !is_south,
                        depth - MOVE,
                        (gain - beta, gain - alpha),
                    )
                };
                Some(step.scaled_worth(next?, STONE))
            };
            // Later moves are first only shown to be no better, and the latest less deeply.
            let shallower = if tried >= 2 && depth >= 4 * MOVE { MOVE } else { 0 };
            let needs_full_search = tried == 0 || depth <= MOVE;
            let mut value = if needs_full_search {
                alpha
            } else {
                worth(depth - shallower, (alpha, alpha + 1))?
            };
            if needs_full_search || (value > alpha && (value < beta || shallower > 0)) {
                value = worth(depth, (alpha, beta))?;
            }
            if value > best.0 {
                best = (value, *pit);
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}

fn stores(position: &Position, mover: Side) -> Stores {
    [mover, !mover].map(|side| position.board().store(side).into())
}
