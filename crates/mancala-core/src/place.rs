use crate::{Pit, Side};

/// Somewhere that a stone can lie.
///
/// ```
/// use mancala_core::{Place, Position, Rules, Side};
///
/// let start = Position::start(Rules::KALAH);
/// assert_eq!(start.board().stones(Place::Store(Side::South)), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// A pit of this side's row.
    Pit(Side, Pit),
    /// This side's store.
    Store(Side),
}

impl Place {
    /// The side that owns the place.
    pub const fn side(self) -> Side {
        match self {
            Place::Pit(side, _) | Place::Store(side) => side,
        }
    }

    /// The pit, unless the place is a store.
    pub const fn pit(self) -> Option<Pit> {
        match self {
            Place::Pit(_, pit) => Some(pit),
            Place::Store(_) => None,
        }
    }
}
