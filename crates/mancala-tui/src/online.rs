//! What the screens ask of the network, and what they hear back.

use mancala_ai::First;
use mancala_core::{Rules, Side};
use mancala_server::protocol::{Act, Listing, MoveRequest, NewGame, ServerMessage, Starter};
use serde::{Deserialize, Serialize};

/// A place at an online game, as `seats.toml` keeps it. A spectator has no side and no token.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    pub server: String,
    pub game: String,
    pub side: Option<Side>,
    pub token: Option<String>,
    /// What to pass on while nobody has joined.
    pub link: Option<String>,
    pub code: Option<String>,
    pub note: Option<String>,
    /// A few words to know the game by.
    pub label: String,
}

impl Seat {
    pub fn is_in(&self, server: &str, game: &str) -> bool {
        self.server == server && self.game == game
    }
}

/// The contents of `seats.toml`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Seats {
    /// The same for every join from here, so that one whose reply was lost can be repeated.
    pub key: String,
    /// The newest first.
    pub seat: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    List {
        server: String,
    },
    Host {
        server: String,
        game: NewGame,
    },
    Join {
        link: Link,
        name: String,
        key: String,
    },
    /// Follow this game, or none, in place of any other.
    Follow(Option<Seat>),
    Move {
        seat: Seat,
        game: String,
        request: MoveRequest,
    },
    Act {
        seat: Seat,
        game: String,
        act: Act,
    },
}

#[derive(Debug)]
pub enum News {
    Listed(Vec<Listing>),
    Seated(Seat),
    Message(ServerMessage),
    /// The socket is gone, and is being opened again.
    Lost,
    Failed(String),
}

/// What a link, a game's id or a short code says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: String,
    pub game: Option<String>,
    pub invite: Option<String>,
}

impl Link {
    /// Anything but a whole link is on `server`.
    pub fn parse(text: &str, server: &str) -> Link {
        const CODE_LETTERS: usize = 8;
        let text = text.trim();
        let Some((server, route)) = text.split_once("#/") else {
            let is_code = text.chars().filter(|c| c.is_alphanumeric()).count() <= CODE_LETTERS;
            let (game, invite) =
                if is_code { (None, Some(text.to_owned())) } else { (Some(text.to_owned()), None) };
            return Link { server: server_url(server), game, invite };
        };
        let mut parts = route.split('/').skip(1).map(str::to_owned);
        Link { server: server_url(server), game: parts.next(), invite: parts.next() }
    }
}

/// A server's address as people type it, made into a URL.
pub fn server_url(text: &str) -> String {
    let text = text.trim().trim_end_matches('/');
    match text.split_once("://") {
        None => format!("http://{text}"),
        Some(("ws", rest)) => format!("http://{rest}"),
        Some(("wss", rest)) => format!("https://{rest}"),
        Some(_) => text.to_owned(),
    }
}

pub fn new_game(rules: Rules, first: Option<First>, best_of: u16, shuffle: bool) -> NewGame {
    let mut game = NewGame::default();
    (game.rules, game.best_of, game.shuffle) = (Some(rules.to_string()), Some(best_of), shuffle);
    game.first = first.map(|first| match first {
        First::South => Starter::Me,
        First::North => Starter::Opponent,
        First::Guess => Starter::Guess,
    });
    game
}
