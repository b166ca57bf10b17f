//! A module for each game, which answers for it: how it sows, captures and ends. Other crates put
//! their questions to [`Rules`](crate::Rules), and the game's module answers.
//!
//! This module is for the sibling crates, and is not part of the promised interface.

mod avalanche;
mod bestemshe;
pub(crate) mod kalah;
pub(crate) mod mangala;
mod options;
pub(crate) mod oware;
mod sowing;
pub(crate) mod toguz;
mod variant;

pub(crate) use options::Options;
pub use options::{Capture, Ending, Leftovers};
pub(crate) use sowing::Sowing;
pub use variant::Variant;

use crate::{Board, Pit, Place, Reason, Side};

/// All that differs between the games.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    /// The preset's name.
    pub name: &'static str,
    /// The other names that are read as it.
    pub other_names: &'static [&'static str],
    /// Whether the options `pits`, `capture`, `leftovers` and `end` apply.
    pub has_house_rules: bool,
    pub family: Family,
    pub sows_store: bool,
    pub sowing: SowingRule,
    pub has_tuzdik: bool,
    pub next_starter: NextStarter,
    pub captures_across: Option<CaptureRule>,
    pub notation: Notation,
    pub usual: Options,
    /// Whether the game is over with this side to move, why, and who gets the stones that are left.
    pub end: fn(&Board, Side, Options) -> Option<(Reason, Leftovers)>,
}

/// How a sowing differs from dropping one stone in each place that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SowingRule {
    Plain,
    /// The first stone goes back into its own pit, unless it is alone.
    LeavesFirstStone,
    /// A lap passes over the pit that was picked up.
    SkipsOrigin,
    /// A last stone that lands among others picks them up and sows on.
    Relays,
}

/// Who starts the next game of a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextStarter {
    Winner,
    Loser,
}

/// Games that end alike, and so share a search and a kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Play goes on to an empty row, and the pits alone decide what is still to be gained.
    Kalah,
    /// A race to the majority, in which an empty row must be fed.
    Oware,
    /// A race to the majority, which also ends when the mover's row is empty.
    Toguz,
}

/// A rule by which a last stone captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureRule {
    /// It lands in an empty pit of the mover. [`Capture`] says what it takes.
    EmptyPit,
    /// It makes an opponent's pit even.
    EvenPit,
    /// It makes 2 or 3 in an opponent's pit, and takes such pits before it too.
    TwosAndThrees,
}

/// How a game's players write its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The pit's number.
    Numbers,
    /// `A` to `F` for South and `a` to `f` for North, as in Oware Game Notation.
    Letters,
    /// The pit played and the pit where the sowing ends, as in `76(10)` and `68X`.
    FromTo,
}

impl Notation {
    /// What a pit goes by: its letter or its number.
    pub fn pit(self, side: Side, pit: Pit) -> String {
        match self {
            Notation::Letters => letter(side, pit).to_string(),
            Notation::Numbers | Notation::FromTo => pit.to_string(),
        }
    }

    /// A move with no mark for what it takes: `3`, `C` or `76`.
    pub fn sowing(self, side: Side, pit: Pit, landing: Option<Pit>) -> String {
        match (self, landing) {
            (Notation::FromTo, Some(landing)) => format!("{pit}{landing}"),
            _ => self.pit(side, pit),
        }
    }
}

/// The letter of a pit: `A` onwards for South, and `a` onwards for North.
pub fn letter(side: Side, pit: Pit) -> char {
    let first = if side == Side::South { b'A' } else { b'a' };
    char::from(first + pit.index() as u8)
}

impl Facts {
    #[inline]
    pub fn capture_rule(&self, own: Capture, mover: Side, landing: Place) -> Option<CaptureRule> {
        match landing {
            Place::Pit(side, _) if side != mover => self.captures_across,
            Place::Pit(..) if own != Capture::None => Some(CaptureRule::EmptyPit),
            _ => None,
        }
    }

    /// The place after `place` on the mover's way round rows of so many pits.
    #[inline]
    pub fn next_place(&self, pits: u8, mover: Side, place: Place) -> Place {
        match place {
            Place::Pit(side, pit) if pit.number() < pits => {
                Place::Pit(side, Pit::at(pit.index() + 1))
            }
            Place::Pit(side, _) if side == mover && self.sows_store => Place::Store(side),
            Place::Pit(side, _) | Place::Store(side) => Place::Pit(!side, Pit::at(0)),
        }
    }
}
