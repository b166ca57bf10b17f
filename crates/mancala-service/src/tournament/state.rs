//! What the steps in force add up to. Here a player is their number less one.

use std::collections::BTreeSet;

use mancala_core::{Order, Rules};
use mancala_words::stats::Day;
use mancala_words::{key, say};

use super::score::{DRAW, Score, WIN};
use super::settings::{Changes, System, TieBreak, usual_tie_breaks};
use super::step::{Entrant, Step, entry};
use crate::error::{Code, Error, Result};
use crate::limits::{MOST_PLAYERS, MOST_ROUNDS, MOST_SETS};
use crate::typed;

#[derive(Clone, Debug)]
pub struct State {
    pub name: String,
    pub date: Option<Day>,
    pub rules: Rules,
    pub system: System,
    pub swiss_rounds: Option<usize>,
    pub sets: usize,
    pub tie_breaks: Vec<TieBreak>,
    pub keep_apart: bool,
    pub minutes: u16,
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub entrant: Entrant,
    pub left: bool,
    pub away: BTreeSet<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Round {
    pub boards: Vec<Board>,
    pub byes: Vec<usize>,
    pub half_byes: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// South, then North.
    pub players: [usize; 2],
    pub score: Option<Score>,
}

/// A round as one player had it.
#[derive(Clone, Copy, Debug)]
pub struct Game<'a> {
    pub round: usize,
    /// A bye has none.
    pub opponent: Option<usize>,
    /// 0 for South, 1 for North.
    pub seat: usize,
    pub score: Option<&'a Score>,
    /// In halves.
    pub points: u32,
}

