#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod event;
mod game;
#[doc(hidden)]
pub mod games;
pub mod matches;
mod moves;
pub mod ogn;
pub mod openings;
mod order;
mod outcome;
#[doc(hidden)]
pub mod packed;
mod place;
mod position;
mod position_error;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serde_forms;
mod shuffle;
mod side;
#[cfg(feature = "storage")]
pub mod storage;
mod text;

pub use board::Board;
pub use event::Event;
pub use game::{Game, PlayedMove, Turn};
#[doc(inline)]
pub use games::{Capture, Ending, Leftovers, Variant};
pub use matches::Match;
pub use matches::action::Action;
pub use matches::guess::{GuessError, GuessStage, Hand, HandGuess};
pub use matches::head_start::{HeadStart, HeadStartError, ParseHeadStartError};
pub use matches::series::{Points, Series, SeriesError, Stage};
pub use moves::{Move, MoveError, Moves, ParseMoveError, Pit, Pits};
#[doc(hidden)]
pub use order::Order;
pub use outcome::{Outcome, Reason};
pub use place::Place;
pub use position::{Miscount, Position, Preview};
pub use position_error::{Assumption, PositionError};
pub use record::{
    Ambiguity, Annotation, EditError, Format, Found, Games, Import, Mark, Node, Note, PitRange,
    Reading, Record, RecordError, RecordErrorKind, Step, TagFault, Visit,
};
#[doc(hidden)]
pub use rules::Setting;
pub use rules::{Rules, RulesError};
pub use side::{BySide, Side};
#[cfg(feature = "encoding")]
pub use text::decode;
pub use text::{printable, printable_lines};
