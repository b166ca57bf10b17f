//! The network in floating point, with Adam to fit it.

use mancala_ai::training::network::{
    FIRST, INPUTS, INPUTS_SET, OUTPUT_ONE, SECOND, SECOND_ONE, UNIT_ONE,
};
use rand::{Rng, RngExt};

const BATCH: usize = 512;
/// The output counts in this many stones, which keeps the weights near 1.
const OUTPUT_STONES: f32 = 8.0;
/// An error beyond this many stones pulls no harder, so that wild labels do little harm.
const LARGE_ERROR: f32 = 3.0;

// The weights lie in one vector: the first layer's by input, the second's by unit, its biases, and
// the output's.
const SECOND_AT: usize = INPUTS * FIRST;
const BIASES_AT: usize = SECOND_AT + SECOND * FIRST;
const OUTPUT_AT: usize = BIASES_AT + SECOND;
const WEIGHTS: usize = OUTPUT_AT + SECOND;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: [u16; INPUTS_SET],
    pub target: f32,
}

pub struct Model {
    weights: Vec<f32>,
    /// The running mean and mean square of each weight's gradient.
    moments: Vec<(f32, f32)>,
}

impl Model {
    pub fn new(random: &mut impl Rng) -> Model {
        let weight = |at| random.random_range(-1.0..1.0) * if at < SECOND_AT { 0.1 } else { 0.25 };
        Model { weights: (0..WEIGHTS).map(weight).collect(), moments: vec![(0.0, 1e-4); WEIGHTS] }
    }

    /// One pass over the samples. Returns the mean error in stones.
    pub fn fit(&mut self, samples: &[Sample], rate: f32) -> f32 {
        let mut gradient = vec![0.0; WEIGHTS];
        let mut error = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            error += batch
                .iter()
                .map(|sample| f64::from(self.add_gradient(sample, &mut gradient)))
                .sum::<f64>();
            for ((weight, (mean, square)), sum) in
                self.weights.iter_mut().zip(&mut self.moments).zip(&gradient)
            {
                // The tiny terms keep unused weights' moments out of the slow subnormal range.
                let slope = sum / BATCH as f32;
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
                *weight = (*weight - rate * *mean / (square.sqrt() + 1e-6)).clamp(-7.9, 7.9);
            }
        }
        (error / samples.len() as f64) as f32
    }

    fn add_gradient(&self, sample: &Sample, gradient: &mut [f32]) -> f32 {
        let rows = self.weights.as_chunks::<FIRST>().0;
        let mut first = [0.0; FIRST];
        for input in sample.inputs {
            add_scaled(&mut first, &rows[usize::from(input)], 1.0);
        }
        first = first.map(|sum| sum.max(0.0));
        let second: [f32; SECOND] = std::array::from_fn(|unit| {
            (dot(&first, &rows[INPUTS + unit]) + self.weights[BIASES_AT + unit]).max(0.0)
        });
        let output: f32 =
            second.iter().zip(&self.weights[OUTPUT_AT..]).map(|(unit, weight)| unit * weight).sum();
        let error = output * OUTPUT_STONES - sample.target;
        let pull = error.clamp(-LARGE_ERROR, LARGE_ERROR);

        let mut first_pull = [0.0; FIRST];
        for (unit, &value) in second.iter().enumerate().filter(|&(_, &value)| value > 0.0) {
            let unit_pull = pull * self.weights[OUTPUT_AT + unit];
            gradient[OUTPUT_AT + unit] += pull * value;
            gradient[BIASES_AT + unit] += unit_pull;
            add_scaled(&mut gradient.as_chunks_mut().0[INPUTS + unit], &first, unit_pull);
            add_scaled(&mut first_pull, &rows[INPUTS + unit], unit_pull);
        }
        for (pull, value) in first_pull.iter_mut().zip(first) {
            *pull = if value > 0.0 { *pull } else { 0.0 };
        }
        for input in sample.inputs {
            add_scaled(&mut gradient.as_chunks_mut().0[usize::from(input)], &first_pull, 1.0);
        }
        error.abs()
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let scaled = |at: usize, one: i32| (self.weights[at] * one as f32).round() as i16;
        let first = (0..SECOND_AT).map(|at| scaled(at, UNIT_ONE));
        let second = (0..FIRST * SECOND).map(|at| {
            let (pair, unit) = (at / (2 * SECOND), at / 2 % SECOND);
            scaled(SECOND_AT + unit * FIRST + 2 * pair + at % 2, SECOND_ONE)
        });
        let biases = (BIASES_AT..OUTPUT_AT).map(|at| scaled(at, UNIT_ONE));
        let output = (OUTPUT_AT..WEIGHTS).map(|at| scaled(at, OUTPUT_ONE * OUTPUT_STONES as i32));
        first.chain(second).chain(biases).chain(output).flat_map(i16::to_le_bytes).collect()
    }
}

fn add_scaled(sums: &mut [f32; FIRST], values: &[f32; FIRST], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * scale;
    }
}

/// Sums in eight lanes, which the compiler may not do by itself for floats.
fn dot(left: &[f32; FIRST], right: &[f32; FIRST]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}
