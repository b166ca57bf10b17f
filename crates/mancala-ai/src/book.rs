//! Exact values for the opening of `kalah`, written by the solver.
//!
//! The file is sorted 8-byte big-endian entries: the position's index (6 bytes), a best pit from 0,
//! and what the mover still gains.

use mancala_core::Rules;

use crate::solver::Answer;

const BOOK: &[u8] = include_bytes!("../assets/book.bin");

pub(crate) fn entry(index: u64, answer: Answer) -> [u8; 8] {
    (index << 16 | (answer.pit as u64) << 8 | u64::from(answer.bound as u8)).to_be_bytes()
}

/// The exact value and a best move.
pub(crate) fn look_up(rules: Rules, index: u64) -> Option<Answer> {
    if rules != Rules::KALAH {
        return None;
    }
    let entries = BOOK.as_chunks::<8>().0;
    let at = entries.binary_search_by_key(&index, |&entry| u64::from_be_bytes(entry) >> 16).ok()?;
    let [.., pit, value] = entries[at];
    Some(Answer { bound: (value as i8).into(), pit: pit.into() })
}
