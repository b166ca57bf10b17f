//! A room: a [`Match`] with its seats' secrets, as a pure function of its stored actions.
//!
//! [`Room::decide`] turns a command into an action or a refusal. Once the action is stored,
//! [`Room::apply`] carries it out, and does so again whenever the room is read back.

mod action;
#[cfg(test)]
mod agreement;
mod decide;
mod seats;
mod setup;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;
use std::time::Duration;

pub use action::{LogEntry, Paired, Row, Setup, StoredAction, Time};
pub use decide::Command;
use mancala_ai::{Decision, Engine, Level, Limits, LocalSeries, Seat};
use mancala_core::matches::{Clock, PlayMode};
use mancala_core::{Action, BySide, Event, Game, Match, Series, Side};
use mancala_words::say;
use seats::Seats;
pub use seats::{Joiner, Vacancy};
pub use setup::{Secrets, checked_name};
pub use view::{Download, Following, Viewer};

use super::error::{Cause, Error, Result};
use super::secret::{Hash, RoomId};
use crate::protocol::{ActionView, Opponent};

#[derive(Clone, Debug)]
pub struct Room {
    pub id: RoomId,
    /// The number of the last action. Opening the room is 0.
    pub seq: u64,
    pub setup: Arc<Setup>,
    seats: Arc<Seats>,
    /// Whether the seat's token has been used, which shows that it arrived.
    has_acted: BySide<bool>,
    state: Match,
}

/// What an action did.
#[derive(Clone, Debug)]
pub struct Applied {
    action: Option<Action>,
    view: ActionView,
    events: Vec<Event>,
    is_unproven: bool,
}

fn impossible(step: u64, error: impl Cause) -> Error {
    Error::impossible_step(step, move || mancala_words::cause(&error))
}

fn new_match(setup: &Setup) -> Result<Match> {
    let (mode, hider) = match setup.opponent {
        Opponent::Computer => (PlayMode::Computer(Side::North), Side::North),
        Opponent::Friend => (PlayMode::Apart, Side::South),
        Opponent::Local => (PlayMode::OneDevice, Side::South),
        Opponent::Link => (PlayMode::Correspondence, Side::South),
    };
    let series = if setup.guess {
        Series::with_guess(setup.start, setup.best_of, hider)
    } else {
        Series::new(setup.start, setup.best_of)
    };
    let mut series = series.map_err(|error| impossible(0, error))?;
    if let Some(head_start) = setup.head_start {
        series = series.with_head_start(head_start).map_err(|error| impossible(0, error))?;
    }
    let clock = setup.clock.map(|control| Clock::new(control.seconds, control.increment));
    let state = Match::new(series, mode).with_clock(clock);
    Ok(if setup.invite.is_some() { state.waiting() } else { state })
}

impl Room {
    /// The room after these entries, the first of which opens it.
    pub fn replay(id: RoomId, entries: &[LogEntry]) -> Result<Room> {
        let (first, rest) = entries.split_first().ok_or_else(Error::no_such_game)?;
        let StoredAction::Open(setup) = &first.action else {
            return Err(Error::impossible_step(0, || say!("service-step-does-not-open")));
        };
        let mut room = Room {
            id,
            seq: 0,
            seats: Arc::new(Seats::new(setup)),
            has_acted: BySide::default(),
            state: new_match(setup)?,
            setup: Arc::new((**setup).clone()),
        };
        for entry in rest {
            room.apply(entry)?;
        }
        Ok(room)
    }

    pub fn apply(&mut self, LogEntry { time, action }: &LogEntry) -> Result<Applied> {
        let seq = self.seq + 1;
        let done = action.in_match(&self.state);
        let seat = self.change_seats(action, *time);
        let mut events = Vec::new();
        let view = if let Some(done) = done {
            let actor = self.state.actor(done);
            let replayed = self.state.replay(done, time.uptime);
            events = replayed.map_err(|error| impossible(seq, error))?;
            if let Some(actor) = actor.filter(|&actor| Some(actor) != seat) {
                self.has_acted[actor] = true;
            }
            ActionView::of(done, actor)
        } else {
            let no_seat = || Error::impossible_step(seq, || say!("service-step-fits-no-seat"));
            ActionView::Seat { side: seat.ok_or_else(no_seat)? }
        };
        if let StoredAction::NextGame { .. } = action {
            self.state.let_loser_start();
        }
        if let StoredAction::Join { away: Some(side), .. }
        | StoredAction::NextGame { away: Some(side) }
        | StoredAction::WinnerStarts { away: Some(side) } = *action
        {
            self.state.wait_for(side, time.uptime);
        }
        self.seq = seq;
        let is_unproven = matches!(action, StoredAction::Move { unproven: true, .. });
        Ok(Applied { action: done, view, events, is_unproven })
    }

