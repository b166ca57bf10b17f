//! What an organiser can do.

use mancala_core::printable;
use mancala_words::{key, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::settings::Changes;
use crate::error::{Code, Result};
use crate::limits::{HIGHEST_RATING, LONGEST_ENTRY};

/// Players are numbered from 1 as they are added. Rounds and boards count from 1, and South starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(as = TournamentStep)]
pub enum Step {
    /// Changes the settings that are given.
    Set(Changes),
    /// Adds players, at any time.
    Add { players: Vec<Entrant> },
    /// The same from a list or a spreadsheet's text. It is stored as `add`.
    AddNames { text: String },
    /// Replaces a player's name, group and rating.
    Edit { player: usize, name: String, group: Option<String>, rating: Option<u16> },
    /// Leaves a player out of a round that is not yet paired, or puts them back.
    Away { player: usize, round: usize, away: bool },
    /// Leaves a player out of all further rounds, or puts them back.
    Leave { player: usize, left: bool },
    /// Pairs the next round. It is stored as `round`.
    Pair,
    /// Adds a round: South and North for each board, and who does not play.
    Round {
        boards: Vec<[usize; 2]>,
        #[serde(default)]
        byes: Vec<usize>,
        /// These get half a point.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        half_byes: Vec<usize>,
    },
    /// Drops the last round, if it has no result.
    Unpair,
    /// Has two players meet, or gives one the bye. Their former opponents meet each other.
    Seat { round: usize, south: usize, north: Option<usize> },
    /// Enters, corrects or clears a result: `1-0`, `0-1`, `1/2`, the forfeits `+-`, `-+` and `--`, the
    /// stores or the sets.
    Result { round: usize, board: usize, result: Option<String> },
    /// Takes back the last step that is in force.
    Undo,
    /// Does again what was last taken back.
    Redo,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub name: String,
    /// A class, school or club.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// It orders players with equal points, for pairing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
}

impl Entrant {
    pub(super) fn checked(&self) -> Result<Entrant> {
        let (name, group) = (entry(&self.name)?, self.group.as_deref().map(entry).transpose()?);
        if name.is_empty() {
            return Err(Code::BadTournament.because(key!("tournament-name-empty")));
        }
        if self.rating > Some(HIGHEST_RATING) {
            let sentence = || say!("tournament-rating-too-high", most = HIGHEST_RATING);
            return Err(Code::BadTournament.saying(sentence));
        }
        Ok(Entrant { name, group: group.filter(|group| !group.is_empty()), rating: self.rating })
    }

    /// What is the same for one child in every event.
    pub(super) fn identity(&self) -> (String, String) {
        (folded(&self.name), folded(self.group.as_deref().unwrap_or_default()))
    }
}

/// Lower case that is the same in every language, so that a file pairs and rates alike everywhere.
pub(super) fn folded(text: &str) -> String {
    text.to_lowercase().replace("i\u{307}", "i").replace('ı', "i")
}

/// Somebody's text on one line, with single spaces.
pub(super) fn tidy(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Enough of somebody's text to know it by, in an error.
pub(super) fn excerpt(text: &str) -> String {
    tidy(&text.chars().take(40).collect::<String>())
}

/// A name of a player, a group or the event.
pub(super) fn entry(text: &str) -> Result<String> {
    let text = tidy(text);
    if text.chars().count() > LONGEST_ENTRY {
        return Err(Code::BadTournament.saying(move || {
            say!("tournament-name-too-long", start = excerpt(&text), most = LONGEST_ENTRY)
        }));
    }
    Ok(text)
}
