//! Finds what a loss comes from, by setting the line of a move beside that of a better one.

use mancala_core::{BySide, Leftovers, Move, Place, Position, Side};

use super::line::Turn;
use crate::coach::threats::threats;
use crate::coach::{Strategy, ThreatKind};

/// A loss that takes more turns of each player than this to show is a slow one.
const SOON: usize = 8;
/// The same for a loss in the final sweep, for which stones are kept from further off.
const SWEEP_IN_SIGHT: usize = 12;

/// What a turn wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// Stones captured.
    Capture,
    /// Stones sown into the store, with extra moves or an avalanche.
    Store,
    /// A tuzdik.
    Tuzdik,
    /// The better side, under the pie rule.
    Swap,
}

impl Gain {
    fn of(self, turn: &Turn) -> i32 {
        match self {
            Gain::Capture => turn.captured.into(),
            Gain::Store => turn.stored.into(),
            Gain::Tuzdik => turn.wins_tuzdik.into(),
            Gain::Swap => (turn.moves == [Move::Swap]).into(),
        }
    }

    fn total(self, turns: &[Turn], side: Side) -> i32 {
        turns.iter().filter(|turn| turn.side == side).map(|turn| self.of(turn)).sum()
    }

    /// By how much `side` gains more in `turns` than in `others`, and the turn that stands out most.
    fn surplus(self, side: Side, turns: &[Turn], others: &[Turn]) -> Option<(i32, usize)> {
        let excess = |at: usize| self.of(&turns[at]) - others.get(at).map_or(0, |it| self.of(it));
        let is_gain = |at: usize| {
            let (turn, usual) = (&turns[at], others.get(at).map_or(0, |it| it.extra_moves));
            self != Gain::Store || turn.extra_moves > usual || (turn.has_relay && excess(at) > 1)
        };
        // A capture that the other line offers too, and only declines, does not tell them apart.
        let is_offered = |at: usize| {
            let offers = |other: &Turn| {
                let all = threats(&other.before, side);
                all.iter()
                    .any(|it| it.kind != ThreatKind::LongTurn && it.stones >= turns[at].captured)
            };
            self == Gain::Capture && at > 0 && others.get(at).is_some_and(offers)
        };
        let own = (0..turns.len().min(2 * SOON)).rev().filter(|&at| turns[at].side == side);
        let telling = own.filter(|&at| excess(at) > 0 && is_gain(at) && !is_offered(at));
        let at = telling.max_by_key(|&at| excess(at))?;
        let surplus = self.total(turns, side) - self.total(others, side);
        if surplus > 0 { Some((surplus, at)) } else { None }
    }
}

/// Where a loss comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The opponent's gain in this turn of the played line.
    Allows(Gain, usize),
    /// The mover's gain in this turn of the better line.
    Misses(Gain, usize),
    /// The final sweep.
    Sweep,
    /// The move was a swap.
    WrongSide,
    /// No one gain.
    Slow,
}

/// Two lines from one position, each of the same number of turns unless its game is over.
pub(super) struct Contrast<'a> {
    pub side: Side,
    pub played: &'a [Turn],
    pub better: &'a [Turn],
}

/// A line has at least the turn that begins it.
fn last(turns: &[Turn]) -> &Turn {
    &turns[turns.len() - 1]
}

fn swept(turns: &[Turn]) -> BySide<u16> {
    last(turns).swept.unwrap_or(BySide::from_fn(|_| 0))
}

