//! Your own bot against each of the lower levels.
//!
//! Run it with `cargo run --release -p mancala-ai --example challenge`.

use mancala_ai::arena::{Tally, opening};
use mancala_ai::{Computer, Level, Player};
use mancala_core::{Game, Move, Rules};

/// Takes an extra move if it can, and otherwise the most stones.
struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, game: &Game) -> Option<Move> {
        let best =
            game.position().previews().max_by_key(|preview| (preview.extra_move, preview.gain()));
        best.map(|preview| preview.pit.into())
    }
}

fn main() {
    for level in [Level::Beginner, Level::Easy, Level::Medium, Level::Hard] {
        let (mut tally, mut computer) = (Tally::default(), Computer::new(level, 1));
        for seed in 0..50 {
            tally.play_pair(&opening(Rules::KALAH, seed), &mut Greedy, &mut computer);
        }
        println!("{:.0}% against {level}", 100.0 * tally.score());
    }
}
