//! What is said of the two lines of a refutation.

use std::cmp::Ordering;

use mancala_ai::coach::{Cause, Gain, Refutation, Turn};
use mancala_core::{Move, Position};

use super::arguments::written;
use crate::{Names, say, turn_from};

/// What follows the move, in one sentence. It does not give the better move away.
pub(super) fn punishment(refutation: &Refutation, names: &Names) -> String {
    let &Refutation { exact: is_proven, is_worse, played_turns: ref played, .. } = refutation;
    let [who, opponent] = players(refutation, names);
    let (goes_on, rest) = rest_of_turn(&played[0]);
    let ([own, theirs], [own_swept, their_swept]) = (stores(played), swept(played));
    let standing = match own.cmp(&theirs) {
        Ordering::Greater => "ahead",
        Ordering::Equal => "level",
        Ordering::Less => "behind",
    };
    match (refutation.cause, played.get(1).map(moves)) {
        _ if !refutation.shows && is_worse => say!("refutation-unseen-proven"),
        _ if !refutation.shows => say!("refutation-unseen"),
        (Cause::WrongSide, _) if is_worse => say!("refutation-wrong-side"),
        (Cause::WrongSide, _) => say!("refutation-wrong-side-estimated"),
        (Cause::Allows(..), _) => reply(refutation, names).unwrap_or_default(),
        (Cause::Sweep, None) => say!("refutation-sweep", who, opponent, own_swept, their_swept),
        (_, None) => say!("refutation-ends", who, standing, own, theirs, is_proven),
        (Cause::Sweep, Some(answer)) => say!(
            "refutation-answer-sweep",
            who,
            opponent,
            goes_on,
            rest,
            answer,
            own_swept,
            their_swept,
            is_proven
        ),
        (_, Some(answer)) => {
            let (is_over, turns) = (last(played).after.is_over(), played.len() / 2);
            say!(
                "refutation-answer-stands",
                who,
                opponent,
                goes_on,
                rest,
                answer,
                is_over,
                turns,
                standing,
                own,
                theirs,
                is_proven
            )
        }
    }
}

/// Whether a turn goes on after its first move, and how.
fn rest_of_turn(turn: &Turn) -> (bool, String) {
    (turn.moves.len() > 1, crate::turn(&crate::line(&turn.before, turn.moves.clone())[1..]))
}

/// The rest of the mover's turn, the opponent's answer, and what that leads up to.
fn reply(refutation: &Refutation, names: &Names) -> Option<String> {
    let (played, [who, opponent]) = (&refutation.played_turns, players(refutation, names));
    let (goes_on, rest) = rest_of_turn(&played[0]);
    let Some(answer) = played.get(1).map(moves) else {
        return goes_on.then(|| say!("refutation-goes-on", who, rest));
    };
    let Cause::Allows(gain, at) = refutation.cause else {
        return Some(say!("refutation-answer", who, opponent, goes_on, rest, answer));
    };
    let (gain, stones, extra_moves) = gained(gain, &played[at]);
    Some(if at == 1 {
        say!(
            "refutation-answer-gains",
            who,
            opponent,
            goes_on,
            rest,
            answer,
            gain,
            stones,
            extra_moves
        )
    } else {
        let (later, turn) = (at / 2, moves(&played[at]));
        say!(
            "refutation-answer-leads-to-gain",
            who,
            opponent,
            goes_on,
            rest,
            answer,
            later,
            turn,
            gain,
            stones,
            extra_moves,
            is_proven = refutation.exact
        )
    })
}

pub(super) fn better_was(before: &Position, turn: &[Move], is_proven: bool) -> String {
    let turn = turn_from(before, turn.iter().copied());
    if is_proven {
        say!("refutation-better", turn)
    } else {
        say!("refutation-better-estimated", turn)
    }
}

