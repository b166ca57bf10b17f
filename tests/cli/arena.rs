//! `mancala arena` with outside engines: our own, and scripts that misbehave.

use serde_json::Value;

use crate::{Home, assert_has, finish, support};

fn our_engine_against_itself(home: &Home, options: &str) -> Value {
    let ours = format!("uci:'{}' engine --threads 1", support::binary("mancala").display());
    let mut command = home.command(&format!("arena --json --time 0.002 --grace 60 {options}"));
    let ran = finish(command.args([&ours, &ours]).spawn().unwrap());
    assert_eq!((ran.status, ran.err.contains("warning")), (Some(0), false), "{}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn our_engine_plays_itself_through_uci_under_every_rule_set() {
    for rules in ["oware", "kalah,pie=on", "mangala", "avalanche,pits=8,stones=2"] {
        let home = Home::new();
        let options =
            format!("--rules {rules} --games 4 --jobs 2 --first-option Hash=32 --save games");
        let result = our_engine_against_itself(&home, &options);
        assert_eq!(result["games"], 4);
        assert_has(result["second"]["player"].as_str().unwrap(), &["Mancala"]);
        for number in 1..=4 {
            let game = home.json(&format!("show games/game-00{number}.mancala"));
            let reason = game["result"]["reason"].as_str().unwrap();
            assert_eq!(game["rules"], rules);
            assert!(!["resignation", "timeout"].contains(&reason), "{rules}: {reason}");
        }
    }
}

#[test]
fn each_opening_is_played_from_both_sides_and_saved_games_are_kept() {
    let home = Home::new();
    let command = "arena hard random --rules oware --games 6 --save games";
    home.ok(command, "");
    let games: Vec<String> =
        (1..=6).map(|n| home.read(&format!("games/game-00{n}.mancala"))).collect();
    let opening = |game: &str| -> Vec<String> {
        game.lines().filter(|line| line.contains(": ")).take(2).map(str::to_owned).collect()
    };
    for pair in games.chunks(2) {
        assert_has(&pair[0], &["[South \"level 4 (hard)\"]", "[North \"random moves\"]"]);
        assert_has(&pair[1], &["[South \"random moves\"]", "[North \"level 4 (hard)\"]"]);
        assert_eq!(opening(&pair[0]), opening(&pair[1]));
    }
    assert!(games.iter().any(|game| opening(game) != opening(&games[0])));
    home.refuses(command, 2, "add --force");
    home.ok(&format!("{command} --force --jobs 3"), "");
    assert_eq!(home.read("games/game-006.mancala"), games[5], "jobs change no game");
}

#[test]
fn a_player_that_cannot_play_is_refused() {
    let home = Home::new();
    home.refuses("arena 1 uci:./missing-engine", 2, "could not be started");
    home.refuses("arena 1 uci:", 2, "must be followed by a command");
    home.refuses("arena 1 stockfish", 2, "uci:COMMAND");
    home.refuses("arena 1 2 --second-option Hash=32", 2, "level 2 (easy) has no option Hash");
}

#[test]
fn a_round_robin_rates_everybody_and_has_a_cross_table() {
    let home = Home::new();
    let result = home.json("arena random 5 2 --games 20 --save games");
    assert_eq!(result["games"], 60);
    let rating = |at: usize| result["players"][at]["rating"].as_i64().unwrap();
    assert!(rating(1) > rating(2) && rating(2) > rating(0), "{result}");
    let score = |at: usize, opponent: usize| result["cross_table"][at][opponent].as_f64();
    assert!(score(1, 0) > Some(0.8) && score(1, 1).is_none());
    assert!((score(0, 2).unwrap() + score(2, 0).unwrap() - 1.0).abs() < 1e-9);
    assert_has(&home.read("games/game-060.mancala"), &["[South \"level 2", "[North \"level 5"]);
    let table = ["player", "rating", "1  level 5", "2  level 2", "3  random moves"];
    assert_has(&home.ok("arena random 5 2 --games 20 --jobs 2", ""), &table);
    home.refuses("arena 3", 2, "at least two players");
}

#[cfg(unix)]
mod scripts {
    use serde_json::{Value, json};

    use crate::{Home, assert_has};

    /// A home with an engine that notes what it hears, and does this when told to go.
    fn with_engine(on_go: &str) -> Home {
        let home = Home::new();
        let script = format!(
            "while read -r line; do echo \"$line\" >> heard; case $line in
               uci) echo 'id name Rogue'; echo 'option name Own Book type check'; echo uciok;;
               isready) echo readyok;;
               go*) {on_go};;
               quit) exit;;
             esac; done"
        );
        home.write("rogue.sh", script);
        home
    }

    #[test]
    fn a_crash_an_illegal_move_or_a_timeout_loses_that_game_and_is_reported() {
        for (on_go, grace, kind, text, reason) in [
            ("exit 3", 60.0, "crash", "Rogue crashed", "resignation"),
            ("echo bestmove Z", 60.0, "illegal-move", "illegal move \"Z\"", "resignation"),
            ("echo bestmove 3", 60.0, "illegal-move", "\"3\", where the letter ", "resignation"),
            ("echo bestmove 0000", 60.0, "illegal-move", "illegal move \"0000\"", "resignation"),
            ("echo bestmove", 60.0, "illegal-move", "illegal move \"\"", "resignation"),
            (":", 0.01, "timeout", "no bestmove within 20 ms", "timeout"),
            ("while :; do echo info; done", 0.01, "timeout", "no bestmove", "timeout"),
        ] {
            let home = with_engine(on_go);
            let options =
                format!("--rules oware --games 2 --time 0.01 --grace {grace} --save games");
            let ran = home.run(&format!("arena random uci:sh_rogue.sh {options} --json"), "");
            let result: Value = serde_json::from_str(&ran.out).unwrap();
            assert_eq!((ran.status, &result["wins"]), (Some(0), &json!(2)), "{on_go}");
            assert_eq!(result["first"]["forfeits"], json!([]));
            for (at, winner) in ["S", "N"].into_iter().enumerate() {
                assert_eq!(result["second"]["forfeits"][at]["kind"], kind, "{on_go}");
                let file = format!("games/game-00{}.mancala", at + 1);
                let saved = &home.json(&format!("show {file}"))["result"];
                assert_eq!((&saved["winner"], &saved["reason"]), (&json!(winner), &json!(reason)));
                assert_has(&home.read(&file), &[text]);
            }
            assert_has(&ran.err, &["game 1 is forfeited", text, "game 2 is forfeited", text]);
        }
    }

    #[test]
    fn an_engine_hears_only_what_aalina_knows_and_is_started_again_after_a_fault() {
        let home = with_engine("echo bestmove F");
        let options =
            "--rules oware --games 2 --from-start --grace 60 --first-option Own_Book=false";
        let said = home.ok(&format!("arena uci:sh_rogue.sh random {options}"), "");
        assert_has(&said, &["Rogue scored 0.0%", "It forfeited 2 of the games."]);
        let start =
            "uci\nsetoption name Own Book value false\nucinewgame\nisready\nposition startpos";
        let heard = home.read("heard");
        assert_has(&heard, &[start, "\ngo movetime 100\nposition startpos moves F", start]);
        assert!(
            heard.lines().all(|line| !line.starts_with("position") || line.split(' ').count() <= 4)
        );
    }

    /// A home with a bot that notes what it hears, and answers so.
    fn with_bot(answer: &str) -> Home {
        let home = Home::new();
        home.write(
            "bot.sh",
            format!("while read -r line; do echo \"$line\" >> heard; {answer}; done"),
        );
        home
    }

    #[test]
    fn a_json_bot_hears_what_show_prints_and_may_swap() {
        let home = with_bot(r#"echo; echo "$line" | sed 's/.*[[,]\([^],]*\)\].*/\1/'"#);
        let options = "--rules kalah,pie=on --games 2 --from-start --grace 60 --save games";
        let result = home.json(&format!("arena json:sh_bot.sh 1 {options}"));
        assert_eq!(result["first"]["player"], "sh bot.sh");
        assert_eq!((&result["games"], &result["first"]["forfeits"]), (&json!(2), &json!([])));
        let shown = home.ok("show --rules kalah,pie=on --json", "");
        let first = shown.replace("}\n", ",\"game\":1,\"side\":\"S\"}\n");
        assert!(home.read("heard").starts_with(&first));
        assert!(!home.read("heard").contains("winner"), "it did not ask for results");
        assert_has(&home.read("games/game-002.mancala"), &["swap"]);
    }

    #[test]
    fn a_json_bot_that_asks_hears_each_games_result_as_it_is_saved() {
        let first_legal = r#"echo "$line" | sed -n 's/.*"legal":.\([0-9]\).*/\1/p'"#;
        let home = with_bot(&format!("echo results; {first_legal}"));
        let result = home.json("arena json:sh_bot.sh 1 --games 4 --grace 60 --save games");
        assert_eq!(result["first"]["forfeits"], json!([]));
        let heard = home.read("heard");
        let lines = heard.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let ends: Vec<Value> = lines.filter(|line| !line["result"].is_null()).collect();
        assert_eq!(ends.len(), 4);
        for ((number, side), end) in (1..).zip(["S", "N", "S", "N"]).zip(ends) {
            let saved = home.json(&format!("show games/game-00{number}.mancala"));
            assert_eq!([&end["game"], &end["side"]], [&json!(number), &json!(side)]);
            assert_eq!([&end["result"], &end["legal"]], [&saved["result"], &json!([])]);
        }
    }

    #[test]
    fn a_json_bot_that_fails_loses_that_game_and_the_round_robin_goes_on() {
        for (answer, grace, kind, text) in [
            ("exit", 60.0, "crash", "crashed"),
            ("echo 9", 60.0, "illegal-move", "\"9\", where a line with only "),
            ("echo swap", 60.0, "illegal-move", "\"swap\""),
            (":", 0.01, "timeout", "does it flush"),
        ] {
            let options = format!("--games 2 --grace {grace} --jobs 2");
            let result = with_bot(answer).json(&format!("arena 1 json:sh_bot.sh random {options}"));
            let bot = &result["players"][1];
            assert_eq!((&result["games"], &bot["losses"]), (&json!(6), &json!(4)), "{answer}");
            assert_eq!(bot["forfeits"][3]["kind"], kind);
            assert_has(bot["forfeits"][3]["text"].as_str().unwrap(), &[text]);
        }
    }

    #[test]
    fn a_program_that_is_no_engine_or_lacks_the_rules_is_an_error() {
        let home = with_engine(":");
        home.refuses("arena 1 uci:sh_rogue.sh", 2, "Rogue has no Rules option");
        home.refuses("arena 1 uci:true --rules oware", 1, "does not answer as a UCI engine");
    }
}
