//! Oware, by the Abapa rules.

use super::{CaptureRule, Facts, Family, NextStarter, Notation, Options, Sowing, SowingRule};
use crate::{Board, Capture, Ending, Event, Leftovers, Pit, Pits, Reason, Side};

pub(super) const FACTS: Facts = Facts {
    name: "oware",
    other_names: &[
        "awalé",
        "awélé",
        "awari",
        "wari",
        "abapa",
        "oware-abapa",
        "aualé",
        "овари",
        "оваре",
        "авале",
        "авари",
        "вари",
    ],
    has_house_rules: false,
    family: Family::Oware,
    sows_store: false,
    sowing: SowingRule::SkipsOrigin,
    has_tuzdik: false,
    next_starter: NextStarter::Winner,
    captures_across: Some(CaptureRule::TwosAndThrees),
    notation: Notation::Letters,
    usual: Options {
        pits: 6,
        stones: 4,
        capture: Capture::None,
        leftovers: Leftovers::Owner,
        ending: Ending::Majority,
    },
    end,
};

fn end(board: &Board, mover: Side, _: Options) -> Option<(Reason, Leftovers)> {
    if board.has_majority() {
        Some((Reason::Majority, Leftovers::Discard))
    } else if board.row_total(mover) == 0
        || (board.row_total(!mover) == 0 && feeding_pits(board, mover).is_empty())
    {
        Some((Reason::NoMove, Leftovers::Owner))
    } else {
        None
    }
}

/// The pits whose sowing reaches the other row, which are the only moves while that is empty.
pub(crate) fn feeding_pits(board: &Board, mover: Side) -> Pits {
    let row = board.row(mover);
    Pits::from_bits(row.iter().enumerate().fold(0, |bits, (index, &stones)| {
        bits | u16::from(usize::from(stones) >= row.len() - index) << index
    }))
}

pub(crate) fn capture_twos_and_threes(sowing: &mut Sowing<'_, impl FnMut(Event)>, last: Pit) {
    let opponent = !sowing.mover;
    let reached = &sowing.board.row(opponent)[..=last.index()];
    let run = reached.iter().rev().take_while(|stones| matches!(stones, 2 | 3));
    let (pits, stones) = run.fold((0, 0), |(pits, sum), &stones| (pits + 1, sum + stones));
    if u32::from(stones) == sowing.board.row_total(opponent) {
        return sowing.emit(Event::GrandSlam { side: sowing.mover });
    }
    for back in 0..pits {
        sowing.take(opponent, Pit::at(last.index() - back));
    }
}
