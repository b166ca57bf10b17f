//! Guesses what the mover will still gain. A guess orders moves and guides timed play; it never
//! decides an exact value.
#![expect(clippy::inline_always, reason = "only what is inlined gets vector instructions")]

pub(crate) mod assets;
pub mod network;
mod row_network;
pub(crate) mod shape;

use fearless_simd::Simd;
use mancala_core::{Leftovers, Rules};
pub(crate) use network::STONE;
use network::{FIRST, INPUTS_SET, input};
pub(crate) use row_network::RowNetwork;

use crate::board::{Mechanics, Rows};
use crate::platform::vectors::{self, Vectors};

/// Guesses from the pits alone.
pub type ValueNetwork = RowNetwork<INPUTS_SET, { INPUTS_SET + 2 }, FIRST>;

/// The input that a pit sets, counted along the mover's row and then the other.
#[inline(always)]
pub(crate) fn pit_input<M: Mechanics>(rows: Rows<M::Row>, pits: usize, at: usize) -> usize {
    input(at, M::count(if at < pits { rows.mover } else { rows.waiting }, at % pits))
}

/// A network's inputs for two rows of six pits.
#[inline(always)]
pub(crate) fn pit_inputs<M: Mechanics>(rows: Rows<M::Row>) -> [usize; INPUTS_SET] {
    std::array::from_fn(|at| pit_input::<M>(rows, INPUTS_SET / 2, at))
}

/// Whether the game has neither captures nor relays. Then a search that values the stones in its row
/// plays worse than one that counts the stores alone.
pub(crate) fn is_a_race(rules: Rules) -> bool {
    !rules.has_captures() && !rules.relays()
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Evaluator<'a> {
    Learned(&'a ValueNetwork, Option<Vectors>),
    /// Counts the stones in each row, at this many [`STONE`]s each.
    Plain(i32),
    /// Weighs how the stones lie in rows of this many pits.
    Shape(&'a shape::Weights, u8),
}

impl<'a> Evaluator<'a> {
    pub fn learned(network: &'a ValueNetwork) -> Evaluator<'a> {
        Evaluator::Learned(network, vectors::detect())
    }

    pub fn for_rules(rules: Rules) -> Evaluator<'static> {
        let network = assets::evaluation(rules);
        network.map_or_else(|| Evaluator::without_a_network(rules), Evaluator::learned)
    }

    /// For a job that wants only proofs. It may be keener than [`Evaluator::for_rules`], which has to
    /// be the same on every machine, so that levels and reviews are.
    pub fn for_solving(rules: Rules) -> Evaluator<'static> {
        let network = assets::seven_pits(rules).map(|(evaluation, _)| evaluation);
        network.map_or_else(|| Evaluator::for_rules(rules), Evaluator::learned)
    }

    fn without_a_network(rules: Rules) -> Evaluator<'static> {
        if !rules.relays()
            && rules.pits() > Rules::KALAH.pits()
            && rules.leftovers() == Leftovers::Owner
        {
            return Evaluator::Shape(assets::long_rows(), rules.pits());
        }
        Evaluator::Plain(match rules.leftovers() {
            Leftovers::Owner if !is_a_race(rules) => STONE / 4,
            Leftovers::Finisher => -STONE / 8,
            _ => 0,
        })
    }

    /// As [`Evaluator::evaluate`], for a caller that is itself compiled with vector instructions.
    #[inline(always)]
    pub fn evaluate_inline<M: Mechanics>(
        &self,
        rows: Rows<M::Row>,
        simd: Option<impl Simd>,
    ) -> i32 {
        let Evaluator::Learned(network, _) = *self else { return self.evaluate::<M>(rows) };
        network.evaluate_inline(|pits, at| pit_input::<M>(rows, pits, at), simd)
    }

    /// In units of [`STONE`].
    #[inline(always)]
    pub fn evaluate<M: Mechanics>(&self, rows: Rows<M::Row>) -> i32 {
        match *self {
            Evaluator::Learned(network, vectors) => {
                network.evaluate(|pits, at| pit_input::<M>(rows, pits, at), vectors)
            }
            Evaluator::Shape(weights, pits) => shape::evaluate::<M>(weights, rows, pits.into()),
            // Having the move is worth a little.
            Evaluator::Plain(weight) => {
                (M::total(rows.mover) - M::total(rows.waiting)) * weight + STONE
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use mancala_core::{Position, Side};

    use super::{Evaluator, Rules};
    use crate::board::{Mechanics, Packed};
    use crate::platform::vectors::every_kind;

    #[test]
    fn every_network_loads_and_vector_instructions_do_not_change_it() {
        let seven_pits = Rules::KALAH.with_pits(7).unwrap();
        for rules in [Rules::KALAH, Rules::AVALANCHE, Rules::MANGALA, seven_pits] {
            let Evaluator::Learned(network, _) = Evaluator::for_solving(rules) else {
                panic!("{rules}")
            };
            for seed in 0..500 {
                let dealt =
                    Position::shuffled(rules.with_stones(2 + seed as u8 % 19).unwrap(), seed);
                let rows = Packed::rows(&dealt.previews().last().unwrap().after, Side::North);
                let value = |vectors| Evaluator::Learned(network, vectors).evaluate::<Packed>(rows);
                every_kind().for_each(|kind| assert_eq!(value(Some(kind)), value(None)));
            }
        }
    }
}
