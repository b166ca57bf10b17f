//! Classic Mancala.

use super::{Facts, Family, NextStarter, Notation, Options, Sowing, SowingRule};
use crate::{Board, Capture, Ending, Event, Leftovers, Pit, Reason, Side};

pub(super) const FACTS: Facts = Facts {
    name: "kalah",
    other_names: &[
        "classic",
        "mancala",
        "capture",
        "kalaha",
        "bantumi",
        "gamepigeon",
        "mankala",
        "калах",
        "калаха",
        "манкала",
    ],
    has_house_rules: true,
    family: Family::Kalah,
    sows_store: true,
    sowing: SowingRule::Plain,
    has_tuzdik: false,
    next_starter: NextStarter::Loser,
    captures_across: None,
    notation: Notation::Numbers,
    usual: Options {
        pits: 6,
        stones: 4,
        capture: Capture::Standard,
        leftovers: Leftovers::Owner,
        ending: Ending::Row,
    },
    end,
};

fn end(board: &Board, mover: Side, options: Options) -> Option<(Reason, Leftovers)> {
    let is_empty = |side| board.row_total(side) == 0;
    if is_empty(mover) || (options.ending != Ending::Mover && is_empty(!mover)) {
        Some((Reason::Row, options.leftovers))
    } else if options.ending == Ending::Majority && board.has_majority() {
        Some((Reason::Majority, Leftovers::Owner))
    } else {
        None
    }
}

#[inline]
pub(crate) fn capture_from_empty_pit(sowing: &mut Sowing<'_, impl FnMut(Event)>, last: Pit) {
    let mover = sowing.mover;
    if sowing.stones(mover, last) != 1 {
        return;
    }
    let facing = Pit::at(usize::from(sowing.board.row_length() - last.number()));
    let faces_stones = sowing.stones(!mover, facing) > 0;
    let takes_itself = match sowing.capture {
        Capture::Standard => faces_stones,
        Capture::Empty => true,
        Capture::Opposite => false,
        Capture::None => return,
    };
    if takes_itself {
        sowing.take(mover, last);
    }
    if faces_stones {
        sowing.take(!mover, facing);
    }
}
