//! Two players over a series and its rematches: who acts, clocks, take-backs, and what each may do.
//!
//! What a player *may* do ([`Match::decide`]) is kept apart from *replaying* what was done
//! ([`Match::replay`]), so a stored history replays as it always did, whatever is allowed later.

pub(crate) mod action;
mod clock;
mod decide;
pub(crate) mod guess;
pub(crate) mod head_start;
mod replay;
mod request;
pub(crate) mod series;

use std::sync::Arc;

pub use clock::Clock;
pub use request::{Refusal, Request, RequestKind};

use crate::{Action, BySide, Event, Game, Series, Side};

const NEITHER: BySide<bool> = BySide { south: false, north: false };

/// Who the players are to each other, which settles what needs the other's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayMode {
    /// They share a device, and whoever holds it acts for both.
    OneDevice,
    /// The computer plays this side. It agrees to everything, and has no clock.
    Computer(Side),
    /// Each has a device. Take-backs, hints and another game need both.
    Apart,
    /// They send each other their turns, so each acts only on their own turn, and for good.
    Correspondence,
}

/// Two players and all their games, as a pure state machine with the time passed in.
///
/// ```
/// use mancala_core::matches::{PlayMode, Request, RequestKind};
/// use mancala_core::{Match, Position, Rules, Series, Side};
///
/// let mut friends = Match::new(Series::new(Position::start(Rules::KALAH), 1)?, PlayMode::Apart);
/// friends.request(Side::South, Request::Move("1".parse()?), 0)?;
/// friends.request(Side::South, Request::Undo, 0)?;
/// assert!(friends.allowed(Side::North).contains(&RequestKind::AnswerUndo));
/// friends.request(Side::North, Request::AnswerUndo(true), 0)?;
/// assert_eq!(friends.game().ply(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    mode: PlayMode,
    is_waiting: bool,
    /// The series before each rematch.
    earlier: Vec<Arc<Series>>,
    series: Series,
    /// The take-backs in each game before the current one.
    earlier_revisions: Vec<u32>,
    revision: u32,
    clock: Option<Clock>,
    is_away: BySide<bool>,
    undo_asked: Option<Side>,
    undo_refused: BySide<bool>,
    ready: BySide<bool>,
    hints: BySide<bool>,
    hints_refused: BySide<bool>,
}

impl Match {
    /// A match without clocks, with both players seated.
    pub const fn new(series: Series, mode: PlayMode) -> Match {
        Match {
            mode,
            is_waiting: false,
            earlier: Vec::new(),
            series,
            earlier_revisions: Vec::new(),
            revision: 0,
            clock: None,
            is_away: NEITHER,
            undo_asked: None,
            undo_refused: NEITHER,
            ready: NEITHER,
            hints: NEITHER,
            hints_refused: NEITHER,
        }
    }

    /// The same with clocks, which start with each game's first move.
    #[must_use]
    pub fn with_clock(self, clock: Option<Clock>) -> Match {
        Match { clock, ..self }
    }

    /// The same with North's seat free until [`Action::Join`].
    #[must_use]
    pub fn waiting(self) -> Match {
        Match { is_waiting: true, ..self }
    }

    /// Decides a request and carries it out. It returns what was done, with its events on the board,
    /// or `None` if it was already so.
    ///
    /// # Errors
    /// The seat may not do that now, or [`Match::overdue`] has a flag to replay first. Nothing changes.
    pub fn request(
        &mut self,
        seat: Side,
        request: Request,
        now: i64,
    ) -> Result<Option<(Action, Vec<Event>)>, Refusal> {
        if self.overdue(now).is_some() {
            return Err(Refusal::GameOver);
        }
        let action = self.decide(seat, request)?;
        Ok(action.map(|action| {
            (action, self.replay(action, now).expect("a granted action is possible"))
        }))
    }

    /// Who the players are to each other.
    pub const fn mode(&self) -> PlayMode {
        self.mode
    }

    /// Changes who plays, as when the computer takes over a side.
    pub const fn set_mode(&mut self, mode: PlayMode) {
        self.mode = mode;
    }

    /// The newest series.
    pub const fn series(&self) -> &Series {
        &self.series
    }

    /// The newest game.
    pub const fn game(&self) -> &Game {
        self.series.game()
    }

    /// How many games have begun, over all rematches.
    pub fn game_count(&self) -> usize {
        self.all_series().map(Series::game_number).sum()
    }

    /// Every series, the newest last.
    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        self.earlier.iter().map(Arc::as_ref).chain([&self.series])
    }

    /// The series that holds the game with this number, counted from 1 over all rematches, and the
    /// game's index in it.
    pub fn series_of(&self, number: usize) -> Option<(&Series, usize)> {
        let mut index = number.checked_sub(1)?;
        for series in self.all_series() {
            if index < series.game_number() {
                return Some((series, index));
            }
            index -= series.game_number();
        }
        None
    }

    /// How many take-backs the game with this number has had.
    pub fn revision(&self, number: usize) -> u32 {
        let later_games = self.game_count().saturating_sub(number);
        let newest_first =
            std::iter::once(&self.revision).chain(self.earlier_revisions.iter().rev());
        newest_first.copied().nth(later_games).unwrap_or(0)
    }

    /// The side that must hide, guess, choose or move now.
    pub fn side_to_act(&self) -> Option<Side> {
        self.series.stage().side_to_act()
    }

    /// Whether the computer plays this side against a person.
    pub fn is_computer(&self, side: Side) -> bool {
        self.mode == PlayMode::Computer(side)
    }

    /// Whether the player in `seat` acts for `side`.
    pub fn acts_for(&self, seat: Side, side: Side) -> bool {
        seat == side || self.mode == PlayMode::OneDevice
    }

    /// Whether North's seat is free.
    pub const fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether South gave up before anybody joined.
    pub fn is_called_off(&self) -> bool {
        self.is_waiting
            && self.game().outcome().is_some_and(|outcome| outcome.reason.is_off_board())
    }

    /// The newest game's clocks.
    pub const fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// Whether this side's clock waits for the player to see the game.
    pub fn is_away(&self, side: Side) -> bool {
        self.is_away[side]
    }

    /// The side that waits for an answer to a take-back.
    pub const fn undo_asked(&self) -> Option<Side> {
        self.undo_asked
    }

    /// Whether this side has offered another game.
    pub fn is_ready(&self, side: Side) -> bool {
        self.ready[side]
    }

    /// Whether this side agrees to hints. Only players who are apart are asked.
    pub fn agrees_to_hints(&self, side: Side) -> bool {
        self.hints[side] || self.mode != PlayMode::Apart
    }
}
