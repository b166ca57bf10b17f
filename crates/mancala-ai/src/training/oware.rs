//! Oware against itself, played on past a majority so that no label depends on the stores.

use std::time::Instant;

use mancala_core::{Position, Rules};

use super::network::{INPUTS_SET, input};
use crate::Limits;
use crate::board::{Boards, Mechanics, Packed, pits_of};
use crate::eval::STONE;
use crate::oware::{Goal, Node, Notes, Phases, Search, phase};

/// A position of a game, and what a search made of it.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The network that serves here.
    pub phase: usize,
    /// The network's inputs.
    pub inputs: [u16; INPUTS_SET],
    /// The mover's store minus the opponent's.
    pub lead: f32,
    /// The mover's final lead, by the search.
    pub final_lead: f32,
    /// Whether the search's own move was played.
    pub was_best: bool,
}

/// Plays games on networks that are still learning.
#[derive(Debug)]
pub struct OwareTeacher<'a> {
    boards: Boards,
    phases: &'a Phases,
    notes: Notes,
}

impl<'a> OwareTeacher<'a> {
    /// A teacher that evaluates with these networks.
    pub fn new(phases: &'a Phases) -> OwareTeacher<'a> {
        OwareTeacher { boards: Boards::new(Rules::OWARE), phases, notes: Notes::new(1 << 14) }
    }

    /// Plays a game, looking `moves` ahead, until it ends or fewer than `fewest_stones` are left.
    /// `stray` is given the ply and the legal pits, and may name one to play in place of the best.
    pub fn play(
        &self,
        start: &Position,
        moves: i32,
        fewest_stones: i32,
        mut stray: impl FnMut(usize, &mut dyn Iterator<Item = usize>) -> Option<usize>,
    ) -> Option<Vec<Lesson>> {
        let board = self.boards.packed_for(start.board().in_pits())?;
        let budget = Limits::new().budget(Instant::now(), 1.0);
        let mut search = Search::new(board, self.phases, &self.notes, &budget, Goal::Stones, 0);
        let (mut node, mut lessons) = (Node::of::<Packed>(start, start.mover()?), Vec::new());
        while node.stones >= fewest_stones && !search.is_over(node) {
            let score = search.whole_score(node, moves)?;
            let best = search.noted_pit(node)?;
            let pit = stray(lessons.len(), &mut pits_of(board.legal(node.rows))).unwrap_or(best);
            let count =
                |pit: usize| Packed::count([node.rows.mover, node.rows.waiting][pit / 6], pit % 6);
            lessons.push(Lesson {
                phase: phase(node.stones),
                inputs: std::array::from_fn(|pit| input(pit, count(pit)) as u16),
                lead: node.lead as f32,
                final_lead: score as f32 / STONE as f32,
                was_best: pit == best,
            });
            search.remember(node);
            node = node.after(board, pit);
        }
        Some(lessons)
    }
}
