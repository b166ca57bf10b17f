//! How a tournament is played, and what is usual for each game.

use mancala_core::{Rules, Variant};
use mancala_words::{Key, key};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentSystem)]
pub enum System {
    #[default]
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    KnockOut,
}

impl System {
    pub const ALL: [System; 4] =
        [System::Swiss, System::RoundRobin, System::DoubleRoundRobin, System::KnockOut];

    pub fn label(self) -> Key {
        match self {
            System::Swiss => key!("tournament-swiss"),
            System::RoundRobin => key!("tournament-round-robin"),
            System::DoubleRoundRobin => key!("tournament-double-round-robin"),
            System::KnockOut => key!("tournament-knock-out"),
        }
    }

    pub fn is_round_robin(self) -> bool {
        matches!(self, System::RoundRobin | System::DoubleRoundRobin)
    }

    /// How often two players may meet.
    pub(super) fn meetings(self) -> usize {
        if self == System::DoubleRoundRobin { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    HeadToHead,
    SonnebornBerger,
    Buchholz,
    Stones,
    Sets,
    Wins,
}

impl TieBreak {
    pub const ALL: [TieBreak; 6] = [
        TieBreak::HeadToHead,
        TieBreak::SonnebornBerger,
        TieBreak::Buchholz,
        TieBreak::Stones,
        TieBreak::Sets,
        TieBreak::Wins,
    ];

    pub fn label(self) -> Key {
        match self {
            TieBreak::HeadToHead => key!("tournament-head-to-head"),
            TieBreak::SonnebornBerger => key!("tournament-sonneborn-berger"),
            TieBreak::Buchholz => key!("tournament-buchholz"),
            TieBreak::Stones => key!("tournament-stone-difference"),
            TieBreak::Sets => key!("tournament-set-difference"),
            TieBreak::Wins => key!("tournament-wins"),
        }
    }
}

/// A system's, tie-break's or sheet's name in a file or on the command line.
pub fn id(choice: impl Serialize) -> String {
    let name = serde_json::to_value(choice).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}

/// Only what is given changes. The rules, the system and the sets are fixed once a round is paired.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentChanges)]
pub struct Changes {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Such as `2026-03-14`, or empty for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// They bring their game's usual sets and tie-breaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub system: Option<System>,
    /// Of a Swiss. Without it, what is usual for the game and the number of players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    /// The games in each match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sets: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie_breaks: Option<Vec<TieBreak>>,
    /// Whether a Swiss keeps players of one group from meeting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep_apart: Option<bool>,
    /// For a round clock, or 0 for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TournamentSettings)]
pub struct Settings {
    pub name: String,
    #[schema(required)]
    pub date: Option<String>,
    pub rules: String,
    pub system: System,
    /// How many are expected in all.
    pub rounds: usize,
    pub sets: usize,
    /// In the order in which they apply. A knock-out has none.
    pub tie_breaks: Vec<TieBreak>,
    pub keep_apart: bool,
    #[schema(required)]
    pub minutes: Option<u16>,
}

pub(super) fn usual_sets(rules: Rules) -> usize {
    if rules.variant() == Variant::Mangala { 5 } else { 1 }
}

pub(super) fn usual_tie_breaks(rules: Rules) -> Vec<TieBreak> {
    use TieBreak::{Buchholz, HeadToHead, Sets, SonnebornBerger};
    match rules.variant() {
        Variant::Oware => vec![HeadToHead, SonnebornBerger],
        Variant::Mangala => vec![HeadToHead, Sets, Buchholz],
        _ => vec![HeadToHead, Buchholz, SonnebornBerger],
    }
}

/// The rounds of a Swiss.
pub(super) fn usual_rounds(rules: Rules, players: usize) -> usize {
    let to_find_a_winner = players.next_power_of_two().ilog2() as usize;
    let usual = match rules.variant() {
        Variant::Oware => 5,
        Variant::Toguz if to_find_a_winner > 7 => 9,
        Variant::Toguz => 7,
        _ => to_find_a_winner.max(5),
    };
    if players < 2 { usual } else { usual.min(players.next_multiple_of(2) - 1) }
}
