//! Whether a command may be carried out, and as which action. The match says what a seat may do;
//! this adds who holds the seat, and what a network needs: retries, and requests that come late.

use mancala_ai::Decision;
use mancala_core::matches::{Refusal, Request, RequestKind};
use mancala_core::{Action, Side};
use mancala_words::key;

use super::{Joiner, Paired, Room, StoredAction, Time, Vacancy};
use crate::error::{Code, Result};
use crate::limits::{MOST_ACTIONS, TRANSFER_TIME};
use crate::protocol::{Act, MoveRequest};
use crate::secret::Hash;

#[derive(Clone, Debug)]
pub enum Command {
    Join(Joiner),
    Transfer {
        token: Hash,
        invite: Hash,
    },
    Reseat {
        side: Side,
        token: Hash,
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
    /// The player in this seat has been shown the game with this number.
    Shown {
        side: Side,
        game: usize,
    },
    /// What the computer chose when the room stood at `seq`.
    Computer {
        seq: u64,
        decision: Decision,
    },
    /// Nothing but a look at the clocks.
    Wait,
}

impl Room {
    /// The action that comes before any command, if a clock has run out.
    pub fn overdue(&self, now: Time) -> Option<StoredAction> {
        StoredAction::of(self.state.overdue(now.uptime)?, &self.state)
    }

    /// The action for a command, or none if it is already so.
    pub fn decide(&self, command: &Command, now: Time) -> Result<Option<StoredAction>> {
        let stored = |action: Option<Action>| StoredAction::of(action?, &self.state);
        let action = match *command {
            Command::Join(ref joiner) => Some(self.admit(joiner, now)?),
            Command::Transfer { ref token, ref invite } => Some(StoredAction::Transfer {
                side: self.authorised(token)?,
                invite: invite.clone(),
                expires: now.wall + TRANSFER_TIME.as_millis() as i64,
            }),
            Command::Reseat { side, ref token } => {
                Some(StoredAction::Reseat { side, token: token.clone() })
            }
            Command::Move { ref token, game, ref request } => {
                stored(self.decide_move(self.authorised(token)?, game, request)?)
            }
            Command::Act { ref token, game, act } => {
                stored(self.decide_act(self.authorised(token)?, game, act)?)
            }
            Command::Shown { side, game } if game == self.latest() && self.state.is_away(side) => {
                Some(StoredAction::See { side })
            }
            Command::Computer { seq, decision } if seq == self.seq => {
                match stored(Some(decision.action)) {
                    Some(StoredAction::Move { pit, .. }) => {
                        Some(StoredAction::Move { pit, unproven: decision.is_unproven })
                    }
                    step => step,
                }
            }
            Command::Shown { .. } | Command::Computer { .. } | Command::Wait => None,
        };
        let most = match action {
            None | Some(StoredAction::Resign { .. } | StoredAction::Reseat { .. }) => u64::MAX,
            // So that a player cannot stop a game, and win on time, by filling the log.
            Some(StoredAction::Move { .. } | StoredAction::See { .. }) => 2 * MOST_ACTIONS,
            Some(_) => MOST_ACTIONS,
        };
        if self.seq >= most {
            return Err(Code::TooManyActions.because(key!("service-too-many-actions")));
        }
        Ok(action)
    }

    pub fn authorised(&self, token: &Hash) -> Result<Side> {
        self.holder(token).ok_or_else(|| Code::Unauthorized.because(key!("service-wrong-token")))
    }

    fn ticket_for(&self, joiner: &Joiner, now: Time) -> Result<usize> {
        let ticket = self.seats.ticket_for(joiner, now.wall, self.has_acted)?;
        if self.state.is_called_off() {
            return Err(Code::GameOver.because(key!("service-called-off")));
        }
        Ok(ticket)
    }

    /// The seat that a join would give, or its refusal. Nothing is used up.
    pub fn vacancy(&self, joiner: &Joiner, now: Time) -> Result<Vacancy> {
        Ok(self.seats.vacancy(self.ticket_for(joiner, now)?))
    }

    fn admit(&self, joiner: &Joiner, now: Time) -> Result<StoredAction> {
        let ticket = self.ticket_for(joiner, now)?;
        let begins_the_game = ticket == 0 && self.state.is_waiting();
        let away = if begins_the_game { self.state.absentee(Action::Join) } else { None };
        let Joiner { name, key, token, .. } = joiner.clone();
        Ok(StoredAction::Join { ticket, name, token, key, away })
    }

    fn check_revision(&self, number: usize, given: Option<u32>) -> Result<()> {
        if given.is_some_and(|given| given != self.state.revision(number)) {
            return Err(Code::StaleRevision.because(key!("service-stale-revision")));
        }
        Ok(())
    }

    fn decide_move(
        &self,
        seat: Side,
        number: usize,
        asked: &MoveRequest,
    ) -> Result<Option<Action>> {
        let (_, _, game) = self.series_of(number)?;
        self.check_revision(number, asked.revision)?;
        let mv = crate::typed::one_move(game, asked.ply as usize, &asked.pit.to_string());
        let is_a_retry = game.history().get(asked.ply as usize).is_some_and(|played| {
            mv.as_ref() == Ok(&played.mv) && self.state.acts_for(seat, played.side)
        });
        if is_a_retry {
            return Ok(None);
        }
        if asked.ply as usize != game.ply() {
            return Err(Code::StalePly.because(key!("service-stale-ply")));
        }
        if number != self.latest() {
            return Err(Refusal::GameOver.into());
        }
        self.state.check_turn(seat)?;
        let mv = mv.map_err(|error| Code::IllegalMove.caused_by(error))?;
        Ok(self.state.decide(seat, Request::Move(mv))?)
    }

    /// Whether a tournament's match has had all its games.
    pub fn has_had_all_sets(&self) -> bool {
        let is_last = |paired: &Paired| self.latest() >= usize::from(paired.sets);
        self.setup.paired.as_ref().is_some_and(is_last) && self.game().outcome().is_some()
    }

    /// What friends may agree on, and a tournament does not allow.
    pub(super) fn is_barred(&self, kind: RequestKind) -> bool {
        match kind {
            RequestKind::Undo | RequestKind::Hints | RequestKind::Rematch => {
                self.setup.paired.is_some()
            }
            RequestKind::NextGame => self.has_had_all_sets(),
            _ => false,
        }
    }

    fn decide_act(&self, seat: Side, number: usize, act: Act) -> Result<Option<Action>> {
        self.series_of(number)?;
        if self.is_barred(Request::from(act).kind()) {
            return Err(Code::NotNow.because(key!("live-barred")));
        }
        match act {
            Act::NextGame | Act::Rematch if number != self.latest() => return Ok(None),
            _ if number != self.latest() => {
                return Err(Code::GameOver.because(key!("service-later-game")));
            }
            Act::Undo { revision } if self.state.undo_asked() != Some(seat) => {
                self.check_revision(number, revision)?;
            }
            _ => {}
        }
        Ok(self.state.decide(seat, act.into())?)
    }
}
