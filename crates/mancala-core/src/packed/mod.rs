//! The board that the engine searches: a row is a `u64` with a byte for each pit, and a sowing is a
//! table lookup and two additions. A property test holds it equal to the stone-by-stone rules.
//!
//! This module is for the sibling crates, and is not part of the promised interface.

mod playout;
pub mod relays;
pub mod wide;

use std::hint::select_unpredictable;

pub use playout::Playout;

use crate::games::{CaptureRule, Family};
use crate::{Capture, Ending, Leftovers, Pit, Place, Position, Rules, Side};

/// The most pits that a packed row holds.
pub const MAX_PITS: usize = 8;
/// The most stones that packed rows hold together.
pub const MAX_STONES: u32 = 255;

const ONES: u64 = 0x0101_0101_0101_0101;

/// The pits as the mover sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rows {
    /// The mover's row, with pit 1 in the lowest byte.
    pub own: u64,
    /// The opponent's row.
    pub other: u64,
}

impl Rows {
    /// Packs a position as this side sees it, if it fits.
    pub fn of(position: &Position, side: Side) -> Option<Rows> {
        let board = position.board();
        let fits = board.row(side).len() <= MAX_PITS && board.in_pits() <= MAX_STONES;
        fits.then(|| Rows { own: pack(board.row(side)), other: pack(board.row(!side)) })
    }

    /// The pits as the opponent sees them.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Rows {
        Rows { own: self.other, other: self.own }
    }
}

/// Packs a row that fits.
pub fn pack(row: &[u16]) -> u64 {
    row.iter().rev().fold(0, |packed, &stones| packed << 8 | u64::from(stones))
}

/// Each byte becomes the sum of itself and the bytes below it.
#[inline]
pub const fn prefix_sums(row: u64) -> u64 {
    row.wrapping_mul(ONES)
}

/// The stones in a row.
#[inline]
pub const fn total(row: u64) -> u32 {
    (prefix_sums(row) >> 56) as u32
}

