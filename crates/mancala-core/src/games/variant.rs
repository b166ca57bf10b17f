use super::{Facts, avalanche, bestemshe, kalah, mangala, oware, toguz};

/// One of the games of the mancala family.
///
/// ```
/// use mancala_core::{Rules, Variant};
///
/// assert_eq!(Variant::from_name("Тоғызқұмалақ"), Some(Variant::Toguz));
/// assert_eq!(Rules::new(Variant::Toguz).pits(), 9);
/// ```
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
    /// Toguz Kumalak, from Central Asia: nine pits of nine, even pits are captured, and each player
    /// can win a tuzdik.
    Toguz,
    /// Toguz Kumalak for children: five pits of five, and no tuzdik.
    Bestemshe,
}

impl Variant {
    /// Every game, Kalah first.
    pub const ALL: &[Variant] = &[
        Variant::Kalah,
        Variant::Avalanche,
        Variant::Mangala,
        Variant::Oware,
        Variant::Toguz,
        Variant::Bestemshe,
    ];

    /// The preset's name, such as `kalah`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether the options `pits`, `capture`, `leftovers` and `end` apply.
    pub const fn has_house_rules(self) -> bool {
        self.facts().has_house_rules
    }

    #[inline]
    pub(crate) const fn facts(self) -> &'static Facts {
        match self {
            Variant::Kalah => &kalah::FACTS,
            Variant::Avalanche => &avalanche::FACTS,
            Variant::Mangala => &mangala::FACTS,
            Variant::Oware => &oware::FACTS,
            Variant::Toguz => &toguz::FACTS,
            Variant::Bestemshe => &bestemshe::FACTS,
        }
    }
}
