//! A room: two players and all their games, as a pure function of its actions.
//!
//! [`Room::decide`] turns a command into an action or a refusal. Once the action is stored,
//! [`Room::apply`] carries it out, and does so again whenever the room is read back.

mod action;
mod clock;
mod decide;
mod seats;
mod setup;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

pub use action::{Action, Entry, Setup, Time};
use anyhow::{Context, bail};
use clock::Clock;
pub use decide::Command;
use mancala_ai::{LocalSeries, Seat};
use mancala_core::{self as core, BySide, Event, Game, Series, Side, Stage};
pub use seats::Joiner;
use seats::Seats;
pub use setup::{Secrets, checked_name};
pub use view::{Viewer, addressing};

use super::secret::{Hash, RoomId};
use crate::protocol::{Happening, Opponent};

#[derive(Clone, Debug)]
pub struct Room {
    pub id: RoomId,
    /// The number of the last action. Opening the room is 0.
    pub seq: u64,
    pub setup: Arc<Setup>,
    seats: Arc<Seats>,
    /// The series before each rematch.
    earlier: Vec<Arc<Series>>,
    series: Series,
    /// One for each game.
    revisions: Vec<u32>,
    clock: Option<Clock>,
    undo_asked: Option<Side>,
    ready: BySide<bool>,
    hints: BySide<bool>,
}

/// What an action did.
#[derive(Clone, Debug)]
pub struct Applied {
    happening: Happening,
    events: Vec<Event>,
    is_unproven: bool,
}

impl Room {
    /// The room after these entries, the first of which opens it.
    pub fn replay(id: RoomId, entries: &[Entry]) -> anyhow::Result<Room> {
        let Some((Entry { action: Action::Open(setup), .. }, rest)) = entries.split_first() else {
            bail!("room {id:?} does not begin by being opened");
        };
        let hider = if setup.opponent == Opponent::Computer { Side::North } else { Side::South };
        let series = if setup.guess {
            Series::with_guess(setup.start, setup.best_of, hider)
        } else {
            Series::new(setup.start, setup.best_of)
        };
        let mut room = Room {
            id,
            seq: 0,
            seats: Arc::new(Seats::new(setup)),
            earlier: Vec::new(),
            series: series?,
            revisions: vec![0],
            clock: setup.clock.map(Clock::new),
            undo_asked: None,
            ready: BySide::default(),
            hints: BySide::default(),
            setup: Arc::new((**setup).clone()),
        };
        for entry in rest {
            room.apply(entry)?;
        }
        Ok(room)
    }

    pub fn apply(&mut self, entry: &Entry) -> anyhow::Result<Applied> {
        let (happening, events) = self
            .carry_out(&entry.action)
            .with_context(|| format!("action {} of room {:?}", self.seq + 1, self.id))?;
        self.seq += 1;
        let on_the_clock = self.game().mover().filter(|&side| {
            self.game().ply() > 0 && !self.seats.is_waiting() && !self.is_computer(side)
        });
        if let Some(clock) = &mut self.clock {
            clock.run(on_the_clock, entry.time.uptime);
            if let Happening::Move { side, .. } = happening
                && self.series.game().mover() == Some(!side)
            {
                clock.add_increment(side);
            }
        }
        let is_unproven = matches!(entry.action, Action::Move { unproven: true, .. });
        Ok(Applied { happening, events, is_unproven })
    }

