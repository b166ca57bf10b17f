use serde_json::json;

use crate::{Home, assert_has};

const TRAP: &str = "0,0,0,4,4,0/0,0,1,0,0,0_21-18_S";

#[test]
fn analyze_gives_reasons_and_threats() {
    let analysis = Home::new().json(&format!("analyze --position {TRAP} --time 60"));
    assert_eq!(analysis["moves"][0]["threats"][0]["moves"], json!([1]));
    assert_eq!(analysis["moves"][1]["reasons"][0]["strategy"], "deny");
    assert_eq!(analysis["threats"], json!([]));
}

#[test]
fn analyze_begins_with_its_answer_and_words_its_estimates() {
    let home = Home::new();
    let brief = home.ok(&format!("analyze --position {TRAP} --time 60"), "");
    assert!(brief.starts_with("Best turn for South: 5.\nPit 4 would let North capture"), "{brief}");
    assert!(brief.lines().count() < 20 && brief.contains("--all"), "{brief}");
    home.write("g", "[Rules \"oware\"] [Winner \"N\"] [Reason \"resignation\"] 1 2 3 4");
    let all = home.ok("analyze --all --rules oware --time 0.05", "");
    let review = home.ok("review g --time 0.01", "");
    assert_has(&all, &["Best turn found", " about "]);
    assert_has(
        &review,
        &["(an estimate", "it looks better for", "South resigns.", "accuracy about"],
    );
    for out in [all, review] {
        assert!(!out.contains('~') && !out.contains("with best play"), "{out}");
    }
}

#[test]
fn the_coach_offers_to_take_a_move_back_and_a_hint_says_why() {
    let home = Home::new();
    let out = home.ok(&format!("play --coach --position {TRAP} --save g"), "4\nyes\nhint\n4\nno\n");
    assert_has(
        &out,
        &[
            "Careful! Computer can play pit 1 and capture 6 stones",
            "Taken back",
            "Play 5. Pit 4 would let them",
            "You play pit 4",
        ],
    );
    assert_has(&home.read("g"), &["S: 4\n"]);
    assert_has(
        &home.ok("puzzle --from-games", "5\n"),
        &["From your game g", "Right!", "You solved 1 of 1"],
    );
}

#[test]
fn review_grades_charts_and_annotates() {
    let home = Home::new();
    home.write("g", format!("[Position \"{}\"] [South \"Ada\"] 4 1", TRAP.replace('_', " ")));
    let first = &home.json("review g")["moves"][0];
    let fields = ["ply", "side", "pit", "best", "exact", "grade"].map(|field| first[field].clone());
    assert_eq!(json!(fields), json!([0, "S", 4, 5, true, "blunder"]));
    let out = home.ok("review g --annotate noted", "");
    assert_has(
        &out,
        &[
            "blunder",
            "Better was 5.",
            "█",
            "The turning point was move 1",
            "Ada: accuracy 0%",
            "Every grade is proven.",
        ],
    );
    assert_has(&home.read("noted"), &["4?? {Blunder: it costs", "(S: 5"]);
    home.refuses("review g --annotate noted", 2, "add --force");
}

#[test]
fn a_mistake_is_refuted_in_analyze_and_in_review() {
    let home = Home::new();
    let told = "North can answer 1 and capture 6 stones.";
    assert_has(&home.ok(&format!("analyze --all --position {TRAP} --time 60"), ""), &[told]);
    home.write("g", format!("[Position \"{}\"] 4 1", TRAP.replace('_', " ")));
    let refutation = &home.json("review g")["moves"][0]["refutation"];
    assert_eq!((&refutation["moves"][0], &refutation["idea"]), (&json!(1), &json!("deny")));
    assert!(refutation["position"].is_string());
    assert_has(
        &home.ok("review g", ""),
        &[told, "The game is unfinished. North wins", "The best move of the game was move 2"],
    );
}

