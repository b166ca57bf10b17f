use std::cmp::Ordering;
use std::fmt;

use crate::{BySide, Side};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = EndReason))]
pub enum Reason {
    /// A row is empty.
    Row,
    /// A store holds more than half of the stones.
    Majority,
    /// In Oware, Toguz Kumalak and Bestemshe, the player to move has no legal move.
    NoMove,
    /// In those games, a position occurred for the second time.
    Repetition,
    /// A player gave up.
    Resignation,
    /// A player ran out of time.
    Timeout,
    /// The players agreed on the result.
    Agreement,
    /// A record names the winner, and not the cause.
    Stated,
    /// A record gives the final stores, and not the moves that led to them.
    Score,
}

impl Reason {
    const ALL: [Reason; 9] = [
        Reason::Row,
        Reason::Majority,
        Reason::NoMove,
        Reason::Repetition,
        Reason::Resignation,
        Reason::Timeout,
        Reason::Agreement,
        Reason::Stated,
        Reason::Score,
    ];

    /// The word used in records and JSON, such as `no-move`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::Row => "row",
            Reason::Majority => "majority",
            Reason::NoMove => "no-move",
            Reason::Repetition => "repetition",
            Reason::Resignation => "resignation",
            Reason::Timeout => "timeout",
            Reason::Agreement => "agreement",
            Reason::Stated => "stated",
            Reason::Score => "score",
        }
    }

    /// Reads [`Reason::name`], in any letter case.
    pub fn from_name(text: &str) -> Option<Reason> {
        Reason::ALL.into_iter().find(|reason| text.eq_ignore_ascii_case(reason.name()))
    }

    /// Whether a player lost whatever the stores hold.
    pub const fn is_forfeit(self) -> bool {
        matches!(self, Reason::Resignation | Reason::Timeout)
    }

    /// Whether the game ended although its moves leave it open.
    pub const fn is_off_board(self) -> bool {
        !matches!(self, Reason::Row | Reason::Majority | Reason::NoMove | Reason::Repetition)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How a game ended.
///
/// ```
/// use mancala_core::{Game, Reason, Rules, Side};
///
/// let outcome = Game::new(Rules::KALAH).resign(Side::North)?;
/// assert_eq!((outcome.winner, outcome.reason), (Some(Side::South), Reason::Resignation));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(description = "How a game ended."))]
pub struct Outcome {
    /// The final stores.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub stores: BySide<u16>,
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: Reason,
}

pub(crate) fn leader(stores: BySide<u16>) -> Option<Side> {
    match stores.south.cmp(&stores.north) {
        Ordering::Greater => Some(Side::South),
        Ordering::Less => Some(Side::North),
        Ordering::Equal => None,
    }
}
