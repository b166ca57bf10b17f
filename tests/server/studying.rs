//! The routes that need no game.

use std::process::Command;

use serde_json::{Value, json};

use crate::client::text;
use crate::site::Site;
use crate::support;

#[test]
fn an_analysis_is_what_the_command_line_prints() {
    let site = Site::on_sqlite();
    let position = "0,2,0,4,4,0/1,0,1,0,0,2 18-16 S";
    let timeless = |mut advice: Value| {
        (advice["seconds"], advice["nodes"]) = (Value::Null, Value::Null);
        // Of equally good lines, any may be shown.
        for each in advice["moves"].as_array_mut().unwrap() {
            each["refutation"] = each["refutation"]["exact"].take();
        }
        advice
    };
    let mut cli = Command::new(support::binary("mancala"));
    cli.args(["analyze", "--json", "--position", position, "--moves", "4"])
        .env("MANCALA_HOME", site.home.path());
    let printed = timeless(serde_json::from_slice(&cli.output().unwrap().stdout).unwrap());
    let server = site.start(&[]);
    assert_eq!(printed["exact"], true);
    for moves in [json!([4]), json!("4")] {
        let question = json!({"position": position, "moves": moves, "refute": true});
        assert_eq!(timeless(server.post("/analysis", &question).ok()), printed);
    }
    assert_eq!(server.post("/analysis", &json!({})).ok()["value"], 8);
    server.post("/analysis", &json!({"moves": [3, 3]})).is_refused(422, "illegal-move");
}

#[test]
fn a_position_is_previewed_with_its_events() {
    let site = Site::on_sqlite();
    let position = site
        .start(&[])
        .post("/position", &json!({"position": "1,0,0,0,0,1/2,0,0,0,5,0 20-18", "you": "S"}))
        .ok();
    let capture = &position["previews"][0];
    assert_eq!(
        (&capture["captured"], &capture["landing"]),
        (&json!(6), &json!({"side": "S", "pit": 2}))
    );
    assert_eq!(capture["events"][0], json!({"type": "lift", "side": "S", "pit": 1, "stones": 1}));
    assert_eq!(
        (&position["previews"][1]["extra_move"], &position["warning"]),
        (&json!(true), &json!("47 of 48 stones"))
    );
}

#[test]
fn a_preview_gives_the_board_to_play_on_from_as_south() {
    let site = Site::on_sqlite();
    let server = site.start(&[]);
    let onward = |position: &str| {
        let mut view = server.post("/position", &json!({"position": position})).ok();
        view["previews"][0]["onward"].take()
    };
    let after = json!("0,3,0,0,0,1/3,0,0,0,4,0 20-17 N");
    assert_eq!(onward("1,2,0,0,0,1/3,0,0,0,4,0 20-17 S"), after);
    assert_eq!(onward("3,0,0,0,4,0/1,2,0,0,0,1 17-20 N"), after);
    assert_eq!(onward("0,0,0,0,0,1/1,0,2,0,0,0 27-17 S"), Value::Null);
}

#[test]
fn a_review_and_a_record_tell_of_a_resignation_or_a_loss_on_time() {
    let site = Site::on_sqlite();
    let server = site.start(&[]);
    let ended = |result: Value| {
        let position = "0,2,0,4,4,0/1,0,1,0,0,2 18-16 S";
        json!({"position": position, "moves": [4], "you": "S", "north": "Pip", "result": result})
    };
    let told = |result| server.post("/review", &ended(result)).ok()["result"].take();
    let resigned = json!({"winner": "N", "reason": "resignation", "south": 19, "north": 16});
    assert_eq!(told(resigned.clone()), "You resign. Pip wins.");
    assert_eq!(told(json!({"winner": "S", "reason": "timeout"})), "Pip runs out of time. You win.");
    assert!(text(&told(Value::Null)).starts_with("The game is unfinished."));
    server.post("/review", &ended(json!({"reason": "timeout"}))).is_refused(422, "bad-setting");

    let record = text(&server.post("/position", &ended(resigned.clone())).ok()["record"]);
    let read =
        server.send("POST", "/api/v1/records", &[], record.as_bytes()).ok()["games"][0].take();
    assert_eq!((&read["result"], &read["names"]["north"]), (&resigned, &json!("Pip")));
}

