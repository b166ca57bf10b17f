//! What one client may use.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use mancala_service::secret::Hash;
use mancala_words::key;

use super::error::{Code, Result};
use super::schools::Schools;
use super::{limits, locked};

/// 256 MiB at once, and then 20 KiB a second.
const COPIED_KIB_A_CLIENT: (u32, Duration) = (256 << 10, Duration::from_millis(50));

/// An IPv4 address, or an IPv6 network, since one household has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

/// Counts what each client holds at one time.
struct Tally {
    held: Arc<Mutex<HashMap<Client, usize>>>,
    most: usize,
}

/// One counted thing, which is given back when this is dropped.
pub struct Held(Arc<Mutex<HashMap<Client, usize>>>, Client);

impl Tally {
    /// A school may hold `more`, but only while the server is under half full, since anybody can found one.
    fn take(&self, client: Client, more: impl FnOnce() -> usize) -> Option<Held> {
        let mut held = locked(&self.held);
        let count = held.get(&client).copied().unwrap_or(0);
        let is_roomy = || held.values().sum::<usize>() < limits::MOST_CONNECTIONS / 2;
        (count < self.most || (count - self.most < more() && is_roomy())).then(|| {
            held.insert(client, count + 1);
            Held(self.held.clone(), client)
        })
    }

    fn total(&self) -> usize {
        locked(&self.held).values().sum()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut held = locked(&self.0);
        match held.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.remove(&self.1)),
        }
    }
}

struct Rates {
    requests: DefaultKeyedRateLimiter<Client>,
    /// The further requests of the largest school. A smaller one pays more for each.
    schools: DefaultKeyedRateLimiter<Client>,
    games: DefaultKeyedRateLimiter<Client>,
    codes: DefaultKeyedRateLimiter<Client>,
    copies: DefaultKeyedRateLimiter<Client>,
}

pub struct Guard {
    pub schools: Schools<Client>,
    proxies: Vec<IpNet>,
    rates: Option<Rates>,
    connections: Tally,
    sockets: Tally,
    searches: Tally,
}

fn limiter((burst, period): (u32, Duration)) -> DefaultKeyedRateLimiter<Client> {
    let quota = Quota::with_period(period).unwrap_or(Quota::per_second(NonZeroU32::MAX));
    RateLimiter::keyed(quota.allow_burst(NonZeroU32::new(burst).unwrap_or(NonZeroU32::MIN)))
}

