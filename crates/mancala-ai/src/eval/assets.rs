//! The embedded networks, and which rules they serve.

use std::sync::LazyLock;

use mancala_core::{Capture, Rules, Variant};

use super::{ValueNetwork, shape};
use crate::solver::OrderingNetwork;

/// The weights in a file of `assets`, read when they are first asked for.
macro_rules! embedded {
    ($type:ty, $read:expr, $name:literal) => {{
        const BYTES: &[u8] =
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name, ".bin"));
        static WEIGHTS: std::sync::LazyLock<Option<$type>> =
            std::sync::LazyLock::new(|| $read(BYTES));
        WEIGHTS.as_ref()
    }};
}
pub(crate) use embedded;

/// A preset's networks serve its near relatives too, where they still beat counting stones.
pub(crate) fn preset_near(rules: Rules) -> Option<Variant> {
    let preset = Rules::new(rules.variant());
    let is_near = rules.pits() == preset.pits()
        && rules.leftovers() == preset.leftovers()
        && (rules.capture() == Capture::None) == (preset.capture() == Capture::None);
    is_near.then_some(rules.variant())
}

/// The static evaluation, in a game that its pits alone decide.
pub(crate) fn evaluation(rules: Rules) -> Option<&'static ValueNetwork> {
    match preset_near(rules)? {
        Variant::Kalah => embedded!(ValueNetwork, ValueNetwork::from_bytes, "kalah"),
        Variant::Avalanche => embedded!(ValueNetwork, ValueNetwork::from_bytes, "avalanche"),
        Variant::Mangala => embedded!(ValueNetwork, ValueNetwork::from_bytes, "mangala"),
        _ => None,
    }
}

/// The networks for solving Kalah on seven pits. A browser is spared their download.
pub(crate) fn seven_pits(
    rules: Rules,
) -> Option<(&'static ValueNetwork, &'static OrderingNetwork)> {
    if cfg!(target_family = "wasm")
        || rules.pits() != 7
        || preset_near(rules.with_pits(6).ok()?)? != Variant::Kalah
    {
        return None;
    }
    Some((
        embedded!(ValueNetwork, ValueNetwork::from_bytes, "seven-pits")?,
        embedded!(OrderingNetwork, OrderingNetwork::from_bytes, "seven-pits-ordering")?,
    ))
}

/// The static evaluation of Kalah on more than six pits.
pub(crate) fn long_rows() -> &'static shape::Weights {
    const BYTES: &[u8; 2 * shape::FEATURES] = include_bytes!("../../assets/long-rows.bin");
    static WEIGHTS: LazyLock<shape::Weights> =
        LazyLock::new(|| std::array::from_fn(|at| i16::from_le_bytes(BYTES.as_chunks().0[at])));
    &WEIGHTS
}

pub(crate) fn has_network(rules: Rules) -> bool {
    evaluation(rules).is_some() || rules.history_matters()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::LearnedOrder;

    #[test]
    fn every_preset_has_the_networks_for_its_search() {
        for rules in Variant::ALL.iter().copied().map(Rules::new) {
            let history_matters = rules.history_matters();
            assert_eq!(evaluation(rules).is_some(), !history_matters, "{rules}");
            assert_eq!(LearnedOrder::for_rules(rules).is_some(), !history_matters, "{rules}");
        }
        assert!(!has_network(Rules::KALAH.with_pits(5).unwrap()));
    }

    #[test]
    fn seven_pits_have_networks_for_kalah_alone() {
        let has_them = |rules: &str| seven_pits(rules.parse().unwrap()).is_some();
        assert!(has_them("kalah,pits=7,stones=5") && has_them("kalah,pits=7,capture=empty"));
        let others = ["kalah", "kalah,pits=8", "avalanche,pits=7", "kalah,pits=7,capture=none"];
        assert_eq!(others.map(has_them), [false; 4]);
        assert!(!has_network("kalah,pits=7".parse().unwrap()), "the levels play as in a browser");
    }
}
