//! A network that corrects the move order towards the cheapest proof. It has learned, from the nodes
//! that rival moves really took, what [`Weights`](super::order::Weights) misses.

use fearless_simd::Simd;
use mancala_core::{Rules, Variant};

use crate::board::{Mechanics, Rows, Successor};
use crate::eval::assets::{embedded, preset_near, seven_pits};
use crate::eval::network::{INPUTS_SET, input};
use crate::eval::{RowNetwork, STONE, pit_input};

/// The inputs beside the pits: the move, its margin, the stones above the table, and the stones
/// still needed.
const FACTS: usize = 4;
/// The inputs that are set, with rows of six pits.
pub const ORDERING_INPUTS: usize = INPUTS_SET + FACTS;
/// The units of the first layer.
pub const ORDERING_WIDTH: usize = 32;

/// Says what to add to a move's score.
pub type OrderingNetwork = RowNetwork<ORDERING_INPUTS, { ORDERING_INPUTS + 2 }, ORDERING_WIDTH>;

/// The network that orders the solver's moves.
fn embedded_network(rules: Rules) -> Option<&'static OrderingNetwork> {
    type Weights = OrderingNetwork;
    match preset_near(rules)? {
        Variant::Kalah => embedded!(Weights, Weights::from_bytes, "kalah-ordering"),
        Variant::Avalanche => embedded!(Weights, Weights::from_bytes, "avalanche-ordering"),
        Variant::Mangala => embedded!(Weights, Weights::from_bytes, "mangala-ordering"),
        _ => None,
    }
}

/// A move as a way to gain what is needed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt<'a, Row> {
    pub step: &'a Successor<Row>,
    pub pit: usize,
    /// How far its guessed worth is above `need`, in [`STONE`]s.
    pub margin: i32,
    /// What its mover needs, before it.
    pub need: i32,
    /// The stones beyond the table's reach, before it.
    pub gap: i32,
}

impl<Row: Copy> Attempt<'_, Row> {
    /// The input that is set at this place, with rows of so many pits.
    #[inline(always)]
    pub fn input<M: Mechanics<Row = Row>>(&self, pits: usize, at: usize) -> usize {
        let Successor { rows, gain, again } = *self.step;
        let Some(fact) = at.checked_sub(2 * pits) else {
            let turned = Rows { mover: rows.waiting, waiting: rows.mover };
            return pit_input::<M>(if again { rows } else { turned }, pits, at);
        };
        // Half stones where the answer is in doubt, and whole ones above.
        let halves = self.margin >> (STONE / 2).ilog2();
        let facts: [i32; FACTS] = [
            self.pit as i32 + pits as i32 * i32::from(again),
            6 + halves.min(halves / 2 + 4),
            (self.gap - gain).min(14),
            14 + ((self.need - gain) >> 1),
        ];
        input(at, facts[fact].max(0) as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LearnedOrder<'a>(&'a OrderingNetwork);

impl<'a> LearnedOrder<'a> {
    pub fn new(network: &'a OrderingNetwork) -> LearnedOrder<'a> {
        LearnedOrder(network)
    }

    pub fn for_rules(rules: Rules) -> Option<LearnedOrder<'static>> {
        embedded_network(rules).map(LearnedOrder::new)
    }

    /// The one that goes with [`Evaluator::for_solving`](crate::eval::Evaluator::for_solving).
    pub fn for_solving(rules: Rules) -> Option<LearnedOrder<'static>> {
        let network = seven_pits(rules).map(|(_, ordering)| ordering);
        network.or_else(|| embedded_network(rules)).map(LearnedOrder::new)
    }

    /// What to add to the move's score. Large proofs are rare among the network's lessons, so at the
    /// top of one it counts for half. Its lessons do not show, either, that a wide margin proves a
    /// bound which serves other questions too.
    #[inline(always)]
    pub fn correction<M: Mechanics>(
        self,
        attempt: &Attempt<'_, M::Row>,
        is_large: bool,
        simd: Option<impl Simd>,
    ) -> i32 {
        let learned = self.0.evaluate_inline(|pits, at| attempt.input::<M>(pits, at), simd);
        let (learned, sixteenths) = if is_large { (learned >> 1, 6) } else { (learned, 3) };
        learned + attempt.margin * sixteenths / 16
    }
}

#[cfg(test)]
mod tests {
    use mancala_core::{Position, Side};

    use super::*;
    use crate::board::{Boards, Packed, pits_of};
    use crate::platform::vectors::every_kind;

    #[test]
    fn every_network_loads_and_vector_instructions_do_not_change_it() {
        let seven_pits = Rules::KALAH.with_pits(7).unwrap();
        for rules in [Rules::KALAH, Rules::AVALANCHE, Rules::MANGALA, seven_pits] {
            let (ordering, board) =
                (LearnedOrder::for_solving(rules).unwrap(), Boards::new(rules).packed.unwrap());
            for seed in 0..300 {
                let dealt =
                    Position::shuffled(rules.with_stones(2 + seed as u8 % 19).unwrap(), seed);
                let (rows, wild) = (Packed::rows(&dealt, Side::South), seed as i32 - 150);
                for pit in pits_of(board.legal(rows)) {
                    let step = &board.play(rows, pit);
                    let attempt = Attempt { step, pit, margin: 20 * wild, need: -wild, gap: wild };
                    let input = |pits, at| attempt.input::<Packed>(pits, at);
                    let output = |vectors| ordering.0.evaluate(input, vectors);
                    every_kind().for_each(|kind| assert_eq!(output(Some(kind)), output(None)));
                }
            }
        }
    }
}
