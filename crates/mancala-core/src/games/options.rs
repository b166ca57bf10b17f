//! The house rules that a game may have.

/// What a game's module is told of the rules in force.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub pits: u8,
    pub stones: u8,
    pub capture: Capture,
    pub leftovers: Leftovers,
    pub ending: Ending,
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
    /// Only the stones that face it. It stays in its pit.
    Opposite,
}

impl Capture {
    /// Every choice.
    pub const ALL: &[Capture] =
        &[Capture::Standard, Capture::Empty, Capture::None, Capture::Opposite];

    /// The value as rules are written.
    pub const fn name(self) -> &'static str {
        match self {
            Capture::Standard => "standard",
            Capture::Empty => "empty",
            Capture::None => "none",
            Capture::Opposite => "opposite",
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
    /// Only when the player who is to move has no stones, so that an emptied row can be fed.
    Mover,
}

impl Ending {
    /// Every choice.
    pub const ALL: &[Ending] = &[Ending::Row, Ending::Majority, Ending::Mover];

    /// The value as rules are written.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Row => "row",
            Ending::Majority => "majority",
            Ending::Mover => "mover",
        }
    }
}
