//! Whether a command may be carried out, and as which action.

use mancala_ai::Decision;
use mancala_core::{self as core, GuessStage, Move, Reason, Side, Stage};

use super::{Action, Joiner, Room, Time};
use crate::protocol::{Act, MoveRequest, Opponent};
use crate::server::error::{Code, Error, Result};
use crate::server::limits::{MOST_ACTIONS, TRANSFER_TIME};
use crate::server::secret::Hash;

#[derive(Clone, Debug)]
pub enum Command {
    Join(Joiner),
    Transfer {
        token: Hash,
        invite: Hash,
    },
    Move {
        token: Hash,
        game: usize,
        request: MoveRequest,
    },
    Act {
        token: Hash,
        game: usize,
        act: Act,
    },
    /// What the computer chose when the room stood at `seq`.
    Computer {
        seq: u64,
        decision: Decision,
    },
    /// Nothing but a look at the clocks.
    Wait,
}

fn not_now(cause: &str) -> Error {
    Code::NotNow.because(cause)
}

impl Room {
    /// The action that comes before any command, if a clock has run out.
    pub fn overdue(&self, now: Time) -> Option<Action> {
        let (side, deadline) = self.deadline()?;
        (now.uptime >= deadline).then_some(Action::Flag { side })
    }

    /// The action for a command, or none if it is already so.
    pub fn decide(&self, command: &Command, now: Time) -> Result<Option<Action>> {
        let action = match *command {
            Command::Join(ref joiner) => Some(self.admit(joiner, now)?),
            Command::Transfer { ref token, ref invite } => Some(Action::Transfer {
                side: self.authorised(token)?,
                invite: invite.clone(),
                expires: now.wall + TRANSFER_TIME.as_millis() as i64,
            }),
            Command::Move { ref token, game, ref request } => {
                self.decide_move(self.authorised(token)?, game, request)?
            }
            Command::Act { ref token, game, act } => {
                self.decide_act(self.authorised(token)?, game, act)?
            }
            Command::Computer { seq, decision } => {
                computers_action(decision).filter(|_| seq == self.seq)
            }
            Command::Wait => None,
        };
        let most = match action {
            None | Some(Action::Resign { .. }) => u64::MAX,
            // So that a player cannot stop a game, and win on time, by filling the log.
            Some(Action::Move { .. }) => 2 * MOST_ACTIONS,
            Some(_) => MOST_ACTIONS,
        };
        if self.seq >= most {
            return Err(
                Code::TooManyActions.because("these games have gone on too long; start a new one")
            );
        }
        Ok(action)
    }

    fn authorised(&self, token: &Hash) -> Result<Side> {
        self.holder(token)
            .ok_or_else(|| Code::Unauthorized.because("that token holds no seat in this game"))
    }

    fn is_local(&self) -> bool {
        self.setup.opponent == Opponent::Local
    }

    fn plays(&self, seat: Side, side: Side) -> bool {
        seat == side || self.is_local()
    }

    fn admit(&self, joiner: &Joiner, now: Time) -> Result<Action> {
        let action = self.seats.admit(joiner, now.wall)?;
        if self.is_withdrawn() {
            return Err(Code::GameOver.because("that game was called off"));
        }
        Ok(action)
    }

    pub(super) fn is_withdrawn(&self) -> bool {
        self.seats.is_waiting()
            && self.game().outcome().is_some_and(|outcome| outcome.reason.is_forfeit())
    }

    fn check_revision(&self, number: usize, given: Option<u32>) -> Result<()> {
        let revision = self.revisions[number - 1];
        let stale = || {
            Code::StaleRevision
                .because(format!("a move was taken back, and the game is at revision {revision}"))
        };
        given.is_none_or(|given| given == revision).then_some(()).ok_or_else(stale)
    }

    fn decide_move(
        &self,
        seat: Side,
        number: usize,
        request: &MoveRequest,
    ) -> Result<Option<Action>> {
        let (series, index) = self.series_of(number).ok_or_else(Error::no_such_game)?;
        let game = series.games().nth(index).ok_or_else(Error::no_such_game)?;
        self.check_revision(number, request.revision)?;
        let mv = request
            .pit
            .to_string()
            .parse::<Move>()
            .map_err(|error| Code::IllegalMove.because(error));
        let earlier = game.history().get(request.ply as usize);
        if earlier.is_some_and(|played| Ok(played.mv) == mv && self.plays(seat, played.side)) {
            return Ok(None);
        }
        if request.ply as usize != game.ply() {
            return Err(Code::StalePly.because(format!(
                "the game is at ply {}, not {}",
                game.ply(),
                request.ply
            )));
        }
        let mover = game.mover().ok_or_else(|| Code::GameOver.because("the game is over"))?;
        if let Stage::Guessing(_) = series.stage() {
            return Err(not_now("it is not yet chosen who starts"));
        }
        if !self.plays(seat, mover) {
            return Err(Code::NotYourTurn.because("it is not your turn"));
        }
        let pit = mv?;
        if !game.legal_moves().any(|legal| legal == pit) {
            game.clone().play(pit).map_err(|error| Code::IllegalMove.because(error))?;
        }
        Ok(Some(Action::Move { pit, unproven: false }))
    }

