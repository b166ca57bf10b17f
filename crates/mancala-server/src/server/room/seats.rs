//! Who may move for a side, and how they come by that right.

use mancala_core::{BySide, Side};

use super::action::{Action, Setup};
use crate::server::error::{Code, Result};
use crate::server::secret::Hash;

/// The devices that can hold one seat. A further one pushes out the oldest.
const MOST_TOKENS: usize = 8;

/// A way into a seat, which serves once.
#[derive(Clone, Debug)]
struct Ticket {
    side: Side,
    secrets: Vec<Hash>,
    expires: Option<i64>,
    is_used: bool,
    /// The key of the request that used it.
    key: Option<Hash>,
}

#[derive(Clone, Debug)]
pub struct Seats {
    pub names: BySide<String>,
    tokens: BySide<Vec<Hash>>,
    /// In a game against a friend, the first is North's invite.
    tickets: Vec<Ticket>,
    is_listed: bool,
}

/// A request for a seat.
#[derive(Clone, Debug)]
pub struct Joiner {
    pub invite: Option<Hash>,
    pub name: String,
    pub key: Option<Hash>,
    /// The token to give.
    pub token: Hash,
}

impl Seats {
    pub fn new(setup: &Setup) -> Seats {
        let invite = setup.invite.iter().map(|invite| Ticket {
            side: Side::North,
            secrets: [invite].into_iter().chain(&setup.code).cloned().collect(),
            expires: None,
            is_used: false,
            key: None,
        });
        Seats {
            names: BySide { south: setup.south.clone(), north: setup.north.clone() },
            tokens: BySide { south: vec![setup.token.clone()], north: Vec::new() },
            tickets: invite.collect(),
            is_listed: setup.listed,
        }
    }

    pub fn holder(&self, token: &Hash) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.tokens[side].contains(token))
    }

    pub fn is_waiting(&self) -> bool {
        self.tokens.north.is_empty()
            && self.tickets.first().is_some_and(|ticket| ticket.side == Side::North)
    }

    pub fn admit(&self, joiner: &Joiner, now: i64) -> Result<Action> {
        let index = match &joiner.invite {
            Some(secret) => self.tickets.iter().position(|ticket| ticket.secrets.contains(secret)),
            None => self.is_listed.then_some(0),
        };
        let index =
            index.ok_or_else(|| Code::WrongInvite.because("that is not this game's invite"))?;
        let ticket = &self.tickets[index];
        if ticket.is_used && (ticket.key.is_none() || ticket.key != joiner.key) {
            return Err(Code::InviteUsed.because("somebody has already taken that seat"));
        }
        if ticket.expires.is_some_and(|expires| now >= expires) {
            return Err(Code::WrongInvite
                .because("that link has expired; make a new one on the other device"));
        }
        let Joiner { name, key, token, .. } = joiner.clone();
        Ok(Action::Join { ticket: index, name, token, key })
    }

    /// Uses a ticket, and returns its side if there is such a ticket.
    pub fn join(
        &mut self,
        ticket: usize,
        name: &str,
        token: Hash,
        key: Option<Hash>,
    ) -> Option<Side> {
        let ticket = self.tickets.get_mut(ticket)?;
        (ticket.is_used, ticket.key) = (true, key);
        let tokens = &mut self.tokens[ticket.side];
        if tokens.is_empty() {
            name.clone_into(&mut self.names[ticket.side]);
        }
        tokens.push(token);
        tokens.drain(..tokens.len().saturating_sub(MOST_TOKENS));
        Some(ticket.side)
    }

    pub fn add_ticket(&mut self, side: Side, invite: Hash, expires: i64) {
        let (secrets, expires) = (vec![invite], Some(expires));
        self.tickets.push(Ticket { side, secrets, expires, is_used: false, key: None });
    }
}
