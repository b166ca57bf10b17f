//! The players.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use super::client::{self, Http, Socket};

#[derive(Clone, Copy)]
pub struct Plan {
    pub games: u32,
    /// Moves a second, over all games.
    pub rate: u32,
    pub length: Duration,
    /// Clients that ask for analyses which cannot be finished.
    pub searchers: u32,
}

#[derive(Default)]
pub struct Tally {
    /// From when each move was due, so that falling behind counts, until the opponent had it. Sorted.
    delays: Vec<Duration>,
    /// Games that broke off.
    pub failed: u32,
}

impl Tally {
    pub fn add(&mut self, delays: Vec<Duration>) {
        self.delays.extend(delays);
        self.delays.sort();
    }

    pub const fn count(&self) -> usize {
        self.delays.len()
    }

    pub fn quantile(&self, share: f64) -> Duration {
        self.delays
            .get((self.delays.len().saturating_sub(1) as f64 * share) as usize)
            .copied()
            .unwrap_or_default()
    }

    pub fn rate(&self, length: Duration) -> u32 {
        (self.delays.len() as f64 / length.as_secs_f64()).round() as u32
    }
}

#[derive(Deserialize)]
struct Seated {
    id: String,
    token: String,
    invite: Option<String>,
}

#[derive(Deserialize)]
struct Game {
    id: String,
    ply: u32,
    mover: Option<char>,
    legal: Vec<u8>,
}

impl Game {
    fn new(id: String) -> Game {
        Game { id, ply: 0, mover: Some('S'), legal: (1..=6).collect() }
    }

    /// Plays a move that varies with the game's random id.
    async fn play(&self, http: &mut Http, token: &str) -> Result<Game> {
        let pick =
            usize::from(self.id.as_bytes()[self.ply as usize % self.id.len()]) % self.legal.len();
        let body = format!(r#"{{"ply":{},"pit":{}}}"#, self.ply, self.legal[pick]);
        http.post(&format!("games/{}/moves", self.id), token, &body).await
    }
}

pub struct Pair {
    has_rematches: bool,
    game: Game,
    tokens: [String; 2],
    sockets: [Socket; 2],
}

async fn next_move(socket: &mut Socket) -> Result<Instant> {
    while !socket
        .next()
        .await
        .context("a socket closed")??
        .to_text()?
        .contains(r#""action":{"type":"move""#)
    {}
    Ok(Instant::now())
}

impl Pair {
    async fn new(address: &str) -> Result<Pair> {
        let mut http = Http::new(address).await?;
        let south: Seated = http.post("games", "", "{}").await?;
        let invite = format!(r#"{{"invite":"{}"}}"#, south.invite.context("no invite")?);
        let north: Seated = http.post(&format!("games/{}/join", south.id), "", &invite).await?;
        let pair = Pair::seated(address, south.id, [south.token, north.token]).await?;
        Ok(Pair { has_rematches: true, ..pair })
    }

    pub async fn seated(address: &str, game: String, tokens: [String; 2]) -> Result<Pair> {
        let sockets = [
            client::socket(address, &game, &tokens[0]).await?,
            client::socket(address, &game, &tokens[1]).await?,
        ];
        Ok(Pair { has_rematches: false, game: Game::new(game), tokens, sockets })
    }

    pub async fn play(
        &mut self,
        address: &str,
        mut due: Instant,
        period: Duration,
        end: Instant,
        delays: &mut Vec<Duration>,
    ) -> Result<()> {
        let mut http = Http::new(address).await?;
        while due.max(Instant::now()) < end && self.game.mover.is_some() {
            sleep_until(due).await;
            let (mover, [south, north]) =
                (usize::from(self.game.mover == Some('N')), &mut self.sockets);
            let play = self.game.play(&mut http, &self.tokens[mover]);
            let all = async { tokio::try_join!(play, next_move(south), next_move(north)) };
            let (game, at_south, at_north) = timeout(Duration::from_secs(10), all).await??;
            delays.push([at_north, at_south][mover] - due);
            (self.game, due) = (game, due + period);
            if self.game.mover.is_none() && self.has_rematches {
                let route = format!("games/{}/actions", self.game.id);
                for token in &self.tokens {
                    self.game = http.post(&route, token, r#"{"type":"rematch"}"#).await?;
                }
            }
        }
        Ok(())
    }
}

async fn search_for_ever(address: String) -> Result<()> {
    let mut http = Http::new(&address).await?;
    loop {
        http.post::<IgnoredAny>("analysis", "", r#"{"rules":"stones=6","time":5}"#).await?;
    }
}

pub async fn play(address: &str, plan: Plan) -> Result<Tally> {
    let pairs: Vec<Pair> = stream::iter(0..plan.games)
        .map(|_| Pair::new(address))
        .buffer_unordered(50)
        .try_collect()
        .await?;
    let mut searchers: JoinSet<_> =
        (0..plan.searchers).map(|_| search_for_ever(address.to_owned())).collect();
    let (start, period) = (
        Instant::now() + Duration::from_secs(2),
        Duration::from_secs(plan.games.into()) / plan.rate,
    );
    let games: JoinSet<_> = (0..)
        .zip(pairs)
        .map(|(number, mut pair)| {
            let (address, first) = (address.to_owned(), start + period * number / plan.games);
            async move {
                let mut delays = Vec::new();
                let has_failed = pair
                    .play(&address, first, period, start + plan.length, &mut delays)
                    .await
                    .is_err();
                // The sockets stay open until every game has finished.
                (delays, has_failed, pair)
            }
        })
        .collect();
    let mut tally = Tally::default();
    for (delays, has_failed, _) in games.join_all().await {
        tally.delays.extend(delays);
        tally.failed += u32::from(has_failed);
    }
    tally.delays.sort_unstable();
    if let Some(ended) = searchers.try_join_next() {
        ended?.context("the search pool was not kept busy")?;
    }
    Ok(tally)
}

/// Plays whole games as fast as the server takes them.
pub async fn store_finished(address: &str, games: u32) -> Result<()> {
    const PLAYERS: u32 = 200;
    let player = async |_| {
        let mut http = Http::new(address).await?;
        for _ in 0..games.div_ceil(PLAYERS) {
            let Seated { id, token, .. } =
                http.post("games", "", r#"{"opponent":"local"}"#).await?;
            let mut game = Game::new(id);
            while game.mover.is_some() {
                game = game.play(&mut http, &token).await?;
            }
        }
        anyhow::Ok(())
    };
    stream::iter(0..PLAYERS).map(player).buffer_unordered(PLAYERS as usize).try_collect().await
}
