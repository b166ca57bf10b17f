//! Trains the network that steers a proof to its cheapest moves.

use mancala_ai::training::{ORDERING_WIDTH, OrderingNetwork, ProofSchool, Rival};
use mancala_core::{Position, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::model::{Example, Gradient, Model};
use crate::threads::{PLAYERS, in_parallel};

const CHOICES_A_PLAYER: usize = 40_000;
const FITTED_A_ROUND: usize = 400_000;
const MOST_KEPT: usize = 3_000_000;
/// A lead of this many stones in score makes a move e times as likely to be the right one.
const TEMPERATURE: f32 = 2.0;
/// A move that is dearer than this many times the usual counts as no worse.
const WORST_RATIO: f32 = 8.0;

/// The file of weights after this many rounds.
pub fn train<const SET: usize>(
    rules: Rules,
    rounds: usize,
    random: &mut Random,
) -> Result<Vec<u8>, &'static str> {
    let syllabus = Syllabus::of(rules);
    let school = ProofSchool::new(rules, syllabus.largest_table)
        .ok_or("there is no memory for the table")?;
    let (mut model, mut kept) = (Model::<SET, ORDERING_WIDTH>::new(random), Vec::new());
    for round in 0..rounds {
        let network = if round > 0 { OrderingNetwork::from_bytes(&model.to_bytes()) } else { None };
        let batches = in_parallel(0..PLAYERS, random, |_, random| {
            let mut teacher = school.teacher(network.as_ref())?;
            while teacher.choices.len() < CHOICES_A_PLAYER {
                let (start, table_stones, gap) = syllabus.draw_job(rules, random);
                teacher.study(&start, table_stones, gap, random);
            }
            Some(teacher.choices)
        });
        let batches =
            batches.into_iter().collect::<Option<Vec<_>>>().ok_or("the board is too large")?;
        let fresh: Vec<Choice> = batches.into_iter().flatten().map(Choice).collect();
        kept.extend(fresh);
        kept.drain(..kept.len().saturating_sub(MOST_KEPT));
        let drawn: Vec<&Choice> =
            (0..FITTED_A_ROUND.min(kept.len())).filter_map(|_| kept.choose(random)).collect();
        let cost = model.fit(&drawn, 0.002 * (1.0 - round as f32 / rounds as f32) + 0.000_03);
        eprintln!(
            "{rules}: round {} of {rounds}, first moves cost {:.1}% of the usual",
            round + 1,
            100.0 * cost
        );
    }
    Ok(model.to_bytes())
}

/// The proofs that a network learns from.
struct Syllabus {
    /// The stones a pit, of which each is drawn as often.
    stones: [u8; 4],
    largest_table: usize,
    /// Most tables have at most this many stones fewer.
    usual_spread: usize,
}

impl Syllabus {
    fn of(rules: Rules) -> Syllabus {
        let usual = Syllabus { stones: [4, 4, 4, 5], largest_table: 22, usual_spread: 4 };
        match rules {
            Rules::KALAH => Syllabus { stones: [4, 4, 5, 6], largest_table: 24, usual_spread: 6 },
            Rules::AVALANCHE => Syllabus { largest_table: 15, ..usual },
            _ if rules.pits() == 7 => Syllabus { stones: [4, 4, 5, 5], largest_table: 21, ..usual },
            _ => usual,
        }
    }

    /// A start, a table's stones and a gap above it. Large tables come most often, since they serve
    /// the jobs that take long.
    fn draw_job(&self, rules: Rules, random: &mut Random) -> (Position, usize, i32) {
        let rules = rules.with_stones(self.stones[random.random_range(0..4)]).unwrap_or(rules);
        let is_shuffled = random.random_bool(0.3);
        let start = if is_shuffled {
            Position::shuffled(rules, random.random())
        } else {
            Position::start(rules)
        };
        let spread =
            if random.random_bool(0.75) { self.usual_spread } else { self.largest_table - 6 };
        let table_stones = self.largest_table - random.random_range(0..=spread);
        let gap = random.random_range(9..=20);
        (start, table_stones, gap)
    }
}

struct Choice(Vec<Rival>);

impl Choice {
    /// The geometric mean of the moves that are enough.
    fn usual_nodes(&self) -> f32 {
        let enough = || self.0.iter().filter(|rival| rival.is_enough).map(|rival| rival.nodes);
        enough().product::<f32>().powf(1.0 / enough().count() as f32)
    }
}

impl<const SET: usize> Example<SET, ORDERING_WIDTH> for &Choice {
    const DECAY: f32 = 0.03;

    /// Pulls each two moves apart by what the wrong order would waste, so that the order learned is
    /// that of the mean cost. Moves that are never tried first matter little.
    fn teach(&self, model: &Model<SET, ORDERING_WIDTH>, gradient: &mut Gradient) -> f32 {
        let (rivals, usual) = (&self.0, self.usual_nodes());
        let inputs = |rival: &Rival| std::array::from_fn(|at| rival.inputs[at]);
        let passes: Vec<_> = rivals.iter().map(|rival| model.forward(&inputs(rival))).collect();
        let score = |at: usize| (rivals[at].score + passes[at].output) / TEMPERATURE;
        let waste = |at: usize| (rivals[at].nodes / usual).min(WORST_RATIO);
        let first = (0..rivals.len()).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(0);
        let odds: Vec<f32> =
            (0..rivals.len()).map(|at| (score(at) - score(first)).exp() + 1e-9).collect();
        // Large proofs are rare among the lessons, but decide as much of a search as small ones.
        let weight = usual.powf(0.4) / odds.iter().sum::<f32>();
        for (at, (rival, pass)) in rivals.iter().zip(&passes).enumerate() {
            let pull = |other: usize| {
                let regret = waste(at) - waste(other);
                regret * odds[if regret > 0.0 { at } else { other }]
            };
            let pull = weight * (0..rivals.len()).map(pull).sum::<f32>();
            if pull.abs() > 0.003 {
                model.backward(&inputs(rival), pass, pull, gradient);
            }
        }
        waste(first)
    }
}
