//! The results so far.

use std::collections::BTreeMap;

use mancala_ai::arena::Tally;
use mancala_core::{Record, Side};
use mancala_words::{Language, say};
use serde_json::{Value, json};

use super::Pair;
use super::contestant::{Conduct, Forfeit};
use crate::output::warn;

pub struct Standings {
    pub players: Vec<Standing>,
    /// By two players' places, the lower first, whose results they are.
    pub tallies: BTreeMap<[usize; 2], Tally>,
}

pub struct Standing {
    pub name: String,
    /// Its name in records, which are in English.
    recorded: String,
    /// Whether it tries to prove its moves.
    pub proves: bool,
    pub conduct: Conduct,
    pub forfeits: Vec<Value>,
}

impl Standing {
    pub fn new(name: String, recorded: String, proves: bool) -> Standing {
        Standing { name, recorded, proves, conduct: Conduct::default(), forfeits: Vec::new() }
    }
}

impl Standings {
    /// Everybody is to meet everybody else.
    pub fn new(players: Vec<Standing>) -> Standings {
        let count = players.len();
        let meetings = (0..count).flat_map(|at| (at + 1..count).map(move |later| [at, later]));
        Standings { players, tallies: meetings.map(|it| (it, Tally::default())).collect() }
    }

    pub fn games(&self) -> u32 {
        self.tallies.values().map(Tally::games).sum()
    }

    /// Counts a pair, tells of its forfeits, and returns its games' numbers and records.
    pub fn count(&mut self, pair: Pair) -> [(u32, Record); 2] {
        self.tallies.entry(pair.players).or_default().count_pair(&pair.games);
        for (at, conduct) in pair.players.into_iter().zip(pair.conduct) {
            self.players[at].conduct.seconds.extend(conduct.seconds);
            self.players[at].conduct.unproven += conduct.unproven;
        }
        [0, 1].map(|leg| {
            let (number, game) = (Pair::numbers(pair.index)[leg], &pair.games[leg]);
            let seat = |side| pair.players[(leg + usize::from(side == Side::North)) % 2];
            let mut record = Record::new(game.clone());
            for side in Side::BOTH {
                record.set_tag(side.name(), &self.players[seat(side)].recorded);
            }
            record.set_tag("Round", &number.to_string());
            if let Some(Forfeit { side, fault }) = &pair.forfeits[leg] {
                let (player, ply) = (&mut self.players[seat(*side)], game.ply());
                let text = fault.told(&player.name);
                warn(say!("cli-arena-forfeit", number, ply, cause = text));
                record.add_comment(ply, &Language::ENGLISH.speak(|| fault.told(&player.recorded)));
                let kind = fault.kind();
                player
                    .forfeits
                    .push(json!({"game": number, "ply": ply, "kind": kind, "text": text}));
            }
            (number, record)
        })
    }
}