#[test]
fn a_review_of_a_folder_ends_with_a_row_for_each_player() {
    let home = Home::new();
    std::fs::create_dir(home.path("class")).unwrap();
    let game = |south: &str, moves: &str| {
        format!(
            "[Position \"{}\"] [South \"{south}\"] [North \"Bo\"] {moves}",
            TRAP.replace('_', " ")
        )
    };
    home.write("class/a", game("Ada", "4 1"));
    home.write("class/b", game("ada", "5"));
    home.write("class/notes.txt", "Bring the boards on Monday.");
    for files in ["class", "class/a class/b"] {
        let out = home.ok(&format!("review {files}"), "");
        let rows: Vec<String> = out
            .lines()
            .rev()
            .take(2)
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        assert_eq!(rows, ["Bo 2 100% 0 0", "Ada 2 50% 0 1 give nothing away (1)"]);
    }
    home.refuses("review class/a class/notes.txt", 2, "notes.txt");
    home.refuses("review class --annotate noted", 2, "one file");
}

#[test]
fn a_class_is_summed_up_for_one_player_and_for_a_spreadsheet() {
    let home = Home::new();
    std::fs::create_dir(home.path("class")).unwrap();
    for (file, south, moves) in [("a", "Әлия", "4 1"), ("b", "=1+1, really", "5")] {
        let tags = format!("[Position \"{}\"] [South \"{south}\"]", TRAP.replace('_', " "));
        home.write(&format!("class/{file}"), format!("{tags} [North \"Bo\"] {moves}"));
    }
    assert_eq!(home.ok("review class --summary", "").trim().lines().count(), 4);
    assert_eq!(
        home.ok("review class --csv", "").lines().collect::<Vec<_>>(),
        [
            "\u{feff}name,games,accuracy,exact,inaccuracies,mistakes,blunders,missed",
            "\"'=1+1, really\",1,100,true,0,0,0,",
            "Bo,2,100,true,0,0,0,",
            "Әлия,1,0,true,0,0,1,give nothing away (1)",
        ]
    );
    let players = &home.json("review class --summary --player әлия")["players"];
    assert_eq!((players[0]["missed"][0]["idea"].as_str(), players.get(1)), (Some("deny"), None));
    assert!(!home.ok("review class --player әлия", "").contains("really"));
    home.refuses("review class --player Cy", 2, "Bo, Әлия");
    home.refuses("review class --effort nan", 2, "from 0.01");
    home.refuses("review class --effort 2 --time 1", 2, "--time");
}

#[test]
fn a_wrong_answer_to_a_puzzle_is_refuted() {
    let home = Home::new();
    let puzzle = home.json("puzzle --seed 1");
    let legal = home.json(&format!(
        "show --position {}",
        puzzle["position"].as_str().unwrap().replace(' ', "_")
    ));
    let wrong =
        legal["legal"].as_array().unwrap().iter().find(|&pit| *pit != puzzle["answer"]).unwrap();
    let out = home.ok("puzzle --seed 1 --count 1", &format!("{wrong}\n{}\n", puzzle["answer"]));
    assert_has(
        &out,
        &[
            "Only one move",
            "is wrong: it is not enough",
            "Try again.",
            "Right!",
            "You solved 0 of 1",
        ],
    );
    assert_eq!(home.json("puzzle --daily")["position"], home.json("puzzle --daily")["position"]);
}

#[test]
fn lessons_go_on_from_where_they_were_left() {
    let home = Home::new();
    let out = home.ok("learn", "\n\nyes\n1\nstore\n5\nn2\nno\n");
    assert_has(
        &out,
        &[
            "Lesson 1 of 15",
            "Lesson 2 of 15",
            "Not quite.",
            "Yes! It lands in your pit 5.",
            "Yes! It lands in North's pit 2.",
        ],
    );
    assert_has(&home.ok("learn --list", ""), &["Sowing (finished)", "The extra move\n"]);
    assert_has(
        &home.ok("learn", "1\n3\n"),
        &["Lesson 3 of 15", "Not that one. Pit 1 would end in your pit 5.", "you move again"],
    );
    home.refuses("learn juggling", 2, "there is no lesson");
}
