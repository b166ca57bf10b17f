//! Who may change an event, and what follows from it: games that open, and results that enter themselves.

use std::collections::HashSet;

use mancala_core::{BySide, Game, Outcome, Side, Stage};
use mancala_words::key;

use super::view::pairings;
use super::{Admission, Change, Entering, Entry, Event, NewEvent, Opened, Order, Pairing, Terms};
use crate::error::{Code, Result};
use crate::limits::{LARGEST_EVENT, MOST_ACTIONS};
use crate::room::{Room, Setup, checked_name};
use crate::secret::{Hash, Random, RoomId};
use crate::tournament::{Entrant, Step, System, Tournament};

/// The rooms are stored in the entry's own transaction, which has to stay short.
const MOST_OPENED_AT_ONCE: usize = 100;

#[expect(missing_debug_implementations, reason = "names and codes must never reach a log")]
pub enum Command {
    Order {
        token: Hash,
        order: Order,
    },
    Join {
        token: Hash,
        request: Entering,
    },
    Leave {
        token: Hash,
    },
    /// Enters these results, and opens the games that are due.
    Referee(Vec<Ending>),
}

/// An entry, and what goes with it in the rooms.
#[derive(Debug, Default)]
pub struct Decision {
    pub entry: Entry,
    pub rooms: Vec<(RoomId, Setup)>,
    /// The seats that pass to another token.
    pub seats: Vec<(RoomId, Side, Hash)>,
}

/// How a paired room ended.
#[derive(Clone, Debug)]
pub struct Ending {
    room: RoomId,
    result: String,
    is_drawn: bool,
}

impl Ending {
    pub fn of(room: &Room) -> Option<Ending> {
        let series = room.as_match().series();
        let is_over = matches!(series.stage(), Stage::Over { .. }) || room.has_had_all_sets();
        is_over.then(|| {
            let outcomes = series.games().filter_map(Game::outcome);
            let sets: Vec<_> = outcomes.map(|it| result_of(it, series.best_of())).collect();
            let score = series.score();
            Ending { room: room.id, result: sets.join(" "), is_drawn: score.south == score.north }
        })
    }
}

/// The stores, where they say who won and are too many to be read as a count of sets.
fn result_of(Outcome { stores, winner, reason, .. }: Outcome, sets: u16) -> String {
    let BySide { south, north } = stores;
    let leader = Side::BOTH.into_iter().find(|&side| stores[side] > stores[!side]);
    match winner {
        _ if winner == leader && !reason.is_forfeit() && south + north > sets + 1 => {
            format!("{south}-{north}")
        }
        Some(Side::South) => "1-0".to_owned(),
        Some(Side::North) => "0-1".to_owned(),
        None => "1/2".to_owned(),
    }
}

fn checked(terms: Terms) -> Result<Change> {
    Setup::check_clock(terms.clock).map(|()| Change::Terms(terms))
}

impl Entry {
    /// An event's first.
    pub fn opening(request: NewEvent, keys: &Opened) -> Result<Entry> {
        let steps = Tournament::try_from(request.file)?.steps().to_vec();
        let open = Change::Open { token: Hash::of(&keys.token), code: Hash::of_typed(&keys.code) };
        Ok(Entry { steps, changes: vec![open, checked(request.terms)?] })
    }

    pub(super) fn bytes(&self) -> usize {
        self.steps.iter().flat_map(serde_json::to_vec).map(|json| json.len()).sum()
    }

    pub const fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.changes.is_empty()
    }
}

/// A decision in the making.
struct Draft<'a> {
    event: &'a Event,
    /// With the steps so far, once there are any.
    tournament: Option<Tournament>,
    decision: Decision,
    random: Random,
}

impl Event {
    pub fn decide(&self, command: &Command, random: Random) -> Result<Decision> {
        let mut draft =
            Draft { event: self, tournament: None, decision: Decision::default(), random };
        let most = match command {
            Command::Order { token, order } => {
                self.check_organiser(token)?;
                draft.obey(order.clone())?;
                // So that pupils cannot stop the organiser by filling the log.
                2 * MOST_ACTIONS
            }
            Command::Join { token, request } => {
                draft.admit(token, request).map(|()| MOST_ACTIONS)?
            }
            Command::Leave { token } => {
                draft.free(self.player_with(token)?);
                MOST_ACTIONS
            }
            Command::Referee(endings) => {
                draft.enter_results(endings);
                draft.open_games();
                u64::MAX
            }
        };
        let added = draft.decision.entry.bytes();
        let is_too_large = most < u64::MAX && added > 0 && self.bytes + added > 2 * LARGEST_EVENT;
        if self.seq >= most || is_too_large {
            return Err(Code::TooManyActions.because(key!("live-too-many-changes")));
        }
        Ok(draft.decision)
    }

    fn pairing_at(&self, round: usize, board: usize) -> Result<Pairing> {
        let view = self.view();
        let mut boards = view.rounds.iter().flat_map(pairings);
        let found = boards.find(|(pairing, it)| (pairing.round, it.board) == (round, board));
        found.map(|it| it.0).ok_or_else(|| Code::NotNow.because(key!("live-no-such-board")))
    }
}

