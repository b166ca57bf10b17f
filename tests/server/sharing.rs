//! What only PostgreSQL does.

use serde_json::json;

use crate::client::{Seat, eventually, text};
use crate::seats::one_of_racing_joins_and_moves_wins;
use crate::site::Site;

#[test]
#[ignore = "needs PostgreSQL"]
fn players_on_two_servers_play_each_other_and_killing_one_loses_nothing() {
    let site = Site::on_postgres();
    let (mut one, two) = (site.start(&[]), site.start(&[]));
    one_of_racing_joins_and_moves_wins(&[&one, &two]);
    let created = one.post("/games", &json!({})).ok();
    let north = two.join(&text(&created["id"]), &json!({"invite": created["invite"]})).ok();
    let seats = [Seat::of(&created), Seat::of(&north)];
    let mut sockets = [one.socket(&seats[0].id, ""), two.socket(&seats[0].id, "")];
    let mut game = sockets[0].next("game")["game"].clone();
    assert_eq!(sockets[1].next("game")["game"]["players"]["south"]["connected"], false);
    sockets[0].say(&json!({"type": "seat", "token": seats[0].token}));
    assert_eq!(sockets[1].next("presence")["connected"]["south"], true);
    for _ in 0..6 {
        game = if game["mover"] == "S" { &one } else { &two }
            .try_any_move(&seats, &game)
            .unwrap()
            .ok();
        assert!(
            sockets.iter_mut().all(|socket| socket.next("event")["game"]["moves"] == game["moves"])
        );
    }
    one.process.kill();
    while game["result"].is_null() {
        game = two.try_any_move(&seats, &game).unwrap().ok();
    }
    assert_eq!(game["result"]["north"], 36);
    eventually(|| (two.game(&seats[0].id)["players"]["south"]["connected"] == false).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_action_that_is_never_announced_still_arrives() {
    let site = Site::on_postgres();
    let server = site.start(&[]);
    let [south, _] = server.pair(&json!({}));
    let mut socket = server.socket(&south.id, "");
    socket.next("game");
    site.sql(&format!(
        r#"INSERT INTO actions VALUES ('{}', 2, 1, 0, 0, '{{"type":"move","pit":3}}')"#,
        south.id
    ));
    assert_eq!(socket.next("event")["action"]["pit"], 3);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_away_requests_get_503_and_afterwards_the_game_goes_on() {
    let site = Site::on_postgres();
    let (server, postgres) = (site.start(&[]), site.postgres.as_ref().unwrap());
    let [south, north] = server.pair(&json!({}));
    server.play(&south, 0, 1).ok();
    postgres.stop().unwrap();
    server.play(&north, 1, 1).is_refused(503, "storage-unavailable");
    eventually(|| (server.send("GET", "/healthz", &[], b"").status == 503).then_some(()));
    postgres.start().unwrap();
    let game =
        eventually(|| Some(server.play(&north, 1, 2)).filter(|reply| reply.status != 503)).ok();
    assert_eq!(game["moves"], json!([1, 2]));
}
