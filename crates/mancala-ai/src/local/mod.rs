//! People and computers at one keyboard: what the command line and the terminal game share.

#[cfg(feature = "storage")]
mod autosave;
mod seat;

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use mancala_core::words::Names;
use mancala_core::{
    Action, BySide, Event, Game, GuessStage, Hand, Position, Record, Series, SeriesError, Side,
    Stage,
};

#[cfg(feature = "storage")]
pub use autosave::Autosave;
pub use seat::{First, ParseFirstError, Seat};

use crate::board::mix;
use crate::{Engine, Level, Limits};

/// A seed that differs from run to run, and is short enough to type in again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Why saved games cannot be taken up again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// The file cannot be read or claimed.
    #[cfg(feature = "storage")]
    #[error(transparent)]
    Storage(#[from] mancala_core::storage::StorageError),
    /// Every saved game is finished.
    #[error("there is no unfinished game to go on with")]
    NothingToResume,
    /// The games do not make a series.
    #[error("the saved games do not make one series: {0}")]
    Series(SeriesError),
    /// This tag has a value that it cannot have.
    #[error("the tag {0} cannot be {1:?}")]
    Tag(String, String),
}

/// What the computer does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The action.
    pub action: Action,
    /// Whether level 6 had to guess, which the players should be told.
    pub is_unproven: bool,
}

/// A series with its players, and the records that save it.
#[derive(Clone, Debug)]
pub struct LocalSeries {
    series: Series,
    seats: BySide<Seat>,
    seed: u64,
    /// The records that it was resumed from, for their other tags and their comments.
    resumed: Vec<Record>,
}

fn level_tag(side: Side) -> String {
    format!("{side}Level")
}

fn parsed_tag<T: FromStr>(record: &Record, name: &str) -> Result<Option<T>, ResumeError> {
    let parse = |value: &str| {
        value.trim().parse().map_err(|_| ResumeError::Tag(name.to_owned(), value.to_owned()))
    };
    record.tag(name).map(parse).transpose()
}

impl LocalSeries {
    /// Seats the players. The seed decides everything that the computer leaves to chance.
    pub const fn new(series: Series, seats: BySide<Seat>, seed: u64) -> LocalSeries {
        LocalSeries { series, seats, seed, resumed: Vec::new() }
    }

    /// A new series from a board. Without `first`, the board's mover starts. When the hand is guessed,
    /// a computer that plays a person hides the stone.
    ///
    /// # Errors
    /// `best_of` is even.
    pub fn begin(
        start: Position,
        seats: BySide<Seat>,
        first: Option<First>,
        best_of: u16,
        seed: u64,
    ) -> Result<LocalSeries, SeriesError> {
        let hider = if seats.south.level().is_some() { Side::South } else { Side::North };
        let series = match first {
            None => Series::new(start, best_of),
            Some(First::South) => Series::new(start.with_mover(Side::South), best_of),
            Some(First::North) => Series::new(start.with_mover(Side::North), best_of),
            Some(First::Guess) => Series::with_guess(start, best_of, hider),
        };
        Ok(LocalSeries::new(series?, seats, seed))
    }

    /// Takes up saved games again. A side without a level is a person, whatever its name.
    ///
    /// # Errors
    /// The games do not make a series, or a tag that says how to go on is unreadable.
    pub fn resume(records: Vec<Record>) -> Result<LocalSeries, ResumeError> {
        let last = records.last().ok_or(ResumeError::NothingToResume)?;
        let best_of =
            parsed_tag(last, "BestOf")?.or(parsed_tag(&records[0], "BestOf")?).unwrap_or(1);
        let seat = |side| {
            let person = || Seat::Person(last.name(side).unwrap_or_default().to_owned());
            Ok::<_, ResumeError>(
                parsed_tag(last, &level_tag(side))?.map_or_else(person, Seat::Computer),
            )
        };
        Ok(LocalSeries {
            series: Series::from_games(records.iter().map(|record| record.game().clone()), best_of)
                .map_err(ResumeError::Series)?,
            seats: BySide { south: seat(Side::South)?, north: seat(Side::North)? },
            seed: parsed_tag(last, "Seed")?.unwrap_or_default(),
            resumed: records,
        })
    }

    /// The records that [`LocalSeries::resume`] goes on from.
    pub fn records(&self) -> Vec<Record> {
        let record = |(number, game): (usize, &Game)| {
            let mut record =
                self.resumed.get(number).cloned().unwrap_or_else(|| Record::new(game.clone()));
            record.set_game(game.clone());
            for side in Side::BOTH {
                let name = self.seats[side].to_string();
                if !name.is_empty() && record.name(side).is_none() {
                    record.set_tag(side.name(), &name);
                }
            }
            for side in Side::BOTH {
                if let Some(level) = self.seats[side].level() {
                    record.set_tag(&level_tag(side), &level.number().to_string());
                    record.set_tag("Seed", &self.seed.to_string());
                }
            }
            if self.series.best_of() > 1 {
                record.set_tag("BestOf", &self.series.best_of().to_string());
            }
            record
        };
        self.series.games().enumerate().map(record).collect()
    }