    fn decide_act(&self, seat: Side, number: usize, act: Act) -> Result<Option<Action>> {
        self.series_of(number).ok_or_else(Error::no_such_game)?;
        if number != self.latest() {
            let is_done = matches!(act, Act::NextGame | Act::Rematch);
            return is_done
                .then_some(None)
                .ok_or_else(|| Code::GameOver.because("a later game has begun"));
        }
        let stage = self.series.stage();
        Ok(Some(match (act, stage) {
            (Act::Hide { .. } | Act::Guess { .. } | Act::Choose { .. }, Stage::Guessing(step)) => {
                self.decide_guess(seat, act, step)?
            }
            (Act::Hide { .. } | Act::Guess { .. } | Act::Choose { .. }, _) => {
                return Err(not_now("it is already chosen who starts"));
            }
            (Act::Resign, Stage::Playing { mover }) => {
                Action::Resign { side: if self.is_local() { mover } else { seat } }
            }
            (Act::Resign, Stage::Guessing(_)) => Action::Resign { side: seat },
            (Act::Resign, _) => return Err(Code::GameOver.because("the game is over")),
            (Act::CallOff, _) if !self.seats.is_waiting() => {
                return Err(not_now("somebody has joined the game"));
            }
            (Act::CallOff, _) if self.game().outcome().is_some() => return Ok(None),
            (Act::CallOff, _) => Action::Resign { side: seat },
            (Act::Undo { .. }, _) if self.undo_asked == Some(seat) => return Ok(None),
            (Act::Undo { revision }, _) => {
                self.check_revision(number, revision)?;
                self.decide_undo(seat)?
            }
            (Act::AnswerUndo { .. }, _) if self.undo_asked != Some(!seat) => {
                return Err(not_now("your opponent has not asked to take back a move"));
            }
            (Act::AnswerUndo { accept: true }, _) => self.undo(!seat)?,
            (Act::AnswerUndo { accept: false }, _) => Action::DeclineUndo { side: seat },
            (Act::NextGame, Stage::BetweenGames { .. }) | (Act::Rematch, Stage::Over { .. }) => {
                return self.decide_ready(seat);
            }
            (Act::NextGame, Stage::Over { .. }) => {
                return Err(not_now("the series is over; ask for a rematch"));
            }
            (Act::NextGame, _) => return Err(not_now("this game is not over")),
            (Act::Rematch, _) => return Err(not_now("the series is not over")),
            (Act::Hints { allow }, _) if self.hints[seat] == allow => return Ok(None),
            (Act::Hints { allow }, _) => Action::Hints { side: seat, allow },
        }))
    }

    fn decide_guess(&self, seat: Side, act: Act, step: GuessStage) -> Result<Action> {
        let action = match (act, step) {
            (Act::Hide { hand }, GuessStage::Hide { .. }) => Action::Hide { hand },
            (Act::Guess { hand }, GuessStage::Guess { .. }) => Action::Guess { hand },
            (Act::Choose { starter }, GuessStage::Choose { .. }) => Action::Choose { starter },
            _ => {
                return Err(not_now(
                    "first the stone is hidden, then a hand is guessed, then a starter is chosen",
                ));
            }
        };
        self.plays(seat, step.side())
            .then_some(action)
            .ok_or_else(|| Code::NotYourTurn.because("that is for your opponent to do"))
    }

    fn decide_undo(&self, side: Side) -> Result<Action> {
        let needs_consent = self.setup.opponent == Opponent::Friend;
        if self
            .game()
            .outcome()
            .is_some_and(|outcome| needs_consent || outcome.reason == Reason::Timeout)
        {
            return Err(Code::GameOver.because("the game is over"));
        }
        let undo = self.undo(side)?;
        Ok(if needs_consent && !self.seats.is_waiting() { Action::AskUndo { side } } else { undo })
    }

    /// Takes back this side's last move or resignation, and all that came after it.
    fn undo(&self, side: Side) -> Result<Action> {
        let (mut game, mut steps) = (self.game().clone(), 0);
        while game.undo() {
            steps += 1;
            if let Some(side) = game.mover().filter(|&mover| self.plays(side, mover)) {
                return Ok(Action::Undo { side, steps });
            }
        }
        Err(not_now("you have no move to take back"))
    }

    fn decide_ready(&self, side: Side) -> Result<Option<Action>> {
        if self.seats.is_waiting() {
            return Err(not_now("nobody has joined"));
        }
        if self.setup.opponent != Opponent::Friend || self.ready[!side] {
            return Ok(Some(Action::NextGame));
        }
        Ok((!self.ready[side]).then_some(Action::Ready { side }))
    }
}

fn computers_action(decision: Decision) -> Option<Action> {
    Some(match decision.action {
        core::Action::Hide(hand) => Action::Hide { hand },
        core::Action::Guess(hand) => Action::Guess { hand },
        core::Action::ChooseStarter(starter) => Action::Choose { starter },
        core::Action::Play(pit) => Action::Move { pit, unproven: decision.is_unproven },
        _ => return None,
    })
}
