//! What `mancala` and `mancala-tui` share: their flags, their language and the data folder.
//! Nothing here is promised to other crates.
#![doc(hidden)]
#![allow(missing_docs, clippy::missing_errors_doc, reason = "it is not a library for others")]

pub mod collections;
pub mod columns;
pub mod connection;
mod failure;
mod folder;
mod game_flags;
mod language;
pub mod locale;
mod manuals;
mod moves;
mod sparkline;
mod usage;

pub use failure::describe;
pub use folder::{Autosave, LessonProgress, Logbook, LogbookError};
pub use game_flags::{GameFlags, import, rules_help};
pub use language::{LanguageFlag, choose_language, system_language};
pub use manuals::write_manuals;
pub use moves::{listed, numbered_notation};
pub use sparkline::sparkline;
pub use usage::{exit_over, heading, try_parse};
