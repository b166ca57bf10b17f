use std::fmt;

use crate::games::NextStarter;
use crate::{
    Action, BySide, Event, Game, GuessError, GuessStage, HandGuess, HeadStart, HeadStartError,
    MoveError, Position, Side,
};

/// The games from the choice of who starts to the last one, as a pure state machine. A single game
/// is the best of 1. It does whatever is possible; a [`Match`](crate::Match) also knows who may.
///
/// A win is 1 point and a draw half. Players keep their sides and every game has the same starting
/// board. The loser starts the next game, or in Oware the winner; after a draw, whoever did not
/// start it. A [`HeadStart`] can give one player every first move instead.
///
/// ```
/// use mancala_core::{Action, Position, Rules, Series, Side, Stage};
///
/// let mut series = Series::new(Position::start(Rules::KALAH), 3)?;
/// series.apply(Action::Resign(Side::North))?;
/// series.apply(Action::NextGame)?;
/// assert_eq!(series.stage(), Stage::Playing { mover: Side::North });
/// # Ok::<(), mancala_core::SeriesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    best_of: u16,
    guess: Option<HandGuess>,
    head_start: Option<HeadStart>,
    earlier: Vec<Game>,
    game: Game,
}

/// What a [`Series`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A step in choosing who starts.
    Guessing(GuessStage),
    /// A move.
    Playing {
        /// The side to move.
        mover: Side,
    },
    /// [`Action::NextGame`].
    BetweenGames {
        /// The side that will start it.
        starter: Side,
    },
    /// Nothing: the series is decided, or all its games are played.
    Over {
        /// The side with more points, if there is one.
        winner: Option<Side>,
    },
}

impl Stage {
    /// The side that must hide, guess, choose or move.
    pub const fn side_to_act(self) -> Option<Side> {
        match self {
            Stage::Guessing(step) => Some(step.side()),
            Stage::Playing { mover } => Some(mover),
            Stage::BetweenGames { .. } | Stage::Over { .. } => None,
        }
    }
}

/// A score in a series, written as `1` or `1.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    /// The score in half points: two for a win, one for a draw.
    pub const fn halves(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0 / 2, if self.0 % 2 == 1 { ".5" } else { "" })
    }
}

impl Series {
    /// A series whose first game starts at this position.
    ///
    /// # Errors
    /// `best_of` is even.
    pub fn new(start: Position, best_of: u16) -> Result<Series, SeriesError> {
        Series::from_games([Game::from_position(start)], best_of)
    }

    /// A series in which the players first guess the hand to choose who starts.
    ///
    /// # Errors
    /// `best_of` is even.
    pub fn with_guess(start: Position, best_of: u16, hider: Side) -> Result<Series, SeriesError> {
        Ok(Series { guess: Some(HandGuess::new(hider)), ..Series::new(start, best_of)? })
    }

    /// Takes a series up again from its games.
    ///
    /// # Errors
    /// `best_of` is even, there is no game, or a game follows one that is unfinished or that
    /// ended the series.
    pub fn from_games(
        games: impl IntoIterator<Item = Game>,
        best_of: u16,
    ) -> Result<Series, SeriesError> {
        if best_of.is_multiple_of(2) {
            return Err(SeriesError::EvenLength(best_of));
        }
        let mut games = games.into_iter();
        let game = games.next().ok_or(SeriesError::NoGame)?;
        let mut series =
            Series { best_of, guess: None, head_start: None, earlier: Vec::new(), game };
        for game in games {
            series.next_starter()?;
            series.earlier.push(std::mem::replace(&mut series.game, game));
        }
        Ok(series)
    }

    /// The same series with a head start, which is put on its board.
    ///
    /// # Errors
    /// The series has begun, or the head start does not go with its rules, its board or its guess.
    pub fn with_head_start(self, head_start: HeadStart) -> Result<Series, HeadStartError> {
        if self.head_start.is_some() || self.game.ply() > 0 || !self.earlier.is_empty() {
            return Err(HeadStartError::TooLate);
        }
        if self.guess.is_some() {
            head_start.check_starter(None)?;
        }
        let game = Game::from_position(head_start.given_in(*self.game.position())?);
        Ok(Series { head_start: Some(head_start), game, ..self })
    }

    /// The same series, whose games were played with this head start and so have its stones already.
    #[must_use]
    pub fn played_with(self, head_start: Option<HeadStart>) -> Series {
        Series { head_start, ..self }
    }

    /// What one player is given in every game.
    pub const fn head_start(&self) -> Option<HeadStart> {
        self.head_start
    }

    /// The most games that the series can have.
    pub const fn best_of(&self) -> u16 {
        self.best_of
    }

