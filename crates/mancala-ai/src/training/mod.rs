//! What the `train` and `book` examples need. It is not part of the promised interface.

pub mod long_rows;
mod proofs;
mod self_play;

use mancala_core::{Pit, Position, Rules, Side};
pub use proofs::{ProofSchool, ProofTeacher, Rival};
pub use self_play::{Endings, Lesson, SelfPlay};

use crate::Limits;
use crate::board::{Boards, Mechanics, Packed};
use crate::estimate::{DepthSearch, Estimator, MOVE, TranspositionTable};
use crate::eval::{Evaluator, STONE};
pub use crate::eval::{ValueNetwork, network};
use crate::history::{Model, bounds, with_model};
pub use crate::history::{Networks, PHASES};
use crate::limits::Budget;
use crate::platform::Instant;
pub use crate::solver::{ORDERING_INPUTS, ORDERING_WIDTH, OrderingNetwork};
use crate::table::Table;
use crate::table::build::Builder;
use crate::table::layout::Layout;

/// Proves that the second player wins Bestemshe, and gives the book. It takes about 2 GiB.
pub fn bestemshe_book() -> Option<Vec<u8>> {
    const TABLE_STONES: usize = 28;
    let (rules, budget) = (Rules::BESTEMSHE, Limits::new().budget(Instant::now(), 1.0));
    let boards = Boards::new(rules);
    let table = table_to(&boards, TABLE_STONES)?;
    let (bounds, mut bytes) = (bounds::Bounds::new(Layout::of(&boards), &table), vec![0]);
    bytes[0] = with_model!(boards, Networks::of(rules), rules.total_stones().into(), |model| {
        let start = model.node(&Position::start(rules), Side::South);
        crate::history::book::write(model, bounds, &[start], &budget, &mut bytes)?
    });
    Some(bytes)
}

fn table_to(boards: &Boards, stones: usize) -> Option<Table> {
    let (mut exact, mut bounds) = (Builder::default(), bounds::Builder::default());
    let (mut table, budget) =
        (Table::default(), Limits::new().all_cores().budget(Instant::now(), 1.0));
    while table.next_stones() <= stones {
        table.push(if boards.general.rules().history_matters() {
            bounds.next_layer(boards, &table, &budget, &mut |_| {})?
        } else {
            exact.next_layer(boards, &table, &budget)?
        });
    }
    Some(table)
}

/// Values moves by a short search on a network that is still learning.
#[derive(Debug)]
pub struct Labeller {
    boards: Boards,
    table: Table,
    transpositions: TranspositionTable,
    budget: Budget,
}

impl Labeller {
    /// For a preset that has endgame tables, with exact values up to `table_stones`.
    pub fn new(rules: Rules, table_stones: usize) -> Option<Labeller> {
        let (boards, budget) = (Boards::new(rules), Limits::new().budget(Instant::now(), 1.0));
        let table = table_to(&boards, table_stones)?;
        Some(Labeller { boards, table, transpositions: TranspositionTable::new(1 << 12), budget })
    }

    /// The most stones at which labels are exact.
    pub fn table_stones(&self) -> usize {
        self.table.next_stones().saturating_sub(1)
    }

    /// The best move, and the stones that the mover gains from here on, looking `moves` ahead.
    pub fn label(
        &mut self,
        network: &ValueNetwork,
        position: &Position,
        moves: i32,
    ) -> Option<(Pit, f32)> {
        let mover = position.mover()?;
        let evaluator = Evaluator::learned(network);
        let mut estimator = Estimator::new(
            self.boards.packed.as_ref()?,
            evaluator,
            &self.table,
            &mut self.transpositions,
            &self.budget,
        );
        let lead = estimator.lead(position, mover, moves * MOVE, None)?;
        Some((
            estimator.best_move(position)?,
            lead as f32 / STONE as f32 - position.lead(mover) as f32,
        ))
    }
}

/// The book's file for these positions of `kalah`, each with a best pit and the mover's exact value.
pub fn book(solved: &[(Position, Pit, i32)]) -> Option<Vec<u8>> {
    let board = Boards::new(Rules::KALAH).packed?;
    let entry = |(position, pit, value): &(Position, Pit, i32)| {
        let mover = position.mover()?;
        let index =
            board.index(Packed::rows(position, mover), position.board().in_pits() as i32)?;
        let answer =
            crate::solver::Answer { bound: value - position.lead(mover), pit: pit.index() };
        Some(crate::book::entry(index, answer))
    };
    let mut entries = solved.iter().map(entry).collect::<Option<Vec<_>>>()?;
    entries.sort_unstable();
    entries.dedup_by(|later, earlier| later[..6] == earlier[..6]);
    Some(entries.concat())
}
