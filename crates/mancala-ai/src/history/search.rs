//! Principal variation search to a limited depth, with futility pruning and late-move reductions.
//!
//! It returns the mover's likely final lead as a [`score`], fail-soft, and `None` when the budget runs
//! out. The game's ending by majority and by repetition of any position on its [`Path`] is seen. The
//! static evaluation orders the moves and decides which to search less deeply or not at all, and the
//! endgame table is believed whatever came before, so no result is proven.

use mancala_core::{Order, Pit, Position, Side};

use super::bounds::Bounds;
use super::path::Path;
use super::score::{self, INFINITE, MOST_PLIES};
use super::transpositions::Entry;
use super::{MOST_MOVES, Model, Node, TranspositionTable};
use crate::board::pits_of;
use crate::estimate::{DepthSearch, MOVE};
use crate::eval::STONE;
use crate::limits::Budget;

/// What the players are after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The game itself.
    Win,
    /// The most stones, playing on past a majority. The evaluation is trained on this.
    Stones,
}

/// A position that a move leads to, with its static evaluation.
#[derive(Clone, Copy, Default)]
struct Child<Row> {
    node: Node<Row>,
    hash: u64,
    static_eval: i32,
    /// The least and the most final lead, where the endgame table has them.
    leads: Option<(i16, i16)>,
    is_over: bool,
    pit: u8,
}

pub(crate) struct Search<'a, M: Model> {
    model: &'a M,
    bounds: Bounds<'a>,
    table: &'a TranspositionTable,
    budget: &'a Budget,
    goal: Goal,
    path: Path<M::Row>,
    /// The earliest place in the path that the present node's search has come back to.
    earliest_repeated: usize,
    nodes: u64,
    next_look_at_budget: u64,
}

impl<'a, M: Model> Search<'a, M> {
    /// A search that counts its positions on from `nodes`.
    pub fn new(
        model: &'a M,
        bounds: Bounds<'a>,
        table: &'a TranspositionTable,
        budget: &'a Budget,
        goal: Goal,
        nodes: u64,
    ) -> Self {
        Search {
            model,
            bounds,
            table,
            budget,
            goal,
            path: Path::new(),
            earliest_repeated: usize::MAX,
            nodes,
            next_look_at_budget: nodes,
        }
    }

    /// Adds the next position that the game has been through.
    pub fn remember(&mut self, node: Node<M::Row>) {
        self.path.push(node, M::hash(node));
    }

    /// The mover's score in the position after the last one remembered, or `None` if the budget ran
    /// out. Outside the window it is only a bound.
    pub fn score(&mut self, node: Node<M::Row>, depth: i32, window: (i32, i32)) -> Option<i32> {
        let root = self.visit(node, 0, 0);
        self.search(&root, depth, 0, window)
    }

    /// As [`Search::score`], through a window that widens from around the likely score.
    pub fn aspiration_search(&mut self, node: Node<M::Row>, depth: i32) -> Option<i32> {
        let entry = self.table.get(M::hash(node));
        let likely =
            entry.map(|entry| entry.score).filter(|&it| depth > 4 && !score::is_decided(it));
        let mut width = STONE / 2;
        let mut window = likely.map_or((-INFINITE, INFINITE), |it| (it - width, it + width));
        loop {
            let found = self.score(node, depth, window)?;
            width = if score::is_decided(found) { INFINITE } else { 2 * width };
            if found <= window.0 {
                window.0 = (found - width).max(-INFINITE);
            } else if found >= window.1 {
                window.1 = (found + width).min(INFINITE);
            } else {
                return Some(found);
            }
        }
    }

    /// The legal move that the last search of this position preferred.
    pub fn stored_pit(&self, node: Node<M::Row>) -> Option<usize> {
        let pit = self.table.get(M::hash(node))?.pit;
        (self.model.legal(node) >> pit & 1 != 0).then_some(pit)
    }

    /// Whether the game ends in the position that comes next in the path.
    pub fn is_over(&mut self, node: Node<M::Row>) -> bool {
        self.final_lead(node, M::hash(node)).is_some()
    }

