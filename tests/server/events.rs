//! Live tournaments, as an organiser, pupils and watchers use them.

use serde_json::{Value, json};

use crate::client::{Api, Reply, Seat, eventually, text};
use crate::site::Site;

const NAMES: [&str; 6] =
    ["Ada Quill", "Bo Quill", "Cem Quill", "Dana Quill", "Eli Quill", "Fay Quill"];

/// What the organiser keeps.
struct Event {
    id: String,
    code: String,
    token: String,
}

impl Event {
    fn open(server: &Api, names: &[&str], mut settings: Value) -> Event {
        settings["do"] = json!("set");
        let players: Vec<_> =
            names.iter().map(|name| json!({"name": name, "rating": 1432})).collect();
        let steps = json!([settings, {"do": "add", "players": players}]);
        let file = json!({"format": "mancala-tournament", "version": 1, "steps": steps});
        let keys =
            server.post("/live", &json!({"file": file, "terms": {"clock": {"seconds": 600}}})).ok();
        Event { id: text(&keys["id"]), code: text(&keys["code"]), token: text(&keys["token"]) }
    }

    /// A `GET` where the body is null.
    fn ask(&self, server: &Api, token: &str, route: &str, body: &Value) -> Reply {
        let (path, bearer) =
            (format!("/api/v1/live/{}{route}", self.id), format!("Bearer {token}"));
        let (method, body) =
            if body.is_null() { ("GET", String::new()) } else { ("POST", body.to_string()) };
        server.send(method, &path, &[("authorization", &bearer)], body.as_bytes())
    }

    fn desk(&self, server: &Api) -> Value {
        self.ask(server, &self.token, "/desk", &Value::Null).ok()
    }

    fn order(&self, server: &Api, order: &Value) -> Reply {
        self.ask(server, &self.token, "/desk", order)
    }

    fn step(&self, server: &Api, step: &Value) -> Value {
        self.order(server, &json!({"type": "step", "step": step})).ok()
    }

    fn try_join(&self, server: &Api, mut request: Value) -> Reply {
        request["code"] = json!(self.code);
        self.ask(server, "", "/join", &request)
    }

    fn join(&self, server: &Api, player: usize) -> String {
        text(&self.try_join(server, json!({"player": player})).ok()["token"])
    }

    /// Everybody joins, and the first round is paired. Gives their tokens.
    fn begin(&self, server: &Api, players: usize) -> Vec<String> {
        let tokens = (1..=players).map(|player| self.join(server, player)).collect();
        self.step(server, &json!({"do": "pair"}));
        tokens
    }

    fn place(&self, server: &Api, token: &str) -> Value {
        self.ask(server, token, "/place", &Value::Null).ok()
    }

    /// South and North of a board of the last round, once its game has opened.
    fn seats(&self, server: &Api, tokens: &[String], board: usize) -> [Seat; 2] {
        let desk = self.desk(server);
        let board =
            &desk["view"]["rounds"].as_array().unwrap().last().unwrap()["boards"][board - 1];
        ["south", "north"].map(|side| {
            let token = tokens[board[side].as_u64().unwrap() as usize - 1].clone();
            let own = || Some(self.place(server, &token)["board"].clone());
            let own = eventually(|| own().filter(|own| own["playing"] == true));
            Seat { id: text(&own["game"]), token }
        })
    }

    /// Every step that has entered a result, once there are at least so many.
    fn results(&self, server: &Api, least: usize) -> Vec<Value> {
        eventually(|| {
            let steps = self.desk(server)["file"]["steps"].as_array().unwrap().clone();
            let results = steps.into_iter().filter(|step| step["do"] == "result");
            Some(results.map(|step| step["result"].clone()).collect::<Vec<_>>())
                .filter(|results| results.len() >= least)
        })
    }
}

/// Gives the final stores, as a result.
fn play_out(server: &Api, seats: &[Seat; 2]) -> String {
    let mut game = server.game(&seats[0].id);
    while game["result"].is_null() {
        game = server.try_any_move(seats, &game).unwrap().ok();
    }
    format!("{}-{}", game["result"]["south"], game["result"]["north"])
}

