//! Moves in each game's own notation, for sentences and lists alike.

use std::fmt::Display;

use mancala_core::{Mark, Move, Pit, Position, Rules, Side};

use crate::say;

/// A move as the game's players write it: `3` in Kalah, `C` or `a+2` in Oware, and `76` or `76(10)`
/// in Toguz Kumalak.
pub fn notation(before: &Position, mv: impl Into<Move>) -> String {
    match mv.into() {
        Move::Swap => say!("name-swap"),
        mv @ Move::Pit(_) => before.notation(mv),
    }
}

/// The [`notation`] of each move of a line that is played from `before`.
pub fn line(before: &Position, moves: impl IntoIterator<Item: Into<Move>>) -> Vec<String> {
    let moves = before.along(moves.into_iter().map(Into::into));
    moves.map(|(before, mv)| notation(&before, mv)).collect()
}

/// The moves of a turn, which are already written: "3", "3, then 6" or "3, 6, then 1".
pub fn turn(moves: impl IntoIterator<Item: Display>) -> String {
    let mut moves: Vec<String> = moves.into_iter().map(|mv| mv.to_string()).collect();
    let last = moves.pop().unwrap_or_default();
    if moves.is_empty() { last } else { say!("name-turn", earlier = moves.join(", "), last) }
}

/// The [`turn`] of these moves from `before`.
pub fn turn_from(before: &Position, moves: impl IntoIterator<Item: Into<Move>>) -> String {
    turn(line(before, moves))
}

/// What a pit goes by: its letter in Oware, and otherwise its number.
pub fn pit_label(rules: Rules, side: Side, pit: Pit) -> String {
    rules.notation().pit(side, pit)
}

/// What a mark means, as a label. One that has no usual meaning is its own sign.
pub fn mark_name(mark: &Mark) -> String {
    let side =
        crate::side_name(if mark.symbol().starts_with('+') { Side::South } else { Side::North });
    match mark.symbol() {
        "!" => say!("mark-good"),
        "?" => say!("mark-mistake"),
        "!!" => say!("mark-brilliant"),
        "??" => say!("mark-blunder"),
        "!?" => say!("mark-interesting"),
        "?!" => say!("mark-doubtful"),
        "=" => say!("mark-even"),
        "$13" => say!("mark-unclear"),
        "+=" | "=+" => say!("mark-slightly-better", side),
        "+/-" | "-/+" => say!("mark-better", side),
        "+-" | "-+" => say!("mark-winning", side),
        sign => sign.to_owned(),
    }
}
