use serde_json::json;

use crate::{Home, assert_has, finish};

#[test]
fn show_draws_describes_and_reports_a_board() {
    let home = Home::new();
    let shown = home.json("show --moves 3");
    assert_eq!(
        shown,
        json!({"rules": "kalah", "position": "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S", "ply": 1, "legal": [1, 2, 4, 5, 6], "result": null})
    );
    assert_eq!(
        home.json("show --rules pie=on --moves 1")["legal"],
        json!([1, 2, 3, 4, 5, 6, "swap"])
    );
    let over = home.json("show --position 0,0,0,0,0,1/0,0,0,0,2,3_22-20_S --moves 6");
    assert_eq!(over["result"], json!({"south": 23, "north": 25, "winner": "N", "reason": "row"}));
    let drawn = home.ok("show --moves 3", "");
    assert_has(
        &drawn,
        &["[6]   [5]", "│  0  ├", "┤  1  │", "│  4  │  4  │  0  │  5  │", "[1]   [2]"],
    );
    assert!(!drawn.contains('\u{1b}'), "a pipe gets no colour");
    assert_has(
        &home.ok("show --moves 3 --words", ""),
        &["South's row: pit 1 has 4, pit 2 has 4, pit 3 is empty", "store has 1."],
    );
}

#[test]
fn bad_input_has_status_2_and_a_miscount_is_a_warning() {
    let home = Home::new();
    home.refuses("show --position 4,4,4/4,4,4", 2, "South's row has 3 pits, but the rules have 6");
    home.refuses("show --moves 3_3", 2, "ply 1, the move 3, is illegal");
    home.refuses("show missing.mancala", 2, "cannot read missing.mancala");
    home.write("huge", vec![b' '; (16 << 20) + 1]);
    home.refuses("show huge", 2, "over the limit of 16 MiB");
    let miscounted = home.run("show --position 4,4,4,4,4,4/4,4,4,4,4,3", "");
    assert_eq!(miscounted.status, Some(0));
    assert_has(&miscounted.err, &["47 of 48 stones"]);
}

#[test]
fn perft_rules_and_completions() {
    let home = Home::new();
    assert_eq!(home.json("perft 5 --rules oware")["leaves"], 5219);
    assert_has(
        &home.ok("rules", ""),
        &[
            "Sowing",
            "An example",
            "captures",
            "cup",
            "marbles",
            "thousands of years",
            "Arabic",
            "Turkey",
        ],
    );
    assert_has(&home.ok("rules avalanche,pits=1", ""), &["The avalanche", "An example"]);
    assert_has(&home.ok("completions bash", ""), &["tablebase"]);
}

#[test]
fn convert_goes_to_ogn_and_back() {
    let home = Home::new();
    home.write("a.mancala", "[Rules \"oware\"] [South \"Ama\"]\n6 6 2 5 {hm}");
    home.ok("convert a.mancala a.ogn", "");
    assert_has(&home.read("a.ogn"), &["[South \"Ama\"]", "1. F f 2. B e { hm }"]);
    assert_eq!(home.ok("convert a.ogn", ""), home.ok("convert a.mancala", ""));
    home.refuses("convert a.mancala a.ogn", 2, "add --force");
    home.write("k.mancala", "3");
    home.refuses("convert k.mancala k.ogn", 2, "only games of Oware");
    assert!(!home.path("k.ogn").exists());
}

#[test]
fn a_study_keeps_its_lines_and_its_result_as_pgn_and_show_follows_them() {
    let home = Home::new();
    home.write("a.txt", "3 6 (4! {Quieter.} 1) 2 0-1");
    home.ok("convert a.txt a.pgn", "");
    assert_has(&home.read("a.pgn"), &["1. 3 6 (1. 4! { Quieter. } 1) 1... 2 0-1"]);
    assert_eq!(home.ok("convert a.pgn", ""), home.ok("convert a.txt", ""));
    assert_eq!(home.json("show a.pgn")["result"]["winner"], "N");
    assert_has(&home.ok("show a.pgn", ""), &["North wins."]);
    assert_has(&home.ok("show a.pgn --ply 1", ""), &["goes on with 6 or 4."]);
    assert_eq!(home.json("show a.pgn --ply 1 --moves 4")["study"]["note"], "Quieter.");
    std::fs::create_dir_all(home.path("games")).unwrap();
    home.write("games/wood.mancala", "[South Ada][North Bo][Result \"26-22\"]");
    assert_eq!(home.json("stats")["games"]["won"], 1);
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let home = Home::new();
    let mut child = home.start("show -");
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), b"3 6").unwrap();
    let ran = finish(child);
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
}
