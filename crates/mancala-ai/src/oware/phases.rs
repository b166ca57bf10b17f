//! Oware's evaluation: a network for each phase of the game, since an ending, which turns on spare
//! moves, has little in common with an opening. Each guesses what the mover would still gain if play
//! went on past a majority, which does not depend on the stores.

use std::sync::OnceLock;

use super::Node;
use crate::board::Mechanics;
use crate::eval::network::Network;
use crate::eval::{Evaluator, STONE};
use crate::hardware::vector::Avx2;

/// The number of networks.
pub const PHASES: usize = 3;

/// The network that serves when this many stones are in the pits.
#[inline]
pub fn phase(stones: i32) -> usize {
    usize::from(stones > 13) + usize::from(stones > 25)
}

/// The networks, from the ending's to the opening's. A file holds them in that order.
#[derive(Debug)]
pub struct Phases {
    networks: [Box<Network>; PHASES],
    avx2: Option<Avx2>,
}

impl Phases {
    /// Reads a file of weights, if it has the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Phases> {
        let parts = bytes.chunks((bytes.len() / PHASES).max(1));
        let networks: Vec<_> = parts.map(Network::from_bytes).collect::<Option<_>>()?;
        Some(Phases { networks: networks.try_into().ok()?, avx2: Avx2::detect() })
    }

    pub(crate) fn built_in() -> &'static Phases {
        static BUILT_IN: OnceLock<Phases> = OnceLock::new();
        BUILT_IN.get_or_init(|| {
            Phases::from_bytes(include_bytes!("../../assets/oware.bin"))
                .expect("the built-in weights have the right length")
        })
    }

    /// The mover's likely final lead, in [`STONE`]s.
    #[inline]
    pub(super) fn evaluate<M: Mechanics>(&self, node: Node<M::Row>) -> i32 {
        let network = Evaluator::Learned(&self.networks[phase(node.stones)], self.avx2);
        let most = node.stones * STONE;
        node.lead * STONE + network.evaluate::<M>(node.rows).max(-most).min(most)
    }
}
