//! The fixed limits of games and queries, which `docs/server.md` lists.

use std::time::Duration;

pub const LARGEST_RECORD: usize = 4 << 20;
/// Room for 50,000 games, with three mistakes from each.
pub const LARGEST_FACTS: usize = 32 << 20;
pub const LONGEST_NAME: usize = 40;
pub const LONGEST_SERIES: u16 = 99;
/// For one pair of players, over all their games and rematches.
pub const MOST_ACTIONS: u64 = 20_000;
pub const MOST_REVIEWED_MOVES: usize = 1000;

pub const TRANSFER_TIME: Duration = Duration::from_mins(10);
/// How long a join of a listed game may be repeated with its key.
pub const RETRY_TIME: Duration = Duration::from_mins(2);

pub const LONGEST_ANALYSIS: Duration = Duration::from_secs(10);
pub const LONGEST_REVIEW: Duration = Duration::from_secs(20);
