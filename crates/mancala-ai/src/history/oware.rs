//! Oware, as its searches see it.

use mancala_core::{Board, Rules, Side};

use super::phases::Phases;
use super::{Goal, Model, Node};
use crate::board::{Mechanics, mix};
use crate::eval::network::INPUTS_SET;
use crate::eval::{STONE, pit_inputs};

pub(crate) struct Oware<'a, M> {
    pub board: &'a M,
    pub phases: &'a Phases<INPUTS_SET>,
}

impl<M: Mechanics> Model for Oware<'_, M> {
    type Row = M::Row;

    const PITS: usize = Rules::OWARE.pits() as usize;
    const FUTILITY_MARGIN: i32 = STONE / 2;
    const REDUCING_GAP: i32 = 3 * STONE / 2;

    fn row(board: &Board, side: Side) -> M::Row {
        M::row(board.row(side))
    }

    #[inline]
    fn count(row: M::Row, pit: usize) -> usize {
        M::count(row, pit)
    }

    #[inline]
    fn total(row: M::Row) -> i32 {
        M::total(row)
    }

    #[inline]
    fn tuzdik(_: M::Row) -> usize {
        0
    }

    #[inline]
    fn legal(&self, node: Node<M::Row>) -> u32 {
        self.board.legal(node.rows)
    }

    #[inline]
    fn after(&self, node: Node<M::Row>, pit: usize) -> Node<M::Row> {
        let step = self.board.play(node.rows, pit);
        Node { rows: step.rows, lead: -node.lead - step.gain, stones: node.stones - step.gain }
    }

    #[inline]
    fn ending(&self, node: Node<M::Row>, goal: Goal) -> Option<i32> {
        if node.has_majority() && goal == Goal::Win {
            return Some(node.lead);
        }
        self.board.ending(node.rows).map(|rest| node.lead + rest)
    }

    #[inline]
    fn hash(node: Node<M::Row>) -> u64 {
        mix(M::hash(node.rows).wrapping_add(node.lead as u64))
    }

    #[inline]
    fn phase(stones: i32) -> usize {
        usize::from(stones > 13) + usize::from(stones > 25)
    }

    fn inputs(&self, node: Node<M::Row>) -> impl AsRef<[usize]> {
        pit_inputs::<M>(node.rows)
    }

    #[inline]
    fn evaluate(&self, node: Node<M::Row>) -> i32 {
        self.phases.evaluate::<Self>(node, &pit_inputs::<M>(node.rows))
    }
}
