//! Kalah with relays, and by default without captures.

use super::{Facts, Options, SowingRule, kalah};
use crate::Capture;

pub(super) const FACTS: Facts = Facts {
    name: "avalanche",
    other_names: &["relay", "continuous", "avalancha", "çığ", "лавина", "көшкін"],
    sowing: SowingRule::Relays,
    usual: Options { capture: Capture::None, ..kalah::FACTS.usual },
    ..kalah::FACTS
};
