//! What each seat may do now.

use super::{Match, PlayMode, Refusal, Request, RequestKind};
use crate::{Action, BySide, GuessStage, Hand, Move, Reason, Side, Stage};

impl Match {
    /// The action that a request comes to, or `None` if it is already so. Nothing changes.
    ///
    /// # Errors
    /// The seat may not do that now.
    pub fn decide(&self, seat: Side, request: Request) -> Result<Option<Action>, Refusal> {
        let action = match request {
            Request::Hide(hand) => self.guess_step(seat, Action::Hide(hand))?,
            Request::Guess(hand) => self.guess_step(seat, Action::Guess(hand))?,
            Request::Choose(starter) => self.guess_step(seat, Action::ChooseStarter(starter))?,
            Request::Move(mv) => self.play(seat, mv)?,
            Request::Resign => self.resign(seat)?,
            Request::CallOff if !self.is_waiting => return Err(Refusal::SomebodyJoined),
            Request::CallOff if self.game().outcome().is_some() => return Ok(None),
            Request::CallOff => Action::Resign(seat),
            Request::Undo if self.undo_asked == Some(seat) => return Ok(None),
            Request::Undo => self.undo(seat)?,
            Request::AnswerUndo(_) if self.undo_asked != Some(!seat) => {
                return Err(Refusal::NotAsked);
            }
            Request::AnswerUndo(true) => self.take_back(!seat)?,
            Request::AnswerUndo(false) => Action::DeclineUndo(seat),
            Request::Redo => self.redo(seat)?,
            Request::NextGame | Request::Rematch => return self.another_game(seat, request),
            Request::Withdraw if !self.ready[seat] => return Ok(None),
            Request::Withdraw => Action::Ready(seat, false),
            Request::Hints(false) if self.mode == PlayMode::Apart && self.hints[!seat] => {
                Action::NoHints(seat)
            }
            Request::Hints(allow) if self.hints[seat] == allow => return Ok(None),
            Request::Hints(true) if self.hints_refused[seat] && !self.hints[!seat] => {
                return Err(Refusal::HintsRefused);
            }
            Request::Hints(allow) => Action::Hints(seat, allow),
        };
        Ok(Some(action))
    }

    /// What the person in this seat may do now. A free seat and the computer's have nothing.
    pub fn allowed(&self, seat: Side) -> Vec<RequestKind> {
        if self.is_computer(seat) || (self.is_waiting && seat == Side::North) {
            return Vec::new();
        }
        let any_move = self.game().legal_moves().next().unwrap_or(Move::Swap);
        let mut examples = vec![
            Request::Hide(Hand::Left),
            Request::Guess(Hand::Left),
            Request::Choose(seat),
            Request::Move(any_move),
            Request::Resign,
            Request::CallOff,
            Request::Undo,
            Request::AnswerUndo(true),
            Request::Redo,
            Request::NextGame,
            Request::Rematch,
            Request::Withdraw,
        ];
        if self.mode == PlayMode::Apart {
            examples.push(Request::Hints(!self.hints[seat]));
        }
        examples.retain(|&request| matches!(self.decide(seat, request), Ok(Some(_))));
        examples.into_iter().map(Request::kind).collect()
    }

    /// The fall of a flag, which comes before any request once a clock has run out.
    pub fn overdue(&self, now: i64) -> Option<Action> {
        let (side, deadline) = self.clock?.deadline()?;
        (now >= deadline).then_some(Action::TimeOut(side))
    }

    /// Whether it is for this seat to move.
    ///
    /// # Errors
    /// Why not.
    pub fn check_turn(&self, seat: Side) -> Result<(), Refusal> {
        match self.series.stage() {
            Stage::Playing { mover } if self.acts_for(seat, mover) => Ok(()),
            Stage::Playing { .. } => Err(Refusal::NotYourTurn),
            Stage::Guessing(_) => Err(Refusal::StillGuessing),
            Stage::BetweenGames { .. } | Stage::Over { .. } => Err(Refusal::GameOver),
        }
    }

    /// How many of each side's moves the take-back that has been asked for would remove.
    pub fn moves_to_undo(&self) -> Option<BySide<usize>> {
        let steps = self.steps_back(self.undo_asked?)?;
        let removed = self.game().history().iter().rev().take(steps);
        Some(BySide::from_fn(|side| removed.clone().filter(|played| played.side == side).count()))
    }

