//! The crate, tested through its public interface.

mod cases;
mod games;
mod head_starts;
mod keeping;
mod matches;
mod notation;
mod numberings;
mod ogn_files;
mod openings;
mod properties;
mod reading;
mod records;
mod rereading;
mod rule_sets;
#[cfg(feature = "storage")]
mod saving;
#[cfg(feature = "serde")]
mod serialising;
mod studies;

use mancala_core::{Game, Import, Move, Note, Pit, Position, Record, RecordError, Rules};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn position(rules_text: &str, text: &str) -> Position {
    Position::parse(rules(rules_text), text).unwrap()
}

fn read_all(text: &str) -> Result<Vec<Record>, RecordError> {
    Import::parse(text, None).map(|import| import.records)
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::from_position(start);
    for mv in Move::parse_list(moves).unwrap() {
        game.play(mv).unwrap();
    }
    game
}

fn game(rules_text: &str, moves: &str) -> Game {
    played(Position::start(rules(rules_text)), moves)
}

fn texts(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}
