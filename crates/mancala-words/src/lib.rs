#![doc = include_str!("../README.md")]

pub mod characters;
pub mod coach;
mod errors;
mod language;
mod lessons;
#[doc(hidden)]
pub mod locale;
#[doc(hidden)]
pub mod message;
mod moves;
mod names;
mod narration;
mod notices;
mod options;
#[doc(hidden)]
pub mod quiz;
mod rulebook;
pub mod stats;

pub use errors::{cause, fault, miscount, notes, sentence};
pub use language::{Language, UnknownLanguage};
pub use locale::{all_of, capitalised, caseless, one_of};
pub use message::Key;
pub use moves::{line, mark_name, notation, pit_label, turn, turn_from};
pub use names::{Names, Viewpoint, hand_name, place_name, reason_name, side_name};
pub use narration::{
    Sentence, Topic, banner, narrate, outcome, preview, result, sentences, why_over,
};
#[doc(hidden)]
pub use notices::{Notice, notice};
pub use notices::{announce, head_start, points, report, series_score, whose_move};
#[doc(hidden)]
pub use options::{Choice, Field, form, options_overview, setting_label, setting_summary};
pub use options::{game_name, heading, short_heading, variant_summary};
pub use rulebook::{Direction, HISTORY, OTHER_WORDS, Section, explain, explain_going};
