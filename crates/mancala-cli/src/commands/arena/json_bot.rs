//! A program that gets a line of JSON for each of its moves, and answers with a line.

use std::time::Duration;

use mancala_core::{Game, Move, Side};
use serde_json::json;

use crate::commands::show;
use crate::process::{Fault, Process};
use crate::uci::excerpt;

/// It does not say when it is ready, so its first answer may take this much longer.
const START_UP: Duration = Duration::from_secs(3);

/// A bot that prints this line hears of each game's end. Any other would take that for a move to make.
const ASKS_FOR_RESULTS: &str = "results";

/// A game of the match, by its number from 1, and a player's side in it.
#[derive(Clone, Copy)]
pub struct Seat {
    pub game: u32,
    pub side: Side,
}

pub struct JsonBot {
    process: Process,
    has_answered: bool,
    wants_results: bool,
}

impl JsonBot {
    pub fn start(program: &str, arguments: &[String]) -> Result<JsonBot, Fault> {
        let process = Process::start(program, arguments)?;
        Ok(JsonBot { process, has_answered: false, wants_results: false })
    }

    fn tell(&self, game: &Game, seat: Seat) {
        let mut state = show::state(game);
        (state["game"], state["side"]) = (json!(seat.game), json!(seat.side));
        self.process.send(&state.to_string());
    }

    pub fn tell_result(&self, game: &Game, seat: Seat) {
        if self.wants_results {
            self.tell(game, seat);
        }
    }

    pub fn choose(&mut self, game: &Game, seat: Seat, allowed: Duration) -> Result<Move, Fault> {
        self.tell(game, seat);
        let (awaited, allowed) = if self.has_answered {
            ("move", allowed)
        } else {
            ("first-move", allowed.saturating_add(START_UP))
        };
        let answer = |line: &str| {
            let asks = line.trim_matches('"') == ASKS_FOR_RESULTS;
            self.wants_results |= asks;
            (!line.is_empty() && !asks).then(|| line.to_owned())
        };
        let answer = self.process.wait_for(awaited, allowed, answer)?;
        self.has_answered = true;
        // A bot may write its answer as JSON, in which the swap has quotes.
        let mv = answer.trim_matches('"').parse().ok();
        game.legal_moves().find(|&legal| Some(legal) == mv).ok_or_else(|| Fault::IllegalMove {
            played: excerpt(&answer),
            legal: game.legal_moves().map(|mv| mv.to_string()).collect(),
            is_uci: false,
        })
    }
}
