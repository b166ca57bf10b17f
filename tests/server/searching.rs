//! Searches from many clients at once. A queue drains while it is filled, so its exact length is
//! tested beside its code, where a search can be held.

use std::io::Read;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::client::{Api, eventually};
use crate::site::Site;

const FLAGS: [&str; 6] =
    ["--threads", "1", "--trusted-proxy", "127.0.0.1", "--rate-limit", "100000"];

/// Asks for an analysis that no search can finish, without waiting for the answer.
fn ask_as(server: &Api, client: usize) -> TcpStream {
    let body = json!({"rules": "stones=20", "time": 10}).to_string();
    server.raw(&format!(
        "POST /api/v1/analysis HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\
         x-forwarded-for: 203.0.113.{client}\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    ))
}

/// The status and the problem's code, if the request has been refused by now.
fn refusal(stream: &TcpStream) -> Option<(String, Value)> {
    stream.set_nonblocking(true).unwrap();
    let has_reply = stream.peek(&mut [0]).is_ok_and(|bytes| bytes > 0);
    stream.set_nonblocking(false).unwrap();
    let mut reply = String::new();
    has_reply.then_some(stream)?.read_to_string(&mut reply).unwrap();
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    let status = head.split(' ').nth(1).unwrap().to_owned();
    (status != "200")
        .then(|| (status, serde_json::from_str::<Value>(body).unwrap()["code"].clone()))
}

/// Asks faster than any queue drains, until a request is refused. The others are left waiting.
fn crowd(server: &Api, client: impl Fn(usize) -> usize) -> (Vec<TcpStream>, (String, Value)) {
    let mut waiting = Vec::new();
    let refused = eventually(|| {
        for _ in 0..10 {
            waiting.push(ask_as(server, client(waiting.len())));
        }
        // Waiting for an answer keeps the crowd from outrunning a slow server.
        server.metric("searches_waiting");
        waiting.iter().find_map(refusal)
    });
    (waiting, refused)
}

#[test]
fn one_client_cannot_fill_the_queue() {
    let site = Site::on_sqlite();
    let server = site.start(&FLAGS);
    let (waiting, refused) = crowd(&server, |_| 1);
    assert_eq!(refused, ("429".to_owned(), json!("too-many-searches")));
    assert!(waiting.len() > 40);
    drop(waiting);
    let ask_again =
        || server.send("POST", "/api/v1/analysis", &[("x-forwarded-for", "203.0.113.1")], b"");
    eventually(|| Some(ask_again()).filter(|reply| reply.status != 429)).ok();
}

#[test]
fn a_full_queue_refuses_searches_and_leaves_moves_alone() {
    let site = Site::on_sqlite();
    let server = site.start(&FLAGS);
    let (waiting, refused) = crowd(&server, |count| count % 250);
    assert_eq!(refused, ("503".to_owned(), json!("busy")));
    assert!(waiting.len() > 64);
    let seat = server.create(&json!({"opponent": "computer"}));
    let mut socket = server.socket(&seat.id, "?after=1");
    server.play(&seat, 0, 1).ok();
    while socket.next("event")["action"]["side"] != "N" {}
    drop(waiting);
    for count in ["searches_waiting", "searches_running"] {
        eventually(|| (server.metric(count) == 0).then_some(()));
    }
}

#[test]
fn a_search_is_given_up_when_its_client_leaves() {
    let site = Site::on_sqlite();
    let server = site.start(&FLAGS);
    let asker = ask_as(&server, 1);
    eventually(|| (server.metric("searches_running") == 1).then_some(()));
    drop(asker);
    eventually(|| (server.metric("searches_running") == 0).then_some(()));
    let was_answered = || server.send("GET", "/metrics", &[], b"").text.contains("/analysis");
    assert!(!was_answered());
    server.post("/analysis", &json!({})).ok();
    assert!(was_answered());
}

#[test]
fn neither_level_6_nor_a_crowd_of_reviews_keeps_anybody_from_an_answer() {
    let site = Site::on_sqlite();
    let server = site.start(&["--threads", "1"]);
    for _ in 0..20 {
        server.create(
            &json!({"opponent": "computer", "level": 6, "rules": "stones=20", "first": "opponent"}),
        );
    }
    let review = || server.post("/review", &json!({"rules": "stones=9", "moves": "1 2 3"})).ok();
    std::thread::scope(|scope| {
        let reviews: Vec<_> = (0..8).map(|_| scope.spawn(review)).collect();
        assert!(reviews.into_iter().all(|review| review.join().unwrap()["moves"][2]["pit"] == 3));
    });
}