#[test]
fn a_record_is_read_and_reviewed() {
    let site = Site::on_sqlite();
    let server = site.start(&[]);
    let read = |record: &str| server.send("POST", "/api/v1/records", &[], record.as_bytes());
    let game =
        read("[Position \"0,2,0,4,4,0/1,0,1,0,0,2 18-16 S\"]\r\n4 1").ok()["games"][0].clone();
    let review =
        server.post("/review", &json!({"position": game["start"], "moves": game["moves"]})).ok();
    assert_eq!(
        (&review["exact"], review["positions"].as_array().unwrap().len()),
        (&json!(true), 3)
    );
    assert!(review["moves"].as_array().unwrap().iter().any(|mv| mv["grade"] == "blunder"));
    let long_name =
        &read(&format!("[South \"{}\"] 3", "x".repeat(99))).ok()["games"][0]["names"]["south"];
    server.post("/review", &json!({"south": long_name})).ok();
    read("3 3").is_refused(422, "bad-record");

    let oware = server.create(&json!({"rules": "oware"}));
    server.play(&oware, 0, 6).ok();
    let ogn = server.get(&format!("/games/{}/record?format=ogn", oware.id)).text;
    assert!(ogn.contains("1. F"), "{ogn}");
    assert_eq!(read(&ogn).ok()["games"][0]["moves"], json!([6]));
}

#[test]
fn a_players_mistakes_are_summed_up_and_set_again() {
    let site = Site::on_sqlite();
    let server = site.start(&[]);
    let study = |mistakes: &[(&str, u8)]| {
        let mistakes = mistakes.iter().map(
            |(position, played)| json!({"rules": "kalah", "position": position, "played": played}),
        );
        server.post("/mistakes", &json!({"mistakes": mistakes.collect::<Value>()}))
    };
    // Pit 1 captures in both.
    let (level, ahead) = ("1,0,0,0,2,3/2,0,0,0,6,0 17-17 S", "1,0,0,0,2,3/2,0,0,0,6,0 18-16 S");
    let found = study(&[(level, 6), (level, 1), (ahead, 6)]).ok();
    assert_eq!(found["proven"], 2);
    let idea = json!({"strategy": "capture", "text": "Take stones when you can.", "count": 2});
    assert_eq!(found["ideas"], json!([idea]));
    assert_eq!(text(&found["worksheet"]["body"]).matches("you played pit 6").count(), 2);
    assert_eq!(study(&[(level, 6); 31]).ok()["proven"], 30);
    assert_eq!(study(&[]).ok(), json!({"proven": 0, "ideas": [], "worksheet": null}));
    study(&[(level, 2)]).is_refused(422, "illegal-move");
}

#[test]
fn puzzles_and_lessons_judge_answers() {
    let site = Site::on_sqlite();
    let server = site.start(&[]);
    let puzzle = server.get("/puzzle?seed=7&difficulty=easy").ok();
    for preview in
        server.post("/position", &json!({"position": puzzle["position"]})).ok()["previews"]
            .as_array()
            .unwrap()
    {
        let attempt = server
            .post(
                "/puzzle/attempts",
                &json!({"position": puzzle["position"], "pit": preview["pit"]}),
            )
            .ok();
        assert_eq!(attempt["correct"], preview["pit"] == puzzle["answer"]);
    }
    server.get("/puzzle?rules=oware&theme=chain").is_refused(422, "no-puzzle");
    server.get("/worksheet?seed=1&theme=swap").is_refused(422, "no-puzzle");

    let task = &server.get("/lessons").ok()["lessons"][1]["steps"][0]["task"];
    assert_eq!(
        server.post("/lessons/sowing/steps/0", &json!({"pit": task["pit"]})).ok()["correct"],
        true
    );
    let task = &server.get("/practice?seed=3").ok()["task"];
    assert_eq!(
        server.post("/lessons/practice/steps/3", &json!({"place": task["place"]})).ok()["correct"],
        true
    );
    assert_eq!(
        server.post("/lessons/practice/steps/3", &json!({"number": 1})).ok()["correct"],
        false
    );
}

#[test]
fn the_openapi_document_has_the_fixed_routes_and_every_schema_that_it_names() {
    let site = Site::on_sqlite();
    let document = site.start(&[]).get("/openapi.json").ok();
    for route in ["", "/{id}", "/{id}/join", "/{id}/moves", "/{id}/record", "/{id}/socket"] {
        assert!(document["paths"][format!("/games{route}")].is_object(), "{route}");
    }
    assert!(text(&document["openapi"]).starts_with("3.1"));
    for reference in document.to_string().split("\"#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}
