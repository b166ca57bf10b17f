//! Wins, draws and losses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mancala_core::{Order, Rules};

use super::{FinishedGame, GameResult, Opponent};
use crate::Level;

/// A count of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Results {
    /// Games won.
    pub won: u32,
    /// Games drawn.
    pub drawn: u32,
    /// Games lost.
    pub lost: u32,
}

impl Results {
    /// Counts the games.
    pub fn of(games: &[FinishedGame]) -> Results {
        games.iter().fold(Results::default(), |all, game| all.with(game.result))
    }

    /// All of the games.
    pub const fn played(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    const fn with(self, result: GameResult) -> Results {
        match result {
            GameResult::Won => Results { won: self.won + 1, ..self },
            GameResult::Drawn => Results { drawn: self.drawn + 1, ..self },
            GameResult::Lost => Results { lost: self.lost + 1, ..self },
        }
    }
}

impl std::iter::Sum for Results {
    fn sum<I: Iterator<Item = Results>>(parts: I) -> Results {
        parts.fold(Results::default(), |all, part| Results {
            won: all.won + part.won,
            drawn: all.drawn + part.drawn,
            lost: all.lost + part.lost,
        })
    }
}

/// The results against one level under one rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LevelResults {
    /// The rules.
    pub rules: Rules,
    /// The level.
    #[cfg_attr(feature = "serde", serde(serialize_with = "by_number::one"))]
    #[cfg_attr(feature = "schema", schema(value_type = u8))]
    pub level: Level,
    /// The games.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub results: Results,
}

/// The results against one person.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OpponentResults {
    /// As the first of the games gave it.
    pub name: String,
    /// The games.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub results: Results,
}

impl LevelResults {
    /// One for each rule set and level that has been played.
    pub fn all(games: &[FinishedGame]) -> Vec<LevelResults> {
        let mut counts = BTreeMap::<_, Results>::new();
        for game in games {
            if let Some(level) = game.level() {
                let results = counts.entry((game.rules, level)).or_default();
                *results = results.with(game.result);
            }
        }
        let row = |((rules, level), results)| LevelResults { rules, level, results };
        counts.into_iter().map(row).collect()
    }
}

impl OpponentResults {
    /// One for each person, the most played first. `caseless` gives the same for all spellings of a name.
    pub fn all(games: &[FinishedGame], caseless: impl Fn(&str) -> String) -> Vec<OpponentResults> {
        let mut rows = BTreeMap::new();
        for game in games {
            if let Opponent::Person(name) = &game.opponent {
                let new = || OpponentResults { name: name.clone(), results: Results::default() };
                let row = rows.entry(caseless(name)).or_insert_with(new);
                row.results = row.results.with(game.result);
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        rows.order_by(|one, other| {
            let [one, other] = [one, other].map(|row| (Reverse(row.results.played()), &row.name));
            one.cmp(&other)
        });
        rows
    }
}

/// A level's own JSON form is its name; a record gives its number, as a game's players do.
#[cfg(feature = "serde")]
#[expect(clippy::trivially_copy_pass_by_ref, clippy::ref_option, reason = "serde's signature")]
pub(super) mod by_number {
    use serde::{Serialize, Serializer};

    use crate::Level;

    pub fn one<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        level.number().serialize(serializer)
    }

    pub fn any<S: Serializer>(level: &Option<Level>, serializer: S) -> Result<S::Ok, S::Error> {
        level.map(Level::number).serialize(serializer)
    }

    pub fn all<S: Serializer>(levels: &[Level], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(levels.iter().map(|level| level.number()))
    }
}
