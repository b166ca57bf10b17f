//! The screens. Each has its own state, and reaches the rest only through the [`Context`](crate::screen::Context).

mod editor;
mod help;
mod lessons;
mod lobby;
mod menu;
mod new_game;
mod options;
mod play;
mod practice;
mod puzzles;
mod quiz;
mod record;
mod retry;
mod saved;
mod studies;
mod study;
mod tabletop;

pub use help::Help;
pub use lobby::{Errand, Lobby};
pub use menu::Menu;
pub use play::Play;
pub use study::Study;
