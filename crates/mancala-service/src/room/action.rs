//! What is stored of a room, in the server's database and in a browser. These forms are promised:
//! add to them, and change none.

use std::ops::Not;

use mancala_ai::Level;
use mancala_core::{Action, Hand, HeadStart, Match, Move, Position, Side, Stage};
use mancala_words::say;
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error, Result};
use crate::protocol::{Opponent, TimeControl};
use crate::secret::Hash;

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Since 1970.
    pub wall: i64,
    /// On a clock that stands still while nobody could play. Games are timed by this.
    pub uptime: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub time: Time,
    pub action: StoredAction,
}

/// An entry as it is stored, before it is believed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub seq: i64,
    pub version: i64,
    pub at: i64,
    pub uptime: i64,
    /// JSON.
    pub action: String,
}

impl LogEntry {
    const VERSION: i64 = 1;

    pub fn row(&self, seq: u64) -> Row {
        let action = serde_json::to_string(&self.action).expect("an action is plain data");
        let Time { wall: at, uptime } = self.time;
        Row { seq: seq as i64, version: LogEntry::VERSION, at, uptime, action }
    }

    /// Reads rows that are to be numbered from `first` on, with no gap.
    pub fn read_all(rows: &[Row], first: u64) -> Result<Vec<LogEntry>> {
        let read = |(seq, row): (u64, &Row)| {
            let newer = || Code::NewerGame.saying(move || say!("service-step-newer", step = seq));
            if row.seq != seq as i64 {
                return Err(
                    Code::DamagedGame.saying(move || say!("service-step-missing", step = seq))
                );
            }
            if row.version > LogEntry::VERSION {
                return Err(newer());
            }
            match serde_json::from_str(&row.action) {
                Ok(StoredAction::Unknown) => Err(newer()),
                Ok(action) if row.version == LogEntry::VERSION => {
                    Ok(LogEntry { time: Time { wall: row.at, uptime: row.uptime }, action })
                }
                _ => Err(Error::unreadable_step(seq)),
            }
        };
        (first..).zip(rows).map(read).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Without the head start's stones.
    pub start: Position,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_start: Option<HeadStart>,
    /// Whether the players guess the hand, rather than let the position's mover start.
    pub guess: bool,
    pub best_of: u16,
    pub opponent: Opponent,
    pub level: Option<Level>,
    /// The milliseconds that level 6 thinks, in place of its usual time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thinking_time: Option<u64>,
    pub clock: Option<TimeControl>,
    pub listed: bool,
    /// For the computer's choices.
    pub seed: u64,
    pub south: String,
    pub north: String,
    pub token: Hash,
    /// The seat that the token holds. It is South's, unless the room was opened from a friend's link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Side>,
    pub invite: Option<Hash>,
    pub code: Option<Hash>,
    /// When the room is gone, unless somebody has joined it.
    pub expires: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paired: Option<Paired>,
}

/// A tournament has seated both players. They get no hints, take-backs or rematch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    /// North's token.
    pub token: Hash,
    /// The most games, which unlike a series' length may be even.
    pub sets: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StoredAction {
    Open(Box<Setup>),
    /// Gives a token for the seat of the ticket with this index.
    Join {
        ticket: usize,
        name: String,
        token: Hash,
        key: Option<Hash>,
        /// The side whose clock waits until it has seen the game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        away: Option<Side>,
    },
    /// Adds a ticket for a seat that is already held.
    Transfer {
        side: Side,
        invite: Hash,
        expires: i64,
    },
    /// A tournament gives a seat to this token alone.
    Reseat {
        side: Side,
        token: Hash,
    },
    /// A name that came with a link.
    Name {
        side: Side,
        name: String,
    },
    See {
        side: Side,
    },
    Hide {
        hand: Hand,
    },
    Guess {
        hand: Hand,
    },
    Choose {
        starter: Side,
    },
    Move {
        pit: Move,
        /// Level 6 had to guess.
        #[serde(default, skip_serializing_if = "Not::not")]
        unproven: bool,
    },
    Resign {
        side: Side,
    },
    Flag {
        side: Side,
    },
    AskUndo {
        side: Side,
    },
    DeclineUndo {
        side: Side,
    },
    Undo {
        side: Side,
        steps: usize,
        #[serde(default, skip_serializing_if = "Not::not")]
        returns_increments: bool,
    },
    Redo {
        side: Side,
        steps: usize,
    },
    Ready {
        side: Side,
    },
    Withdraw {
        side: Side,
    },
    /// The series' next game, or a rematch once the series is over. A game's loser starts it.
    NextGame {
        /// As for a join.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        away: Option<Side>,
    },
    /// The same, started by the winner. A release that would let the loser start refuses it by name.
    WinnerStarts {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        away: Option<Side>,
    },
    Hints {
        side: Side,
        allow: bool,
        /// A no that ends the opponent's agreement too.
        #[serde(default, skip_serializing_if = "Not::not")]
        for_both: bool,
    },
    /// From a later release.
    #[serde(other)]
    Unknown,
}

impl StoredAction {
    /// The stored form of an action that is about to be done.
    pub fn of(action: Action, state: &Match) -> Option<StoredAction> {
        Some(match action {
            Action::Hide(hand) => StoredAction::Hide { hand },
            Action::Guess(hand) => StoredAction::Guess { hand },
            Action::ChooseStarter(starter) => StoredAction::Choose { starter },
            Action::Play(pit) => StoredAction::Move { pit, unproven: false },
            Action::Resign(side) => StoredAction::Resign { side },
            Action::TimeOut(side) => StoredAction::Flag { side },
            Action::NextGame | Action::Rematch => {
                let away = state.absentee(action);
                if state.series().winner_starts_after(state.game()) {
                    StoredAction::WinnerStarts { away }
                } else {
                    StoredAction::NextGame { away }
                }
            }
            Action::See(side) => StoredAction::See { side },
            Action::AskUndo(side) => StoredAction::AskUndo { side },
            Action::DeclineUndo(side) => StoredAction::DeclineUndo { side },
            Action::TakeBack { side, steps, keeps_increments } => {
                StoredAction::Undo { side, steps, returns_increments: !keeps_increments }
            }
            Action::PlayAgain { side, steps } => StoredAction::Redo { side, steps },
            Action::Ready(side, true) => StoredAction::Ready { side },
            Action::Ready(side, false) => StoredAction::Withdraw { side },
            Action::Hints(side, allow) => StoredAction::Hints { side, allow, for_both: false },
            Action::NoHints(side) => StoredAction::Hints { side, allow: false, for_both: true },
            _ => return None,
        })
    }

