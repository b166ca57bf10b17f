//! Turkish mangala: Kalah's stores and ending, with a sowing and a capture of its own.

use super::{CaptureRule, Facts, Options, Sowing, SowingRule, kalah};
use crate::{Event, Leftovers, Pit};

pub(super) const FACTS: Facts = Facts {
    name: "mangala",
    other_names: &["мангала"],
    has_house_rules: false,
    sowing: SowingRule::LeavesFirstStone,
    captures_across: Some(CaptureRule::EvenPit),
    usual: Options { leftovers: Leftovers::Finisher, ..kalah::FACTS.usual },
    ..kalah::FACTS
};

#[inline]
pub(crate) fn capture_even_pit(sowing: &mut Sowing<'_, impl FnMut(Event)>, last: Pit) {
    if sowing.stones(!sowing.mover, last).is_multiple_of(2) {
        sowing.take(!sowing.mover, last);
    }
}
