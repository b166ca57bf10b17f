//! A device, driven as the page drives it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mancala_core::Move;
use serde_json::{Value, json};

use super::Device;
use super::link::{LONGEST_LINK, LinkAction, Payload};

struct Browser {
    device: Device,
    rooms: HashMap<String, Vec<Value>>,
    uptime: i64,
    reports: Vec<Value>,
}

fn random() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(1);
    COUNT.fetch_add(1, Relaxed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

impl Browser {
    fn new() -> Browser {
        let device = Device::new(16, || 0, random);
        Browser { device, rooms: HashMap::new(), uptime: 0, reports: Vec::new() }
    }

    fn send(&mut self, method: &str, route: &str, body: &Value) -> Value {
        let mut call = json!({"method": method, "route": route, "today": [2026, 1, 2]});
        loop {
            let mut report =
                |so_far: &str| self.reports.push(serde_json::from_str(so_far).unwrap());
            let answer =
                self.device.answer(&call.to_string(), body.to_string().as_bytes(), &mut report);
            let answer: Value = serde_json::from_str(&answer).unwrap();
            if answer["type"] == "search" {
                call["may_search"] = json!(true);
            } else if answer["type"] == "needs" {
                let rows = self.rooms.get(&text(&answer["room"])).cloned().unwrap_or_default();
                call["room"] =
                    json!({"id": answer["room"], "rows": rows, "uptime_offset": self.uptime});
            } else {
                for row in answer["write"]["rows"].as_array().into_iter().flatten() {
                    let rows = self.rooms.entry(text(&answer["write"]["room"])).or_default();
                    assert_eq!(row["seq"], rows.len());
                    rows.push(row.clone());
                }
                return answer["body"].clone();
            }
        }
    }

    fn get(&mut self, route: &str) -> Value {
        self.send("GET", route, &json!({}))
    }

    fn create(&mut self, request: &Value) -> String {
        text(&self.send("POST", "games", request)["id"])
    }

    fn latest(&mut self, id: &str) -> Value {
        let latest = text(&self.get(&format!("games/{id}"))["latest"]);
        self.get(&format!("games/{latest}"))
    }

    fn play(&mut self, id: &str, pit: &Value) -> Value {
        let game = self.latest(id);
        let route = format!("games/{}/moves", text(&game["id"]));
        self.send("POST", &route, &json!({"ply": game["ply"], "pit": pit}))
    }

    fn link(&mut self, id: &str) -> String {
        text(&self.get(&format!("games/{id}/link"))["link"])
    }

    fn open(&mut self, link: &str) -> Value {
        self.send("POST", "links", &json!({"link": link, "name": "Bo"}))
    }
}

/// South has played pit 1 and North has answered with pit 1. Returns the id and South's link.
fn exchange_a_turn(south: &mut Browser, north: &mut Browser) -> (String, String) {
    let id = south.create(&json!({"opponent": "link", "name": "Ada"}));
    south.play(&id, &json!(1));
    let first = south.link(&id);
    assert_eq!(north.open(&first)["news"], "new");
    north.play(&id, &json!(1));
    assert_eq!(south.open(&north.link(&id))["news"], "turn");
    (id, first)
}

#[test]
fn the_computer_pays_its_move_and_a_late_move_still_stores_the_flag() {
    let mut browser = Browser::new();
    let id = browser.create(&json!({"opponent": "computer", "level": 2, "clock": {"seconds": 5}}));
    browser.play(&id, &json!(1));
    let news = format!("games/{id}/socket?after=0&you=S");
    assert_eq!(
        browser.get(&news)["messages"][1]["sentences"][0]["text"],
        "You play pit 1 (4 stones)."
    );
    while browser.get(&news)["owed_in"] == 0 {
        browser.send("POST", &format!("games/{id}/due"), &json!({}));
    }
    assert_eq!(browser.get(&news)["owed_in"], 5000);
    browser.uptime = 5000;
    assert_eq!(browser.play(&id, &json!(2))["code"], "game-over");
    assert_eq!(browser.latest(&id)["result"]["reason"], "timeout");
}

#[test]
fn searches_say_how_they_are_going_and_live_play_is_refused() {
    let mut browser = Browser::new();
    let review =
        browser.send("POST", "review", &json!({"rules": "pits=3,stones=2", "moves": "2 1"}));
    assert_eq!(review["moves"].as_array().unwrap().len(), 2);
    assert_eq!(browser.reports.last(), Some(&json!({"type": "review", "done": 2, "moves": 2})));
    assert_eq!(browser.send("POST", "games", &json!({}))["code"], "bad-setting");
    assert_eq!(browser.get("games/bbbbbbbbbbbbbb")["code"], "not-found");
}

#[test]
fn two_devices_play_a_series_by_link_and_agree() {
    let mut browsers = [Browser::new(), Browser::new()];
    let request = json!({"opponent": "link", "name": "Ada", "rules": "pie=on", "best_of": 3});
    let id = browsers[0].create(&request);
    for at in (0..2).cycle() {
        let side = ["south", "north"][at];
        loop {
            let game = browsers[at].latest(&id);
            let may = |kind| game["allowed"][side].as_array().unwrap().contains(&json!(kind));
            if may("move") {
                browsers[at].play(&id, game["legal"].as_array().unwrap().last().unwrap());
            } else if may("next-game") {
                let route = format!("games/{}/actions", text(&game["id"]));
                browsers[at].send("POST", &route, &json!({"type": "next-game"}));
            } else {
                break;
            }
        }
        let link = browsers[at].link(&id);
        let opened = browsers[1 - at].open(&link);
        assert_eq!(opened["seat"]["seat"], ["N", "S"][at], "{opened}");
        if browsers[at].latest(&id)["stage"] == "over" {
            break;
        }
    }
    let [south, north] =
        browsers.map(|mut browser| browser.get(&format!("games/{id}/record?series=true")));
    assert_eq!(south, north);
    assert!(
        text(&south["text"]).matches("[South \"Ada\"]\n[North \"Bo\"]").count() >= 2,
        "{south}"
    );
}

#[test]
fn an_old_link_loses_nothing_and_one_that_departs_says_so() {
    let (mut south, mut north) = (Browser::new(), Browser::new());
    let (id, first) = exchange_a_turn(&mut south, &mut north);
    let kept = north.rooms.clone();
    assert_eq!([&south.open(&first)["news"], &north.open(&first)["news"]], ["old", "old"]);

    let mut other = Payload::read(&first).unwrap();
    other.steps = vec![LinkAction::Move("2".parse().unwrap())];
    assert_eq!(north.open(&other.write().unwrap())["news"], "departs");
    assert_eq!(north.rooms, kept);
    let copy =
        north.send("POST", "links", &json!({"link": other.write().unwrap(), "anyway": true}));
    assert_eq!(north.latest(&text(&copy["seat"]["id"]))["moves"], json!([2]));
    assert_eq!(north.latest(&id)["moves"], json!([1, 1]));
}

#[test]
fn a_link_cannot_move_for_the_player_who_opens_it_unasked() {
    let (mut south, mut north) = (Browser::new(), Browser::new());
    let (id, _) = exchange_a_turn(&mut south, &mut north);
    let mut forged = Payload::read(&north.link(&id)).unwrap();
    forged.steps.push(LinkAction::Resign);
    let link = forged.write().unwrap();
    assert_eq!(south.open(&link)["news"], "plays-for-you");
    assert_eq!(south.latest(&id)["result"], Value::Null);
    south.send("POST", "links", &json!({"link": link, "anyway": true}));
    assert_eq!(south.latest(&id)["result"]["winner"], "N");
}

#[test]
fn a_link_that_is_cut_changed_illegal_or_too_long_stores_nothing() {
    let (_, link) = exchange_a_turn(&mut Browser::new(), &mut Browser::new());
    let mut links: Vec<String> = (0..link.len()).map(|end| link[..end].to_owned()).collect();
    links.extend((0..link.len()).map(|at| {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        format!("{}{other}{}", &link[..at], &link[at + 1..])
    }));
    for step in [
        LinkAction::Move(Move::Swap),
        LinkAction::Move("7".parse().unwrap()),
        LinkAction::AnotherGame,
    ] {
        let mut illegal = Payload::read(&link).unwrap();
        illegal.steps.push(step);
        links.push(illegal.write().unwrap());
    }
    links.push("A".repeat(LONGEST_LINK + 1));
    let mut browser = Browser::new();
    for link in links {
        assert_eq!(browser.open(&link)["code"], "bad-link", "{link}");
    }
    assert!(browser.rooms.is_empty());
    assert_eq!(browser.open(&format!("{link}."))["news"], "new");
}

#[test]
fn a_link_of_the_first_version_opens() {
    let mut browser = Browser::new();
    let opened = browser.open(include_str!("first-link.txt"));
    let game = browser.latest(&text(&opened["seat"]["id"]));
    assert_eq!(
        (&game["moves"], &game["players"]["south"]["name"]),
        (&json!([3, 6]), &json!("Ada"))
    );
    assert_eq!(game["position"], "4,4,0,5,5,0/5,5,5,5,4,4 2-0 N");
}

#[test]
fn an_oware_series_that_its_loser_went_on_with_replays_and_its_winner_starts_from_then_on() {
    let (mut south, mut north) = (Browser::new(), Browser::new());
    let id = south.create(&json!({"opponent": "link", "rules": "oware", "best_of": 5}));
    for action in [r#"{"type":"resign","side":"S"}"#, r#"{"type":"next-game"}"#] {
        let rows = south.rooms.get_mut(&id).unwrap();
        rows.push(json!({"seq": rows.len(), "version": 1, "at": 0, "uptime": 0, "action": action}));
    }
    let link = south.link(&id);
    assert_eq!(Payload::read(&link).unwrap().steps, [LinkAction::Resign, LinkAction::AnotherGame]);
    assert_eq!(north.open(&link)["news"], "new");
    let mover = |browser: &mut Browser| text(&browser.latest(&id)["position"]).pop();
    assert_eq!([mover(&mut south), mover(&mut north)], [Some('S'); 2]);

    let route = format!("games/{}/actions", text(&south.latest(&id)["id"]));
    for kind in ["resign", "next-game"] {
        south.send("POST", &route, &json!({"type": kind}));
    }
    assert_eq!(north.open(&south.link(&id))["news"], "turn");
    assert_eq!([mover(&mut south), mover(&mut north)], [Some('N'); 2]);
}

#[test]
fn a_head_start_travels_in_a_link() {
    let (mut south, mut north) = (Browser::new(), Browser::new());
    let head_start = json!({"side": "S", "stones": 3, "first_move": true});
    let id = south.create(&json!({"opponent": "link", "head_start": head_start}));
    south.play(&id, &json!(1));
    assert_eq!(north.open(&south.link(&id))["news"], "new");
    let game = north.latest(&id);
    assert_eq!(game["head_start"], head_start);
    assert_eq!(game["position"], "0,5,5,5,5,4/4,4,4,4,4,4 3-0 N");
    north.play(&id, &json!(1));
    assert_eq!(south.open(&north.link(&id))["news"], "turn");
}

#[test]
fn characters_and_a_record_need_no_server() {
    let mut browser = Browser::new();
    assert_eq!(browser.get("characters")["characters"][0]["name"], "Pip");
    let solved = json!({"date": "2026-01-01", "solved": true, "daily": true});
    let facts = json!({"today": "2026-01-02", "puzzles": [solved]});
    assert_eq!(browser.send("POST", "stats", &facts)["puzzles"]["streak"], 1);
}

#[test]
fn each_call_names_its_own_language() {
    let mut browser = Browser::new();
    let id = browser.create(&json!({"opponent": "local"}));
    for (route, field) in [(format!("games/{id}"), "heading"), ("nowhere".to_owned(), "detail")] {
        let mut said = |query: &str| text(&browser.get(&format!("{route}{query}"))[field]);
        assert!(!said("?lang=en-XA").is_ascii(), "{route}");
        assert!(said("").is_ascii(), "{route}");
    }
    let refusal = browser.get("rules?lang=xx");
    assert_eq!(refusal["status"], 400);
    assert!(text(&refusal["detail"]).contains("en (English)"), "{refusal}");
}
