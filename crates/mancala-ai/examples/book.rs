//! Solves the opening of Kalah with some stones a pit, and writes its book.
//!
//! Usage: `book STONES PLIES TURNS MEMORY_MIB THREADS OUTPUT`. Run it with `cargo xtask book`. The book
//! has every position within PLIES moves of the start, and the first TURNS turns of either player
//! against any play by the other.
//!
//! `book bestemshe OUTPUT` proves Bestemshe's start, and writes its book.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use mancala_ai::{Engine, EngineOptions, Limits, Scope, training};
use mancala_core::{Game, Pit, Position, Rules, Side};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Book {
    engine: Engine,
    limits: Limits,
    /// Each position's best pit, and its mover's value.
    solved: BTreeMap<Position, (Pit, i32)>,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [game, output] = &arguments[..]
        && game == "bestemshe"
    {
        return Ok(std::fs::write(output, training::bestemshe_book().ok_or("the proof failed")?)?);
    }
    let [stones, plies, turns, memory, threads, output] = &arguments[..] else {
        return Err("usage: book STONES PLIES TURNS MEMORY_MIB THREADS OUTPUT".into());
    };
    let start = Position::start(Rules::KALAH.with_stones(stones.parse()?)?);
    let engine = Engine::new(EngineOptions::new().book(false).memory_mib(memory.parse()?));
    let limits = Limits::new().threads(threads.parse()?);
    let mut book = Book { engine, limits, solved: BTreeMap::new() };
    book.add_all(start, plies.parse()?, &mut BTreeSet::new())?;
    for side in Side::BOTH {
        book.add_turns(start, side, turns.parse()?)?;
    }
    let solved: Vec<_> =
        book.solved.into_iter().map(|(at, (pit, value))| (at, pit, value)).collect();
    Ok(std::fs::write(output, training::book(&solved).ok_or("a position has no index")?)?)
}

impl Book {
    /// Takes each position after those that follow it, so that their proofs are still in the hash table.
    fn add_all(
        &mut self,
        position: Position,
        plies: u32,
        seen: &mut BTreeSet<(Position, u32)>,
    ) -> Result<()> {
        if plies > 0 && seen.insert((position, plies)) {
            position.previews().try_for_each(|next| self.add_all(next.after, plies - 1, seen))?;
        }
        self.best_turn(position).map(drop)
    }

    fn add_turns(&mut self, position: Position, side: Side, turns: u32) -> Result<()> {
        match position.mover() {
            Some(mover) if turns > 0 && mover == side => {
                let after = self.best_turn(position)?;
                self.add_turns(after, side, turns - 1)
            }
            Some(_) if turns > 0 => {
                position.previews().try_for_each(|next| self.add_turns(next.after, side, turns))
            }
            _ => Ok(()),
        }
    }

    /// Adds each position of the best turn, and returns the one after it.
    fn best_turn(&mut self, mut position: Position) -> Result<Position> {
        let Some(mover) = position.mover() else { return Ok(position) };
        while position.mover() == Some(mover) {
            if !self.solved.contains_key(&position) {
                self.solve(position)?;
            }
            position.play(self.solved[&position].0)?;
        }
        Ok(position)
    }

    fn solve(&mut self, mut position: Position) -> Result<()> {
        let game = Game::from_position(position);
        let analysis = self.engine.analyze(&game, Scope::BestMove, &self.limits);
        let value = analysis.value.exact().ok_or_else(|| format!("{position} was not solved"))?;
        if analysis.seconds > 1.0 {
            let turn: Vec<String> = analysis.line.iter().map(ToString::to_string).collect();
            let (turn, seconds) = (turn.join(" "), analysis.seconds);
            eprintln!("{position} is worth {value:+} by {turn}, in {seconds:.0} s");
        }
        for pit in analysis.line.iter().filter_map(|mv| mv.pit()) {
            self.solved.entry(position).or_insert((pit, value));
            position.play(pit)?;
        }
        Ok(())
    }
}
