//! Trains a preset's network from a seed, by fitting it to its own short searches in self-play.
//!
//! Usage: `train PRESET SEED ROUNDS OUTPUT`. Run it with `cargo xtask train`. A preset that ends in
//! `-ordering` names the network that orders its proofs, `seven-pits` is Kalah on seven pits, and
//! `long-rows` the weights for large Kalah.

mod model;
mod ordering;
mod phases;
mod threads;

use std::error::Error;

use mancala_ai::training::network::{INPUTS_SET, input};
use mancala_ai::training::{Labeller, ORDERING_INPUTS, ValueNetwork, long_rows};
use mancala_core::{Game, Position, Rules};
use model::{Model, Sample};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

const SAMPLES_A_ROUND: usize = 250_000;
/// Samples are fitted for this many rounds before they are forgotten.
const ROUNDS_KEPT: usize = 6;
const SEARCH_MOVES: i32 = 4;
/// How much of a label comes from how the game went on, rather than from the search.
const HINDSIGHT: f32 = 0.6;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [preset, seed, rounds, output] = &arguments[..] else {
        return Err("usage: train PRESET SEED ROUNDS OUTPUT".into());
    };
    let (rounds, mut random): (usize, _) = (rounds.parse()?, Random::seed_from_u64(seed.parse()?));
    if preset == "long-rows" {
        return Ok(std::fs::write(output, long_rows::train(rounds, &mut random))?);
    }
    let game = preset.strip_suffix("-ordering").unwrap_or(preset);
    let rules: Rules = game.replace("seven-pits", "kalah,pits=7").parse()?;
    let weights = match (game != preset, rules.pits()) {
        _ if rules.history_matters() => phases::train(rules, rounds, &mut random)?,
        (true, 7) => ordering::train::<{ ORDERING_INPUTS + 2 }>(rules, rounds, &mut random)?,
        (true, _) => ordering::train::<ORDERING_INPUTS>(rules, rounds, &mut random)?,
        (false, 7) => train::<{ INPUTS_SET + 2 }>(rules, rounds, &mut random)?,
        (false, _) => train::<INPUTS_SET>(rules, rounds, &mut random)?,
    };
    Ok(std::fs::write(output, weights)?)
}

/// The file of an evaluation's weights after this many rounds.
fn train<const SET: usize>(
    rules: Rules,
    rounds: usize,
    random: &mut Random,
) -> Result<Vec<u8>, &'static str> {
    let table_stones = match rules.pits() {
        _ if rules.relays() => 15,
        7 => 18,
        _ => 21,
    };
    let mut labeller =
        Labeller::new(rules, table_stones).ok_or("there is no memory for the table")?;
    let mut model = Model::<SET>::new(random);
    let mut samples = Vec::new();
    for round in 0..rounds {
        let network =
            ValueNetwork::from_bytes(&model.to_bytes()).ok_or("the weights have the wrong size")?;
        samples.drain(..samples.len().saturating_sub((ROUNDS_KEPT - 1) * SAMPLES_A_ROUND));
        let wanted = samples.len() + SAMPLES_A_ROUND;
        while samples.len() < wanted {
            play_game(rules, &mut labeller, &network, random, &mut samples);
        }
        let mut shuffled = samples.clone();
        shuffled.shuffle(random);
        let left = 1.0 - round as f32 / rounds as f32;
        let error = model.fit(&shuffled, 0.002 * left + 0.000_03);
        eprintln!("{rules}: round {} of {rounds}, off by {error:.2} stones", round + 1);
    }
    Ok(model.to_bytes())
}

/// Plays one game and adds its positions. One side errs often, as in a proof, where every move of one
/// side is tried.
fn play_game<const SET: usize>(
    rules: Rules,
    labeller: &mut Labeller,
    network: &ValueNetwork,
    random: &mut Random,
    samples: &mut Vec<Sample<SET>>,
) {
    let most = if rules.pits() == 7 { 5 } else { 6 };
    let stones = [4, 4, 4, 4, 5, 5, most, 3][random.random_range(0..8)];
    let rules = rules.with_stones(stones).unwrap_or(rules);
    let start = if random.random_bool(0.3) {
        Position::shuffled(rules, random.random())
    } else {
        Position::start(rules)
    };
    let mut error_rates = [0.05, random.random_range(0.05..0.7)];
    error_rates.shuffle(random);
    let fewest_stones = if rules.relays() { 0 } else { 12 };
    let mut game = Game::from_position(start);
    let mut seen = Vec::new();
    while let Some(mover) = game.mover()
        && game.position().board().in_pits() >= fewest_stones
    {
        let position = *game.position();
        let Some((best, gain)) = labeller.label(network, &position, SEARCH_MOVES) else { break };
        let errs = game.ply() < 2 || random.random_bool(error_rates[mover as usize]);
        let pit = if errs { position.legal_pits().choose(random).unwrap_or(best) } else { best };
        seen.push((position, mover, gain, pit == best));
        if game.play_with(pit.into(), |_| {}).is_err() {
            break;
        }
    }
    // South's final lead, as seen from the position after the one being labelled.
    let mut later = game.outcome().map(|_| game.position().lead(mancala_core::Side::South) as f32);
    for (position, mover, gain, was_best) in seen.into_iter().rev() {
        let (sign, lead) = (
            if mover == mancala_core::Side::South { 1.0 } else { -1.0 },
            position.lead(mover) as f32,
        );
        let is_exact = position.board().in_pits() as usize <= labeller.table_stones();
        let hindsight = match later {
            Some(later) if was_best && !is_exact => sign * later - lead,
            _ => gain,
        };
        let target = gain + HINDSIGHT * (hindsight - gain);
        later = Some(sign * (target + lead));
        let counts = position.board().row(mover).iter().chain(position.board().row(!mover));
        let mut inputs = counts.enumerate().map(|(pit, &count)| input(pit, count.into()) as u16);
        samples
            .push(Sample { inputs: std::array::from_fn(|_| inputs.next().unwrap_or(0)), target });
    }
}