impl Contrast<'_> {
    /// How much better the mover's store stands after the better line.
    pub fn gap(&self) -> i32 {
        last(self.better).after.lead(self.side) - last(self.played).after.lead(self.side)
    }

    pub fn is_over(&self) -> bool {
        last(self.played).after.is_over() && last(self.better).after.is_over()
    }

    /// Stores that have had the final sweep say nothing beside stores that have not.
    pub fn is_fair(&self) -> bool {
        self.is_over() || (last(self.played).swept.is_none() && last(self.better).swept.is_none())
    }

    /// Whether the board shows a loss of this many stones. A tuzdik is worth as many.
    pub fn shows(&self, stones: i32) -> bool {
        let tuzdiks =
            |turns| Gain::Tuzdik.total(turns, self.side) - Gain::Tuzdik.total(turns, !self.side);
        self.gap() + stones * (tuzdiks(self.better) - tuzdiks(self.played)) >= stones
    }

    fn gains(&self, gain: Gain) -> impl Iterator<Item = (i32, Cause)> {
        let missed = gain.surplus(self.side, self.better, self.played);
        let allowed = gain.surplus(!self.side, self.played, self.better);
        let missed = missed.map(|(stones, at)| (stones, Cause::Misses(gain, at)));
        missed.into_iter().chain(allowed.map(|(stones, at)| (stones, Cause::Allows(gain, at))))
    }

    fn rounds(&self) -> usize {
        self.played.len().min(self.better.len()).div_ceil(2)
    }

    /// Whether the loss has no cause that a player could see coming. A long race to the final sweep
    /// has none, though it has an idea.
    pub fn is_slow(&self, cause: Cause) -> bool {
        cause == Cause::Slow || (cause == Cause::Sweep && self.rounds() > SWEEP_IN_SIGHT)
    }

    /// The biggest source of a loss that shows, if it, and the one gain that is told of it, make up a
    /// third of the loss or more.
    pub fn cause(&self, loss: i32) -> Cause {
        if self.played[0].moves == [Move::Swap] {
            return Cause::WrongSide;
        }
        let rounds = self.rounds();
        if let Some((_, cause)) = self.gains(Gain::Swap).chain(self.gains(Gain::Tuzdik)).last()
            && rounds <= SOON
        {
            return cause;
        }
        let mut sources = Vec::new();
        if self.is_over() {
            let lead =
                |swept: BySide<u16>| i32::from(swept[self.side]) - i32::from(swept[!self.side]);
            sources.push((lead(swept(self.better)) - lead(swept(self.played)), Cause::Sweep));
        }
        if rounds <= SOON {
            sources.extend(self.gains(Gain::Store).chain(self.gains(Gain::Capture)));
        }
        let is_enough = |stones: i32| stones > 0 && 3 * stones >= self.gap().min(loss);
        sources.retain(|&(stones, cause)| {
            is_enough(stones) && (cause == Cause::Sweep || is_enough(self.stones(cause).into()))
        });
        sources
            .into_iter()
            .max_by_key(|&(stones, _)| stones)
            .map_or(Cause::Slow, |(_, cause)| cause)
    }

    /// The idea that would have saved the loss, in the position where the lines begin.
    pub fn idea(&self, cause: Cause, start: &Position) -> Option<Strategy> {
        use Strategy::{
            BonusTurn, Capture, Chain, Deny, Disrupt, Evade, Finish, Hoard, PrepareCapture, Relay,
            Swap, Tuzdik,
        };
        let rules = start.rules();
        let ideas: &[Strategy] = match cause {
            Cause::Slow => &[],
            Cause::WrongSide | Cause::Allows(Gain::Swap, _) | Cause::Misses(Gain::Swap, _) => {
                &[Swap]
            }
            Cause::Sweep if rules.leftovers() == Leftovers::Owner => &[Hoard, Finish],
            Cause::Sweep => &[Finish],
            Cause::Allows(gain, 1) if self.was_threatened(gain, start) => {
                if gain == Gain::Store || self.spoils_the_reply(start) {
                    &[Disrupt]
                } else {
                    &[Evade, Disrupt]
                }
            }
            Cause::Allows(..) => &[Deny, Disrupt],
            Cause::Misses(Gain::Tuzdik, _) => &[Tuzdik],
            Cause::Misses(Gain::Capture, 0) => &[Capture],
            Cause::Misses(Gain::Capture, _) => &[PrepareCapture],
            Cause::Misses(Gain::Store, at) => match self.better[at].extra_moves {
                0 => &[Relay],
                1 => &[BonusTurn],
                _ => &[Chain],
            },
        };
        ideas.iter().copied().find(|idea| idea.suits(rules))
    }

    /// Whether the opponent's reply, or most of it, was a threat before the move.
    fn was_threatened(&self, gain: Gain, start: &Position) -> bool {
        let answer = &self.played[1];
        let reply = || answer.moves.iter().filter_map(|mv| mv.pit());
        if gain == Gain::Store {
            let first =
                reply().next().and_then(|pit| start.with_mover(!self.side).preview(pit).ok());
            return first.is_some_and(|first| first.extra_move);
        }
        threats(start, !self.side).iter().any(|threat| {
            threat.moves.iter().copied().eq(reply()) && 2 * threat.stones >= answer.captured
        })
    }

    /// Whether the better turn adds to the pit that the reply is played from, rather than moving the
    /// stones that it takes.
    fn spoils_the_reply(&self, start: &Position) -> bool {
        let Some(pit) = self.played[1].moves[0].pit() else { return false };
        let stones = |position: &Position| position.board().stones(Place::Pit(!self.side, pit));
        let mut targets = threats(start, !self.side).into_iter().flat_map(|it| it.targets);
        stones(&self.better[0].after) > stones(start)
            && !targets.any(|target| self.better[0].moves.contains(&target.into()))
    }

    /// The stones that a cause turns on.
    pub fn stones(&self, cause: Cause) -> u16 {
        match cause {
            Cause::Allows(gain, at) => gain.of(&self.played[at]) as u16,
            Cause::Misses(gain, at) => gain.of(&self.better[at]) as u16,
            _ => swept(self.better)[self.side],
        }
    }
}
