//! The questions that need no room.

pub mod characters;
pub mod coach;
pub mod lessons;
pub mod mistakes;
pub mod openings;
pub mod positions;
pub mod qr;
pub mod quiz;
pub mod records;
pub mod rules;
pub mod stats;
pub mod study;
pub mod tournaments;
pub mod worksheet;
