//! All that a screen shows of a tournament.

use std::collections::HashMap;

use mancala_core::Order;
use mancala_words::locale::alphabetical;
use mancala_words::{Key, heading, say};
use serde::Serialize;
use utoipa::ToSchema;

use super::score::Score;
use super::settings::{Settings, System, TieBreak, id};
use super::sheets::Sheet;
use super::standings::Standing;
use super::state::{Game, Round, State};
use super::step::{Entrant, Step, excerpt, folded};

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TournamentView)]
pub struct View {
    pub settings: Settings,
    /// Its name, or one made from the game's.
    pub title: String,
    pub game: String,
    /// In the order of their numbers.
    pub players: Vec<PlayerView>,
    /// Their numbers, in the language's order of names.
    pub by_name: Vec<usize>,
    pub rounds: Vec<RoundView>,
    pub standings: Vec<Standing>,
    pub can_pair: bool,
    pub finished: bool,
    /// What `undo` would take back, in words.
    #[schema(required)]
    pub undo: Option<String>,
    #[schema(required)]
    pub redo: Option<String>,
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TournamentPlayer)]
pub struct PlayerView {
    pub id: usize,
    pub name: String,
    /// The name, with the group if somebody else has that name too.
    pub label: String,
    #[schema(required)]
    pub group: Option<String>,
    #[schema(required)]
    pub rating: Option<u16>,
    pub left: bool,
    /// The rounds that they miss.
    pub away: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TournamentRound)]
pub struct RoundView {
    pub round: usize,
    pub complete: bool,
    /// In a round robin they rest, and get no point.
    pub byes: Vec<usize>,
    pub boards: Vec<BoardView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TournamentBoard)]
pub struct BoardView {
    pub board: usize,
    pub south: usize,
    pub north: usize,
    /// As a step takes it.
    #[schema(required)]
    pub result: Option<String>,
    /// As people read it.
    #[schema(required)]
    pub text: Option<String>,
    /// South's and North's.
    #[schema(required)]
    pub points: Option<[f64; 2]>,
    /// Whether the two meet more often than the system has them meet.
    pub rematch: bool,
}

/// What a form offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TournamentChoices)]
pub struct Choices {
    pub systems: Vec<Choice>,
    pub tie_breaks: Vec<Choice>,
    pub sheets: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TournamentChoice)]
pub struct Choice {
    pub id: String,
    pub label: String,
}

fn choices<T: Copy + Serialize>(all: &[T], label: fn(T) -> Key) -> Vec<Choice> {
    all.iter().map(|&it| Choice { id: id(it), label: label(it).to_string() }).collect()
}

/// Each name, with its group if the name is not the only one.
pub fn labels<'a>(entrants: impl Iterator<Item = &'a Entrant> + Clone) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for entrant in entrants.clone() {
        *counts.entry(folded(&entrant.name)).or_default() += 1;
    }
    let label = |Entrant { name, group, .. }: &Entrant| match group {
        Some(group) if counts[&folded(name)] > 1 => format!("{name} ({group})"),
        _ => name.clone(),
    };
    entrants.map(label).collect()
}

impl State {
    pub fn labels(&self) -> Vec<String> {
        labels(self.players.iter().map(|player| &player.entrant))
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() {
            say!("tournament-untitled", game = heading(self.rules))
        } else {
            self.name.clone()
        }
    }

    pub fn view(&self) -> View {
        let (games, labels) = (self.games(), self.labels());
        let expected = self.expected_rounds(&games);
        let round = |(number, round)| self.round_view(number, round, &games);
        let rounds: Vec<RoundView> = (1..).zip(&self.rounds).map(round).collect();
        let mut by_name: Vec<usize> = (1..=labels.len()).collect();
        by_name.order_by(|one, other| alphabetical(&labels[one - 1], &labels[other - 1]));
        let players = self.players.iter().zip(1..).map(|(player, id)| {
            let Entrant { name, group, rating } = player.entrant.clone();
            let (label, away) = (labels[id - 1].clone(), player.away.iter().copied().collect());
            PlayerView { id, name, label, group, rating, left: player.left, away }
        });
        View {
            settings: Settings {
                name: self.name.clone(),
                date: self.date.map(|date| date.to_string()),
                rules: self.rules.to_string(),
                system: self.system,
                rounds: expected,
                sets: self.sets,
                tie_breaks: self.tie_breaks_in_use().to_vec(),
                keep_apart: self.keep_apart,
                minutes: Some(self.minutes).filter(|&minutes| minutes > 0),
            },
            title: self.title(),
            game: heading(self.rules),
            players: players.collect(),
            by_name,
            standings: self.standings(&games, &labels),
            can_pair: self.check_can_pair(&games).is_ok(),
            finished: self.is_finished(&games),
            rounds,
            undo: None,
            redo: None,
            choices: Choices {
                systems: choices(&System::ALL, System::label),
                tie_breaks: choices(&TieBreak::ALL, TieBreak::label),
                sheets: choices(&Sheet::ALL, Sheet::label),
            },
        }
    }

    fn round_view(&self, number: usize, round: &Round, games: &[Vec<Game<'_>>]) -> RoundView {
        let boards = round.boards.iter().zip(1..).map(|(it, board)| {
            let ([south, north], score) = (it.players, it.score.as_ref());
            let is_earlier = |game: &&Game<'_>| game.round < number && game.opponent == Some(north);
            BoardView {
                board,
                south: south + 1,
                north: north + 1,
                result: score.map(Score::to_string),
                text: score.map(|score| score.told(0)),
                points: score.map(|score| score.points().map(|halves| f64::from(halves) / 2.0)),
                rematch: games[south].iter().filter(is_earlier).count() >= self.system.meetings(),
            }
        });
        RoundView {
            round: number,
            complete: round.open_boards().next().is_none(),
            byes: round.byes.iter().chain(&round.half_byes).map(|player| player + 1).collect(),
            boards: boards.collect(),
        }
    }
}

impl Step {
    /// What the step did, for an undo button. `round` is the one that pairing or unpairing is about.
    pub(super) fn told(&self, state: &State, round: usize) -> String {
        let labels = state.labels();
        let label = |number: usize| state.player(number).map_or("", |player| &labels[player]);
        match *self {
            Step::Add { ref players } if players.len() == 1 => {
                say!("tournament-step-add-one", name = excerpt(&players[0].name))
            }
            Step::Add { ref players } => say!("tournament-step-add", count = players.len()),
            Step::Edit { player, .. } => say!("tournament-step-edit", name = label(player)),
            Step::Away { player, round, away } => {
                say!("tournament-step-away", name = label(player), round, away)
            }
            Step::Leave { player, left } => {
                say!("tournament-step-leave", name = label(player), left)
            }
            Step::Round { .. } => say!("tournament-step-pair", round),
            Step::Unpair => say!("tournament-step-unpair", round),
            Step::Seat { round, south, north: Some(north) } => {
                say!("tournament-step-seat", round, south = label(south), north = label(north))
            }
            Step::Seat { round, south, north: None } => {
                say!("tournament-step-bye", round, name = label(south))
            }
            Step::Result { round, board, ref result } => {
                let score = result.as_deref().and_then(|text| state.score(text).ok());
                let Some(score) = score else { return say!("tournament-step-clear", round, board) };
                say!("tournament-step-result", round, board, result = score.told(0))
            }
            _ => say!("tournament-step-set"),
        }
    }
}
