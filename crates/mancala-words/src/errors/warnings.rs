//! What the reader of a file or a position should be told.

use mancala_core::{Assumption, Note};

use crate::say;

/// The reader's warnings, each as a clause.
pub fn notes(notes: &[Note]) -> Vec<String> {
    notes.iter().map(clause).collect()
}

fn clause(note: &Note) -> String {
    match note {
        Note::InGame(number, note) => say!("reader-in-game", number, note = clause(note)),
        Note::NotUtf8 => say!("reader-not-utf8"),
        Note::GuessedGame(rules) => say!("reader-guessed-game", rules = rules.to_string()),
        Note::ReadAsBoard => say!("reader-read-as-board"),
        Note::Assumed(Assumption::EmptyStores) => say!("reader-empty-stores"),
        Note::Assumed(Assumption::StoresLast) => say!("reader-stores-last"),
        Note::Assumed(Assumption::StoreAfterRow) => say!("reader-store-after-row"),
        Note::Miscount(count) => say!("reader-miscount", found = count.found, usual = count.usual),
        Note::Renumbered(north) => {
            let [first, last] = north.ends();
            say!("reader-renumbered", first, last)
        }
        Note::PlayedOn { stores, moves, late } => {
            say!("reader-played-on", south = stores.south, north = stores.north, moves, late)
        }
        Note::UnreadVariation(error) => {
            say!("reader-unread-variation", cause = super::records::record(error))
        }
        Note::StatedResult { result, tag } => say!("reader-stated-result", result, tag),
        _ => note.to_string(),
    }
}
