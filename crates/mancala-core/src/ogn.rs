//! Oware Game Notation (`.ogn`), the format of the program Aualé.
//!
//! ```
//! use mancala_core::{Import, ogn};
//!
//! let import = Import::parse("1. F f 2. B e", None)?;
//! assert!(ogn::write(&import.records[0])?.ends_with("1. F f 2. B e\n"));
//! # Ok::<(), mancala_core::RecordError>(())
//! ```

#[doc(inline)]
pub use crate::games::letter;
pub use crate::record::pit;
use crate::{Format, Record, RecordError};

/// Writes one game as an OGN file for Aualé, with its comments, marks and variations.
///
/// # Errors
/// The game is not Oware, or is played with the pie rule.
pub fn write(record: &Record) -> Result<String, RecordError> {
    Format::Ogn.write(std::slice::from_ref(record))
}