    /// The game being played, or the last one.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The current game's number, from 1.
    pub const fn game_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// All games so far, the current one last.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.earlier.iter().chain([&self.game])
    }

    /// The points from the finished games.
    pub fn score(&self) -> BySide<Points> {
        self.score_after(self.game_number())
    }

    /// The points after the first so many games.
    pub fn score_after(&self, games: usize) -> BySide<Points> {
        BySide::from_fn(|side| {
            let halves = self.games().take(games).filter_map(Game::outcome).map(|outcome| {
                match outcome.winner {
                    None => 1,
                    Some(winner) => 2 * u32::from(winner == side),
                }
            });
            Points(halves.sum())
        })
    }

    /// What the series is waiting for.
    pub fn stage(&self) -> Stage {
        if let Some(guess) = &self.guess {
            return Stage::Guessing(guess.stage());
        }
        if let Some(mover) = self.game.mover() {
            return Stage::Playing { mover };
        }
        let score = self.score();
        let is_decided = score.south.max(score.north).halves() > u32::from(self.best_of);
        if is_decided || self.game_number() >= usize::from(self.best_of) {
            let winner = Side::BOTH.into_iter().find(|&side| score[side] > score[!side]);
            return Stage::Over { winner };
        }
        Stage::BetweenGames { starter: self.following_starter() }
    }

    fn following_starter(&self) -> Side {
        self.starter_after(
            &self.game,
            self.game.rules().facts().next_starter == NextStarter::Winner,
        )
    }

    fn starter_after(&self, game: &Game, winner_starts: bool) -> Side {
        match (self.head_start, game.outcome().and_then(|outcome| outcome.winner)) {
            (Some(HeadStart { side, first_move: true, .. }), _) => side,
            (_, Some(winner)) if winner_starts => winner,
            (_, winner) => !winner.or(game.start().mover()).unwrap_or(Side::North),
        }
    }

    /// Whether the game after this one is its winner's to start, where in most games it is the loser's.
    pub fn winner_starts_after(&self, game: &Game) -> bool {
        game.rules().facts().next_starter == NextStarter::Winner
            && self.starter_after(game, true) != self.starter_after(game, false)
    }

    /// `before` is the game that came before this series.
    pub(super) fn let_loser_start(&mut self, before: Option<&Game>) {
        if let (Some(last), 0) = (self.earlier.last().or(before), self.game.ply()) {
            self.game = self.fresh_game(self.starter_after(last, false));
        }
    }

    /// A new series of the same length and board, started as a further game of this one would be.
    #[must_use]
    pub fn rematch(&self) -> Series {
        Series {
            best_of: self.best_of,
            guess: None,
            head_start: self.head_start,
            earlier: Vec::new(),
            game: self.fresh_game(self.following_starter()),
        }
    }

    /// Carries out an action, and returns the events on the board, if it has any.
    ///
    /// # Errors
    /// The action is not possible now, and the series stays as it was.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, SeriesError> {
        match (action, &mut self.guess) {
            (Action::Hide(hand), Some(guess)) => guess.hide(hand)?,
            (Action::Guess(hand), Some(guess)) => guess.guess(hand)?,
            (Action::ChooseStarter(starter), Some(guess)) => {
                guess.chooser()?;
                self.game = self.fresh_game(starter);
                self.guess = None;
            }
            (Action::Resign(side), _) => {
                let outcome = self.game.resign(side)?;
                self.guess = None;
                return Ok(vec![Event::End { outcome }]);
            }
            (_, Some(guess)) => return Err(GuessError(guess.stage()).into()),
            (Action::Hide(_) | Action::Guess(_) | Action::ChooseStarter(_), None) => {
                return Err(SeriesError::AlreadyStarted);
            }
            (Action::Play(mv), None) => return Ok(self.game.play(mv)?),
            (Action::Undo, None) => {
                if !self.game.undo() {
                    return Err(SeriesError::NothingToUndo);
                }
            }
            (Action::Redo, None) => return self.game.redo().ok_or(SeriesError::NothingToRedo),
            (Action::TimeOut(side), None) => {
                return Ok(vec![Event::End { outcome: self.game.time_out(side)? }]);
            }
            (Action::NextGame, None) => {
                let next = self.fresh_game(self.next_starter()?);
                self.earlier.push(std::mem::replace(&mut self.game, next));
            }
            (_, None) => return Err(SeriesError::NeedsMatch),
        }
        Ok(Vec::new())
    }

    fn next_starter(&self) -> Result<Side, SeriesError> {
        match self.stage() {
            Stage::BetweenGames { starter } => Ok(starter),
            Stage::Over { .. } => Err(SeriesError::Over),
            Stage::Guessing(_) | Stage::Playing { .. } => Err(SeriesError::GameNotOver),
        }
    }

    fn fresh_game(&self, starter: Side) -> Game {
        let first = self.earlier.first().unwrap_or(&self.game);
        Game::from_position(first.start().with_mover(starter))
    }
}

/// Why a series cannot be made, or cannot take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeriesError {
    /// A series cannot be the best of this even number.
    EvenLength(u16),
    /// A series needs at least one game.
    NoGame,
    /// The players are still choosing who starts.
    Guess(GuessError),
    /// It has already been chosen who starts.
    AlreadyStarted,
    /// The move is illegal.
    Move(MoveError),
    /// No move has been played in this game.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// The next game cannot begin before this one ends.
    GameNotOver,
    /// The series has ended.
    Over,
    /// Only a [`Match`](crate::Match) takes this action.
    NeedsMatch,
}

impl From<GuessError> for SeriesError {
    fn from(error: GuessError) -> SeriesError {
        SeriesError::Guess(error)
    }
}

impl From<MoveError> for SeriesError {
    fn from(error: MoveError) -> SeriesError {
        SeriesError::Move(error)
    }
}

impl fmt::Display for SeriesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SeriesError::EvenLength(games) => {
                write!(f, "a series is the best of an odd number of games, such as 3, not {games}")
            }
            SeriesError::NoGame => f.write_str("a series needs at least one game"),
            SeriesError::Guess(error) => error.fmt(f),
            SeriesError::AlreadyStarted => f.write_str("it has already been chosen who starts"),
            SeriesError::Move(error) => error.fmt(f),
            SeriesError::NothingToUndo => f.write_str("there is no move to take back"),
            SeriesError::NothingToRedo => f.write_str("there is no move to play again"),
            SeriesError::GameNotOver => {
                f.write_str("a game cannot begin before the one before it ends")
            }
            SeriesError::Over => f.write_str("the series is over, so no game can follow"),
            SeriesError::NeedsMatch => f.write_str("that is done in a match, and not in a series"),
        }
    }
}

impl std::error::Error for SeriesError {}
