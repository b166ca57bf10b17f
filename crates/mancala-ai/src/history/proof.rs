//! Proofs for one given past, by depth-first proof-number search. A line ends where the game does, or
//! where the [`Trail`] knows enough. The evaluation only says where a proof is likely to be cheap.
//!
//! The transposition table has whole positions for keys. It keeps a bound only if the line that led
//! there had no part in it. Such a bound may be used on any line: if its proof passes through a position
//! of that line, then the earliest such position is proven by a part of it that meets none.

use std::collections::HashMap;

use super::bounds::Bounds;
use super::score::MOST_PLIES;
use super::trail::{Known, Trail};
use super::{MOST_MOVES, Model, Node};
use crate::board::pits_of;
use crate::eval::STONE;
use crate::limits::Budget;

/// A cost at which a proof is given up.
const HOPELESS: u32 = u32::MAX / 2;
/// The cost of a proof that the tables give no reason to expect.
const UNLIKELY: u32 = 1 << 14;

/// How far a search has got with showing that the mover's final lead reaches what is needed.
#[derive(Clone, Copy, Debug, Default)]
struct Status {
    /// The likely cost of proving it: zero once that is done.
    proof: u32,
    /// The same for refuting it.
    disproof: u32,
    /// The lower bound that proves it, or the upper one that refutes it.
    bound: i32,
    /// See [`Known::is_general`].
    is_general: bool,
}

impl Status {
    const fn open(proof: u32, disproof: u32) -> Status {
        Status { proof, disproof, bound: 0, is_general: false }
    }

    fn settled(Known { lower, upper, is_general }: Known, need: i32) -> Option<Status> {
        if lower >= need {
            return Some(Status { proof: 0, disproof: HOPELESS, bound: lower, is_general });
        }
        (upper < need).then_some(Status { proof: HOPELESS, disproof: 0, bound: upper, is_general })
    }

    const fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// A position's, from those after each of its moves.
    fn of_moves(moves: &[Status]) -> Status {
        let winning = moves.iter().filter(|next| next.disproof == 0);
        if let Some(best) = winning.max_by_key(|next| (next.is_general, -next.bound)) {
            return Status { proof: 0, disproof: HOPELESS, bound: -best.bound, ..*best };
        }
        Status {
            proof: moves.iter().map(|next| next.disproof).min().unwrap_or(HOPELESS),
            disproof: moves.iter().fold(0, |sum, next| (sum + next.proof).min(HOPELESS)),
            bound: moves.iter().map(|next| -next.bound).max().unwrap_or_default(),
            is_general: moves.iter().all(|next| next.is_general),
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    lower: i16,
    upper: i16,
    /// What the costs are for.
    need: i16,
    /// The logarithm of the positions searched for it.
    work: u8,
    costs: (u32, u32),
}

pub(crate) struct Prover<'a, M: Model> {
    model: &'a M,
    bounds: Bounds<'a>,
    trail: Trail<'a, M>,
    table: HashMap<(u64, u32), Entry>,
    most_entries: usize,
    pub nodes: u64,
}

impl<'a, M: Model> Prover<'a, M> {
    /// A prover for the positions that can follow `past`, with a table of about this many bytes.
    pub fn new(model: &'a M, bounds: Bounds<'a>, past: &[Node<M::Row>], bytes: u64) -> Self {
        let most_entries = bytes as usize / size_of::<((u64, u32), Entry)>() / 8 * 7;
        let trail = Trail::new(model, bounds, past);
        Prover { model, bounds, trail, table: HashMap::new(), most_entries, nodes: 0 }
    }

    /// What needs no search.
    pub fn known(&self, node: Node<M::Row>) -> Known {
        self.trail.known(node, |_| true)
    }

    /// A lower bound on the mover's final lead if that reaches `need`, and otherwise an upper one. If
    /// the budget runs out first, the error is the fewest nodes that are likely still needed, and the next
    /// call goes on from there.
    pub fn bound(&mut self, node: Node<M::Row>, need: i32, budget: &Budget) -> Result<i32, u64> {
        let mut status = self.visit(node, need);
        if !status.is_settled() {
            self.key(node).ok_or(u64::MAX)?;
            status = self.search(node, need, (HOPELESS, HOPELESS), budget);
        }
        match status.proof.min(status.disproof) {
            0 => Ok(status.bound),
            HOPELESS => Err(u64::MAX),
            cost => Err(4 * u64::from(cost)),
        }
    }

    /// A move that the table shows to reach `need`.
    pub fn proven_pit(&mut self, node: Node<M::Row>, need: i32) -> Option<usize> {
        let model = self.model;
        self.trail.push(node);
        let is_proven = |&pit: &usize| self.visit(model.after(node, pit), 1 - need).disproof == 0;
        let pit = pits_of(model.legal(node)).find(is_proven);
        self.trail.pop(node);
        pit
    }

