//! What a player can make sure of within one turn. An avalanche turn can store most of the board,
//! which proves a win long before a search through the opponent's replies could.

use std::collections::HashSet;

use crate::board::{Mechanics, Rows, pits_of};
use crate::limits::Budget;

/// Bounds the memory for positions that the turn has already reached.
const MOST_REMEMBERED: usize = 25_000;
const LONGEST_TURN: usize = 500;

pub(super) struct SureTurn<'a, M: Mechanics> {
    board: &'a M,
    budget: &'a Budget,
    seen: HashSet<u64>,
    pits: Vec<usize>,
    pub nodes: u64,
    /// The most that is gained even if the opponent gets all that is left, and the pits that do it.
    pub best: Option<(i32, Vec<usize>)>,
}

impl<'a, M: Mechanics> SureTurn<'a, M> {
    pub fn search(board: &'a M, rows: Rows<M::Row>, budget: &'a Budget, nodes: u64) -> Self {
        let mut turn =
            SureTurn { board, budget, seen: HashSet::new(), pits: Vec::new(), nodes, best: None };
        turn.extend(rows, 0);
        turn
    }

    /// Returns whether there is budget left.
    fn extend(&mut self, rows: Rows<M::Row>, gained: i32) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.budget.is_spent(self.nodes) {
            return false;
        }
        // A false hit here could only hide a line; it cannot make a bound untrue.
        if self.seen.len() < MOST_REMEMBERED && !self.seen.insert(M::hash(rows)) {
            return true;
        }
        let stones = M::total(rows.mover) + M::total(rows.waiting);
        pits_of(self.board.legal(rows)).all(|pit| {
            let step = self.board.play(rows, pit);
            let ending = self.board.ending(step.rows);
            self.pits.push(pit);
            let mut goes_on = true;
            if ending.is_some() || !step.again {
                let sure = gained + step.worth(ending.unwrap_or(stones - step.gain));
                if self.best.as_ref().is_none_or(|(best, _)| sure > *best) {
                    self.best = Some((sure, self.pits.clone()));
                }
            } else if self.pits.len() < LONGEST_TURN {
                goes_on = self.extend(step.rows, gained + step.gain);
            }
            self.pits.pop();
            goes_on
        })
    }
}