    fn carry_out(&mut self, action: &Action) -> anyhow::Result<(Happening, Vec<Event>)> {
        let side = self.side_to_act().unwrap_or(Side::South);
        let (happening, in_series) = match *action {
            Action::Open(_) => bail!("the room is already open"),
            Action::Join { ticket, ref name, ref token, ref key } => {
                let was_waiting = self.seats.is_waiting();
                let seats = Arc::make_mut(&mut self.seats);
                let side = seats
                    .join(ticket, name, token.clone(), key.clone())
                    .context("no such ticket")?;
                let is_new = was_waiting && side == Side::North;
                (if is_new { Happening::Join } else { Happening::Seat { side } }, None)
            }
            Action::Transfer { side, ref invite, expires } => {
                Arc::make_mut(&mut self.seats).add_ticket(side, invite.clone(), expires);
                (Happening::Seat { side }, None)
            }
            Action::Hide { hand } => (Happening::Hide { side }, Some(core::Action::Hide(hand))),
            Action::Guess { hand } => {
                (Happening::Guess { side, hand }, Some(core::Action::Guess(hand)))
            }
            Action::Choose { starter } => {
                (Happening::Choose { starter }, Some(core::Action::ChooseStarter(starter)))
            }
            Action::Move { pit, .. } => {
                (Happening::Move { side, pit }, Some(core::Action::Play(pit)))
            }
            Action::Resign { side } => {
                if let Stage::Guessing(_) = self.series.stage() {
                    self.series = Series::new(self.setup.start, self.setup.best_of)?;
                }
                (Happening::Resign { side }, Some(core::Action::Resign(side)))
            }
            Action::Flag { side } => {
                (Happening::Timeout { side }, Some(core::Action::TimeOut(side)))
            }
            Action::AskUndo { side } => {
                self.undo_asked = Some(side);
                (Happening::AskUndo { side }, None)
            }
            Action::DeclineUndo { side } => {
                self.undo_asked = None;
                (Happening::DeclineUndo { side }, None)
            }
            Action::Undo { side, steps } => {
                self.take_back(steps)?;
                (Happening::Undo { side }, None)
            }
            Action::Ready { side } => {
                self.ready[side] = true;
                (Happening::Ready { side }, None)
            }
            Action::NextGame => {
                self.begin_next_game()?;
                (Happening::NextGame, None)
            }
            Action::Hints { side, allow } => {
                self.hints[side] = allow;
                (Happening::Hints { side, allow }, None)
            }
        };
        let Some(in_series) = in_series else { return Ok((happening, Vec::new())) };
        self.undo_asked = None;
        Ok((happening, self.series.apply(in_series)?))
    }

    fn take_back(&mut self, steps: usize) -> anyhow::Result<()> {
        for _ in 0..steps {
            self.series.apply(core::Action::Undo)?;
        }
        self.undo_asked = None;
        *self.revisions.last_mut().context("no game")? += 1;
        Ok(())
    }

    fn begin_next_game(&mut self) -> anyhow::Result<()> {
        if let Stage::Over { .. } = self.series.stage() {
            let rematch = self.series.rematch();
            self.earlier.push(Arc::new(std::mem::replace(&mut self.series, rematch)));
        } else {
            self.series.apply(core::Action::NextGame)?;
        }
        self.revisions.push(0);
        self.clock = self.setup.clock.map(Clock::new);
        self.ready = BySide::default();
        Ok(())
    }

    /// The newest game.
    pub fn game(&self) -> &Game {
        self.series.game()
    }

    /// The newest game's number, from 1, counted over all rematches.
    pub fn latest(&self) -> usize {
        self.revisions.len()
    }

    /// The series that holds the game with this number, and the game's index in it.
    fn series_of(&self, number: usize) -> Option<(&Series, usize)> {
        let mut index = number.checked_sub(1)?;
        for series in self.earlier.iter().map(Arc::as_ref).chain([&self.series]) {
            if index < series.game_number() {
                return Some((series, index));
            }
            index -= series.game_number();
        }
        None
    }

    pub fn holder(&self, token: &Hash) -> Option<Side> {
        self.seats.holder(token)
    }

    fn is_computer(&self, side: Side) -> bool {
        side == Side::North && self.setup.opponent == Opponent::Computer
    }

    fn side_to_act(&self) -> Option<Side> {
        match self.series.stage() {
            Stage::Guessing(step) => Some(step.side()),
            Stage::Playing { mover } => Some(mover),
            Stage::BetweenGames { .. } | Stage::Over { .. } => None,
        }
    }

    pub fn computer_is_to_act(&self) -> bool {
        self.side_to_act().is_some_and(|side| self.is_computer(side))
    }

    /// Who runs out of time if nothing happens, and at what uptime.
    pub fn deadline(&self) -> Option<(Side, i64)> {
        self.clock?.deadline()
    }

    /// When the room is gone, while nobody has joined it.
    pub fn expires(&self) -> Option<i64> {
        self.setup.expires.filter(|_| self.seats.is_waiting())
    }

    fn seated(&self, series: &Series) -> LocalSeries {
        let seat = |side| match self.setup.level {
            Some(level) if self.is_computer(side) => Seat::Computer(level),
            _ => Seat::Person(self.seats.names[side].clone()),
        };
        let seed = self.setup.seed.wrapping_add(self.earlier.len() as u64);
        LocalSeries::new(series.clone(), BySide::from_fn(seat), seed)
    }

    /// The newest series, in the form that the computer decides from.
    pub fn for_the_computer(&self) -> LocalSeries {
        self.seated(&self.series)
    }
}
