//! The strategies that win stones.

use mancala_core::words::{self, counted, stones};
use mancala_core::{Leftovers, Place, Position, Preview, Variant};

use super::{Reason, Seen, reason};
use crate::coach::Strategy;
use crate::coach::threats::targets;

pub(super) fn bonus_turn(seen: &Seen<'_>) -> Option<Reason> {
    let Preview { pit, stones: count, extra_move, relays, .. } = seen.first;
    let sown = if relays > 0 {
        "starts an avalanche that".to_owned()
    } else {
        format!("holds {} and", stones(count))
    };
    let text = format!("Pit {pit} {sown} ends in your store, so you move again.");
    extra_move.then(|| reason(Strategy::BonusTurn, text, [pit], count))
}

pub(super) fn capture(seen: &Seen<'_>) -> Option<Reason> {
    let Preview { pit, captured, landing, .. } = seen.first;
    let Place::Pit(owner, landing) = landing else { return None };
    let whose = if owner == seen.side { "your empty" } else { "their" };
    let text =
        format!("Pit {pit} ends in {whose} pit {landing} and captures {}.", stones(captured));
    (captured > 0).then(|| reason(Strategy::Capture, text, [pit], captured))
}

/// An extra move that leads on to another, or to a capture.
pub(super) fn chain(seen: &Seen<'_>) -> Option<Reason> {
    const LONGEST_SPELLED_OUT: usize = 5;
    let useful = seen.turn.iter().take_while(|step| step.extra_move || step.captured > 0);
    let useful: Vec<&Preview> = useful.collect();
    let [_, .., last] = useful[..] else { return None };
    let extra_moves =
        counted(useful.iter().filter(|step| step.extra_move).count() as i64, "extra move");
    let gained: u16 = useful.iter().map(|step| step.gain()).sum();
    let pits = || useful.iter().map(|step| step.pit);
    let finale = if last.captured > 0 {
        format!(" and a capture of {}", last.captured)
    } else {
        String::new()
    };
    let order = if useful.len() > LONGEST_SPELLED_OUT {
        "This order".to_owned()
    } else {
        format!("Playing {}", words::turn(pits()))
    };
    let text = format!("{order} gives you {extra_moves}{finale}: {} in all.", stones(gained));
    Some(reason(Strategy::Chain, text, pits(), gained))
}

pub(super) fn relay(seen: &Seen<'_>) -> Option<Reason> {
    let Preview { pit, relays, stored, .. } = seen.first;
    let text = format!(
        "Pit {pit} picks up again {} and drops {} in your store.",
        counted(relays, "time"),
        stones(stored)
    );
    (relays > 0 && stored >= 2).then(|| reason(Strategy::Relay, text, [pit], stored))
}

pub(super) fn finish(seen: &Seen<'_>) -> Option<Reason> {
    let outcome = seen.first.after.outcome().filter(|outcome| outcome.winner == Some(seen.side))?;
    let (pit, own, other) = (seen.first.pit, outcome.stores[seen.side], outcome.stores[!seen.side]);
    Some(reason(
        Strategy::Finish,
        format!("Pit {pit} ends the game, and you win {own} to {other}."),
        [pit],
        own,
    ))
}

fn best_capture(position: &Position) -> Option<Preview> {
    position
        .previews()
        .filter(|preview| !targets(position, preview).is_empty())
        .max_by_key(|preview| preview.captured)
}

/// The move makes a capture possible that is bigger than any there was.
pub(super) fn prepare_capture(seen: &Seen<'_>) -> Option<Reason> {
    const WORTH_MENTIONING: u16 = 3;
    let next = best_capture(&seen.first.after.with_mover(seen.side))?;
    let landing = next.landing.pit()?;
    let is_new = best_capture(seen.before).is_none_or(|old| next.captured > old.captured + 1);
    if !is_new || next.captured < WORTH_MENTIONING {
        return None;
    }
    let pit = seen.first.pit;
    let aim = match next.landing {
        landing if landing == Place::Pit(seen.side, pit) => {
            format!("Emptying pit {pit} lets pit {} land there", next.pit)
        }
        Place::Pit(owner, _) if owner == seen.side => {
            format!("After pit {pit}, pit {} can land in your empty pit {landing}", next.pit)
        }
        _ => format!("After pit {pit}, pit {} can land in their pit {landing}", next.pit),
    };
    let when = if seen.first.extra_move { "" } else { ", unless they stop it" };
    let text = format!("{aim} and capture {}{when}.", stones(next.captured));
    Some(reason(Strategy::PrepareCapture, text, [pit, next.pit], next.captured))
}

/// Late in the game, with the fuller row, the move keeps stones that another would give away.
pub(super) fn hoard(seen: &Seen<'_>) -> Option<Reason> {
    let board = seen.first.after.board();
    let (own, other) = (board.row_total(seen.side), board.row_total(!seen.side));
    let applies = seen.before.rules().leftovers() == Leftovers::Owner
        && seen.passes_the_turn()
        && seen.first.sent == 0
        && seen.first.captured == 0
        && 2 * board.in_pits() <= board.total()
        && own >= other + 3
        && seen.alternatives().any(|other| other.sent > 0);
    let pit = seen.first.pit;
    let text = format!(
        "Pit {pit} keeps {} on your side, against their {other}, for the final sweep.",
        stones(own)
    );
    applies.then(|| reason(Strategy::Hoard, text, [pit], own as u16))
}

/// In Oware, the move fills a pit to where it laps the board and ends in the opponent's row.
pub(super) fn build(seen: &Seen<'_>) -> Option<Reason> {
    if seen.before.rules().variant() != Variant::Oware {
        return None;
    }
    let pits = u16::from(seen.before.rules().pits());
    let laps = |preview: &Preview| preview.sent > pits && preview.landing.side() != seen.side;
    let was_built =
        |built: &Preview| seen.before.preview(built.pit).is_ok_and(|before| laps(&before));
    let built = seen
        .first
        .after
        .with_mover(seen.side)
        .previews()
        .find(|next| laps(next) && !was_built(next))?;
    let text = format!(
        "Pit {} brings pit {} to {}, enough to go right round the board and into their row again.",
        seen.first.pit,
        built.pit,
        stones(built.stones)
    );
    Some(reason(Strategy::Build, text, [seen.first.pit, built.pit], built.stones))
}