#[test]
fn screens_and_wood_mix_and_the_organiser_gets_the_games() {
    let site = Site::new();
    let server = site.start(&["--log", "debug"]);
    let event = Event::open(&server, &NAMES[..4], json!({"rounds": 1}));
    let typed = json!({"code": event.code.to_lowercase().replace('-', " ")});
    assert_eq!(server.post("/live/codes", &typed).ok()["id"], event.id);
    let paired =
        event.step(&server, &json!({"do": "round", "boards": [[1, 2], [3, 4]], "byes": []}));
    let tokens = [1, 2, 3].map(|player| event.join(&server, player));
    let names = event.ask(&server, "", "/names", &typed).ok();
    assert_eq!(names["names"], json!([{"player": 4, "label": NAMES[3]}]));

    let seats = event.seats(&server, &tokens, 1);
    let (game, wood) = (server.game(&seats[0].id), event.place(&server, &tokens[2]));
    assert_eq!(
        (&wood["board"]["opponent"], &wood["board"]["game"]),
        (&json!(NAMES[3]), &json!(null))
    );
    assert_eq!(
        (&game["players"]["north"]["name"], &game["clock"]["left"]["south"]),
        (&json!(NAMES[1]), &json!(600_000))
    );
    assert_eq!(wood["board"]["awaits_opponent"], true);
    let seen = paired["file"]["steps"].as_array().unwrap().len();
    let (stores, watched) = std::thread::scope(|scope| {
        let watcher = scope.spawn(|| server.get(&format!("/live/{}?after={seen}", event.id)).ok());
        (play_out(&server, &seats), watcher.join().unwrap())
    });
    assert_eq!(watched["view"]["rounds"][0]["boards"][0]["result"], stores);
    event.step(&server, &json!({"do": "result", "round": 1, "board": 2, "result": "0-1"}));
    let place = event.place(&server, &tokens[2]);
    assert_eq!((&place["finished"], &place["board"]["points"]), (&json!(true), &json!(0.0)));

    let games = |query| event.ask(&server, &event.token, query, &Value::Null).ok()["games"].clone();
    assert_eq!(games("/games?player=3"), json!([]));
    let record = text(&games("/games?player=2")[0]["record"]);
    let read = server.send("POST", "/api/v1/records", &[], record.as_bytes()).ok();
    assert_eq!(read["games"][0]["moves"], server.game(&seats[0].id)["moves"]);

    let public =
        [site.log(), server.send("GET", "/metrics", &[], b"").text, server.get("/games").text];
    for secret in ["Quill", &event.id, &event.code, &event.token, &seats[0].id] {
        assert!(!public.concat().contains(secret), "{secret}");
    }
    assert!(public[0].contains("/live/{event}/join") && public[1].contains("/live/{event}/join"));
    let stored = site.sql("SELECT entry FROM event_entries").concat();
    assert!([&event.code, &event.token, &tokens[0]].iter().all(|secret| !stored.contains(*secret)));
}

#[test]
fn only_the_organiser_changes_anything_and_watchers_see_only_standings() {
    let site = Site::new();
    let server = site.start(&[]);
    let event = Event::open(&server, &NAMES[..3], json!({}));
    event.step(&server, &json!({"do": "leave", "player": 3, "left": true}));
    let tokens = event.begin(&server, 2);
    let seats = event.seats(&server, &tokens, 1);
    let before = event.desk(&server);
    let undo = json!({"type": "step", "step": {"do": "undo"}});
    for token in [&tokens[0], &event.code, &event.id] {
        for (route, body) in [
            ("/desk", &undo),
            ("/close", &json!({})),
            ("/desk", &Value::Null),
            ("/games", &Value::Null),
        ] {
            event.ask(&server, token, route, body).is_refused(401, "unauthorized");
        }
    }
    event.ask(&server, "", "/names", &json!({"code": "2222-2222"})).is_refused(403, "wrong-invite");
    event.try_join(&server, json!({"player": 1})).is_refused(409, "invite-used");
    for request in [json!({"name": "Gus"}), json!({"player": 3}), json!({"player": 0})] {
        event.try_join(&server, request).is_refused(409, "not-now");
    }
    let late = json!({"type": "step", "step": {"do": "undo"}, "after": 1});
    event.order(&server, &late).is_refused(409, "stale-revision");
    assert_eq!(event.desk(&server), before);

    let game = server.play(&seats[0], 0, 1).ok();
    assert_eq!(game["allowed"], json!({"south": ["resign"], "north": ["move", "resign"]}));
    server.act(&seats[0], "undo").is_refused(409, "not-now");
    let watched = server.get(&format!("/live/{}", event.id)).text;
    assert!(watched.contains(NAMES[0]));
    for private in [NAMES[2], "1432", &seats[0].id] {
        assert!(!watched.contains(private) && before.to_string().contains(private), "{private}");
    }
}

