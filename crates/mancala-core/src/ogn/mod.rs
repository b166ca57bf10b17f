//! Oware Game Notation (`.ogn`), the format of the program Aualé.
//!
//! ```
//! use mancala_core::ogn;
//!
//! let import = ogn::read(b"1. F f 2. B e")?;
//! assert!(ogn::write(&import.records[0])?.ends_with("1. F f 2. B e\n"));
//! # Ok::<(), mancala_core::RecordError>(())
//! ```

mod read;
mod write;

pub use read::{Import, is_ogn, read};
pub use write::write;

use crate::{Pit, Side};

/// The tags that every OGN file has after `Variant`, in order, with `?` for an unknown value.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "South", "North"];

/// The letter of a pit: `A` onwards for South, and `a` onwards for North.
pub fn letter(side: Side, pit: Pit) -> char {
    let first = if side == Side::South { b'A' } else { b'a' };
    char::from(first + pit.index() as u8)
}

/// The pit that a letter names, on a board of any size.
pub fn pit(letter: char) -> Option<(Side, Pit)> {
    let (side, first) = if letter.is_uppercase() { (Side::South, 'A') } else { (Side::North, 'a') };
    Some((side, Pit::from_index((letter as usize).checked_sub(first as usize)?)?))
}
