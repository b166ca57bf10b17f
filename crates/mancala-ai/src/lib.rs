#![doc = include_str!("../README.md")]

mod analysis;
pub mod arena;
mod board;
mod book;
#[cfg(feature = "storage")]
pub mod checkpoint;
pub mod coach;
mod engine;
mod estimate;
mod eval;
mod history;
mod levels;
mod limits;
mod local;
mod platform;
mod player;
mod sample;
mod solver;
pub mod stats;
mod table;
#[cfg(feature = "storage")]
pub mod tablebase;
#[doc(hidden)]
pub mod training;
mod value;

pub use analysis::{Analysis, MoveAnalysis, Outlook, Progress, Scope};
pub use engine::{Engine, EngineOptions};
pub use levels::{Character, Choice, Level, Moment, ParseLevelError};
pub use limits::{Limits, Stop};
pub use local::{Decision, First, LocalSeries, ParseFirstError, ResumeError, Seat, fresh_seed};
#[doc(hidden)]
pub use local::{recorded_head_start, recorded_seat};
#[doc(hidden)]
pub use platform::{threads::SEARCH_STACK_BYTES, vectors::vector_instructions};
pub use player::{Computer, Player, RandomPlayer};
pub use sample::sample;
#[doc(hidden)]
pub use table::known::builds_tables_rightly;
pub use value::{Certainty, Value};

/// A generator whose numbers are fixed by its seed in every version.
type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// Locks a mutex whose data is whole even if another thread panicked while holding it.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