    fn guess_step(&self, seat: Side, action: Action) -> Result<Action, Refusal> {
        let Stage::Guessing(step) = self.series.stage() else {
            return Err(Refusal::AlreadyStarted);
        };
        match (action, step) {
            (Action::Hide(_), GuessStage::Hide { side })
            | (Action::Guess(_), GuessStage::Guess { side })
            | (Action::ChooseStarter(_), GuessStage::Choose { side, .. }) => {
                if self.acts_for(seat, side) { Ok(action) } else { Err(Refusal::NotYourTurn) }
            }
            _ => Err(Refusal::OutOfOrder),
        }
    }

    fn play(&self, seat: Side, mv: Move) -> Result<Action, Refusal> {
        self.check_turn(seat)?;
        if !self.game().legal_moves().any(|legal| legal == mv) {
            self.game().clone().play(mv).map_err(Refusal::Move)?;
        }
        Ok(Action::Play(mv))
    }

    fn resign(&self, seat: Side) -> Result<Action, Refusal> {
        let to_act = self.side_to_act().ok_or(Refusal::GameOver)?;
        match self.mode {
            PlayMode::OneDevice => Ok(Action::Resign(to_act)),
            // It could cross with the opponent's move on the way.
            PlayMode::Correspondence if seat != to_act => Err(Refusal::NotYourTurn),
            _ => Ok(Action::Resign(seat)),
        }
    }

    fn undo(&self, seat: Side) -> Result<Action, Refusal> {
        let needs_consent = self.mode == PlayMode::Apart;
        let ending = self.game().outcome().map(|outcome| outcome.reason);
        let has_lost_on_time = self.clock.is_some() && ending == Some(Reason::Timeout);
        if self.mode == PlayMode::Correspondence {
            Err(Refusal::AlreadySent)
        } else if has_lost_on_time || (needs_consent && ending.is_some()) {
            Err(Refusal::GameOver)
        } else if self.undo_refused[seat] {
            Err(Refusal::UndoRefused)
        } else if needs_consent && !self.is_waiting {
            self.take_back(seat).and(Ok(Action::AskUndo(seat)))
        } else {
            self.take_back(seat)
        }
    }

    fn take_back(&self, side: Side) -> Result<Action, Refusal> {
        let steps = self.steps_back(side).ok_or(Refusal::NothingToUndo)?;
        Ok(Action::TakeBack { side, steps, keeps_increments: false })
    }

    /// How far back this seat was last to move.
    fn steps_back(&self, seat: Side) -> Option<usize> {
        let game = self.game();
        let before_forfeit = match game.outcome() {
            Some(outcome) if outcome.reason.is_off_board() => game.at_ply(game.ply()).mover(),
            _ => None,
        };
        let earlier_movers = game.history().iter().rev().map(|played| played.side);
        let mut movers = before_forfeit.into_iter().chain(earlier_movers);
        Some(movers.position(|mover| self.acts_for(seat, mover))? + 1)
    }

    /// One move, and the computer's replies to it.
    fn redo(&self, side: Side) -> Result<Action, Refusal> {
        let is_alone = matches!(self.mode, PlayMode::OneDevice | PlayMode::Computer(_));
        if !is_alone || self.clock.is_some() || self.game().next_redo().is_none() {
            return Err(Refusal::NothingToRedo);
        }
        let (mut game, mut steps) = (self.game().clone(), 0);
        while game.redo().is_some() {
            steps += 1;
            if !game.mover().is_some_and(|mover| self.is_computer(mover)) {
                break;
            }
        }
        Ok(Action::PlayAgain { side, steps })
    }

    fn another_game(&self, seat: Side, request: Request) -> Result<Option<Action>, Refusal> {
        let beginning = match (request, self.series.stage()) {
            (Request::NextGame, Stage::BetweenGames { .. }) => Action::NextGame,
            (Request::NextGame, Stage::Over { .. }) => return Err(Refusal::SeriesOver),
            (Request::NextGame, _) => return Err(Refusal::GameNotOver),
            (_, Stage::Over { .. }) => Action::Rematch,
            _ => return Err(Refusal::SeriesNotOver),
        };
        if self.is_waiting {
            Err(Refusal::NobodyJoined)
        } else if self.mode != PlayMode::Apart || self.ready[!seat] {
            Ok(Some(beginning))
        } else if self.ready[seat] {
            Ok(None)
        } else {
            Ok(Some(Action::Ready(seat, true)))
        }
    }
}