pub fn points(games: &[Game<'_>]) -> u32 {
    games.iter().map(|game| game.points).sum()
}

impl Default for State {
    fn default() -> State {
        State {
            name: String::new(),
            date: None,
            rules: Rules::KALAH,
            system: System::Swiss,
            swiss_rounds: None,
            sets: 1,
            tie_breaks: usual_tie_breaks(Rules::KALAH),
            keep_apart: false,
            minutes: 0,
            players: Vec::new(),
            rounds: Vec::new(),
        }
    }
}

impl State {
    /// An error changes nothing.
    pub fn apply(&mut self, step: &Step) -> Result<()> {
        match step {
            Step::Set(changes) => self.set(changes)?,
            Step::Add { players } => {
                if self.players.len() + players.len() > MOST_PLAYERS {
                    return Err(too_many_players());
                }
                let entrants = players.iter().map(Entrant::checked).collect::<Result<Vec<_>>>()?;
                let enter = |entrant| Player { entrant, left: false, away: BTreeSet::new() };
                self.players.extend(entrants.into_iter().map(enter));
            }
            Step::Edit { player, name, group, rating } => {
                let entrant = Entrant { name: name.clone(), group: group.clone(), rating: *rating };
                let player = self.player(*player)?;
                self.players[player].entrant = entrant.checked()?;
            }
            &Step::Away { player, round, away } => {
                let player = self.player(player)?;
                let rounds = &mut self.players[player].away;
                check_rounds(round)?;
                if away {
                    rounds.insert(round)
                } else {
                    rounds.remove(&round)
                };
            }
            &Step::Leave { player, left } => {
                let player = self.player(player)?;
                self.players[player].left = left;
            }
            Step::Round { boards, byes, half_byes } => self.add_round(boards, byes, half_byes)?,
            Step::Unpair => {
                self.round(self.rounds.len())?;
                self.rounds.pop();
            }
            &Step::Seat { round, south, north } => {
                let (round, south) = (self.round(round)?, self.player(south)?);
                let north = north.map(|north| self.player(north)).transpose()?;
                self.rounds[round].seat(south, north)?;
            }
            Step::Result { round, board, result } => {
                let (round, board) = self.board(*round, *board)?;
                let score = result.as_deref().map(|text| self.score(text)).transpose()?;
                self.rounds[round].boards[board].score = score;
            }
            Step::Pair | Step::AddNames { .. } => {
                return Err(Code::BadTournament.because(key!("tournament-not-one")));
            }
            // The log sees to these.
            Step::Undo | Step::Redo => {}
        }
        Ok(())
    }

    fn set(&mut self, changes: &Changes) -> Result<()> {
        let name = changes.name.as_deref().map(entry).transpose()?;
        let date = typed::setting(changes.date.as_ref().filter(|date| !date.is_empty()))?;
        let rules = changes.rules.as_deref().map_or(Ok(self.rules), |it| typed::rules(Some(it)))?;
        let system = changes.system.unwrap_or(self.system);
        let sets = changes.sets.unwrap_or(self.sets);
        changes.rounds.map_or(Ok(()), check_rounds)?;
        if !(1..=MOST_SETS).contains(&sets) {
            return Err(
                Code::BadTournament.saying(|| say!("tournament-bad-sets", most = MOST_SETS))
            );
        }
        if !self.rounds.is_empty() && (rules, system, sets) != (self.rules, self.system, self.sets)
        {
            return Err(Code::NotNow.because(key!("tournament-under-way")));
        }
        (self.rules, self.system, self.sets) = (rules, system, sets);
        if let Some(name) = name {
            self.name = name;
        }
        if changes.date.is_some() {
            self.date = date;
        }
        if let Some(given) = &changes.tie_breaks {
            self.tie_breaks = TieBreak::ALL.into_iter().filter(|it| given.contains(it)).collect();
            self.tie_breaks.order_by_key(|it| given.iter().position(|other| other == it));
        }
        self.swiss_rounds = changes.rounds.or(self.swiss_rounds);
        self.keep_apart = changes.keep_apart.unwrap_or(self.keep_apart);
        self.minutes = changes.minutes.unwrap_or(self.minutes);
        Ok(())
    }

    fn add_round(&mut self, boards: &[[usize; 2]], byes: &[usize], halves: &[usize]) -> Result<()> {
        check_rounds(self.rounds.len() + 1)?;
        let mut seen = BTreeSet::new();
        for &number in boards.iter().flatten().chain(byes).chain(halves) {
            if !seen.insert(self.player(number)?) {
                return Err(Code::BadTournament.because(key!("tournament-seated-twice")));
            }
        }
        let board = |pair: &[usize; 2]| Board { players: pair.map(|it| it - 1), score: None };
        let [byes, half_byes] = [byes, halves].map(|list| list.iter().map(|it| it - 1).collect());
        self.rounds.push(Round { boards: boards.iter().map(board).collect(), byes, half_byes });
        Ok(())
    }

    pub fn score(&self, text: &str) -> Result<Score> {
        Score::parse(text, self.rules, self.sets)
    }

    pub fn player(&self, number: usize) -> Result<usize> {
        let missing = move || say!("tournament-no-such-player", number);
        place(number, self.players.len()).ok_or_else(|| Code::BadTournament.saying(missing))
    }

    pub fn round(&self, round: usize) -> Result<usize> {
        if self.rounds.is_empty() {
            return Err(Code::NotNow.because(key!("tournament-no-round-yet")));
        }
        let missing = move || say!("tournament-no-such-round", round);
        place(round, self.rounds.len()).ok_or_else(|| Code::BadTournament.saying(missing))
    }

    fn board(&self, round: usize, board: usize) -> Result<(usize, usize)> {
        let index = self.round(round)?;
        let last = self.rounds[index].boards.len();
        let missing = move || say!("tournament-no-such-board", round, board, last);
        Ok((index, place(board, last).ok_or_else(|| Code::BadTournament.saying(missing))?))
    }

    /// Each player's rounds, in order.
    pub fn games(&self) -> Vec<Vec<Game<'_>>> {
        let mut games = vec![Vec::new(); self.players.len()];
        let for_a_bye = if self.system.is_round_robin() { 0 } else { WIN };
        for (round, Round { boards, byes, half_byes }) in (1..).zip(&self.rounds) {
            for (board, seat) in boards.iter().flat_map(|board| [(board, 0), (board, 1)]) {
                let (opponent, score) = (Some(board.players[1 - seat]), board.score.as_ref());
                let points = score.map_or(0, |score| score.points()[seat]);
                games[board.players[seat]].push(Game { round, opponent, seat, score, points });
            }
            for (players, points) in [(byes, for_a_bye), (half_byes, DRAW)] {
                for &player in players {
                    games[player].push(Game {
                        round,
                        opponent: None,
                        seat: 0,
                        score: None,
                        points,
                    });
                }
            }
        }
        games
    }

    /// All but those who left before they were ever paired.
    pub fn field(&self, games: &[Vec<Game<'_>>]) -> Vec<usize> {
        let counts = |&player: &usize| !self.players[player].left || !games[player].is_empty();
        (0..self.players.len()).filter(counts).collect()
    }

    /// Who is there for the next round, with the highest rating first.
    pub fn present(&self) -> Vec<usize> {
        let next = self.rounds.len() + 1;
        let is_here =
            |&it: &usize| !self.players[it].left && !self.players[it].away.contains(&next);
        self.seeds().into_iter().filter(is_here).collect()
    }

    pub fn seeds(&self) -> Vec<usize> {
        let mut seeds: Vec<usize> = (0..self.players.len()).collect();
        seeds.order_by_key(|&player| std::cmp::Reverse(self.players[player].entrant.rating));
        seeds
    }
}

impl Round {
    /// The numbers of the boards that have no result.
    pub fn open_boards(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.boards).filter(|(_, board)| board.score.is_none()).map(|(number, _)| number)
    }

    /// Other boards keep their numbers, unless one is left empty.
    fn seat(&mut self, south: usize, north: Option<usize>) -> Result<()> {
        if north == Some(south) {
            return Err(Code::BadTournament.because(key!("tournament-seated-twice")));
        }
        let is_moved = |player: &usize| *player == south || Some(*player) == north;
        let is_broken_up = |&at: &usize| self.boards[at].players.iter().any(is_moved);
        let mut vacant: Vec<usize> = (0..self.boards.len()).filter(is_broken_up).collect();
        if let Some(&at) = vacant.iter().find(|&&at| self.boards[at].score.is_some()) {
            let sentence = move || say!("tournament-board-has-result", board = at + 1);
            return Err(Code::NotNow.saying(sentence));
        }
        let former = vacant.iter().flat_map(|&at| self.boards[at].players);
        let mut spare: Vec<usize> = former.filter(|player| !is_moved(player)).collect();
        self.byes.retain(|player| !is_moved(player));
        self.half_byes.retain(|player| !is_moved(player));
        let mut pairs = Vec::from_iter(north.map(|north| [south, north]));
        if north.is_none() {
            if !spare.is_empty() {
                spare.extend(self.byes.pop());
            }
            self.byes.push(south);
        }
        match spare[..] {
            [one, other] => pairs.push([one, other]),
            _ => self.byes.extend(spare),
        }
        vacant.reverse();
        for board in pairs.into_iter().map(|players| Board { players, score: None }) {
            match vacant.pop() {
                Some(at) => self.boards[at] = board,
                None => self.boards.push(board),
            }
        }
        for at in vacant {
            self.boards.remove(at);
        }
        Ok(())
    }
}

fn place(number: usize, count: usize) -> Option<usize> {
    number.checked_sub(1).filter(|&place| place < count)
}

pub fn check_rounds(rounds: usize) -> Result<()> {
    let sentence = || say!("tournament-bad-rounds", most = MOST_ROUNDS);
    place(rounds, MOST_ROUNDS).map(drop).ok_or_else(|| Code::BadTournament.saying(sentence))
}

pub fn too_many_players() -> Error {
    Code::BadTournament.saying(|| say!("tournament-too-many-players", most = MOST_PLAYERS))
}
