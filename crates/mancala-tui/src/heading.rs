//! What a rule set is called at the head of a screen or in a list.

use std::fmt::Display;

use mancala_core::words;

/// Such as "Mancala, pits 12". Families know `kalah` as Mancala.
pub fn game_name(rules: &impl Display) -> String {
    let text = rules.to_string().replacen("kalah", "Mancala", 1);
    words::capitalised(&text.replace(',', ", ").replace('=', " "))
}