    /// The series.
    pub const fn series(&self) -> &Series {
        &self.series
    }

    /// The game being played, or the last one.
    pub const fn game(&self) -> &Game {
        self.series.game()
    }

    /// Who plays each side.
    pub const fn seats(&self) -> &BySide<Seat> {
        &self.seats
    }

    /// Puts another player on a side, from the current game on.
    pub fn reseat(&mut self, side: Side, seat: Seat) {
        if let Some(record) = self.resumed.last_mut().filter(|_| self.seats[side] != seat) {
            record.remove_tag(side.name());
            record.remove_tag(&level_tag(side));
        }
        self.seats[side] = seat;
    }

    /// Whether the series has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.series.stage(), Stage::Over { .. })
    }

    /// The same players and board again. The last game's loser starts; after a draw, whoever did not
    /// start it.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> LocalSeries {
        LocalSeries::new(self.series.rematch(), self.seats.clone(), seed)
    }

    /// The one person, when a person plays the computer.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side].level().is_none() && self.seats[!side].level().is_some())
    }

    /// What to call the players. A nameless person who plays the computer is "You".
    pub fn names(&self) -> Names {
        let name = |side: Side| match (&self.seats[side], self.lone_person()) {
            (Seat::Person(name), Some(_)) if name.is_empty() => "You".to_owned(),
            (Seat::Person(name), _) => name.clone(),
            (Seat::Computer(_), Some(_)) => "Computer".to_owned(),
            (Seat::Computer(_), None) => side.name().to_owned(),
        };
        Names::new(&name(Side::South), &name(Side::North))
    }

    /// The side that must hide, guess, choose or move now.
    pub fn side_to_act(&self) -> Option<Side> {
        match self.series.stage() {
            Stage::Guessing(step) => Some(step.side()),
            Stage::Playing { mover } => Some(mover),
            Stage::BetweenGames { .. } | Stage::Over { .. } => None,
        }
    }

    /// The computer's level, if it is to act now.
    pub fn computer_to_act(&self) -> Option<Level> {
        self.seats[self.side_to_act()?].level()
    }

    /// What the computer does, if it is to act. This may think for a few seconds.
    pub fn decide(&self, engine: &Engine, limits: &Limits) -> Option<Decision> {
        let level = self.computer_to_act()?;
        let seed = mix(self.seed).wrapping_add(self.series.game_number() as u64);
        let hand =
            |step: u64| if mix(mix(seed) ^ step) & 1 == 0 { Hand::Left } else { Hand::Right };
        let action = match self.series.stage() {
            Stage::Guessing(GuessStage::Hide { .. }) => Action::Hide(hand(1)),
            Stage::Guessing(GuessStage::Guess { .. }) => Action::Guess(hand(2)),
            Stage::Guessing(GuessStage::Choose { side, .. }) => Action::ChooseStarter(side),
            _ => {
                let choice = engine.choose(self.game(), level, seed, limits)?;
                let is_unproven = level == Level::Perfect && !choice.is_proven;
                return Some(Decision { action: Action::Play(choice.mv), is_unproven });
            }
        };
        Some(Decision { action, is_unproven: false })
    }

    /// Carries out an action, as [`Series::apply`] does.
    ///
    /// # Errors
    /// The action is not possible now, and nothing changes.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, SeriesError> {
        self.series.apply(action)
    }

    /// Takes back a person's last move or resignation, with the computer's moves since. If only
    /// computers play, it takes back one move.
    ///
    /// # Errors
    /// There is no such move, and nothing changes.
    pub fn undo(&mut self) -> Result<(), SeriesError> {
        let mut series = self.series.clone();
        loop {
            series.apply(Action::Undo)?;
            if self.lone_person().is_none_or(|person| series.game().mover() == Some(person)) {
                self.series = series;
                return Ok(());
            }
        }
    }

    /// Plays again what [`LocalSeries::undo`] took back.
    ///
    /// # Errors
    /// Nothing has been taken back.
    pub fn redo(&mut self) -> Result<(), SeriesError> {
        self.series.apply(Action::Redo)?;
        while self.lone_person().is_some()
            && self.computer_to_act().is_some()
            && self.series.apply(Action::Redo).is_ok()
        {}
        Ok(())
    }
}
