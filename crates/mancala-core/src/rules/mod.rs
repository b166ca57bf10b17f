mod error;
mod questions;
mod setting;
mod text;

use std::fmt;

pub use error::RulesError;
pub use setting::Setting;

use crate::games::Options;
use crate::{Board, Capture, Ending, Leftovers, Pit, Variant};

/// A game and its options, written `preset[,key=value]...`. Every value is a playable rule set.
///
/// ```
/// use mancala_core::{Capture, Rules};
///
/// let rules: Rules = "Classic, capture = empty, stones = 6".parse()?;
/// assert_eq!(rules, Rules::KALAH.with_stones(6)?.with_capture(Capture::Empty)?);
/// assert_eq!(rules.to_string(), "kalah,stones=6,capture=empty");
/// # Ok::<(), mancala_core::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    variant: Variant,
    pits: u8,
    stones: u8,
    capture: Capture,
    leftovers: Leftovers,
    ending: Ending,
    pie: bool,
}

impl Rules {
    /// Classic Mancala, six pits of four stones. This is the default.
    pub const KALAH: Rules = Rules::new(Variant::Kalah);
    /// Multi-lap Mancala.
    pub const AVALANCHE: Rules = Rules::new(Variant::Avalanche);
    /// Turkish mangala.
    pub const MANGALA: Rules = Rules::new(Variant::Mangala);
    /// Oware Abapa.
    pub const OWARE: Rules = Rules::new(Variant::Oware);
    /// Toguz Kumalak.
    pub const TOGUZ: Rules = Rules::new(Variant::Toguz);
    /// Bestemshe.
    pub const BESTEMSHE: Rules = Rules::new(Variant::Bestemshe);

    /// The most pits that a row can have.
    pub const MAX_PITS: u8 = Pit::LAST;
    /// The most stones that a pit can start with.
    pub const MAX_STONES: u8 = 24;

    /// A game with its usual options.
    pub const fn new(variant: Variant) -> Rules {
        let Options { pits, stones, capture, leftovers, ending } = variant.facts().usual;
        Rules { variant, pits, stones, capture, leftovers, ending, pie: false }
    }

    /// The game.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The pits in each row.
    #[inline]
    pub const fn pits(self) -> u8 {
        self.pits
    }

    /// The stones in each pit at the start.
    pub const fn stones(self) -> u8 {
        self.stones
    }

    /// The stones on the whole board at the start.
    pub const fn total_stones(self) -> u16 {
        2 * self.pits as u16 * self.stones as u16
    }

    /// The capture from an empty pit. Some games have captures of their own besides.
    #[inline]
    pub const fn capture(self) -> Capture {
        self.capture
    }

    /// Who gets the stones that are left at the end.
    #[inline]
    pub const fn leftovers(self) -> Leftovers {
        self.leftovers
    }

    /// When the game ends.
    #[inline]
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// Whether the second player may swap sides after the opener's first turn.
    pub const fn pie(self) -> bool {
        self.pie
    }

    /// Sets the pits in each row.
    ///
    /// # Errors
    /// The number is not from 1 to [`Rules::MAX_PITS`], or the game has a fixed board.
    pub fn with_pits(self, pits: u8) -> Result<Rules, RulesError> {
        Setting::Pits.check(Rules { pits, ..self })
    }

    /// Sets the stones in each pit at the start.
    ///
    /// # Errors
    /// The number is not from 1 to [`Rules::MAX_STONES`].
    pub fn with_stones(self, stones: u8) -> Result<Rules, RulesError> {
        Setting::Stones.check(Rules { stones, ..self })
    }

    /// Sets the capture rule.
    ///
    /// # Errors
    /// The game has no such option.
    pub fn with_capture(self, capture: Capture) -> Result<Rules, RulesError> {
        Setting::Capture.check(Rules { capture, ..self })
    }

    /// Sets who gets the leftovers.
    ///
    /// # Errors
    /// The game has no such option.
    pub fn with_leftovers(self, leftovers: Leftovers) -> Result<Rules, RulesError> {
        Setting::Leftovers.check(Rules { leftovers, ..self })
    }

    /// Sets when the game ends.
    ///
    /// # Errors
    /// The game has no such option.
    pub fn with_ending(self, ending: Ending) -> Result<Rules, RulesError> {
        Setting::End.check(Rules { ending, ..self })
    }

    /// Turns the pie rule on or off.
    #[must_use]
    pub const fn with_pie(self, pie: bool) -> Rules {
        Rules { pie, ..self }
    }

    /// The rules that decide what a position is worth: these, less the options that only say how a
    /// game starts or when it is stopped early. Rule sets that agree here share all values.
    #[must_use]
    pub const fn for_values(self) -> Rules {
        let usual = Rules::new(self.variant);
        let ending = match self.ending {
            Ending::Row | Ending::Majority => usual.ending,
            Ending::Mover => Ending::Mover,
        };
        Rules { stones: usual.stones, ending, pie: false, ..self }
    }
}

impl Board {
    /// A board of the size that the rules use, with no stones.
    pub fn empty(rules: Rules) -> Board {
        Board::with_rows_of(rules.pits)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::KALAH
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