    #[inline]
    fn final_lead(&mut self, node: Node<M::Row>, hash: u64) -> Option<i32> {
        self.model.ending(node, self.goal).or_else(|| {
            let at = self.path.find(node, hash)?;
            self.earliest_repeated = self.earliest_repeated.min(at);
            Some(M::swept(node))
        })
    }

    #[inline]
    fn visit(&mut self, node: Node<M::Row>, pit: usize, ply: i32) -> Child<M::Row> {
        self.nodes += 1;
        let hash = M::hash(node);
        self.table.prefetch(hash);
        let final_lead = self.final_lead(node, hash);
        let leads = if final_lead.is_none() { self.bounds.leads::<M>(node) } else { None };
        let static_eval = match (final_lead, self.goal) {
            (None, _) => match leads {
                Some((least, most)) if least == most => least * STONE,
                Some((least, most)) => self.model.evaluate(node).clamp(least * STONE, most * STONE),
                None => self.model.evaluate(node),
            },
            (Some(lead), Goal::Win) => score::finished(lead, ply),
            (Some(lead), Goal::Stones) => lead * STONE,
        };
        let leads = leads.map(|(least, most)| (least as i16, most as i16));
        Child { node, hash, static_eval, leads, is_over: final_lead.is_some(), pit: pit as u8 }
    }

    /// Settles the many positions that need no moves tried.
    #[inline]
    fn search(
        &mut self,
        at: &Child<M::Row>,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let is_futile = beta - alpha == 1
            && !score::is_decided(beta)
            && at.static_eval - M::FUTILITY_MARGIN * (depth + 1) >= beta;
        if at.is_over || depth <= 0 || ply >= MOST_PLIES || is_futile {
            return Some(at.static_eval);
        }
        // A lead says nothing of how soon a game is won, so it is no match for a score that does.
        if let Some((least, most)) = at.leads.filter(|_| beta - alpha == 1) {
            let (least, most) = (i32::from(least) * STONE, i32::from(most) * STONE);
            if least >= beta && (least >= 0 || !score::is_decided(beta)) {
                return Some(least);
            } else if most <= alpha && (most <= 0 || !score::is_decided(alpha)) {
                return Some(most);
            }
        }
        self.expand(at, depth, ply, (alpha, beta))
    }

