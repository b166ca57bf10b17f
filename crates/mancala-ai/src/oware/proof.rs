//! Oware's exact values, which hold however the position was reached.
//!
//! An earlier position of the game can come again only if it lies on a cycle with the present one.
//! So where no cycle can be reached at all, the past has no say. Every move has to be tried to know
//! that: a move that alpha-beta skips may close the cycle by which another game got here.

use std::collections::HashMap;

use super::Node;
use crate::board::{Mechanics, pits_of};

const MOST_NODES: usize = 2000;
const LONGEST_LINE: usize = 100;

/// The mover's final lead under best play, if every line soon ends and none can repeat a position.
/// The positions visited are added to `nodes`.
pub(crate) fn exact_lead<M: Mechanics>(
    board: &M,
    node: Node<M::Row>,
    nodes: &mut u64,
) -> Option<i32> {
    let mut proof = Proof { board, known: HashMap::new() };
    let lead = proof.lead(node, 0);
    *nodes += proof.known.len() as u64;
    lead
}

struct Proof<'a, M: Mechanics> {
    board: &'a M,
    /// `None` for the positions of the line being followed.
    known: HashMap<Node<M::Row>, Option<i32>>,
}

impl<M: Mechanics> Proof<'_, M> {
    fn lead(&mut self, node: Node<M::Row>, ply: usize) -> Option<i32> {
        if node.has_majority() {
            return Some(node.lead);
        }
        if let Some(rest) = self.board.ending(node.rows) {
            return Some(node.lead + rest);
        }
        if let Some(&known) = self.known.get(&node) {
            return known;
        }
        if self.known.len() >= MOST_NODES || ply >= LONGEST_LINE {
            return None;
        }
        self.known.insert(node, None);
        let mut best = i32::MIN;
        for pit in pits_of(self.board.legal(node.rows)) {
            best = best.max(-self.lead(node.after(self.board, pit), ply + 1)?);
        }
        self.known.insert(node, Some(best));
        Some(best)
    }
}
