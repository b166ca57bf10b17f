//! A file's bytes as text.

use std::borrow::Cow;

use mancala_words::key;

use crate::error::{Code, Result};

/// Excel's plain "CSV" does not say which code page it is in, and a guess could misspell a child's name.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    #[cfg(not(target_family = "wasm"))]
    let (text, _) = mancala_core::decode(bytes);
    // The offline game's page has decoded it.
    #[cfg(target_family = "wasm")]
    let text = String::from_utf8_lossy(bytes);
    if text.starts_with("PK\x03\x04") {
        Err(Code::BadTournament.because(key!("tournament-workbook")))
    } else if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        Err(Code::BadTournament.because(key!("tournament-not-text")))
    } else {
        Ok(text)
    }
}
