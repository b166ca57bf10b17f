//! The fixed limits of connections, which `docs/server.md` lists. Those "for each client" leave room for a classroom
//! of 30 behind one address.

use std::time::Duration;

pub const LARGEST_BODY: usize = 64 << 10;
pub const LARGEST_HEADERS: usize = 32 << 10;
pub const LARGEST_MESSAGE: usize = 1 << 10;
pub const MOST_LISTED: i64 = 100;

/// For a request's headers, and again for its body.
pub const REQUEST_TIME: Duration = Duration::from_secs(10);
/// For the rest of a refused request's body.
pub const DISCARD_TIME: Duration = Duration::from_secs(2);
/// For a socket to take one message.
pub const SEND_TIME: Duration = Duration::from_secs(10);
/// A socket is pinged this often, and closed if it has not answered by the next time.
pub const PING_EVERY: Duration = Duration::from_secs(20);
/// A player who polls counts as connected for this long after each request.
pub const POLL_PRESENCE: Duration = Duration::from_secs(5);
pub const MOST_POLLED_EVENTS: usize = 100;
/// For news of a live tournament. Proxies give up after 30 seconds or more.
pub const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub const MOST_CONNECTIONS: usize = 20_000;
pub const MOST_SOCKETS: usize = 20_000;
pub const CONNECTIONS_A_CLIENT: usize = 600;
pub const SOCKETS_A_CLIENT: usize = 200;
pub const SEARCHES_A_CLIENT: usize = 40;
/// A client may make this many seconds' worth of requests at once.
pub const BURST_SECONDS: u32 = 5;
/// So many at once, and then one more in each such period.
pub const GAMES_A_CLIENT: (u32, Duration) = (200, Duration::from_secs(2));
pub const CODES_A_CLIENT: (u32, Duration) = (200, Duration::from_secs(3));

/// What an address gains for each player of a live tournament that it takes part in, up to so many players.
pub const LARGEST_SCHOOL: usize = 1000;
pub const CONNECTIONS_A_PUPIL: usize = 6;
pub const SOCKETS_A_PUPIL: usize = 2;
pub const REQUESTS_A_PUPIL: u32 = 2;

pub const MOST_WAITING_SEARCHES: usize = 64;
pub const SEARCH_WAIT: Duration = Duration::from_secs(15);
