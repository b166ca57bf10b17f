//! The fixed limits of games and queries, which `docs/server.md` lists.

use std::time::Duration;

pub const LARGEST_RECORD: usize = 4 << 20;
/// Room for 50,000 games, with three mistakes from each.
pub const LARGEST_FACTS: usize = 32 << 20;
/// Room for 2,500 players over nine rounds.
pub const LARGEST_EVENT: usize = 2 << 20;
pub const LONGEST_NAME: usize = 40;
pub const LONGEST_SERIES: u16 = 99;
/// For one pair of players, over all their games and rematches.
pub const MOST_ACTIONS: u64 = 20_000;
pub const MOST_REVIEWED_MOVES: usize = 1000;

/// A tournament's file, or all of a club's.
pub const LARGEST_TOURNAMENT: usize = 16 << 20;
/// In a JSON text, with its lists. A tournament of 2,500 players and nine rounds has under 30,000.
pub const MOST_OBJECTS: usize = 300_000;
pub const MOST_PLAYERS: usize = 2500;
pub const MOST_ROUNDS: usize = 99;
pub const MOST_SETS: usize = 15;
pub const MOST_STEPS: usize = 150_000;
/// In one request, of the steps that go through all the players.
pub const MOST_SLOW_STEPS: usize = 8;
/// The name of a tournament, or of a player or a group in it.
pub const LONGEST_ENTRY: usize = 80;
pub const HIGHEST_RATING: u16 = 4000;

pub const TRANSFER_TIME: Duration = Duration::from_mins(10);
/// How long a join of a listed game may be repeated with its key.
pub const RETRY_TIME: Duration = Duration::from_mins(2);

pub const LONGEST_ANALYSIS: Duration = Duration::from_secs(10);
pub const LONGEST_REVIEW: Duration = Duration::from_secs(50);
