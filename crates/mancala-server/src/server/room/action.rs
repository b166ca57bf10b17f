//! What the database holds of a room. These forms are promised: add to them, and change none.

use mancala_ai::Level;
use mancala_core::{Hand, Move, Position, Side};
use serde::{Deserialize, Serialize};

use crate::protocol::{Opponent, TimeControl};
use crate::server::secret::Hash;

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Since 1970.
    pub wall: i64,
    /// On a clock that stands still while no server is running. Games are timed by this.
    pub uptime: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub time: Time,
    pub action: Action,
}

impl Entry {
    pub const VERSION: i64 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub start: Position,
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
    pub invite: Option<Hash>,
    pub code: Option<Hash>,
    /// When the room is gone, unless somebody has joined it.
    pub expires: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Open(Box<Setup>),
    /// Gives a token for the seat of the ticket with this index.
    Join {
        ticket: usize,
        name: String,
        token: Hash,
        key: Option<Hash>,
    },
    /// Adds a ticket for a seat that is already held.
    Transfer {
        side: Side,
        invite: Hash,
        expires: i64,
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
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
    },
    Ready {
        side: Side,
    },
    NextGame,
    Hints {
        side: Side,
        allow: bool,
    },
}
