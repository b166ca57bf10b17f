//! The crate, tested through its public interface.

mod coaching;
mod grading;
mod hinting;
mod levels;
mod limits;
mod oware;
mod puzzling;
mod refuting;
mod repeating;
mod seating;
#[cfg(feature = "storage")]
mod stored_tables;
mod takeaways;
mod teaching;
mod toguz;
mod values;

use mancala_ai::{Engine, EngineOptions, RandomPlayer};
use mancala_core::{Game, Move, Position, Rules};

fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

fn game(rules: &str, text: &str) -> Game {
    Game::from_position(position(rules, text))
}

fn moves(text: &str) -> Vec<Move> {
    Move::parse_list(text).unwrap()
}

fn played(mut game: Game, text: &str) -> Game {
    for mv in moves(text) {
        game.play(mv).unwrap();
    }
    game
}

fn without_book() -> Engine {
    Engine::new(EngineOptions::new().book(false))
}

fn random_game(rules: Rules, seed: u64) -> Game {
    mancala_ai::arena::play_game(
        Game::new(rules),
        &mut RandomPlayer::new(seed),
        &mut RandomPlayer::new(!seed),
    )
}
