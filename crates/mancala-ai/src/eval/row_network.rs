//! A network for rows of six pits or of seven, so that its callers need not tell the two apart.

use std::array::from_fn;

use fearless_simd::Simd;

use super::network::Network;
use crate::platform::vectors::{Usual, Vectors, vectorize};

/// It has `SIX` or `SEVEN` inputs set at a time, and `WIDTH` units in its first layer.
#[derive(Debug)]
pub enum RowNetwork<const SIX: usize, const SEVEN: usize, const WIDTH: usize> {
    /// For rows of six pits.
    Six(Box<Network<SIX, WIDTH>>),
    /// For rows of seven. Such proofs need more memory than a browser gives.
    #[cfg(not(target_family = "wasm"))]
    Seven(Box<Network<SEVEN, WIDTH>>),
}

impl<const SIX: usize, const SEVEN: usize, const WIDTH: usize> RowNetwork<SIX, SEVEN, WIDTH> {
    /// Reads a file of weights, if it has one of the two lengths.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        #[cfg(not(target_family = "wasm"))]
        if let Some(network) = Network::from_bytes(bytes) {
            return Some(RowNetwork::Seven(network));
        }
        Network::from_bytes(bytes).map(RowNetwork::Six)
    }

    /// The output, where `input(pits, at)` is the input that is set at each place.
    #[inline]
    pub(crate) fn evaluate(
        &self,
        input: impl Fn(usize, usize) -> usize,
        vectors: Option<Vectors>,
    ) -> i32 {
        match vectors {
            Some(vectors) => vectorize!(vectors, |simd| self.evaluate_inline(input, Some(simd))),
            None => self.evaluate_inline(input, None::<Usual>),
        }
    }

    /// As [`RowNetwork::evaluate`], for a caller that is itself compiled with vector instructions.
    #[inline(always)]
    pub(crate) fn evaluate_inline(
        &self,
        input: impl Fn(usize, usize) -> usize,
        simd: Option<impl Simd>,
    ) -> i32 {
        match self {
            RowNetwork::Six(network) => network.evaluate_inline(&from_fn(|at| input(6, at)), simd),
            #[cfg(not(target_family = "wasm"))]
            RowNetwork::Seven(network) => {
                network.evaluate_inline(&from_fn(|at| input(7, at)), simd)
            }
        }
    }
}