/// The better move and what it keeps, in one sentence.
pub(super) fn instead(refutation: &Refutation, names: &Names) -> String {
    let &Refutation { exact: is_proven, is_worse, better_turns: ref better, .. } = refutation;
    let ([who, opponent], best) = (players(refutation, names), moves(&better[0]));
    match refutation.cause {
        Cause::Misses(gain, at) => {
            let (later, turn) = (at / 2, moves(&better[at]));
            let (gain, stones, extra_moves) = gained(gain, &better[at]);
            // What the turn itself wins is there to be seen.
            let is_proven = is_proven || later == 0;
            say!(
                "refutation-better-gains",
                is_worse,
                best,
                who,
                later,
                turn,
                gain,
                stones,
                extra_moves,
                is_proven
            )
        }
        Cause::Sweep => {
            let [own_swept, their_swept] = swept(better);
            say!(
                "refutation-better-sweep",
                is_worse,
                best,
                who,
                opponent,
                own_swept,
                their_swept,
                is_proven
            )
        }
        Cause::Slow if refutation.shows => {
            let (is_over, [own, theirs]) = (last(better).after.is_over(), stores(better));
            say!("refutation-better-stands", is_worse, best, is_over, own, theirs, is_proven)
        }
        _ => better_was(&better[0].before, &better[0].moves, is_worse),
    }
}

/// The refutation as a reason for the better move.
pub(super) fn praise(refutation: &Refutation, names: &Names) -> String {
    let &Refutation { exact: is_proven, is_worse, better_turns: ref better, .. } = refutation;
    let [who, opponent] = players(refutation, names);
    let (best, form) = written(&better[0].before, better[0].moves[0]);
    match refutation.cause {
        Cause::Misses(gain, at) => {
            let (later, turn) = (at / 2, moves(&better[at]));
            let (gain, stones, extra_moves) = gained(gain, &better[at]);
            say!(
                "refutation-best-gains",
                move = best, form, who, later, turn, gain, stones, extra_moves, is_proven
            )
        }
        Cause::Sweep => {
            let [own_swept, their_swept] = swept(better);
            say!(
                "refutation-best-sweep",
                move = best, form, who, opponent, own_swept, their_swept, is_proven
            )
        }
        _ => {
            let played = &refutation.played_turns[0];
            let (other, other_form) = written(&played.before, played.moves[0]);
            let reply = reply(refutation, names).unwrap_or_default();
            say!("refutation-best-avoids", move = best, form, other, other_form, is_worse, reply)
        }
    }
}

/// The mover and the opponent.
fn players<'a>(refutation: &Refutation, names: &'a Names) -> [&'a str; 2] {
    let side = refutation.played_turns[0].side;
    [side, !side].map(|side| names.who(side))
}

fn moves(turn: &Turn) -> String {
    turn_from(&turn.before, turn.moves.iter().copied())
}

/// A turn's `$gain`, `$stones` and `$extra_moves`.
fn gained(gain: Gain, turn: &Turn) -> (&'static str, u16, u16) {
    let (gain, stones) = match gain {
        Gain::Capture => ("capture", turn.captured),
        Gain::Store if turn.extra_moves == 0 => ("avalanche", turn.stored),
        Gain::Store => ("extra-moves", turn.stored),
        Gain::Tuzdik => ("tuzdik", turn.captured),
        Gain::Swap => ("swap", 0),
    };
    (gain, stones, turn.extra_moves)
}

fn last(turns: &[Turn]) -> &Turn {
    &turns[turns.len() - 1]
}

/// What the final sweep gives, to the mover first.
fn swept(turns: &[Turn]) -> [u16; 2] {
    let side = turns[0].side;
    [side, !side].map(|side| last(turns).swept.map_or(0, |swept| swept[side]))
}

/// The stores where a line ends, the mover's first.
fn stores(turns: &[Turn]) -> [u16; 2] {
    let side = turns[0].side;
    [side, !side].map(|side| last(turns).after.board().store(side))
}