/// A bit for each pit that holds stones.
#[inline]
pub const fn occupied(row: u64) -> u32 {
    const LOW: u64 = 0x7F * ONES;
    let tops = (((row & LOW) + LOW) | row) & !LOW;
    ((tops >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}

/// What a move does, before any ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sown {
    /// The rows, still as the player who moved sees them.
    pub rows: Rows,
    /// The stones added to that player's store.
    pub gain: u32,
    /// Whether that player moves again.
    pub again: bool,
}

/// One sowing from a given place with a given number of stones.
#[derive(Clone, Copy, Debug, Default)]
struct Sowing {
    own: u64,
    other: u64,
    /// The byte of the mover's row where the last stone falls, if it falls there.
    own_landing: u64,
    /// The byte of the opponent's row that faces that pit, or in which the last stone falls.
    other_byte: u64,
    stored: u8,
    /// The landing place: the mover's pits from 0, the opponent's from `MAX_PITS`, then the store.
    last: u8,
}

const STORE: u8 = 2 * MAX_PITS as u8;

/// Plays moves on packed rows under one rule set.
#[derive(Clone, Debug)]
pub struct Sower {
    rules: Rules,
    // The facts that every move asks for.
    relays: bool,
    must_feed: bool,
    captures_across: Option<CaptureRule>,
    opposite_capture: OppositeCapture,
    /// By the place that is lifted, numbered as [`Sowing::last`], and by its stones.
    sowings: Box<[[Sowing; 256]; 2 * MAX_PITS]>,
}

impl Sower {
    /// The sower for these rules, if their rows fit and [`wide`] does not play them.
    pub fn new(rules: Rules) -> Option<Sower> {
        let pits = usize::from(rules.pits());
        if pits > MAX_PITS || wide::Sower::serves(rules) {
            return None;
        }
        let mut sowings = vec![[Sowing::default(); 256]; 2 * MAX_PITS];
        for index in 0..pits {
            for (side, first) in [(Side::South, 0), (Side::North, MAX_PITS)] {
                tabulate(rules, Place::Pit(side, Pit::at(index)), &mut sowings[first + index]);
            }
        }
        let facts = rules.facts();
        Some(Sower {
            rules,
            relays: rules.relays(),
            must_feed: facts.family == Family::Oware,
            captures_across: facts.captures_across,
            opposite_capture: OppositeCapture::new(rules),
            sowings: sowings.into_boxed_slice().try_into().ok()?,
        })
    }

    /// The rules that it plays by.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// A bit for each pit that the mover may pick up.
    #[inline]
    pub fn legal(&self, rows: Rows) -> u32 {
        if rows.other != 0 || !self.must_feed { occupied(rows.own) } else { self.feeding(rows) }
    }

    #[cold]
    fn feeding(&self, rows: Rows) -> u32 {
        let reaches = |pit: usize| self.sowing(pit, (rows.own >> (8 * pit)) as u8).other != 0;
        (0..MAX_PITS).filter(|&pit| reaches(pit)).fold(0, |bits, pit| bits | 1 << pit)
    }

    /// If the pits end the game, the mover's share of the stones in them less the opponent's.
    /// Endings that depend on the stores or on the past are not seen here.
    #[inline]
    pub fn ending(&self, rows: Rows) -> Option<i32> {
        if rows.own != 0 && rows.other != 0 { None } else { self.ending_by_an_empty_row(rows) }
    }

    #[inline(never)]
    fn ending_by_an_empty_row(&self, rows: Rows) -> Option<i32> {
        if (self.must_feed || self.rules.ending() == Ending::Mover) && self.legal(rows) != 0 {
            return None;
        }
        let lead = total(rows.own) as i32 - total(rows.other) as i32;
        Some(match self.rules.leftovers() {
            Leftovers::Owner => lead,
            Leftovers::Finisher => -lead,
            Leftovers::Discard => 0,
        })
    }

    #[inline]
    fn sowing(&self, place: usize, stones: u8) -> &Sowing {
        &self.sowings[place % (2 * MAX_PITS)][usize::from(stones)]
    }

    /// Plays a legal pit, counted from 0.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "this is the search's innermost step")]
    pub fn play(&self, rows: Rows, pit: usize) -> Sown {
        let shift = 8 * (pit % MAX_PITS);
        let mut sowing = self.sowing(pit, (rows.own >> shift) as u8);
        let mut own = (rows.own & !(0xFF << shift)) + sowing.own;
        let mut other = rows.other + sowing.other;
        let mut gain = u32::from(sowing.stored);
        while self.relays
            && let (own_byte, other_byte) = sowing.landing_bytes()
            && let stones @ 2.. = total(own & own_byte | other & other_byte)
        {
            sowing = self.sowing(usize::from(sowing.last), stones as u8);
            own = (own & !own_byte) + sowing.own;
            other = (other & !other_byte) + sowing.other;
            gain += u32::from(sowing.stored);
        }
        let (own_taken, mut other_taken) =
            self.opposite_capture.taken(own & sowing.own_landing, other & sowing.other_byte);
        if let Some(rule) = self.captures_across {
            other_taken |= captured_across(rule, other, sowing.landing_bytes().1);
        }
        Sown {
            rows: Rows { own: own - own_taken, other: other - other_taken },
            gain: gain + total(own_taken + other_taken),
            again: sowing.last == STORE,
        }
    }
}

/// A [`Capture`] as masks, since no processor can predict a branch on a capture.
#[derive(Clone, Copy, Debug)]
struct OppositeCapture {
    /// Any of these bits in the landing pit rules a capture out.
    forbidden: u64,
    /// Not zero if the facing pit may be empty.
    allowance: u64,
    /// All bits if the last stone is taken too.
    own_share: u64,
}

impl OppositeCapture {
    fn new(rules: Rules) -> OppositeCapture {
        let only_across = rules.facts().captures_across == Some(CaptureRule::TwosAndThrees);
        let capture = if only_across { Capture::None } else { rules.capture() };
        OppositeCapture {
            forbidden: if capture == Capture::None { u64::MAX } else { !ONES },
            allowance: u64::from(capture == Capture::Empty),
            own_share: if capture == Capture::Opposite { 0 } else { u64::MAX },
        }
    }

    /// What is taken of the landing pit and of the one that faces it.
    #[inline]
    fn taken(self, landing: u64, facing: u64) -> (u64, u64) {
        let landing = select_unpredictable(landing & self.forbidden == 0, landing, 0);
        let own = select_unpredictable(facing | self.allowance != 0, landing & self.own_share, 0);
        (own, select_unpredictable(landing != 0, facing, 0))
    }
}

impl Sowing {
    /// The byte of each row in which the last stone falls; at most one is set.
    #[inline]
    const fn landing_bytes(&self) -> (u64, u64) {
        (self.own_landing, if self.own_landing == 0 { self.other_byte } else { 0 })
    }
}

/// What a last stone in this byte of the opponent's row takes from it.
#[inline]
fn captured_across(rule: CaptureRule, row: u64, byte: u64) -> u64 {
    if rule == CaptureRule::TwosAndThrees {
        twos_and_threes(row, byte)
    } else if rule == CaptureRule::EvenPit && row & byte & ONES == 0 {
        row & byte
    } else {
        0
    }
}

#[inline]
fn twos_and_threes(row: u64, mut byte: u64) -> u64 {
    let mut taken = 0;
    while byte != 0 && row & byte & !ONES == (2 * ONES) & byte {
        taken |= row & byte;
        byte >>= 8;
    }
    if taken == row { 0 } else { taken }
}

/// Fills in the sowings from one place by walking South's way round the board.
fn tabulate(rules: Rules, origin: Place, sowings: &mut [Sowing; 256]) {
    let byte = |index: usize| 0xFF_u64 << (8 * index);
    let drop_at = |place: Place, sown: Sowing| {
        let sown = Sowing { own_landing: 0, other_byte: 0, ..sown };
        match place {
            Place::Store(_) => Sowing { stored: sown.stored + 1, last: STORE, ..sown },
            Place::Pit(Side::South, pit) => Sowing {
                own: sown.own + (byte(pit.index()) & ONES),
                own_landing: byte(pit.index()),
                other_byte: byte(usize::from(rules.pits() - pit.number())),
                last: pit.index() as u8,
                ..sown
            },
            Place::Pit(Side::North, pit) => Sowing {
                other: sown.other + (byte(pit.index()) & ONES),
                other_byte: byte(pit.index()),
                last: (MAX_PITS + pit.index()) as u8,
                ..sown
            },
        }
    };
    let (mut place, mut sown) = (origin, Sowing::default());
    for (stones, sowing) in sowings.iter_mut().enumerate().skip(1) {
        if rules.leaves_first_stone() && stones == 2 {
            // The second stone of the hand is the one that stays; the last falls as a lone one did.
            sown.own += drop_at(origin, Sowing::default()).own;
        } else {
            place = rules.facts().next_place(rules.pits(), Side::South, place);
            if rules.skips_origin() && place == origin {
                place = rules.facts().next_place(rules.pits(), Side::South, place);
            }
            sown = drop_at(place, sown);
        }
        *sowing = sown;
    }
}