    /// The game's own past differs for the two players, so the key tells which one is to move.
    fn key(&self, node: Node<M::Row>) -> Option<(u64, u32)> {
        let numbering = self.bounds.numbering;
        if node.stones as usize > numbering.most_stones() {
            return None;
        }
        let rows = [node.rows.mover, node.rows.waiting];
        let ([own, other], tuzdiks) =
            (rows.map(|row| M::rank(numbering, row)), rows.map(M::tuzdik));
        let past = if self.trail.stands_alone(node) { 2 } else { self.trail.ply() % 2 };
        let rest = (node.lead as u32) << 16 | (tuzdiks[0] << 8 | tuzdiks[1] << 4 | past) as u32;
        Some((numbering.index(own, other), rest))
    }

    fn visit(&mut self, node: Node<M::Row>, need: i32) -> Status {
        self.nodes += 1;
        let known = self.trail.known(node, |known| Status::settled(known, need).is_some());
        if let Some(status) = Status::settled(known, need) {
            return status;
        }
        let Some(entry) = self.key(node).and_then(|key| self.table.get(&key)) else {
            return self.first_guess(node, need);
        };
        let kept = Known { lower: entry.lower.into(), upper: entry.upper.into(), is_general: true };
        Status::settled(kept, need).unwrap_or_else(|| match entry.costs {
            (proof, disproof) if i32::from(entry.need) == need => Status::open(proof, disproof),
            _ => self.first_guess(node, need),
        })
    }

    /// A proof costs more the less likely it is, and the further the end.
    fn first_guess(&self, node: Node<M::Row>, need: i32) -> Status {
        let mut likely = self.model.evaluate(node);
        if let Some((least, most)) = self.bounds.leads::<M>(node) {
            if least < need && need <= most && (0..=1).contains(&need) && !M::cannot_repeat(node) {
                return Status::open(UNLIKELY, UNLIKELY);
            }
            likely = likely.clamp(least * STONE, most * STONE);
        }
        // In eighths of a doubling.
        let spare = ((likely - need * STONE + STONE / 2) * 4 / STONE).clamp(-48, 48);
        let distance = (node.stones - self.bounds.stones()).min(node.stones - node.lead.abs());
        let size = 48 + 2 * distance.clamp(0, 40);
        let cost = |eighths: i32| ((8 + eighths % 8) << (eighths / 8) >> 3) as u32;
        Status::open(cost(size - spare), cost(size + spare))
    }

    /// Searches until it is settled, or one of the costs reaches its limit.
    fn search(
        &mut self,
        node: Node<M::Row>,
        need: i32,
        most: (u32, u32),
        budget: &Budget,
    ) -> Status {
        let began = self.nodes;
        // A long line takes longer to look through, and is counted so.
        self.nodes += self.trail.ply() as u64 / 32;
        if self.trail.ply() >= MOST_PLIES as usize {
            return Status::open(UNLIKELY, most.1.max(UNLIKELY));
        }
        self.trail.push(node);
        let (mut nodes, mut moves, mut count) =
            ([node; MOST_MOVES], [Status::default(); MOST_MOVES], 0);
        for pit in pits_of(self.model.legal(node)) {
            nodes[count] = self.model.after(node, pit);
            moves[count] = self.visit(nodes[count], 1 - need);
            count += 1;
            if moves[count - 1].disproof == 0 && moves[count - 1].is_general {
                break;
            }
        }
        let moves = &mut moves[..count];
        let mut status = Status::of_moves(moves);
        while status.proof < most.0 && status.disproof < most.1 && !budget.is_spent(self.nodes) {
            let best = moves.iter().position(|next| next.disproof == status.proof).unwrap_or(0);
            let others = moves.iter().enumerate().filter(|&(at, _)| at != best);
            let second = others.map(|(_, next)| next.disproof).min().unwrap_or(HOPELESS);
            // Some slack spares going to and fro between two moves that cost alike.
            let limits = (
                most.1 - status.disproof + moves[best].proof,
                most.0.min(second.saturating_add(second / 2 + 1)),
            );
            moves[best] = self.search(nodes[best], 1 - need, limits, budget);
            status = Status::of_moves(moves);
        }
        self.trail.pop(node);
        status.is_general |= self.trail.stands_alone(node);
        self.keep(node, need, status, self.nodes - began);
        status
    }

    fn keep(&mut self, node: Node<M::Row>, need: i32, status: Status, nodes: u64) {
        let mut least_work = 0;
        if self.table.len() >= self.most_entries || self.table.try_reserve(1).is_err() {
            let most = self.table.len() / 3;
            while self.table.len() > most {
                least_work += 1;
                self.table.retain(|_, entry| entry.work > least_work);
            }
        }
        let Some(key) = self.key(node) else { return };
        let blank = Entry { lower: i16::MIN, upper: i16::MAX, need: 0, work: 0, costs: (1, 1) };
        let entry = self.table.entry(key).or_insert(blank);
        entry.need = need as i16;
        entry.work = ((1 << entry.work) + nodes).ilog2() as u8;
        // What holds for this line alone is likely to be quick to show again.
        entry.costs = match (status.proof, status.disproof) {
            (0, _) => (1, UNLIKELY),
            (_, 0) => (UNLIKELY, 1),
            open => open,
        };
        if status.is_general && status.proof == 0 {
            entry.lower = status.bound as i16;
        } else if status.is_general && status.disproof == 0 {
            entry.upper = status.bound as i16;
        }
    }
}
