//! The learned evaluation: an input for each pit and count, two small layers, and one output, in
//! integers so that every processor gives the same answer.

use std::array::from_fn;
use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use crate::platform::vectors::{ARE_NARROW, Usual, Vectors, vectorize};

/// Counts from this one up share an input.
pub const MOST_COUNTED: usize = 27;
/// The pits of both rows, the mover's first; each sets one input.
pub const INPUTS_SET: usize = 12;
/// All inputs.
pub const INPUTS: usize = INPUTS_SET * (MOST_COUNTED + 1);
/// The units of the first layer.
pub const FIRST: usize = 64;
/// The units of the second layer.
pub const SECOND: usize = 16;
/// What 1.0 is in the first layer's weights and in both layers' outputs.
pub const UNIT_ONE: i32 = 256;
/// What 1.0 is in the second layer's weights.
pub const SECOND_ONE: i32 = 1024;
/// What one stone is in the output's weights.
pub const OUTPUT_ONE: i32 = 256;
/// What one stone is in an evaluation.
pub const STONE: i32 = 64;

/// The input that a pit sets when it holds `count` stones.
#[inline]
pub fn input(pit: usize, count: usize) -> usize {
    pit * (MOST_COUNTED + 1) + count.min(MOST_COUNTED)
}

/// The weights, for `SET` inputs at a time and a first layer of `WIDTH` units, a multiple of 32 up to
/// [`FIRST`]. A file holds them in the order of these fields, as zigzag-coded 16-bit numbers with all
/// the low bytes first, which compresses well.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Network<const SET: usize = INPUTS_SET, const WIDTH: usize = FIRST> {
    first: [[[i16; WIDTH]; MOST_COUNTED + 1]; SET],
    /// For each two units of the first layer, their two weights for each unit of the second.
    second: [[i16; SECOND]; WIDTH],
    second_biases: [i32; SECOND],
    output: [i32; SECOND],
}

