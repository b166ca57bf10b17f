//! One module for each command: its options, and a function that runs it.

pub mod analyze;
pub mod arena;
pub mod bench;
pub mod completions;
pub mod convert;
pub mod engine;
pub mod kgp;
pub mod learn;
pub mod openings;
pub mod perft;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod rules;
pub mod sample;
pub mod show;
pub mod solve;
pub mod stats;
pub mod tablebase;
pub mod tournament;
