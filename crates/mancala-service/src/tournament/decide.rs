//! From what the organiser asks for to the step that is stored.

use std::collections::{HashMap, HashSet};

use mancala_words::{all_of, key, say};

use super::names::read_names;
use super::score::DRAW;
use super::settings::{Changes, System, usual_rounds, usual_sets, usual_tie_breaks};
use super::state::{Game, State, check_rounds, too_many_players};
use super::step::{Entrant, Step};
use super::{knock_out, round_robin, swiss};
use crate::error::{Code, Result};
use crate::limits::MOST_PLAYERS;
use crate::typed;

impl State {
    pub fn decide(&self, step: Step) -> Result<Step> {
        let not_now = |message| Err(Code::NotNow.because(message));
        match step {
            Step::Set(changes) => self.with_preset(changes).map(Step::Set),
            Step::AddNames { text } => self.decide(Step::Add { players: read_names(&text)? }),
            Step::Add { players } => Ok(Step::Add { players: self.told_apart(&players, None)? }),
            Step::Edit { player, name, group, rating } => {
                let given = [Entrant { name, group, rating }];
                let Entrant { name, group, rating } =
                    self.told_apart(&given, Some(self.player(player)?))?.remove(0);
                Ok(Step::Edit { player, name, group, rating })
            }
            Step::Away { away: true, .. } if self.system == System::KnockOut => {
                not_now(key!("tournament-away-in-knock-out"))
            }
            Step::Away { round, .. } if (1..=self.rounds.len()).contains(&round) => {
                Err(Code::NotNow.saying(move || say!("tournament-already-paired", round)))
            }
            Step::Pair => self.pair(),
            Step::Unpair
                if self
                    .rounds
                    .last()
                    .is_some_and(|it| it.open_boards().count() < it.boards.len()) =>
            {
                not_now(key!("tournament-round-has-results"))
            }
            Step::Result { round, board, result: Some(text) } => {
                let score = self.score(&text)?;
                if self.system == System::KnockOut && score.points() == [DRAW, DRAW] {
                    return not_now(key!("tournament-draw-in-knock-out"));
                }
                Ok(Step::Result { round, board, result: Some(score.to_string()) })
            }
            _ => Ok(step),
        }
    }

    fn with_preset(&self, mut changes: Changes) -> Result<Changes> {
        if changes.rules.is_some() {
            let rules = typed::rules(changes.rules.as_deref())?;
            changes.rules = Some(rules.to_string());
            if rules.variant() != self.rules.variant() || self.players.is_empty() {
                changes.sets.get_or_insert(usual_sets(rules));
                changes.tie_breaks.get_or_insert(usual_tie_breaks(rules));
            }
        }
        Ok(changes)
    }

    /// Numbers a name that its group already has.
    fn told_apart(&self, entrants: &[Entrant], replaced: Option<usize>) -> Result<Vec<Entrant>> {
        if entrants.len() > MOST_PLAYERS {
            return Err(too_many_players());
        }
        let others = self.players.iter().enumerate().filter(|(at, _)| Some(*at) != replaced);
        let mut taken: HashSet<_> = others.map(|(_, player)| player.entrant.identity()).collect();
        let mut numbers = HashMap::new();
        let tell_apart = |given: &Entrant| {
            let mut entrant = given.checked()?;
            let (name, number) =
                (entrant.name.clone(), numbers.entry(entrant.identity()).or_insert(1));
            while !taken.insert(entrant.identity()) {
                *number += 1;
                entrant.name = format!("{name} ({number})");
            }
            Ok(entrant)
        };
        entrants.iter().map(tell_apart).collect()
    }

    fn pair(&self) -> Result<Step> {
        let games = self.games();
        self.check_can_pair(&games)?;
        let (boards, byes) = match self.system {
            System::Swiss => swiss::pair(self, &games),
            System::KnockOut => Some(knock_out::pair(self, &games)),
            System::RoundRobin | System::DoubleRoundRobin => round_robin::pair(self, &games),
        }
        .ok_or_else(|| {
            Code::NoPairing.because(if self.system == System::Swiss {
                key!("tournament-no-pairing")
            } else {
                key!("tournament-no-game-left")
            })
        })?;
        Ok(Step::Round {
            boards: boards.into_iter().map(|pair| pair.map(|player| player + 1)).collect(),
            byes: byes.into_iter().map(|player| player + 1).collect(),
            half_byes: Vec::new(),
        })
    }

    /// A game of an earlier round may be put off, but the last round needs all its results.
    pub fn check_can_pair(&self, games: &[Vec<Game<'_>>]) -> Result<()> {
        let round = self.rounds.len();
        let open: Vec<usize> = self.rounds.last().iter().flat_map(|it| it.open_boards()).collect();
        if !open.is_empty() {
            return Err(Code::NotNow.saying(move || match open.len() {
                count @ ..=10 => {
                    say!("tournament-results-missing", round, count, boards = all_of(&open))
                }
                count => say!("tournament-many-results-missing", round, count),
            }));
        }
        if round > 0 && self.expected_rounds(games) == round {
            return Err(Code::NotNow.because(if self.system == System::Swiss {
                key!("tournament-all-rounds-played")
            } else {
                key!("tournament-over")
            }));
        }
        if self.present().len() < 2 {
            return Err(Code::NotNow.because(key!("tournament-too-few-players")));
        }
        check_rounds(self.expected_rounds(games))
    }

    pub fn is_finished(&self, games: &[Vec<Game<'_>>]) -> bool {
        let has_all_results = self.rounds.iter().all(|round| round.open_boards().next().is_none());
        has_all_results && self.rounds.len() == self.expected_rounds(games).max(1)
    }

    /// Those that are paired, and those to come.
    pub fn expected_rounds(&self, games: &[Vec<Game<'_>>]) -> usize {
        let paired = self.rounds.len();
        match self.system {
            System::Swiss => {
                let usual = || usual_rounds(self.rules, self.field(games).len());
                self.swiss_rounds.unwrap_or_else(usual).max(paired)
            }
            System::KnockOut => paired + knock_out::rounds_left(self, games),
            System::RoundRobin | System::DoubleRoundRobin => {
                paired + round_robin::rounds_left(self, games)
            }
        }
    }
}