impl Draft<'_> {
    fn change(&mut self, change: Change) {
        self.decision.entry.changes.push(change);
    }

    fn take(&mut self, step: Step) -> Result<&Tournament> {
        let tournament = self.tournament.get_or_insert_with(|| self.event.tournament().clone());
        tournament.take(step)?;
        self.decision.entry.steps.extend(tournament.steps().last().cloned());
        Ok(tournament)
    }

    fn obey(&mut self, order: Order) -> Result<()> {
        let event = self.event;
        match order {
            Order::Step { step, after } => {
                if after.is_some_and(|after| after != event.tournament().steps().len()) {
                    return Err(Code::StaleRevision.because(key!("live-changed-meanwhile")));
                }
                self.take_organisers(step)?;
            }
            Order::Terms { terms } => self.change(checked(terms)?),
            Order::Wood { round, board } => {
                let pairing = event.pairing_at(round, board)?;
                self.void(|game| game.pairing == pairing);
                self.change(Change::Wood(pairing));
            }
            Order::Screens { round, board } => {
                let pairing = event.pairing_at(round, board)?;
                self.void(|game| game.pairing == pairing && game.result.is_some());
                self.change(Change::Screens(pairing));
            }
            Order::Free { player } => self.free(player),
        }
        Ok(())
    }

    /// An undo can take away players, whose numbers others may then get, and the rules of games that have begun.
    fn take_organisers(&mut self, step: Step) -> Result<()> {
        let (event, before, after) = (self.event, self.event.view(), self.take(step)?.view());
        let (old, new, players) = (&before.settings, &after.settings, after.players.len());
        let is_another_game = (&old.rules, old.sets) != (&new.rules, new.sets);
        self.void(|game| is_another_game || game.pairing.south.max(game.pairing.north) > players);
        for (&player, _) in event.pupils.range(players + 1..) {
            self.free(player);
        }
        Ok(())
    }

    fn void(&mut self, is_void: impl Fn(&super::Game) -> bool) {
        let games = self.event.counted_games().filter(|game| is_void(game));
        self.decision.entry.changes.extend(games.map(|game| Change::Void { room: game.room }));
    }

    fn admit(&mut self, token: &Hash, request: &Entering) -> Result<()> {
        let event = self.event;
        event.check_code(&request.code)?;
        let key = request.key.as_deref().filter(|key| !key.is_empty()).map(Hash::of);
        let retried = event.pupils.iter().find(|(_, pupil)| key.is_some() && pupil.key == key);
        let player = match (retried, request.player, event.terms.admission) {
            (Some((&player, _)), ..) => player,
            (_, _, Admission::Closed) => return Err(Code::NotNow.because(key!("live-closed"))),
            (_, Some(player), _) if event.pupils.contains_key(&player) => {
                return Err(Code::InviteUsed.because(key!("live-name-taken")));
            }
            (_, Some(player), _)
                if event.view().players.iter().any(|it| it.id == player && !it.left) =>
            {
                player
            }
            (_, None, Admission::Anyone) => {
                let name = checked_name(request.name.as_deref())?;
                self.take(Step::Add {
                    players: vec![Entrant { name, group: None, rating: None }],
                })?;
                event.player_count() + 1
            }
            _ => return Err(Code::NotNow.because(key!("live-not-on-list"))),
        };
        self.change(Change::Join { player, token: token.clone(), key });
        self.reseat(player, token);
        Ok(())
    }

    fn free(&mut self, player: usize) {
        self.change(Change::Free { player });
        self.reseat(player, &Hash::of(&self.random.secret()));
    }

    fn reseat(&mut self, player: usize, token: &Hash) {
        let games = self.event.counted_games().filter(|game| game.result.is_none());
        let seats =
            games.filter_map(|it| Some((it.room, it.pairing.side_of(player)?, token.clone())));
        self.decision.seats.extend(seats);
    }

    /// A game ends once, so a result that the organiser takes back stays out. One by hand is never replaced.
    fn enter_results(&mut self, endings: &[Ending]) {
        let (event, view) = (self.event, self.event.view());
        for Ending { room, result, is_drawn } in endings.iter().cloned() {
            let awaited = event.counted_games().rfind(|it| it.room == room && it.result.is_none());
            let Some(&super::Game { pairing, .. }) = awaited else { continue };
            self.change(Change::End { room, result: result.clone() });
            let mut boards = view.rounds.get(pairing.round - 1).into_iter().flat_map(pairings);
            let open = boards.find(|(it, board)| *it == pairing && board.result.is_none());
            let Some((_, board)) = open else { continue };
            if is_drawn && view.settings.system == System::KnockOut {
                self.change(Change::Void { room });
            } else {
                let (round, board, result) = (pairing.round, board.board, Some(result));
                // The organiser is shown a result that is refused, beside its board.
                let _ = self.take(Step::Result { round, board, result });
            }
        }
    }

    fn open_games(&mut self) {
        let (event, view) = (self.event, self.event.view());
        let begun: HashSet<_> = event.counted_games().map(|game| game.pairing).collect();
        let due = view.rounds.last().into_iter().flat_map(pairings).filter(|(pairing, board)| {
            board.result.is_none() && !begun.contains(pairing) && !event.on_wood.contains(pairing)
        });
        let seated = due.filter_map(|(pairing, _)| {
            let seat =
                |id: usize| Some((&view.players[id - 1].label, &event.pupils.get(&id)?.token));
            Some((pairing, BySide { south: seat(pairing.south)?, north: seat(pairing.north)? }))
        });
        for (pairing, seats) in seated.take(MOST_OPENED_AT_ONCE) {
            // Those who draw in a knock-out take turns to start.
            let played =
                event.games.iter().filter(|it| it.pairing == pairing && it.result.is_some());
            let is_reversed = view.settings.system == System::KnockOut && played.count() % 2 == 1;
            let start = mancala_core::Position::start(event.tournament().rules());
            let start = if is_reversed { start.with_mover(Side::North) } else { start };
            let room = self.random.room_id();
            let setup = Setup::paired(start, view.settings.sets as u16, event.terms.clock, seats);
            self.change(Change::Begin { room, pairing });
            self.decision.rooms.push((room, setup));
        }
    }
}