    /// Returns the seat that the action changes, if it changes one.
    fn change_seats(&mut self, action: &StoredAction, time: Time) -> Option<Side> {
        match *action {
            StoredAction::Join { ticket, ref name, ref token, ref key, .. } => {
                Arc::make_mut(&mut self.seats).join(ticket, name, token, key.as_ref(), time.wall)
            }
            StoredAction::Transfer { side, ref invite, expires } => {
                Arc::make_mut(&mut self.seats).add_ticket(side, invite.clone(), expires);
                self.has_acted[side] = true;
                Some(side)
            }
            StoredAction::Reseat { side, ref token } => {
                Arc::make_mut(&mut self.seats).reseat(side, token);
                Some(side)
            }
            StoredAction::Name { side, ref name } => {
                name.clone_into(&mut Arc::make_mut(&mut self.seats).names[side]);
                Some(side)
            }
            _ => None,
        }
    }

    pub const fn as_match(&self) -> &Match {
        &self.state
    }

    /// The newest game.
    pub const fn game(&self) -> &Game {
        self.state.game()
    }

    /// The newest game's number, from 1, counted over all rematches.
    pub fn latest(&self) -> usize {
        self.state.game_count()
    }

    fn series_of(&self, number: usize) -> Result<(&Series, usize, &Game)> {
        let found = self.state.series_of(number);
        let found = found.and_then(|(series, at)| Some((series, at, series.games().nth(at)?)));
        found.ok_or_else(Error::no_such_game)
    }

    pub fn holder(&self, token: &Hash) -> Option<Side> {
        self.seats.holder(token)
    }

    /// The name that the player gave, which may be empty.
    pub fn given_name(&self, side: Side) -> &str {
        &self.seats.names[side]
    }

    /// Who runs out of time if nothing happens, and at what uptime.
    pub fn deadline(&self) -> Option<(Side, i64)> {
        self.state.clock()?.deadline()
    }

    /// When the room is gone, while nobody has joined it.
    pub fn expires(&self) -> Option<i64> {
        if self.state.is_waiting() { self.setup.expires } else { None }
    }

    fn seated(&self, series: &Series) -> LocalSeries {
        let seat = |side| match self.setup.level {
            Some(level) if self.state.is_computer(side) => Seat::Computer(level),
            _ => Seat::Person(self.given_name(side).to_owned()),
        };
        let rematches = self.state.all_series().count() as u64 - 1;
        LocalSeries::new(
            series.clone(),
            BySide::from_fn(seat),
            self.setup.seed.wrapping_add(rematches),
        )
    }

    pub fn computer_is_to_act(&self) -> bool {
        self.state.side_to_act().is_some_and(|side| self.state.is_computer(side))
    }

    /// The computer's turn, if it is to act.
    pub fn computers_turn(&self) -> Option<ComputersTurn> {
        self.computer_is_to_act().then(|| ComputersTurn {
            series: self.seated(self.state.series()),
            seq: self.seq,
            time: self.setup.thinking_time.map(Duration::from_millis),
        })
    }
}

/// All that the computer decides from, apart from the room, which may change meanwhile.
#[derive(Clone, Debug)]
pub struct ComputersTurn {
    series: LocalSeries,
    seq: u64,
    time: Option<Duration>,
}

impl ComputersTurn {
    /// Whether it may take seconds.
    pub fn is_long(&self) -> bool {
        self.series.computer_to_act() == Some(Level::Perfect)
    }

    /// Thinks for its usual time, or for `at_most` if that is given.
    pub fn decide(&self, engine: &Engine, limits: Limits, at_most: Option<Duration>) -> Command {
        let time = self.time.into_iter().chain(at_most).min();
        let limits = match time {
            Some(time) if self.is_long() => limits.time(time),
            _ => limits,
        };
        let command = |decision: Decision| Command::Computer { seq: self.seq, decision };
        self.series.decide(engine, &limits).map_or(Command::Wait, command)
    }
}
