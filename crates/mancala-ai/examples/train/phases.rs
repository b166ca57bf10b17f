//! Trains the networks of a game whose history matters, one for each phase of the game.

use mancala_ai::training::network::INPUTS_SET;
use mancala_ai::training::{Endings, Networks, PHASES, SelfPlay};
use mancala_core::{Position, Rules};
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::model::{Model, Sample};
use crate::threads::{PLAYERS, in_parallel};

const SAMPLES_A_PLAYER: usize = 100_000;
const ROUNDS_KEPT: usize = 4;
const SEARCH_MOVES: i32 = 5;
/// How much of a label comes from how the game went on, rather than from the search.
const HINDSIGHT: f32 = 0.75;
/// Oware's searches and labels are held within the bounds of its table of so many seeds.
const OWARE_TABLE: usize = 20;

type ByPhase<const SET: usize> = [Vec<Sample<SET>>; PHASES];

/// The file of weights after this many rounds.
pub fn train(rules: Rules, rounds: usize, random: &mut Random) -> Result<Vec<u8>, &'static str> {
    match rules {
        Rules::OWARE => train_for::<INPUTS_SET>(rules, rounds, random),
        Rules::TOGUZ => train_for::<{ Networks::TOGUZ_INPUTS }>(rules, rounds, random),
        Rules::BESTEMSHE => train_for::<{ Networks::BESTEMSHE_INPUTS }>(rules, rounds, random),
        _ => Err("only a preset has networks"),
    }
}

fn train_for<const SET: usize>(
    rules: Rules,
    rounds: usize,
    random: &mut Random,
) -> Result<Vec<u8>, &'static str> {
    let mut models: [Model<SET>; PHASES] = std::array::from_fn(|_| Model::new(random));
    let weights =
        |models: &[Model<SET>]| models.iter().flat_map(Model::to_bytes).collect::<Vec<u8>>();
    let endings = Endings::new(rules, (rules == Rules::OWARE).then_some(OWARE_TABLE))
        .ok_or("there is no memory for the table")?;
    let mut kept: Vec<ByPhase<SET>> = Vec::new();
    for round in 0..rounds {
        let networks = Networks::from_bytes(rules.variant(), &weights(&models))
            .ok_or("the weights have the wrong size")?;
        kept.drain(..kept.len().saturating_sub((ROUNDS_KEPT - 1) * PLAYERS));
        kept.extend(in_parallel(0..PLAYERS, random, |_, random| {
            play_games(rules, &SelfPlay::new(&endings, &networks), random)
        }));
        let rate = 0.002 * (1.0 - round as f32 / rounds as f32) + 0.000_02;
        let errors =
            in_parallel(models.iter_mut().enumerate(), random, |(phase, model), random| {
                let mut samples: Vec<_> =
                    kept.iter().flat_map(|batch| &batch[phase]).copied().collect();
                samples.shuffle(random);
                model.fit(&samples, rate)
            });
        eprintln!("{rules}: round {} of {rounds}, off by {errors:.2?} stones", round + 1);
    }
    Ok(weights(&models))
}

fn play_games<const SET: usize>(
    rules: Rules,
    teacher: &SelfPlay<'_>,
    random: &mut Random,
) -> ByPhase<SET> {
    let mut samples = ByPhase::default();
    // Longer rows have more moves to search.
    let moves = if rules.pits() > 6 { SEARCH_MOVES - 2 } else { SEARCH_MOVES };
    while samples.iter().map(Vec::len).sum::<usize>() < SAMPLES_A_PLAYER {
        let start = if random.random_bool(0.15) {
            Position::shuffled(rules, random.random())
        } else {
            Position::start(rules)
        };
        // The last few stones take many moves and teach little, so most games stop before them.
        let fewest_stones = if random.random_bool(0.3) { 0 } else { 8 };
        let mut error_rates = [0.02, random.random_range(0.02..0.2)];
        error_rates.shuffle(random);
        let lessons = teacher.play(&start, moves, fewest_stones, |ply, pits| {
            let errs = ply < 4 || random.random_bool(error_rates[ply % 2]);
            if errs { pits.choose(random) } else { None }
        });
        // The final lead of whoever moves next, as seen from there.
        let mut later: Option<f32> = None;
        for lesson in lessons.into_iter().flatten().rev() {
            let hindsight = match later {
                Some(later) if lesson.was_best => -later,
                _ => lesson.final_lead,
            };
            let final_lead = lesson.final_lead + HINDSIGHT * (hindsight - lesson.final_lead);
            let final_lead = final_lead.clamp(lesson.bounds.0, lesson.bounds.1);
            later = Some(final_lead);
            let target = final_lead - lesson.lead;
            let inputs = std::array::from_fn(|at| lesson.inputs[at] as u16);
            samples[lesson.phase].push(Sample { inputs, target });
        }
    }
    samples
}
