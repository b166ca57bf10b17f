//! The network in floating point, with Adam to fit it.

use mancala_ai::training::network::{
    FIRST, INPUTS_SET, MOST_COUNTED, OUTPUT_ONE, SECOND, SECOND_ONE, UNIT_ONE,
};
use rand::{Rng, RngExt};

const BATCH: usize = 512;
/// The output counts in this many stones, which keeps the weights near 1.
const OUTPUT_STONES: f32 = 8.0;
/// An error beyond this many stones pulls no harder, so that wild labels do little harm.
const LARGE_ERROR: f32 = 3.0;

/// The slope of the loss for each weight.
pub type Gradient = [f32];

/// Something to learn from.
pub trait Example<const SET: usize, const WIDTH: usize> {
    /// How fast weights fade, which keeps noisy examples from being learned by heart.
    const DECAY: f32 = 0.0;

    /// Adds to the gradient, and returns how wrong the model is.
    fn teach(&self, model: &Model<SET, WIDTH>, gradient: &mut Gradient) -> f32;
}

/// A position and its value.
#[derive(Clone, Copy)]
pub struct Sample<const SET: usize = INPUTS_SET> {
    pub inputs: [u16; SET],
    pub target: f32,
}

impl<const SET: usize> Example<SET, FIRST> for Sample<SET> {
    fn teach(&self, model: &Model<SET>, gradient: &mut Gradient) -> f32 {
        let pass = model.forward(&self.inputs);
        let error = pass.output - self.target;
        model.backward(&self.inputs, &pass, error.clamp(-LARGE_ERROR, LARGE_ERROR), gradient);
        error.abs()
    }
}

/// What each layer made of some inputs.
pub struct Pass<const WIDTH: usize> {
    first: [f32; WIDTH],
    second: [f32; SECOND],
    /// In stones.
    pub output: f32,
}

/// A network of which `SET` inputs are set at a time, with `WIDTH` units in its first layer.
pub struct Model<const SET: usize = INPUTS_SET, const WIDTH: usize = FIRST> {
    weights: Vec<f32>,
    /// The running mean and mean square of each weight's gradient.
    moments: Vec<(f32, f32)>,
}

impl<const SET: usize, const WIDTH: usize> Model<SET, WIDTH> {
    const INPUTS: usize = SET * (MOST_COUNTED + 1);
    // The weights lie in one vector: the first layer's by input, the second's by unit, its biases,
    // and the output's.
    const SECOND_AT: usize = Self::INPUTS * WIDTH;
    const BIASES_AT: usize = Self::SECOND_AT + SECOND * WIDTH;
    const OUTPUT_AT: usize = Self::BIASES_AT + SECOND;
    const WEIGHTS: usize = Self::OUTPUT_AT + SECOND;

    pub fn new(random: &mut impl Rng) -> Self {
        let weight =
            |at| random.random_range(-1.0..1.0) * if at < Self::SECOND_AT { 0.1 } else { 0.25 };
        Model {
            weights: (0..Self::WEIGHTS).map(weight).collect(),
            moments: vec![(0.0, 1e-4); Self::WEIGHTS],
        }
    }

    /// One pass over the samples. Returns their mean error.
    pub fn fit<E: Example<SET, WIDTH>>(&mut self, samples: &[E], rate: f32) -> f32 {
        let mut gradient = vec![0.0; Self::WEIGHTS];
        let mut error = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            error += batch
                .iter()
                .map(|sample| f64::from(sample.teach(self, &mut gradient)))
                .sum::<f64>();
            for ((weight, (mean, square)), sum) in
                self.weights.iter_mut().zip(&mut self.moments).zip(&gradient)
            {
                // The tiny terms keep unused weights' moments out of the slow subnormal range.
                let slope = sum / BATCH as f32;
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
                *weight *= 1.0 - rate * E::DECAY;
                *weight = (*weight - rate * *mean / (square.sqrt() + 1e-6)).clamp(-7.9, 7.9);
            }
        }
        (error / samples.len() as f64) as f32
    }

    pub fn forward(&self, inputs: &[u16; SET]) -> Pass<WIDTH> {
        let rows = self.weights.as_chunks::<WIDTH>().0;
        let mut first = [0.0; WIDTH];
        for &input in inputs {
            add_scaled(&mut first, &rows[usize::from(input)], 1.0);
        }
        first = first.map(|sum| sum.max(0.0));
        let second: [f32; SECOND] = std::array::from_fn(|unit| {
            (dot(&first, &rows[Self::INPUTS + unit]) + self.weights[Self::BIASES_AT + unit])
                .max(0.0)
        });
        let output: f32 = second
            .iter()
            .zip(&self.weights[Self::OUTPUT_AT..])
            .map(|(unit, weight)| unit * weight)
            .sum();
        Pass { first, second, output: output * OUTPUT_STONES }
    }

    /// Adds the gradient of a loss that rises by `pull` with the output.
    pub fn backward(
        &self,
        inputs: &[u16; SET],
        pass: &Pass<WIDTH>,
        pull: f32,
        gradient: &mut Gradient,
    ) {
        let (rows, &Pass { first, second, .. }) = (self.weights.as_chunks::<WIDTH>().0, pass);
        let mut first_pull = [0.0; WIDTH];
        for (unit, &value) in second.iter().enumerate().filter(|&(_, &value)| value > 0.0) {
            let unit_pull = pull * self.weights[Self::OUTPUT_AT + unit];
            gradient[Self::OUTPUT_AT + unit] += pull * value;
            gradient[Self::BIASES_AT + unit] += unit_pull;
            add_scaled(&mut gradient.as_chunks_mut().0[Self::INPUTS + unit], &first, unit_pull);
            add_scaled(&mut first_pull, &rows[Self::INPUTS + unit], unit_pull);
        }
        for (pull, value) in first_pull.iter_mut().zip(first) {
            *pull = if value > 0.0 { *pull } else { 0.0 };
        }
        for &input in inputs {
            add_scaled(&mut gradient.as_chunks_mut().0[usize::from(input)], &first_pull, 1.0);
        }
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let scaled = |at: usize, one: i32| (self.weights[at] * one as f32).round() as i16;
        let first = (0..Self::SECOND_AT).map(|at| scaled(at, UNIT_ONE));
        let second = (0..WIDTH * SECOND).map(|at| {
            let (pair, unit) = (at / (2 * SECOND), at / 2 % SECOND);
            scaled(Self::SECOND_AT + unit * WIDTH + 2 * pair + at % 2, SECOND_ONE)
        });
        let biases = (Self::BIASES_AT..Self::OUTPUT_AT).map(|at| scaled(at, UNIT_ONE));
        let output = (Self::OUTPUT_AT..Self::WEIGHTS)
            .map(|at| scaled(at, OUTPUT_ONE * OUTPUT_STONES as i32));
        let numbers = first.chain(second).chain(biases).chain(output);
        let folded = numbers.map(|number| (number << 1 ^ number >> 15).to_le_bytes().into());
        let (low, high): (Vec<u8>, Vec<u8>) = folded.collect();
        [low, high].concat()
    }
}

fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], values: &[f32; WIDTH], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * scale;
    }
}

/// Sums in eight lanes, which the compiler may not do by itself for floats.
fn dot<const WIDTH: usize>(left: &[f32; WIDTH], right: &[f32; WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}
