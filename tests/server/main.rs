//! The real `mancala-server`, over real sockets on loopback.
//!
//! With `MANCALA_TEST_POSTGRES` set, each test has a PostgreSQL of its own in place of an SQLite file.

mod bots;
mod client;
mod connecting;
mod copies;
mod damage;
mod durability;
mod events;
mod languages;
mod limits;
mod manual;
mod playing;
#[path = "../../xtask/src/postgres.rs"]
mod postgres;
mod progress;
#[path = "../../xtask/src/pty.rs"]
#[cfg(unix)]
mod pty;
mod relay;
mod released;
mod searching;
mod seats;
#[path = "../../xtask/src/served.rs"]
mod served;
mod sharing;
mod site;
mod studying;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
#[path = "../../crates/mancala-terminal/src/connection/uninterrupted.rs"]
mod uninterrupted;