impl<const SET: usize, const WIDTH: usize> Network<SET, WIDTH> {
    /// Reads a file of weights, if it has the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        if bytes.len() != 2 * (SET * (MOST_COUNTED + 1) * WIDTH + WIDTH * SECOND + 2 * SECOND) {
            return None;
        }
        let (low, high) = bytes.split_at(bytes.len() / 2);
        let folded = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
        let mut numbers = folded.map(|bits| (bits >> 1) as i16 ^ -((bits & 1) as i16));
        let mut next = || numbers.next().unwrap_or_default();
        Some(Box::new(Network {
            first: from_fn(|_| from_fn(|_| from_fn(|_| next()))),
            second: from_fn(|_| from_fn(|_| next())),
            second_biases: from_fn(|_| next().into()),
            output: from_fn(|_| next().into()),
        }))
    }

    /// The output, in units of [`STONE`].
    #[inline]
    pub(crate) fn evaluate(&self, inputs: &[usize; SET], vectors: Option<Vectors>) -> i32 {
        match vectors {
            Some(vectors) => vectorize!(vectors, |simd| self.evaluate_inline(inputs, Some(simd))),
            None => self.evaluate_inline(inputs, None::<Usual>),
        }
    }

    /// As [`Network::evaluate`], for a caller that is itself compiled with vector instructions.
    #[inline(always)]
    pub(crate) fn evaluate_inline(&self, inputs: &[usize; SET], simd: Option<impl Simd>) -> i32 {
        let total = match simd {
            Some(simd) if ARE_NARROW => self.output(self.sparse_second_sums(inputs, simd), simd),
            Some(simd) => self.output(self.second_sums(inputs, simd), simd),
            None => self.plain_output(self.plain_second_sums(inputs)),
        };
        total / (UNIT_ONE * OUTPUT_ONE / STONE)
    }

    #[inline(always)]
    fn output<S: Simd>(&self, sums: i32x16<S>, simd: S) -> i32 {
        let sums = (sums >> SECOND_ONE.ilog2()) + i32x16::from_slice(simd, &self.second_biases);
        let units = sums.max(i32x16::splat(simd, 0)).min(i32x16::splat(simd, i16::MAX.into()));
        // Each unit's upper half is zero, so this is a plain product, but faster.
        let weights = i32x16::from_slice(simd, &self.output).bitcast::<i16x32<_>>();
        units.bitcast::<i16x32<_>>().pairwise_dot_product(weights).reduce_sum()
    }

    /// The first layer's units, two to a lane.
    #[inline(always)]
    fn first_pairs<S: Simd>(&self, inputs: &[usize], simd: S) -> [i32x16<S>; FIRST / 32] {
        let zero = i16x32::splat(simd, 0);
        let mut first = [zero; FIRST / 32];
        for &input in inputs {
            let weights = self.first.as_flattened()[input].as_chunks::<32>().0;
            for (sum, weights) in first.iter_mut().zip(weights) {
                *sum += i16x32::from_slice(simd, weights);
            }
        }
        let [low, high] = first;
        [low.max(zero).bitcast(), high.max(zero).bitcast()]
    }

    /// What two units of the first layer add to the sums of the second.
    #[inline(always)]
    fn second_terms<S: Simd>(&self, pairs: &[[i32; 16]], at: usize, simd: S) -> i32x16<S> {
        let pair: i16x32<_> = i32x16::splat(simd, pairs.as_flattened()[at]).bitcast();
        let weights = &self.second.as_flattened().as_chunks::<32>().0[at];
        pair.pairwise_dot_product(i16x32::from_slice(simd, weights))
    }

    /// The sums of the second layer, before its biases.
    #[inline(always)]
    fn second_sums<S: Simd>(&self, inputs: &[usize; SET], simd: S) -> i32x16<S> {
        let mut pairs = [[0; 16]; FIRST / 32];
        for (pairs, first) in pairs[..WIDTH / 32].iter_mut().zip(&self.first_pairs(inputs, simd)) {
            first.store_slice(pairs);
        }
        // From memory, a broadcast costs only a load.
        let (pairs, mut second) = (black_box(&pairs), i32x16::splat(simd, 0));
        for at in 0..WIDTH / 2 {
            second += self.second_terms(pairs, at, simd);
        }
        second
    }

    /// The same without the pairs that are zero, about two in five. Only with narrow vectors does that
    /// repay a loop whose length cannot be predicted.
    #[inline(always)]
    fn sparse_second_sums<S: Simd>(&self, inputs: &[usize; SET], simd: S) -> i32x16<S> {
        // Unrolled, the first layer would not fit in the registers.
        let first = self.first_pairs(black_box(&inputs[..]), simd);
        let (mut pairs, mut active, zero) = ([[0; 16]; FIRST / 32], 0, i32x16::splat(simd, 0));
        for (part, first) in first[..WIDTH / 32].iter().enumerate() {
            first.store_slice(&mut pairs[part]);
            active |= (first.simd_gt(zero).to_bitmask() as u32) << (16 * part);
        }
        let mut second = zero;
        while active != 0 {
            second +=
                self.second_terms(&pairs, active.trailing_zeros() as usize % (WIDTH / 2), simd);
            active &= active - 1;
        }
        second
    }

    fn plain_output(&self, sums: [i32; SECOND]) -> i32 {
        let mut total = 0_i32;
        for ((sum, bias), weight) in sums.into_iter().zip(self.second_biases).zip(self.output) {
            let unit = ((sum >> SECOND_ONE.ilog2()) + bias).clamp(0, i16::MAX.into());
            total = total.wrapping_add(unit * weight);
        }
        total
    }

    #[inline(never)]
    fn plain_second_sums(&self, inputs: &[usize; SET]) -> [i32; SECOND] {
        let mut first = [0_i16; WIDTH];
        for &input in inputs {
            for (sum, &weight) in first.iter_mut().zip(&self.first.as_flattened()[input]) {
                *sum = sum.wrapping_add(weight);
            }
        }
        let mut second = [0_i32; SECOND];
        for (units, weights) in first
            .as_chunks::<2>()
            .0
            .iter()
            .zip(self.second.as_flattened().as_chunks::<{ 2 * SECOND }>().0)
        {
            let [even, odd] = units.map(|unit| i32::from(unit.max(0)));
            for (sum, pair) in second.iter_mut().zip(weights.as_chunks::<2>().0) {
                *sum = sum.wrapping_add(even * i32::from(pair[0]) + odd * i32::from(pair[1]));
            }
        }
        second
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::mix;
    use crate::platform::vectors::detect;

    fn both_ways_give_the_plain_sums<const WIDTH: usize>() {
        let Some(Vectors { usual: simd, .. }) = detect() else { return };
        let numbers = (INPUTS + SECOND) * WIDTH + 2 * SECOND;
        let plane = |most: u8| {
            (0..numbers as u64).map(move |at| (mix(at + u64::from(most)) >> 8) as u8 & most)
        };
        let bytes: Vec<u8> = plane(255).chain(plane(15)).collect();
        let network = Network::<INPUTS_SET, WIDTH>::from_bytes(&bytes).unwrap();
        for seed in 0..200 {
            let inputs = from_fn(|pit| input(pit, mix(seed * 12 + pit as u64) as usize % 30));
            let plain = network.plain_second_sums(&inputs);
            assert_eq!(<[i32; SECOND]>::from(network.second_sums(&inputs, simd)), plain);
            assert_eq!(<[i32; SECOND]>::from(network.sparse_second_sums(&inputs, simd)), plain);
        }
    }

    #[test]
    fn skipping_the_units_that_are_zero_changes_no_sum() {
        both_ways_give_the_plain_sums::<32>();
        both_ways_give_the_plain_sums::<FIRST>();
    }
}
