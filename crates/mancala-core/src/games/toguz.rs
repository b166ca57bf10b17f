//! Toguz Kumalak.

use super::{CaptureRule, Facts, Family, NextStarter, Notation, Options, Sowing, SowingRule};
use crate::{Board, Capture, Ending, Event, Leftovers, Pit, Place, PositionError, Reason, Side};

pub(super) const FACTS: Facts = Facts {
    name: "toguz",
    other_names: &[
        "togyz",
        "togyzqumalaq",
        "togyzkumalak",
        "toguz-kumalak",
        "toguz-korgool",
        "togız-kumalak",
        "dokuz-kumalak",
        "тоғыз",
        "тоғызқұмалақ",
        "тогуз",
        "тогуз-кумалак",
        "тогуз-коргоол",
    ],
    has_house_rules: false,
    family: Family::Toguz,
    sows_store: false,
    sowing: SowingRule::LeavesFirstStone,
    has_tuzdik: true,
    next_starter: NextStarter::Loser,
    captures_across: Some(CaptureRule::EvenPit),
    notation: Notation::FromTo,
    usual: Options {
        pits: 9,
        stones: 9,
        capture: Capture::None,
        leftovers: Leftovers::Owner,
        ending: Ending::Majority,
    },
    end,
};

/// The stones that a last stone must make in a pit, for it to become a tuzdik.
pub(crate) const TUZDIK_STONES: u16 = 3;

fn end(board: &Board, mover: Side, _: Options) -> Option<(Reason, Leftovers)> {
    if board.row_total(mover) == 0 {
        Some((Reason::NoMove, Leftovers::Owner))
    } else if board.has_majority() {
        Some((Reason::Majority, Leftovers::Discard))
    } else {
        None
    }
}

/// Gives a stone that has just fallen into a tuzdik to its owner.
#[inline]
pub(crate) fn collect_from_tuzdik(sowing: &mut Sowing<'_, impl FnMut(Event)>, place: Place) {
    if sowing.facts.has_tuzdik
        && let (Some(by), Place::Pit(side, pit)) = (sowing.board.tuzdik_owner(place), place)
    {
        sowing.emit(Event::Collect { by, side, pit, stones: 1 });
    }
}

/// Makes the opponent's pit in which the last stone fell the mover's tuzdik, if the rules allow. Returns
/// whether it is theirs.
#[inline]
pub(crate) fn claim_tuzdik(sowing: &mut Sowing<'_, impl FnMut(Event)>, last: Pit) -> bool {
    let (by, side) = (sowing.mover, !sowing.mover);
    if sowing.facts.has_tuzdik
        && sowing.stones(side, last) == TUZDIK_STONES
        && sowing.board.tuzdik(by).is_none()
        && sowing.board.tuzdik(side) != Some(last)
        && last.number() < sowing.board.row_length()
    {
        sowing.emit(Event::Tuzdik { by, side, pit: last, stones: TUZDIK_STONES });
    }
    sowing.board.tuzdik(by) == Some(last)
}

#[doc(hidden)]
impl Board {
    /// Whether a stone that falls here stays.
    pub fn keeps_stones(&self, place: Place) -> bool {
        self.tuzdik_owner(place).is_none()
    }
}

/// Refuses tuzdiks that no game could have made.
pub(crate) fn check_tuzdiks(facts: &Facts, board: &Board) -> Result<(), PositionError> {
    for owner in Side::BOTH {
        let Some(pit) = board.tuzdik(owner) else { continue };
        if !facts.has_tuzdik {
            return Err(PositionError::NoTuzdiks);
        } else if pit.number() >= board.row_length() {
            return Err(PositionError::TuzdikInLastPit);
        } else if board.tuzdik(!owner) == Some(pit) {
            return Err(PositionError::TuzdiksAlike);
        } else if board.stones(Place::Pit(!owner, pit)) > 0 {
            return Err(PositionError::StonesInTuzdik);
        }
    }
    Ok(())
}
