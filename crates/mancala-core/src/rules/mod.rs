mod text;

use std::fmt;

/// One of the games of the mancala family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Classic Mancala: extra moves, and captures from an empty pit.
    #[default]
    Kalah,
    /// Kalah in which a last stone that lands among others picks them up and sows on.
    Avalanche,
    /// The Turkish game: a stone stays behind, and even pits are captured.
    Mangala,
    /// Oware by the Abapa rules: twos and threes are captured.
    Oware,
}

impl Variant {
    /// Every game, Kalah first.
    pub const ALL: &[Variant] =
        &[Variant::Kalah, Variant::Avalanche, Variant::Mangala, Variant::Oware];

    /// The preset's name, such as `kalah`.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Kalah => "kalah",
            Variant::Avalanche => "avalanche",
            Variant::Mangala => "mangala",
            Variant::Oware => "oware",
        }
    }

    /// Whether the options `pits`, `capture`, `leftovers` and `end` apply.
    pub const fn has_house_rules(self) -> bool {
        matches!(self, Variant::Kalah | Variant::Avalanche)
    }
}

/// What a last stone takes when it lands in an empty pit of the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Capture {
    /// Itself and the stones that face it; if none do, it stays.
    Standard,
    /// Itself and the stones that face it, even if there are none.
    Empty,
    /// Nothing.
    None,
}

impl Capture {
    /// Every choice.
    pub const ALL: &[Capture] = &[Capture::Standard, Capture::Empty, Capture::None];

    /// The value as rules are written.
    pub const fn name(self) -> &'static str {
        match self {
            Capture::Standard => "standard",
            Capture::Empty => "empty",
            Capture::None => "none",
        }
    }
}

/// Who gets the stones that are left when a row is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Leftovers {
    /// The player in whose row they lie.
    Owner,
    /// The player whose row is empty.
    Finisher,
    /// Nobody: they stay in the pits, uncounted.
    Discard,
}

impl Leftovers {
    /// Every choice.
    pub const ALL: &[Leftovers] = &[Leftovers::Owner, Leftovers::Finisher, Leftovers::Discard];

    /// The value as rules are written.
    pub const fn name(self) -> &'static str {
        match self {
            Leftovers::Owner => "owner",
            Leftovers::Finisher => "finisher",
            Leftovers::Discard => "discard",
        }
    }
}

/// When a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// When a row is empty.
    Row,
    /// Also as soon as a store holds more than half of the stones.
    Majority,
}

impl Ending {
    /// Every choice.
    pub const ALL: &[Ending] = &[Ending::Row, Ending::Majority];

    /// The value as rules are written.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Row => "row",
            Ending::Majority => "majority",
        }
    }
}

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

    /// The most pits that a row can have.
    pub const MAX_PITS: u8 = 12;
    /// The most stones that a pit can start with.
    pub const MAX_STONES: u8 = 24;

    /// A game with its usual options.
    pub const fn new(variant: Variant) -> Rules {
        let (capture, leftovers, ending) = match variant {
            Variant::Kalah => (Capture::Standard, Leftovers::Owner, Ending::Row),
            Variant::Avalanche => (Capture::None, Leftovers::Owner, Ending::Row),
            Variant::Mangala => (Capture::Standard, Leftovers::Finisher, Ending::Row),
            Variant::Oware => (Capture::None, Leftovers::Owner, Ending::Majority),
        };
        Rules { variant, pits: 6, stones: 4, capture, leftovers, ending, pie: false }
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

    /// The capture from an empty pit. Mangala and Oware have captures of their own besides.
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
        self.with_option("pits", &pits.to_string())
    }

    /// Sets the stones in each pit at the start.
    ///
    /// # Errors
    /// The number is not from 1 to [`Rules::MAX_STONES`].
    pub fn with_stones(self, stones: u8) -> Result<Rules, RulesError> {
        self.with_option("stones", &stones.to_string())
    }

    /// Sets the capture rule.
    ///
    /// # Errors
    /// The game has no such option.
    pub fn with_capture(self, capture: Capture) -> Result<Rules, RulesError> {
        self.with_option("capture", capture.name())
    }

    /// Sets who gets the leftovers.
    ///
    /// # Errors
    /// The game has no such option.
    pub fn with_leftovers(self, leftovers: Leftovers) -> Result<Rules, RulesError> {
        self.with_option("leftovers", leftovers.name())
    }

    /// Sets when the game ends.
    ///
    /// # Errors
    /// The game has no such option.
    pub fn with_ending(self, ending: Ending) -> Result<Rules, RulesError> {
        self.with_option("end", ending.name())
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
        Rules { stones: usual.stones, ending: usual.ending, pie: false, ..self }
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

/// Why text or an option does not make a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this name.
    UnknownPreset(String),
    /// No option has this name.
    UnknownKey(String),
    /// This part is not of the form `key=value`.
    NotAnOption(String),
    /// This option is given twice.
    RepeatedKey(String),
    /// The game does not have this option.
    Inapplicable {
        /// The option.
        key: String,
        /// The game.
        variant: Variant,
    },
    /// The option cannot have this value.
    BadValue {
        /// The option.
        key: String,
        /// The value that was given.
        value: String,
        /// The values that it can have, in words.
        allowed: String,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RulesError::UnknownPreset(name) => {
                write!(
                    f,
                    "unknown game \"{name}\"; the games are kalah, avalanche, mangala and oware"
                )
            }
            RulesError::UnknownKey(key) => write!(
                f,
                "unknown option \"{key}\"; the options are pits, stones, capture, leftovers, end and pie"
            ),
            RulesError::NotAnOption(part) => {
                write!(f, "\"{part}\" is not an option; write key=value, as in kalah,stones=6")
            }
            RulesError::RepeatedKey(key) => write!(f, "the option {key} is given twice"),
            RulesError::Inapplicable { key, variant } => write!(
                f,
                "the option {key} does not apply to {}, which has only stones and pie",
                variant.name()
            ),
            RulesError::BadValue { key, value, allowed } => {
                write!(f, "{key} cannot be \"{value}\"; it is {allowed}")
            }
        }
    }
}

impl std::error::Error for RulesError {}