    fn expand(
        &mut self,
        at: &Child<M::Row>,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        if self.nodes >= self.next_look_at_budget {
            if self.budget.is_spent(self.nodes) {
                return None;
            }
            self.next_look_at_budget = self.nodes + 1024;
        }
        let quickest_win = score::best_at(ply + 1);
        if alpha >= quickest_win || beta <= -quickest_win {
            return Some(if alpha >= quickest_win { alpha } else { beta });
        }
        let entry = self.table.get(at.hash);
        // The main line is always searched afresh, since an entry may be from before a position on it
        // became one that must not come again.
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth && beta - alpha == 1) {
            let known = score::seen_from(entry.score, -ply);
            if (entry.is_lower_bound && known >= beta) || (entry.is_upper_bound && known <= alpha) {
                return Some(known);
            }
        }
        let outer_repeated = std::mem::replace(&mut self.earliest_repeated, usize::MAX);
        self.path.push(at.node, at.hash);
        let found =
            self.try_moves(at.node, depth, ply, (alpha, beta), entry.map(|entry| entry.pit));
        self.path.pop(at.hash);
        // A score that rests on coming back to an earlier position holds for this path alone.
        let holds_anywhere = self.earliest_repeated >= self.path.len();
        self.earliest_repeated = self.earliest_repeated.min(outer_repeated);
        let (best, pit) = found?;
        if ply == 0 || entry.is_none_or(|old| old.depth <= depth + 2) {
            let new = Entry {
                score: score::seen_from(best, ply),
                is_lower_bound: holds_anywhere && best > alpha,
                is_upper_bound: holds_anywhere && best < beta,
                depth,
                pit: match entry {
                    Some(old) if best <= alpha => old.pit,
                    _ => pit,
                },
            };
            self.table.put(at.hash, new);
        }
        Some(best)
    }

    #[inline]
    fn try_moves(
        &mut self,
        node: Node<M::Row>,
        depth: i32,
        ply: i32,
        (mut alpha, beta): (i32, i32),
        table_move: Option<usize>,
    ) -> Option<(i32, usize)> {
        let mut untried = self.model.legal(node);
        // A forced move costs no depth.
        let deeper = depth - i32::from(!untried.is_power_of_two());
        let mut best = (-INFINITE, 0);
        // The table's move often settles it, and then the others need no evaluation.
        if let Some(pit) = table_move.filter(|pit| untried >> pit & 1 != 0) {
            untried ^= 1 << pit;
            let child = self.visit(self.model.after(node, pit), pit, ply + 1);
            best = (-self.search(&child, deeper, ply + 1, (-beta, -alpha))?, pit);
            if best.0 >= beta {
                return Some(best);
            }
            alpha = alpha.max(best.0);
        }
        let (mut children, mut count) = ([Child::default(); MOST_MOVES], 0);
        for pit in pits_of(untried) {
            let child = self.visit(self.model.after(node, pit), pit, ply + 1);
            if (deeper == 0 || child.is_over) && -child.static_eval >= beta {
                return Some((-child.static_eval, pit));
            }
            children[count] = child;
            count += 1;
        }
        children[..count].order_few_by_key(|child| (child.static_eval, child.pit));
        for (rank, child) in children[..count].iter().enumerate() {
            let value = if best.0 == -INFINITE {
                -self.search(child, deeper, ply + 1, (-beta, -alpha))?
            } else {
                let less = reduction::<M>(deeper, rank, alpha, -child.static_eval);
                self.search_later_move(child, deeper, less, ply + 1, (alpha, beta))?
            };
            if value > best.0 {
                best = (value, child.pit.into());
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// First only shows the move to be no better, `less` deeply. The window and the result are those
    /// of the player who makes it.
    #[inline]
    fn search_later_move(
        &mut self,
        child: &Child<M::Row>,
        depth: i32,
        less: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let mut value = -self.search(child, depth - less, ply, (-alpha - 1, -alpha))?;
        if value > alpha && less > 0 {
            value = -self.search(child, depth, ply, (-alpha - 1, -alpha))?;
        }
        if value > alpha && value < beta {
            value = -self.search(child, depth, ply, (-beta, -alpha))?;
        }
        Some(value)
    }
}

/// How much less deeply to search a move of this rank and promise.
#[inline]
fn reduction<M: Model>(depth: i32, rank: usize, alpha: i32, promise: i32) -> i32 {
    if depth < 2 || score::is_decided(alpha) {
        return 0;
    }
    let for_gap = ((alpha - promise) / M::REDUCING_GAP).clamp(0, 2);
    (i32::from(rank > 0) + i32::from(depth >= 6) + for_gap).min(depth - 1)
}

impl<M: Model> DepthSearch for Search<'_, M> {
    fn lead(
        &mut self,
        position: &Position,
        side: Side,
        depth: i32,
        floor: Option<i32>,
    ) -> Option<i32> {
        let Some(mover) = position.mover() else {
            return Some(score::finished(position.lead(side), 0));
        };
        let (node, depth) = (self.model.node(position, mover), depth / MOVE);
        match floor {
            Some(floor) if mover != side => {
                let root = self.visit(node, 0, 0);
                let less = reduction::<M>(depth, 0, floor, -root.static_eval);
                self.search_later_move(&root, depth, less, 0, (floor, INFINITE))
            }
            _ => Some(self.aspiration_search(node, depth)? * if mover == side { 1 } else { -1 }),
        }
    }

    fn best_move(&self, position: &Position) -> Option<Pit> {
        Pit::from_index(self.stored_pit(self.model.node(position, position.mover()?))?)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
