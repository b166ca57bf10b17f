use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::playing::any_moves;
use crate::{Home, assert_has};

/// Types the input, and waits until the game has printed the cue.
fn play_until(home: &Home, arguments: &str, input: &str, cue: &str) -> Child {
    let mut child = home.start(arguments);
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(cue)), "it ended without printing {cue:?}");
    child
}

#[test]
fn a_killed_series_resumes_at_its_last_move_and_is_refused_to_a_second_program() {
    let home = Home::new();
    let mut child = play_until(
        &home,
        "play --south Ada --north Bo --best-of 3",
        "1\nresign\n3\n",
        "Bo moves again",
    );
    home.refuses("play --resume", 1, "is open in another program");
    child.kill().unwrap();
    child.wait().unwrap();
    let out = home.ok("play --resume", "6\nresign\nresign\n");
    assert_has(
        &out,
        &[
            "game 2 of the best of 3",
            "Bo plays pit 6 (5 stones)",
            "Game 3: Ada starts.",
            "Bo wins the best of 3, 2 to 1.",
        ],
    );
    home.refuses("play --resume", 2, "no unfinished game");
}

#[test]
fn a_game_that_is_broken_off_goes_on_as_it_would_have() {
    let home = Home::new();
    home.ok("play --seed 3 --save whole", &any_moves());
    home.ok("play --seed 3 --save broken", "1 2 3 4 5 6\n");
    assert_has(&home.read("broken"), &["[Result \"*\"]"]);
    home.ok("play --resume", &any_moves());
    assert_eq!(home.read("broken"), home.read("whole"));
}

#[test]
fn no_other_file_is_replaced_without_force() {
    let home = Home::new();
    home.write("mine", "precious");
    home.refuses("play --save mine", 2, "add --force");
    assert_has(
        &home.ok("play", "save mine\nsave new\n3\n"),
        &["already exists", "Every move is saved in new"],
    );
    assert_eq!(home.read("mine"), "precious");
    assert_has(&home.read("new"), &["S: 3"]);
    home.ok("play --save mine --force", "3\n");
    assert_has(&home.read("mine"), &["S: 3"]);
}

#[test]
fn a_damaged_save_is_reported_and_left_alone() {
    let home = Home::new();
    home.ok("play --save game", "3\n");
    let damaged = home.read("game").replace("S: 3", "S: 3 3");
    home.write("game", &damaged);
    for arguments in ["play --resume", "play --resume game"] {
        home.refuses(arguments, 2, "ply 1, the move 3, is illegal: South's pit 3 is empty");
    }
    assert_eq!(home.read("game"), damaged);
}

#[test]
fn when_saving_fails_the_game_goes_on_and_can_be_saved_elsewhere() {
    let home = Home::new();
    home.write("games", "a file where the folder should be");
    let lost = home.run("play --north Bo", "3\n6\n");
    assert_eq!(lost.status, Some(1));
    assert_has(&lost.err, &["the game is not being saved", "the game was not saved"]);
    assert_eq!(home.run("play --north Bo", "3\n6\nsave rescued\n").status, Some(0));
    assert_has(&home.read("rescued"), &["S: 3 6"]);
}

const OGN: &str = "[Variant \"Oware Abapa\"]\n[South \"Ama\"]\n[North \"Kofi\"]\n\n1. F f *\n";

#[test]
fn a_resumed_ogn_file_is_left_as_it_is_whatever_its_name() {
    for name in ["game.ogn", "game.OGN", "game.txt"] {
        let home = Home::new();
        home.write(name, OGN);
        let ran = home.run(&format!("play --resume {name}"), "2\n");
        assert_has(&ran.err, &["left as it is"]);
        assert_eq!(home.read(name), OGN);
        assert_has(&home.read(home.read("last-game.txt").trim()), &["S: 6\nN: 6\nS: 2"]);
    }
}

