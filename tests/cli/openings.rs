//! `mancala openings`.

use serde_json::{Value, json};

use crate::{Home, assert_has};

const CLUB: &str = "[South \"Ada\"]\n[North \"Ben\"]\n3 6 2 1-0\n\n[South \"Ben\"]\n[North \"Ada\"]\n3 3\n\n\
    [South \"Ben\"]\n[North \"Ada\"]\n3 1 2 1/2-1/2\n";

fn club() -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path("club/old")).unwrap();
    home.write("club/spring.txt", CLUB);
    home.write("club/old/copy.txt", "[South \"Ada\"]\r\n[North \"Ben\"]\r\n3 6 2 1-0\r\n");
    home.write("club/old/oware.ogn", "[Variant \"Oware\"]\n1. F f 0-1");
    home.write("club/photo.png", b"\x89PNG\0\0");
    home
}

fn counts(row: &Value) -> Value {
    json!([row["pit"], row["games"], row["won"], row["drawn"], row["lost"]])
}

#[test]
fn a_folder_is_read_past_bad_games_and_the_book_proves_every_move() {
    let found = club().json("openings club");
    assert_eq!([&found["games"], &found["duplicates"]], [2, 1]);
    assert_eq!(counts(&found["moves"][0]), json!([3, 2, 1, 1, 0]));
    assert_eq!(found["moves"][0]["value"], 8);
    let unplayed = found["unplayed"].as_array().unwrap();
    assert!(unplayed.len() == 5 && unplayed.iter().all(|row| row["exact"] == true), "{found}");
    assert_has(&found["faults"].to_string(), &["photo.png", "spring.txt, game 2: line 7: "]);
}

#[test]
fn the_table_names_its_games_and_those_of_other_rules() {
    let ran = club().run("openings club --moves 3", "");
    assert_has(
        &ran.out,
        &["2 games reached", "Score", "100%", "Ben – Ada", "spring.txt, game 3, line 9"],
    );
    assert_has(&ran.err, &["1 game has other rules; see it with --rules oware"]);
}

#[test]
fn a_player_and_a_side_are_filters() {
    let home = club();
    let found = home.json("openings club --player ADA --side north");
    assert_eq!(counts(&found["moves"][0]), json!([3, 1, 0, 1, 0]));
    home.refuses("openings club --player ad", 2, "try Ada");
    home.refuses("openings nowhere", 2, "cannot read nowhere");
    home.refuses("openings club --rules kalah --moves 3_3", 2, "empty");
}

#[test]
fn with_no_path_the_saved_games_count() {
    let home = club();
    assert_eq!(home.json("openings")["games"], 0);
    home.ok("play --south Di --north Ed --first south", "3\n6\n");
    assert_eq!(home.json("openings")["examples"][0]["players"]["south"], "Di");
    assert_eq!(home.json("openings club --mine")["games"], 3);
}
