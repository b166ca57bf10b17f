//! Self-play in a game whose history matters, played on past a majority so that no label depends on
//! the stores.

use mancala_core::{Position, Rules};

use crate::Limits;
use crate::board::{Boards, pits_of};
use crate::eval::STONE;
use crate::history::bounds::Bounds;
use crate::history::{Goal, Model, Networks, Search, TranspositionTable, with_model};
use crate::platform::Instant;
use crate::table::Table;
use crate::table::layout::Layout;

/// A position of a game, and what a search made of it.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The network that serves here.
    pub phase: usize,
    /// The network's inputs.
    pub inputs: Vec<usize>,
    /// The mover's store minus the opponent's.
    pub lead: f32,
    /// The mover's final lead, by the search.
    pub final_lead: f32,
    /// The least and the most that it can be, by the endgame table.
    pub bounds: (f32, f32),
    /// Whether the search's own move was played.
    pub was_best: bool,
}

/// Plays games on networks that are still learning.
#[derive(Debug)]
pub struct SelfPlay<'a> {
    boards: &'a Boards,
    table: &'a Table,
    networks: &'a Networks,
    transpositions: TranspositionTable,
}

/// A game's endgame table, which all its players share.
#[derive(Debug)]
pub struct Endings {
    boards: Boards,
    table: Table,
}

impl Endings {
    /// Builds it up to this many stones, if there is the memory.
    pub fn new(rules: Rules, stones: Option<usize>) -> Option<Endings> {
        let boards = Boards::new(rules);
        let table = stones.map_or(Some(Table::default()), |it| super::table_to(&boards, it))?;
        Some(Endings { boards, table })
    }
}

impl<'a> SelfPlay<'a> {
    /// For a game and networks of its shape.
    pub fn new(Endings { boards, table }: &'a Endings, networks: &'a Networks) -> SelfPlay<'a> {
        SelfPlay { boards, table, networks, transpositions: TranspositionTable::new(1 << 14) }
    }

    /// Plays a game, looking `moves` ahead, until it ends or fewer than `fewest_stones` are left.
    /// `stray` is given the ply and the legal pits, and may name one to play in place of the best.
    pub fn play(
        &self,
        start: &Position,
        moves: i32,
        fewest_stones: i32,
        stray: impl FnMut(usize, &mut dyn Iterator<Item = usize>) -> Option<usize>,
    ) -> Option<Vec<Lesson>> {
        with_model!(self.boards, self.networks, start.board().in_pits(), |model| {
            self.play_on(model, start, moves, fewest_stones, stray)
        })
    }

    fn play_on<M: Model>(
        &self,
        model: &M,
        start: &Position,
        moves: i32,
        fewest_stones: i32,
        mut stray: impl FnMut(usize, &mut dyn Iterator<Item = usize>) -> Option<usize>,
    ) -> Option<Vec<Lesson>> {
        let budget = Limits::new().budget(Instant::now(), 1.0);
        let bounds = Bounds::new(Layout::of(self.boards), self.table);
        let mut search = Search::new(model, bounds, &self.transpositions, &budget, Goal::Stones, 0);
        let (mut node, mut lessons) = (model.node(start, start.mover()?), Vec::new());
        while node.stones >= fewest_stones && !search.is_over(node) {
            let score = search.aspiration_search(node, moves)?;
            let best = search.stored_pit(node)?;
            let pit = stray(lessons.len(), &mut pits_of(model.legal(node))).unwrap_or(best);
            let (least, most) = bounds.leads::<M>(node).unwrap_or((i32::MIN, i32::MAX));
            lessons.push(Lesson {
                bounds: (least as f32, most as f32),
                phase: M::phase(node.stones),
                inputs: model.inputs(node).as_ref().to_vec(),
                lead: node.lead as f32,
                final_lead: score as f32 / STONE as f32,
                was_best: pit == best,
            });
            search.remember(node);
            node = model.after(node, pit);
        }
        Some(lessons)
    }
}