#[test]
fn an_extension_is_honoured_or_refused() {
    let home = Home::new();
    home.ok("play --rules oware --north Bo --save x.OGN", "6\n6\n");
    home.ok("play --resume", "2\n");
    assert_has(&home.read("x.OGN"), &["[Variant \"Oware Abapa\"]", "1. F f 2. B"]);
    home.ok("review x.OGN --time 0.01 --annotate y.ogn", "");
    assert_has(&home.read("y.ogn"), &["[Variant \"Oware Abapa\"]", "1. F"]);
    home.write("z.txt", OGN);
    home.ok("review z.txt --time 0.01 --annotate z.txt --force", "");
    assert_has(&home.read("z.txt"), &["[Variant \"Oware Abapa\"]", "1. F"]);

    home.write("k.mancala", "3");
    for (arguments, cause) in [
        ("play --save no.ogn", "only games of Oware"),
        ("play --rules oware --best-of 3 --save no.ogn", "one game"),
        ("review k.mancala --annotate no.ogn", "only games of Oware"),
        ("convert x.OGN no.ogn --to mancala", "does not suit"),
    ] {
        home.refuses(arguments, 2, cause);
        assert!(!home.path("no.ogn").exists());
    }
    assert_has(&home.ok("play", "save no.ogn\n"), &["only games of Oware"]);
}

#[test]
fn direction_controls_never_reach_the_terminal() {
    let home = Home::new();
    home.write("g\u{202e}", "[South \"A\u{2067}da\"] [North \"B\u{202d}o\"] 3 6 1 {\u{202e}}");
    for (arguments, input) in [
        ("review g\u{202e} --time 0.01", ""),
        ("play --resume g\u{202e}", "x\u{2067}\nsave\n"),
        ("play --south C\u{2067}y --north Bo", "1\n"),
        ("convert g\u{202e}", ""),
        ("show --moves \u{202d}x", ""),
        ("show missing\u{202e}", ""),
    ] {
        let ran = home.run(arguments, input);
        let printed = ran.out + &ran.err;
        assert!(
            !printed.is_empty() && !printed.contains(['\u{2067}', '\u{202d}', '\u{202e}']),
            "{printed}"
        );
    }
}

#[test]
fn a_new_player_in_a_resumed_series_leaves_the_finished_games_as_they_were() {
    let home = Home::new();
    home.ok(
        "play --south computer:1 --north Bo --first north --best-of 3 --save series",
        "1\nresign\n",
    );
    let before = home.read("series");
    let finished = &before[..before.rfind("[Format").unwrap()];
    assert_has(finished, &["[SouthLevel \"1\"]", "resignation"]);
    home.ok("play --resume series --south computer:4", "1\n");
    let after = home.read("series");
    assert_has(after.strip_prefix(finished).unwrap(), &["[SouthLevel \"4\"]"]);
}

const ANNOTATED: &str = "[Format \"mancala 1\"]\r\n[Club Ours] [NorthLevel 1]\r\n{Before.\r\n\r\nStill before.}\r\n\
                         3!! 6?! $1 {[%clk 0:04:58]} (5 {or} 1)\r\n2 1\r\n";

#[test]
fn resuming_undoing_and_converting_take_nothing_from_a_file() {
    let home = Home::new();
    home.write("game", ANNOTATED);
    home.ok("play --resume game", "quit\n");
    assert_eq!(home.read("game"), ANNOTATED);
    let kept = [
        "[Club \"Ours\"]",
        "{Before.\n\nStill before.}\nS: 3!!",
        "6?! $1 {[%clk 0:04:58]}",
        "5 {or} N: 1",
    ];
    assert_has(&home.ok("convert game", ""), &kept);
    for input in ["undo\n", "undo\n1\n"] {
        home.write("game", ANNOTATED);
        home.ok("play --resume game", input);
        assert_has(
            &home.read("game"),
            &["[Club \"Ours\"]", "{Before.\n\nStill before.}", "S: 3!!", kept[2], kept[3]],
        );
        assert_ne!(
            home.json("show game")["position"],
            home.json("show --moves 3_6_2_1")["position"]
        );
    }
}

#[test]
fn a_file_in_another_encoding_is_read_and_never_written_over() {
    let (home, bytes) = (Home::new(), b"[Format \"mancala 1\"][South \"Zo\xeb\"] 3 {caf\xe9}");
    home.write("game", bytes);
    assert_has(&home.run("play --resume game", "6\n").err, &["not in UTF-8", "left as it is"]);
    for arguments in ["convert game game --force", "convert game game --force --to mancala"] {
        home.refuses(arguments, 2, "save it as UTF-8");
    }
    assert_eq!(std::fs::read(home.path("game")).unwrap(), bytes);
}