#[test]
fn a_name_is_added_once_and_an_undo_gives_nobody_anothers_place() {
    let site = Site::new();
    let server = site.start(&[]);
    let event = Event::open(&server, &NAMES[..2], json!({}));
    let admit =
        |who| event.order(&server, &json!({"type": "terms", "terms": {"admission": who}})).ok();
    admit("anyone");
    let join =
        |name, key| text(&event.try_join(&server, json!({"name": name, "key": key})).ok()["token"]);
    let [_, retried] = [join("Gus", "k1"), join("Gus", "k1")];
    assert_eq!(
        (event.place(&server, &retried)["name"].clone(), event.desk(&server)["joined"].clone()),
        (json!("Gus"), json!([3]))
    );
    event.try_join(&server, json!({"key": "k3"})).is_refused(422, "bad-tournament");
    event.step(&server, &json!({"do": "undo"}));
    join("Hal", "k2");
    event.ask(&server, &retried, "/place", &Value::Null).is_refused(401, "unauthorized");
    admit("closed");
    event.try_join(&server, json!({"player": 1})).is_refused(409, "not-now");
    assert_eq!(
        event.ask(&server, "", "/names", &json!({"code": event.code})).ok()["names"],
        json!([])
    );
}

#[test]
fn after_a_flat_battery_another_device_takes_over_the_game() {
    let site = Site::new();
    let server = site.start(&[]);
    let event = Event::open(&server, &NAMES[..2], json!({}));
    let [south, north] = event.seats(&server, &event.begin(&server, 2), 1);
    server.play(&south, 0, 1).ok();
    let player = event.place(&server, &north.token)["player"].as_u64().unwrap() as usize;
    event.order(&server, &json!({"type": "free", "player": player})).ok();
    server.play(&north, 1, 1).is_refused(401, "unauthorized");
    let north = Seat { token: event.join(&server, player), ..north };
    server.play(&north, 1, 1).ok();
    server.act(&north, "resign").ok();
    assert_eq!(event.results(&server, 1), ["1-0"]);
}

#[test]
fn the_organisers_word_stands_over_a_game_on_screens() {
    let site = Site::new();
    let server = site.start(&[]);
    let event = Event::open(&server, &NAMES, json!({}));
    let tokens = event.begin(&server, 6);
    let [by_hand, on_wood, again] = [1, 2, 3].map(|board| event.seats(&server, &tokens, board));
    event.step(&server, &json!({"do": "result", "round": 1, "board": 1, "result": "1/2"}));
    event.order(&server, &json!({"type": "wood", "round": 1, "board": 2})).ok();
    for [south, _] in [&by_hand, &on_wood] {
        assert_eq!(event.place(&server, &south.token)["board"]["game"], json!(null));
        server.act(south, "resign").ok();
    }
    eventually(|| (event.desk(&server)["boards"][0]["result"] == "0-1").then_some(()));
    server.act(&again[1], "resign").ok();
    assert_eq!(event.results(&server, 2), ["1/2", "1-0"]);

    event.step(&server, &json!({"do": "undo"}));
    event.order(&server, &json!({"type": "screens", "round": 1, "board": 3})).ok();
    server.act(&event.seats(&server, &tokens, 3)[0], "resign").ok();
    assert_eq!(event.results(&server, 3), ["1/2", "1-0", "0-1"]);
}

#[test]
fn a_match_of_sets_is_one_result_and_a_drawn_knock_out_is_played_again() {
    let site = Site::new();
    let server = site.start(&[]);
    let event = Event::open(&server, &NAMES[..2], json!({"system": "knock-out", "sets": 2}));
    let tokens = event.begin(&server, 2);
    let play_match = |losers: [usize; 2]| {
        let seats = event.seats(&server, &tokens, 1);
        let starter = server.act(&seats[losers[0]], "resign").ok()["start"].clone();
        let second = seats.map(|seat| Seat {
            id: text(&server.act(&seat, "next-game").ok()["first"]) + "-2",
            ..seat
        });
        let last = server.act(&second[losers[1]], "resign").ok();
        assert_eq!(last["allowed"], json!({"south": [], "north": []}));
        eventually(|| {
            let own = event.place(&server, &tokens[0])["board"].clone();
            (own["game"] != last["first"] || own["playing"] == false).then_some(())
        });
        text(&starter).pop().unwrap()
    };
    assert_eq!([play_match([0, 1]), play_match([1, 1])], ['S', 'N']);
    assert_eq!(event.results(&server, 1), ["1-0 1-0"]);
}

