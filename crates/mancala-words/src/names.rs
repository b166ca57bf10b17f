//! What players, sides and games are called, and which player is spoken to.

use mancala_core::{BySide, Hand, Place, Reason, Side, printable};

use crate::{caseless, say};

/// Who is being told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewpoint {
    /// Nobody in particular: both players are named.
    #[default]
    Onlooker,
    /// This player, who is called "you".
    Player(Side),
}

impl From<Option<Side>> for Viewpoint {
    fn from(side: Option<Side>) -> Viewpoint {
        side.map_or(Viewpoint::Onlooker, Viewpoint::Player)
    }
}

/// What to call the players, from a [`Viewpoint`], in the language that is current when it is made.
///
/// ```
/// use mancala_core::Side;
/// use mancala_words::{Names, Viewpoint, whose_move};
///
/// let names = Names::seen_by(Viewpoint::Player(Side::North), "Ada", "Bo");
/// assert_eq!(whose_move(Side::South, &names), "Ada's move");
/// assert_eq!(whose_move(Side::North, &names), "Your move");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    names: BySide<String>,
    viewpoint: Viewpoint,
}

/// What the messages of every language take for the player who is spoken to.
const YOU: &str = "you";

fn reads_as_you(name: &str) -> bool {
    name.eq_ignore_ascii_case(YOU) || caseless(name) == caseless(&say!("name-you"))
}

impl Names {
    /// The names are made [`printable`]. A player with no name goes by the side's, and so does one
    /// called "You", whom a reader would take for themselves.
    pub fn seen_by(viewpoint: impl Into<Viewpoint>, south: &str, north: &str) -> Names {
        let (viewpoint, given) = (viewpoint.into(), BySide { south, north });
        let names = BySide::from_fn(|side| match printable(given[side]).trim() {
            _ if viewpoint == Viewpoint::Player(side) => say!("name-you"),
            name if name.is_empty() || reads_as_you(name) => side_name(side),
            // A record has the sides' names in English.
            name => match Side::BOTH.into_iter().find(|side| side.name() == name) {
                Some(side) => side_name(side),
                None => name.to_owned(),
            },
        });
        Names { names, viewpoint }
    }

    /// Speaks to one side, and calls the other by the side's name.
    pub fn speaking_to(side: Side) -> Names {
        Names::seen_by(Viewpoint::Player(side), "", "")
    }

    /// Who is being told.
    pub const fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    /// Whether this player is called "you".
    pub fn speaks_to(&self, side: Side) -> bool {
        self.viewpoint == Viewpoint::Player(side)
    }

    /// The name as a label: "Ada", "South" or "You".
    pub fn name(&self, side: Side) -> &str {
        &self.names[side]
    }

    /// "Ada (South)", or just "South" for a player who goes by the side's name.
    #[doc(hidden)]
    pub fn with_side(&self, side: Side) -> String {
        let (name, side) = (self.name(side), side_name(side));
        if name == side { side } else { say!("name-with-side", name, side) }
    }

    /// A player as a message's argument: the name, or `you` for the one who is spoken to.
    #[doc(hidden)]
    pub fn who(&self, side: Side) -> &str {
        if self.speaks_to(side) { YOU } else { self.name(side) }
    }
}

impl Default for Names {
    fn default() -> Names {
        Names::seen_by(Viewpoint::Onlooker, "", "")
    }
}

/// "South" or "North".
pub fn side_name(side: Side) -> String {
    match side {
        Side::South => say!("name-south"),
        Side::North => say!("name-north"),
    }
}

/// "left" or "right".
pub fn hand_name(hand: Hand) -> String {
    match hand {
        Hand::Left => say!("name-left-hand"),
        Hand::Right => say!("name-right-hand"),
    }
}

/// Why a game ended in a word, such as "resignation".
pub fn reason_name(reason: Reason) -> String {
    match reason {
        Reason::Row => say!("name-by-row"),
        Reason::Majority => say!("name-by-majority"),
        Reason::NoMove => say!("name-by-no-move"),
        Reason::Repetition => say!("name-by-repetition"),
        Reason::Resignation => say!("name-by-resignation"),
        Reason::Timeout => say!("name-by-timeout"),
        Reason::Agreement => say!("name-by-agreement"),
        Reason::Stated => say!("name-by-stated"),
        Reason::Score => say!("name-by-score"),
        _ => reason.name().to_owned(),
    }
}

/// "Ada's pit 3" or "your store", as a label.
pub fn place_name(place: Place, names: &Names) -> String {
    match place {
        Place::Pit(side, pit) => say!("name-pit", owner = names.who(side), pit),
        Place::Store(side) => say!("name-store", owner = names.who(side)),
    }
}
