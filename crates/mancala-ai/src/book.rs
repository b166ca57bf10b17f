//! Exact values for the openings of `kalah` with three to six stones a pit, written by the solver.
//!
//! A file is sorted 8-byte big-endian entries: the position's index (6 bytes), a best pit from 0,
//! and what the mover still gains.

use mancala_core::Rules;

use crate::solver::Answer;

/// Stores make no difference to what is still to be gained, so each book serves every number of stones.
const BOOKS: [&[u8]; 4] = [
    include_bytes!("../assets/book-3.bin"),
    include_bytes!("../assets/book-4.bin"),
    include_bytes!("../assets/book-5.bin"),
    include_bytes!("../assets/book-6.bin"),
];

pub(crate) fn entry(index: u64, answer: Answer) -> [u8; 8] {
    (index << 16 | (answer.pit as u64) << 8 | u64::from(answer.bound as u8)).to_be_bytes()
}

/// The exact value and a best move.
pub(crate) fn look_up(rules: Rules, index: u64) -> Option<Answer> {
    if rules != Rules::KALAH {
        return None;
    }
    BOOKS.iter().find_map(|book| {
        let entries = book.as_chunks::<8>().0;
        let at = entries.binary_search_by_key(&index, |&it| u64::from_be_bytes(it) >> 16).ok()?;
        let [.., pit, value] = entries[at];
        Some(Answer { bound: (value as i8).into(), pit: pit.into() })
    })
}