    /// What it does in the match, unless it is about the seats alone.
    pub fn in_match(&self, state: &Match) -> Option<Action> {
        Some(match *self {
            StoredAction::Hide { hand } => Action::Hide(hand),
            StoredAction::Guess { hand } => Action::Guess(hand),
            StoredAction::Choose { starter } => Action::ChooseStarter(starter),
            StoredAction::Move { pit, .. } => Action::Play(pit),
            StoredAction::Resign { side } => Action::Resign(side),
            StoredAction::Flag { side } => Action::TimeOut(side),
            StoredAction::NextGame { .. } | StoredAction::WinnerStarts { .. } => {
                match state.series().stage() {
                    Stage::Over { .. } => Action::Rematch,
                    _ => Action::NextGame,
                }
            }
            StoredAction::Join { ticket: 0, .. } if state.is_waiting() => Action::Join,
            StoredAction::See { side } => Action::See(side),
            StoredAction::AskUndo { side } => Action::AskUndo(side),
            StoredAction::DeclineUndo { side } => Action::DeclineUndo(side),
            StoredAction::Undo { side, steps, returns_increments } => {
                Action::TakeBack { side, steps, keeps_increments: !returns_increments }
            }
            StoredAction::Redo { side, steps } => Action::PlayAgain { side, steps },
            StoredAction::Ready { side } => Action::Ready(side, true),
            StoredAction::Withdraw { side } => Action::Ready(side, false),
            StoredAction::Hints { side, for_both: true, .. } => Action::NoHints(side),
            StoredAction::Hints { side, allow, .. } => Action::Hints(side, allow),
            StoredAction::Open(_)
            | StoredAction::Join { .. }
            | StoredAction::Transfer { .. }
            | StoredAction::Reseat { .. }
            | StoredAction::Name { .. }
            | StoredAction::Unknown => return None,
        })
    }
}
