//! What is stored of a live event. These forms are promised: add to them, and change none.

use mancala_core::Side;
use serde::{Deserialize, Serialize};

use super::Terms;
use crate::secret::{Hash, RoomId};
use crate::tournament::Step;

/// What one command did. It is one row, so a game's end and its result's step are stored together or not at all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) steps: Vec<Step>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Change {
    Open { token: Hash, code: Hash },
    Terms(Terms),
    Join { player: usize, token: Hash, key: Option<Hash> },
    Free { player: usize },
    Wood(Pairing),
    Screens(Pairing),
    Begin { room: RoomId, pairing: Pairing },
    End { room: RoomId, result: String },
    Void { room: RoomId },
}

/// A board by its players, since its number may change. So a pairing that is undone and redone keeps its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub round: usize,
    pub south: usize,
    pub north: usize,
}

impl Pairing {
    pub fn side_of(self, player: usize) -> Option<Side> {
        let seats = [(self.south, Side::South), (self.north, Side::North)];
        seats.into_iter().find(|&(seated, _)| seated == player).map(|(_, side)| side)
    }
}
