//! Who may move for a side, and how they come by that right.

use mancala_core::{BySide, Side};
use mancala_words::key;
use serde::Serialize;
use utoipa::ToSchema;

use super::Setup;
use crate::error::{Code, Result};
use crate::limits::RETRY_TIME;
use crate::protocol::Join;
use crate::secret::Hash;

/// The devices that can hold one seat. A further one pushes out the oldest.
const MOST_TOKENS: usize = 8;

/// A way into a seat, which serves once.
#[derive(Clone, Debug)]
struct Ticket {
    side: Side,
    secrets: Vec<Hash>,
    expires: Option<i64>,
    used: Option<Use>,
}

/// The request that first used a ticket.
#[derive(Clone, Debug)]
struct Use {
    key: Option<Hash>,
    at: i64,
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

/// What an invite leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Vacancy {
    /// The side that it plays.
    seat: Side,
    /// Whether it carries a player's own seat to another device, and so is no invitation.
    carried: bool,
}

impl Joiner {
    pub fn new(request: &Join, token: &str) -> Result<Joiner> {
        Ok(Joiner {
            invite: request.invite.as_deref().map(Hash::of_typed),
            name: super::checked_name(request.name.as_deref())?,
            key: request.key.as_deref().filter(|key| !key.is_empty()).map(Hash::of),
            token: Hash::of(token),
        })
    }
}

impl Seats {
    pub fn new(setup: &Setup) -> Seats {
        let invite = setup.invite.iter().map(|invite| Ticket {
            side: Side::North,
            secrets: [invite].into_iter().chain(&setup.code).cloned().collect(),
            expires: None,
            used: None,
        });
        let mut tokens = BySide::<Vec<Hash>>::default();
        tokens[setup.first_seat()].push(setup.token.clone());
        tokens.north.extend(setup.paired.as_ref().map(|paired| paired.token.clone()));
        Seats {
            names: BySide { south: setup.south.clone(), north: setup.north.clone() },
            tokens,
            tickets: invite.collect(),
            is_listed: setup.listed,
        }
    }

    pub fn holder(&self, token: &Hash) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.tokens[side].contains(token))
    }

    /// The index of the ticket that admits this joiner.
    pub fn ticket_for(&self, joiner: &Joiner, now: i64, has_acted: BySide<bool>) -> Result<usize> {
        let index = match &joiner.invite {
            Some(secret) => self.tickets.iter().position(|ticket| ticket.secrets.contains(secret)),
            None => self.is_listed.then_some(0),
        };
        let found = index.and_then(|index| Some((index, self.tickets.get(index)?)));
        let (index, ticket) =
            found.ok_or_else(|| Code::WrongInvite.because(key!("service-wrong-invite")))?;
        let is_a_retry = |first: &Use| {
            // A listed seat needs no invite, so a key that another server had seen would be enough.
            let is_too_late = self.is_listed
                && index == 0
                && (has_acted[ticket.side] || now - first.at >= RETRY_TIME.as_millis() as i64);
            first.key.is_some() && first.key == joiner.key && !is_too_late
        };
        if ticket.used.as_ref().is_some_and(|first| !is_a_retry(first)) {
            return Err(Code::InviteUsed.because(if ticket.expires.is_some() {
                key!("service-transfer-used")
            } else {
                key!("service-seat-taken")
            }));
        }
        if ticket.expires.is_some_and(|expires| now >= expires) {
            return Err(Code::WrongInvite.because(key!("service-transfer-expired")));
        }
        Ok(index)
    }

    pub fn vacancy(&self, ticket: usize) -> Vacancy {
        let Ticket { side, expires, .. } = self.tickets[ticket];
        Vacancy { seat: side, carried: expires.is_some() }
    }

    /// Uses a ticket, and returns its side if there is such a ticket.
    pub fn join(
        &mut self,
        ticket: usize,
        name: &str,
        token: &Hash,
        key: Option<&Hash>,
        now: i64,
    ) -> Option<Side> {
        let ticket = self.tickets.get_mut(ticket)?;
        ticket.used.get_or_insert(Use { key: key.cloned(), at: now });
        let tokens = &mut self.tokens[ticket.side];
        if tokens.is_empty() {
            name.clone_into(&mut self.names[ticket.side]);
        }
        tokens.push(token.clone());
        tokens.drain(..tokens.len().saturating_sub(MOST_TOKENS));
        Some(ticket.side)
    }

    pub fn reseat(&mut self, side: Side, token: &Hash) {
        self.tokens[side] = vec![token.clone()];
        self.tickets.retain(|ticket| ticket.side != side);
    }

    pub fn add_ticket(&mut self, side: Side, invite: Hash, expires: i64) {
        let (secrets, expires) = (vec![invite], Some(expires));
        self.tickets.push(Ticket { side, secrets, expires, used: None });
    }
}
