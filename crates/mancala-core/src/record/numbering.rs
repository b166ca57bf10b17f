//! The ways in which people number and letter the pits.

use std::fmt;

use super::lex::Written;
use crate::{Pit, Rules, Side, games};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    /// Each row from 1, or South's from `A` and North's from `a`.
    Usual,
    /// North's go on from South's: 7 to 12.
    Round,
    /// South's store has a number too, as in `OpenSpiel`: 8 to 13.
    RoundWithStore,
    /// North's go on from South's: `G` to `L`.
    RoundLetters,
    /// Both rows from `A`.
    SameLetters,
}

impl Numbering {
    /// Those besides the usual one that moves may be in, if so many have letters, and so many capitals.
    pub fn others(lettered: usize, capitals: usize, rules: Rules) -> &'static [Numbering] {
        match lettered {
            0 if rules.facts().sows_store => &[Numbering::Round, Numbering::RoundWithStore],
            0 => &[Numbering::Round],
            all if all == capitals => &[Numbering::RoundLetters, Numbering::SameLetters],
            _ => &[],
        }
    }

    /// The same move in the usual numbering, if it is a move.
    pub fn usual(self, written: Written, rules: Rules) -> Option<Written> {
        let pits = u32::from(rules.pits());
        let pit = |number: u32| Pit::new(u8::try_from(number).ok().filter(|_| number <= pits)?);
        let round = |number: u32, before_north: u32| match pit(number) {
            Some(pit) => Some(Written::Letter(Side::South, pit)),
            None => Some(Written::Letter(Side::North, pit(number.checked_sub(before_north)?)?)),
        };
        match (self, written) {
            (Numbering::Round, Written::Number(number)) => round(number, pits),
            (Numbering::RoundWithStore, Written::Number(number)) => round(number, pits + 1),
            (Numbering::RoundLetters, Written::Letter(_, it)) => round(it.number().into(), pits),
            (Numbering::SameLetters, Written::Letter(_, it)) => {
                pit(it.number().into()).map(|pit| Written::Number(pit.number().into()))
            }
            _ => Some(written),
        }
    }

    /// What it calls North's pits.
    pub const fn north(self, rules: Rules) -> PitRange {
        let (before, is_lettered) = match self {
            Numbering::Usual => (0, false),
            Numbering::Round => (rules.pits(), false),
            Numbering::RoundWithStore => (rules.pits() + 1, false),
            Numbering::RoundLetters => (rules.pits(), true),
            Numbering::SameLetters => (0, true),
        };
        PitRange { first: before + 1, last: before + rules.pits(), is_lettered }
    }
}

/// What a text calls the pits of one row, such as `7` to `12` or `G` to `L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PitRange {
    first: u8,
    last: u8,
    is_lettered: bool,
}

impl PitRange {
    /// The first pit and the last.
    pub fn ends(self) -> [String; 2] {
        let letter = |number: u8| games::letter(Side::South, Pit::at(usize::from(number) - 1));
        let name = |it| if self.is_lettered { letter(it).to_string() } else { it.to_string() };
        [self.first, self.last].map(name)
    }
}

impl fmt::Display for PitRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.ends().join(" to "))
    }
}
