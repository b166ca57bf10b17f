//! A match's results, and how they are reported.

use anyhow::Result;
use mancala_ai::arena::Tally;
use mancala_core::{Record, Rules, Side};
use serde_json::{Value, json};

use super::Pair;
use super::contestant::{Conduct, Forfeit};
use crate::output::{Output, warn};

pub struct Standings {
    pub tally: Tally,
    players: [Standing; 2],
}

pub struct Standing {
    name: String,
    /// Whether it tries to prove its moves.
    proves: bool,
    conduct: Conduct,
    forfeits: Vec<Value>,
}

impl Standing {
    pub fn new(name: String, proves: bool) -> Standing {
        Standing { name, proves, conduct: Conduct::default(), forfeits: Vec::new() }
    }

    /// The time within which this share of its moves came.
    fn seconds_for(&self, share: f64) -> f64 {
        let mut seconds = self.conduct.seconds.clone();
        seconds.sort_by(f64::total_cmp);
        let place = ((seconds.len() as f64 * share).ceil() as usize).saturating_sub(1);
        seconds.get(place).copied().unwrap_or(0.0)
    }

    fn unproven(&self) -> Option<u32> {
        self.proves.then_some(self.conduct.unproven)
    }

    fn to_json(&self) -> Value {
        json!({
            "player": self.name, "moves": self.conduct.seconds.len(), "unproven": self.unproven(),
            "seconds_95": self.seconds_for(0.95), "seconds_longest": self.seconds_for(1.0),
            "forfeits": self.forfeits,
        })
    }

    fn describe(&self) -> String {
        let (name, moves) = (&self.name, self.conduct.seconds.len());
        let unproven =
            self.unproven().map_or(String::new(), |count| format!(", {count} not proven"));
        let [usual, longest] = [0.95, 1.0].map(|share| 1000.0 * self.seconds_for(share));
        let forfeits = match self.forfeits.len() {
            0 => String::new(),
            games => format!(" It forfeited {games} of the games."),
        };
        format!(
            "{name}: {moves} moves{unproven}, 95% within {usual:.1} ms, the longest {longest:.1} ms.{forfeits}"
        )
    }
}

impl Standings {
    pub fn new(players: [Standing; 2]) -> Standings {
        Standings { tally: Tally::default(), players }
    }

    /// Counts a pair, tells of its forfeits, and returns its games' numbers and records.
    pub fn count(&mut self, pair: Pair) -> [(u32, Record); 2] {
        self.tally.count_pair(&pair.games);
        for (player, conduct) in self.players.iter_mut().zip(pair.conduct) {
            player.conduct.seconds.extend(conduct.seconds);
            player.conduct.unproven += conduct.unproven;
        }
        [0, 1].map(|leg| {
            let (number, game) = (2 * pair.index + leg as u32 + 1, &pair.games[leg]);
            let seat = |side| (leg + usize::from(side == Side::North)) % 2;
            let mut record = Record::new(game.clone());
            for side in Side::BOTH {
                record.set_tag(side.name(), &self.players[seat(side)].name);
            }
            record.set_tag("Round", &number.to_string());
            if let Some(Forfeit { side, fault }) = &pair.forfeits[leg] {
                let (player, ply) = (&mut self.players[seat(*side)], game.ply());
                let text = format!("{} {fault}", player.name);
                warn(format_args!("game {number} is forfeited at ply {ply}: {text}"));
                record.add_comment(ply, &text);
                let kind = fault.kind();
                player
                    .forfeits
                    .push(json!({"game": number, "ply": ply, "kind": kind, "text": text}));
            }
            (number, record)
        })
    }

    pub fn print(&self, rules: Rules, out: &Output) -> Result<()> {
        let (tally, [first, second]) = (&self.tally, &self.players);
        let Tally { wins, draws, losses, .. } = tally;
        let (low, high) = tally.interval().into_inner();
        if out.json {
            return out.object(&json!({
                "rules": rules, "games": tally.games(), "wins": wins, "draws": draws, "losses": losses,
                "score": tally.score(), "interval": [low, high],
                "first": first.to_json(), "second": second.to_json(),
            }));
        }
        out.say(format_args!(
            "In {} games of {rules}, {} scored {:.1}% against {} (95% interval {:.1}% to {:.1}%): {wins} won, {draws} drawn, {losses} lost.",
            tally.games(),
            first.name,
            100.0 * tally.score(),
            second.name,
            100.0 * low,
            100.0 * high
        ))?;
        self.players.iter().try_for_each(|player| out.say(player.describe()))
    }
}
