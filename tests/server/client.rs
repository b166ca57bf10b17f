//! A client that knows the API only as JSON, as a stranger's program would.

use std::io::Write;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::uninterrupted::Uninterrupted;

pub const PATIENCE: Duration = Duration::from_mins(1);

#[derive(Clone)]
pub struct Api {
    pub address: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub content_type: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub id: String,
    pub token: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{self:?}");
        self.json()
    }

    #[track_caller]
    pub fn is_refused(&self, status: u16, code: &str) {
        let found = (self.status, self.content_type.as_str(), self.json()["code"].clone());
        assert_eq!(found, (status, "application/problem+json", json!(code)), "{self:?}");
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

impl Seat {
    pub fn of(reply: &Value) -> Seat {
        Seat { id: text(&reply["id"]), token: text(&reply["token"]) }
    }
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(mut answer: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Api {
    pub fn new(address: &str) -> Api {
        let config = ureq::config::Config::builder().http_status_as_error(false).proxy(None);
        Api {
            address: address.to_owned(),
            agent: config.timeout_global(Some(PATIENCE)).build().into(),
        }
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Option<Reply> {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut reply = self.agent.run(request.body(body).unwrap()).ok()?;
        let content_type = reply
            .headers()
            .get("content-type")
            .map_or("", |value| value.to_str().unwrap())
            .to_owned();
        Some(Reply {
            status: reply.status().as_u16(),
            content_type,
            text: reply.body_mut().read_to_string().ok()?,
        })
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        self.try_send(method, path, headers, body).expect("the server answers")
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends bytes as they are, and keeps the connection.
    pub fn raw(&self, bytes: &str) -> TcpStream {
        let mut stream = self.connect();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    pub fn metric(&self, name: &str) -> usize {
        let metrics = self.send("GET", "/metrics", &[], b"").text;
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(&format!("mancala_{name} "))?.parse().ok())
            .unwrap()
    }

    pub fn get(&self, route: &str) -> Reply {
        self.send("GET", &format!("/api/v1{route}"), &[], b"")
    }

    pub fn post(&self, route: &str, body: &Value) -> Reply {
        self.send("POST", &format!("/api/v1{route}"), &[], body.to_string().as_bytes())
    }

    pub fn try_as(&self, seat: &Seat, route: &str, body: &Value) -> Option<Reply> {
        let (path, bearer) =
            (format!("/api/v1/games/{}/{route}", seat.id), format!("Bearer {}", seat.token));
        self.try_send("POST", &path, &[("authorization", &bearer)], body.to_string().as_bytes())
    }

    pub fn post_as(&self, seat: &Seat, route: &str, body: &Value) -> Reply {
        self.try_as(seat, route, body).expect("the server answers")
    }

    pub fn create(&self, body: &Value) -> Seat {
        Seat::of(&self.post("/games", body).ok())
    }

    pub fn join(&self, id: &str, body: &Value) -> Reply {
        self.post(&format!("/games/{id}/join"), body)
    }

    /// South and North of a new game between friends.
    pub fn pair(&self, body: &Value) -> [Seat; 2] {
        let created = self.post("/games", body).ok();
        let joined = self
            .join(&text(&created["id"]), &json!({"invite": created["invite"], "name": "Bo"}))
            .ok();
        [Seat::of(&created), Seat::of(&joined)]
    }

    pub fn game(&self, id: &str) -> Value {
        self.get(&format!("/games/{id}")).ok()
    }

    pub fn play(&self, seat: &Seat, ply: u32, pit: i32) -> Reply {
        self.post_as(seat, "moves", &json!({"ply": ply, "pit": pit}))
    }

    pub fn act(&self, seat: &Seat, kind: &str) -> Reply {
        self.post_as(seat, "actions", &json!({"type": kind}))
    }

    /// Plays the first legal move for whichever of the seats is to move.
    pub fn try_any_move(&self, seats: &[Seat; 2], game: &Value) -> Option<Reply> {
        let seat = &seats[usize::from(game["mover"] == "N")];
        self.try_as(seat, "moves", &json!({"ply": game["ply"], "pit": game["legal"][0]}))
    }

    pub fn try_socket(&self, path: &str, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tungstenite::client(request, Uninterrupted(self.connect())) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn socket(&self, id: &str, query: &str) -> Socket {
        self.try_socket(&format!("/api/v1/games/{id}/socket{query}"), &[]).unwrap()
    }
}

#[derive(Debug)]
pub struct Socket(pub WebSocket<Uninterrupted>);

impl Socket {
    pub fn say(&mut self, text: &impl ToString) {
        self.0.send(Message::text(text.to_string())).unwrap();
    }

    /// The next text, or the code that the server closed with.
    pub fn read(&mut self) -> Result<String, u16> {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return Ok(text.to_string()),
                Message::Close(frame) => return Err(frame.unwrap().code.into()),
                _ => {}
            }
        }
    }

    /// The next message of this type.
    pub fn next(&mut self, kind: &str) -> Value {
        let mut messages = std::iter::repeat_with(|| {
            serde_json::from_str::<Value>(&self.read().unwrap()).unwrap()
        });
        messages.find(|message| message["type"] == kind).unwrap()
    }
}