#[test]
fn a_kill_in_mid_round_loses_no_game_and_enters_each_result_once() {
    let site = Site::new();
    let mut server = site.start(&[]);
    let event = Event::open(&server, &NAMES, json!({}));
    let tokens = event.begin(&server, 6);
    server.process.kill();
    let mut server = site.start(&[]);
    let [entered, unseen, going] = [1, 2, 3].map(|board| event.seats(&server, &tokens, board));
    server.act(&entered[1], "resign").ok();
    event.results(&server, 1);
    server.play(&going[0], 0, 1).ok();
    server.process.kill();
    // This server is never asked for the event, so the game ends and its result is not entered.
    let mut server = site.start(&[]);
    server.act(&unseen[0], "resign").ok();
    server.process.kill();
    assert_eq!(
        site.sql("SELECT entry FROM event_entries").concat().matches(r#""do":"result""#).count(),
        1
    );

    let server = site.start(&[]);
    assert_eq!(event.results(&server, 2), ["1-0", "0-1"]);
    assert_eq!(event.seats(&server, &tokens, 3)[0].id, going[0].id);
    assert_eq!(server.game(&going[0].id)["moves"], json!([1]));
    let stores = play_out(&server, &going);
    assert_eq!(event.results(&server, 3), ["1-0", "0-1", &stores]);
    event.step(&server, &json!({"do": "pair"}));
    event.seats(&server, &tokens, 3);
    assert_eq!(site.sql("SELECT id FROM rooms").len(), 6);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_servers_open_each_game_once_and_enter_each_result_once() {
    let site = Site::on_postgres();
    let [one, other] = [site.start(&[]), site.start(&[])];
    let event = Event::open(&one, &NAMES, json!({}));
    event.desk(&other);
    let tokens = event.begin(&one, 6);
    for (board, server) in [(1, &one), (2, &other), (3, &one)] {
        event.seats(&one, &tokens, board);
        server.act(&event.seats(&other, &tokens, board)[0], "resign").ok();
    }
    event.results(&other, 3);
    event.step(&other, &json!({"do": "pair"}));
    event.seats(&one, &tokens, 3);
    assert_eq!((event.results(&one, 3).len(), site.sql("SELECT id FROM rooms").len()), (3, 6));
    event.ask(&one, &event.token, "/close", &json!({})).ok();
    other.get(&format!("/live/{}", event.id)).is_refused(404, "not-found");
}

#[test]
fn closing_deletes_the_names_unless_the_organiser_lacks_a_change() {
    let site = Site::new();
    let server = site.start(&[]);
    let (event, bystander) =
        (Event::open(&server, &NAMES[..2], json!({})), server.pair(&json!({})));
    let [south, _] = event.seats(&server, &event.begin(&server, 2), 1);
    let close =
        |seq: &Value| event.ask(&server, &event.token, &format!("/close?after={seq}"), &json!({}));
    close(&json!(1)).is_refused(409, "stale-revision");
    close(&event.desk(&server)["seq"]).ok();
    server.post("/live/codes", &json!({"code": event.code})).is_refused(404, "not-found");
    event.ask(&server, &south.token, "/place", &Value::Null).is_refused(404, "not-found");
    assert_eq!(site.sql("SELECT entry FROM event_entries").len(), 0);
    site.sql("UPDATE rooms SET expires = expires - 601000");
    drop(server);
    let _server = site.start(&[]);
    eventually(|| {
        (site.sql("SELECT DISTINCT room FROM actions") == [bystander[0].id.clone()]).then_some(())
    });
}

#[test]
fn a_school_of_260_behind_one_address_types_the_code_and_has_a_socket_each() {
    let site = Site::new();
    let server = site.start(&[]);
    let names: Vec<_> = (1..=260).map(|at| format!("Pupil {at}")).collect();
    let event =
        Event::open(&server, &names.iter().map(String::as_str).collect::<Vec<_>>(), json!({}));
    let game = server.create(&json!({})).id;
    let arrive = |_| {
        server.post("/invites", &json!({"code": event.code})).is_refused(404, "not-found");
        server.post("/live/codes", &json!({"code": event.code})).ok();
        server.socket(&game, "")
    };
    let _sockets: Vec<_> = names.iter().map(arrive).collect();
    assert_eq!(server.metric("sockets"), 260);
}

#[test]
fn an_event_cannot_grow_without_end() {
    let site = Site::on_sqlite();
    let server = site.start(&[]);
    let event = Event::open(&server, &NAMES, json!({}));
    let large = json!({"type": "step", "step": {"do": "set", "tie_breaks": vec!["wins"; 210_000]}});
    let replies = [(); 3].map(|()| event.order(&server, &large).json()["code"].clone());
    assert_eq!(replies, [Value::Null, Value::Null, json!("too-many-actions")]);
}
