mod files;
mod running;
mod swiss;

use serde_json::{Value, json};

use super::{Step, Tournament};
use crate::error::Result;

/// With players called P1, P2 and so on.
fn start(players: usize, mut settings: Value) -> Tournament {
    let mut tournament = Tournament::default();
    settings["do"] = "set".into();
    tournament.does(settings);
    let players: Vec<_> =
        (1..=players).map(|number| json!({"name": format!("P{number}")})).collect();
    tournament.does(json!({"do": "add", "players": players}));
    tournament
}

impl Tournament {
    fn tries(&mut self, step: Value) -> Result<()> {
        self.take(serde_json::from_value(step).unwrap())
    }

    #[track_caller]
    fn does(&mut self, step: Value) {
        self.tries(step).unwrap();
    }

    #[track_caller]
    fn refuses(&mut self, step: Value, cause: &str) {
        let before = (self.write(), self.view());
        let error = self.tries(step).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!((self.write(), self.view()), before);
    }

    /// The last round's.
    fn boards(&self) -> Vec<[usize; 2]> {
        let boards = &self.state.rounds.last().unwrap().boards;
        boards.iter().map(|board| board.players.map(|player| player + 1)).collect()
    }

    fn enter(&mut self, results: &[&str]) {
        let round = self.state.rounds.len();
        for (result, board) in results.iter().zip(1..) {
            self.does(json!({"do": "result", "round": round, "board": board, "result": result}));
        }
    }

    /// Pairs a round, in which the lower number wins each game.
    fn play_round(&mut self) {
        self.take(Step::Pair).unwrap();
        let result = |[south, north]: [usize; 2]| if south < north { "1-0" } else { "0-1" };
        self.enter(&self.boards().into_iter().map(result).collect::<Vec<_>>());
    }

    fn play_out(&mut self) {
        while self.view().can_pair {
            self.play_round();
        }
        assert!(self.view().finished);
    }
}