impl Guard {
    /// A rate of 0 turns off every limit for each client.
    pub fn new(requests_a_second: u32, proxies: Vec<IpNet>) -> Guard {
        let is_on = requests_a_second > 0;
        let tally =
            |most| Tally { held: Arc::default(), most: if is_on { most } else { usize::MAX } };
        let steady = |rate| limiter((rate * limits::BURST_SECONDS, Duration::from_secs(1) / rate));
        let rates = is_on.then(|| Rates {
            requests: steady(requests_a_second),
            schools: steady(limits::LARGEST_SCHOOL as u32 * limits::REQUESTS_A_PUPIL),
            games: limiter(limits::GAMES_A_CLIENT),
            codes: limiter(limits::CODES_A_CLIENT),
            copies: limiter(COPIED_KIB_A_CLIENT),
        });
        Guard {
            schools: Schools::new(),
            proxies,
            rates,
            connections: tally(limits::CONNECTIONS_A_CLIENT),
            sockets: tally(limits::SOCKETS_A_CLIENT),
            searches: tally(limits::SEARCHES_A_CLIENT),
        }
    }

    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&address.to_canonical()))
    }

    /// Each proxy adds the address that it saw to `X-Forwarded-For`. Only ours are believed.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lines =
            headers.get_all("x-forwarded-for").iter().map(|line| line.to_str().unwrap_or_default());
        let mut hops = lines.flat_map(|line| line.split(',')).rev();
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(Ok(hop)) = hops.next().map(|hop| hop.trim().parse())
        {
            address = hop;
        }
        address.into()
    }

    fn allows(
        &self,
        client: Client,
        rate: impl Fn(&Rates) -> &DefaultKeyedRateLimiter<Client>,
    ) -> bool {
        self.rates.as_ref().is_none_or(|rates| rate(rates).check_key(&client).is_ok())
    }

    pub fn request(&self, client: Client) -> Result<()> {
        let is_a_schools = || {
            let cost = limits::LARGEST_SCHOOL.checked_div(self.schools.players(&client));
            let cost = cost.and_then(|cost| NonZeroU32::new(cost as u32));
            let mut paying = self.rates.iter().zip(cost);
            paying.any(|(rates, cost)| rates.schools.check_key_n(&client, cost) == Ok(Ok(())))
        };
        let is_allowed = self.allows(client, |rates| &rates.requests) || is_a_schools();
        is_allowed
            .then_some(())
            .ok_or_else(|| Code::TooManyRequests.because(key!("server-too-many-requests")))
    }

    pub fn new_game(&self, client: Client) -> Result<()> {
        let is_allowed = self.allows(client, |rates| &rates.games);
        is_allowed
            .then_some(())
            .ok_or_else(|| Code::TooManyGames.because(key!("server-too-many-new-games")))
    }

    /// Every try counts, and before it is judged, so that many at once cannot slip through. A
    /// tournament's code is no guess from an address that already has it.
    pub fn try_code(&self, client: Client, code: &str) -> Result<()> {
        let is_allowed = self.schools.knows(&client, &Hash::of_typed(code))
            || self.allows(client, |rates| &rates.codes);
        is_allowed
            .then_some(())
            .ok_or_else(|| Code::TooManyGuesses.because(key!("server-too-many-codes")))
    }

    /// Keeps a client from filling the disk with copies.
    pub fn copy(&self, client: Client, bytes: usize) -> Result<()> {
        let kib = NonZeroU32::MIN.saturating_add((bytes >> 10) as u32);
        let is_allowed = |rates: &Rates| rates.copies.check_key_n(&client, kib) == Ok(Ok(()));
        let is_allowed = self.rates.as_ref().is_none_or(is_allowed);
        is_allowed
            .then_some(())
            .ok_or_else(|| Code::TooManyRequests.because(key!("server-too-much-sent")))
    }

    pub fn connection(&self, peer: IpAddr) -> Option<Held> {
        let client = peer.into();
        self.connections
            .take(client, || self.schools.players(&client) * limits::CONNECTIONS_A_PUPIL)
    }

    pub fn socket(&self, client: Client) -> Result<Held> {
        if self.open_sockets() >= limits::MOST_SOCKETS {
            return Err(Code::Busy.because(key!("server-full")));
        }
        self.sockets
            .take(client, || self.schools.players(&client) * limits::SOCKETS_A_PUPIL)
            .ok_or_else(|| Code::TooManySockets.because(key!("server-too-many-sockets")))
    }

    pub fn search(&self, client: Client) -> Result<Held> {
        self.searches
            .take(client, || 0)
            .ok_or_else(|| Code::TooManySearches.because(key!("server-too-many-searches")))
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.total()
    }

    /// Forgets the clients that have been quiet for long enough to start afresh.
    pub fn tidy(&self) {
        self.schools.tidy();
        for limiter in self.rates.iter().flat_map(|rates| {
            [&rates.requests, &rates.schools, &rates.games, &rates.codes, &rates.copies]
        }) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_may_hold_40_searches_whatever_others_hold() {
        let guard = Guard::new(200, Vec::new());
        let [one, other] = [1, 2].map(|last| Client::from(IpAddr::from([203, 0, 113, last])));
        let mut held: Vec<_> = (0..40).map(|_| guard.search(one).unwrap()).collect();
        assert_eq!(guard.search(one).err().map(|error| error.code), Some(Code::TooManySearches));
        assert!(guard.search(other).is_ok());
        held.pop();
        assert!(guard.search(one).is_ok());
    }

    #[test]
    fn a_school_gets_room_for_its_players_and_no_more_guesses() {
        let guard = Guard::new(200, Vec::new());
        let [school, other] = [1, 2].map(|last| IpAddr::from([203, 0, 113, last]));
        guard.schools.welcome(school.into(), &Hash::of_typed("K7QM-2XPD"), 500);
        for (address, connections, sockets, codes) in
            [(school, 3600, 1200, 500), (other, 600, 200, 200)]
        {
            let held: Vec<_> = std::iter::from_fn(|| guard.connection(address)).collect();
            let open: Vec<_> = std::iter::from_fn(|| guard.socket(address.into()).ok()).collect();
            let tries = (0..500).filter(|_| guard.try_code(address.into(), "k7qm2xpd").is_ok());
            assert_eq!((held.len(), open.len(), tries.count()), (connections, sockets, codes));
        }
        assert_eq!(
            (0..500).filter(|_| guard.try_code(school.into(), "wrong").is_ok()).count(),
            200
        );
        assert!((0..6000).all(|_| guard.request(school.into()).is_ok()));
        assert!(!(0..6000).all(|_| guard.request(other.into()).is_ok()));
    }

    #[test]
    fn schools_together_cannot_fill_the_server() {
        let guard = Guard::new(200, Vec::new());
        let addresses = (1..=4).map(|last| IpAddr::from([203, 0, 113, last]));
        let fill = |address: IpAddr| {
            guard.schools.welcome(address.into(), &Hash::of("code"), 2500);
            std::iter::from_fn(|| guard.connection(address)).collect::<Vec<_>>()
        };
        let held: Vec<_> = addresses.map(fill).collect();
        assert_eq!(held.iter().map(Vec::len).collect::<Vec<_>>(), [6600, 3400, 600, 600]);
    }

    #[test]
    fn a_client_may_copy_256_mib_at_once_whatever_others_have() {
        let guard = Guard::new(200, Vec::new());
        let [one, other] = [1, 2].map(|last| Client::from(IpAddr::from([203, 0, 113, last])));
        assert_eq!((0..10).filter(|_| guard.copy(one, 30 << 20).is_ok()).count(), 8);
        assert!(guard.copy(other, 30 << 20).is_ok());
    }
}
