//! Guesses what the mover will still gain. A guess orders moves and guides timed play; it never
//! decides an exact value.

pub mod network;
mod shape;

use std::sync::OnceLock;

use mancala_core::{Capture, Leftovers, Rules, Variant};
pub(crate) use network::STONE;
use network::{INPUTS_SET, Network, input};

use crate::board::{Mechanics, Rows};
use crate::hardware::vector::Avx2;

/// Oware's networks are kept with its own search.
const WEIGHTS: [(Variant, &[u8]); 3] = [
    (Variant::Kalah, include_bytes!("../../assets/kalah.bin")),
    (Variant::Avalanche, include_bytes!("../../assets/avalanche.bin")),
    (Variant::Mangala, include_bytes!("../../assets/mangala.bin")),
];

/// A preset's networks serve its near relatives too, where they still beat counting stones.
pub(crate) fn is_near_preset(rules: Rules) -> bool {
    let preset = Rules::new(rules.variant());
    rules.pits() == preset.pits()
        && rules.leftovers() == preset.leftovers()
        && (rules.capture() == Capture::None) == (preset.capture() == Capture::None)
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Evaluator<'a> {
    Learned(&'a Network, Option<Avx2>),
    /// Counts the stones in each row, at this many [`STONE`]s each.
    Plain(i32),
    /// Weighs how the stones lie in rows of this many pits.
    Shape(u8),
}

impl<'a> Evaluator<'a> {
    pub fn learned(network: &'a Network) -> Evaluator<'a> {
        Evaluator::Learned(network, Avx2::detect())
    }

    pub fn for_rules(rules: Rules) -> Evaluator<'static> {
        static NETWORKS: [OnceLock<Option<Box<Network>>>; 3] = [const { OnceLock::new() }; 3];
        let weights =
            WEIGHTS.iter().zip(&NETWORKS).find(|((variant, _), _)| *variant == rules.variant());
        let network =
            weights.filter(|_| is_near_preset(rules)).and_then(|((_, bytes), network)| {
                network.get_or_init(|| Network::from_bytes(bytes)).as_deref()
            });
        network.map_or_else(|| Evaluator::without_a_network(rules), Evaluator::learned)
    }

    fn without_a_network(rules: Rules) -> Evaluator<'static> {
        if rules.variant() == Variant::Kalah
            && rules.pits() > Rules::KALAH.pits()
            && rules.leftovers() == Leftovers::Owner
        {
            return Evaluator::Shape(rules.pits());
        }
        Evaluator::Plain(match rules.leftovers() {
            Leftovers::Owner => STONE / 4,
            Leftovers::Finisher => -STONE / 8,
            _ => 0,
        })
    }

    /// In units of [`STONE`].
    #[inline(always)]
    pub fn evaluate<M: Mechanics>(&self, rows: Rows<M::Row>) -> i32 {
        const PITS: usize = INPUTS_SET / 2;
        match *self {
            Evaluator::Learned(network, avx2) => {
                let row = |pit: usize| if pit < PITS { rows.mover } else { rows.waiting };
                let inputs = std::array::from_fn(|pit| input(pit, M::count(row(pit), pit % PITS)));
                network.evaluate(&inputs, avx2)
            }
            Evaluator::Shape(pits) => shape::evaluate::<M>(rows, pits.into()),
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

    use super::{Evaluator, Rules, WEIGHTS};
    use crate::board::{Mechanics, Packed};

    #[test]
    fn every_network_loads_and_vector_instructions_do_not_change_it() {
        for (variant, _) in WEIGHTS {
            let rules = Rules::new(variant);
            let fast @ Evaluator::Learned(network, _) = Evaluator::for_rules(rules) else {
                panic!("{rules}")
            };
            for seed in 0..500 {
                let dealt =
                    Position::shuffled(rules.with_stones(2 + seed as u8 % 19).unwrap(), seed);
                let rows = Packed::rows(&dealt.previews().last().unwrap().after, Side::North);
                assert_eq!(
                    fast.evaluate::<Packed>(rows),
                    Evaluator::Learned(network, None).evaluate::<Packed>(rows)
                );
            }
        }
    }
}
