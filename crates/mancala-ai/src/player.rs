use std::sync::Arc;

use mancala_core::{Game, Move};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::{Engine, Level, Limits, Random};

/// Anything that can play a game, such as your own bot. A closure from a game to a move is one.
pub trait Player {
    /// The move to play in a game that is not over, or `None` to resign.
    fn choose(&mut self, game: &Game) -> Option<Move>;
}

impl<F: FnMut(&Game) -> Option<Move>> Player for F {
    fn choose(&mut self, game: &Game) -> Option<Move> {
        self(game)
    }
}

/// The computer at one of its levels.
#[derive(Debug)]
pub struct Computer {
    engine: Arc<Engine>,
    level: Level,
    limits: Limits,
    random: Random,
}

impl Computer {
    /// A player with an engine of its own. The seed decides how its games vary.
    pub fn new(level: Level, seed: u64) -> Computer {
        Computer::sharing(Arc::default(), level, seed, Limits::new())
    }

    /// A player that shares an engine, and so its memory, and keeps to these limits on each move.
    pub fn sharing(engine: Arc<Engine>, level: Level, seed: u64, limits: Limits) -> Computer {
        Computer { engine, level, limits, random: Random::seed_from_u64(seed) }
    }
}

impl Player for Computer {
    fn choose(&mut self, game: &Game) -> Option<Move> {
        self.engine
            .choose(game, self.level, self.random.random(), &self.limits)
            .map(|choice| choice.mv)
    }
}

/// Plays any legal move.
#[derive(Debug)]
pub struct RandomPlayer(Random);

impl RandomPlayer {
    /// A player whose moves follow from this seed.
    pub fn new(seed: u64) -> RandomPlayer {
        RandomPlayer(Random::seed_from_u64(seed))
    }
}

impl Player for RandomPlayer {
    fn choose(&mut self, game: &Game) -> Option<Move> {
        game.legal_moves().choose(&mut self.0)
    }
}
