use serde_json::{Value, json};

use crate::{Home, assert_has};

#[test]
fn solve_draws_the_board_and_says_the_turn_and_the_value() {
    let home = Home::new();
    assert_has(
        &home.ok("solve", ""),
        &["Best turn for South: 3, then 6.", "South wins by 8", "│  4  │"],
    );
    let solved = home.json("solve --all --position 1,0,0,0,2,1/0,4,3,3,2,2_15-15_N");
    assert_eq!(
        [&solved["best"], &solved["value"], &solved["exact"]],
        [&json!(5), &json!(8), &json!(true)]
    );
    let values: Vec<&Value> =
        solved["moves"].as_array().unwrap().iter().map(|mv| &mv["value"]).collect();
    assert_eq!(values, [4, 4, 4, 8, 0]);
    assert!(home.json("solve --rules oware")["outcome"].is_null());
    home.refuses("solve --table 24 --memory 64", 2, "does not fit");
}

#[test]
fn positions_come_one_a_line_and_a_bad_one_is_named() {
    let ran =
        Home::new().run("solve --position - --json", "1,4,0,0,0,0/7,0,0,1,1,2 6-26 S\r\n\n1,2/3\n");
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["value"], -10);
    assert_eq!(ran.status, Some(2));
    assert_has(&ran.err, &["line 3: South's row has 2 pits"]);
}

#[test]
fn analyze_marks_what_it_has_not_proven() {
    let analysis = Home::new().json("analyze --rules kalah,stones=12 --time 0.05");
    for value in analysis["moves"].as_array().unwrap().iter().chain([&analysis]) {
        assert_eq!((&value["exact"], value.get("bound")), (&json!(false), Some(&Value::Null)));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_known() {
    use std::io::{BufRead, BufReader};
    let home = Home::new();
    let mut child = home.start("solve --rules kalah,stones=12 --memory 64 --threads 1");
    // On a busy machine the tables come first.
    let mut progress = BufReader::new(child.stderr.as_mut().unwrap()).lines().take(30);
    assert!(progress.any(|line| line.unwrap().contains("searching")));
    if let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", child.id())) {
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        assert!(
            peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() <= 64 << 10,
            "--memory is kept to: {peak}"
        );
    }
    crate::support::process::signal(child.id(), "-INT");
    let ran = crate::finish(child);
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.out, &["Best turn found for South", "(an estimate)", "Pit 6"]);
}

#[test]
fn tables_are_built_listed_verified_and_removed() {
    let home = Home::new();
    assert_has(
        &home.run("tablebase build --stones 12", "").err,
        &["kalah to 12 stones: 2.58 MiB, about"],
    );
    assert_eq!(home.json("tablebase list")["stones"], 12);
    assert_eq!(home.json("tablebase build --stones 8")["status"], "already stored");
    assert_eq!(home.json("tablebase verify")["status"], "sound");
    let mut bytes = std::fs::read(home.path("tables/kalah.table")).unwrap();
    bytes[5_000] ^= 1;
    home.write("tables/kalah.table", bytes);
    home.refuses("tablebase verify", 1, "not every table is sound");
    let ran = home.run("solve --table 12 --position 1,0,0,0,2,1/0,4,3,3,2,2_15-15_N", "");
    assert_has(&ran.err, &["kalah.table cannot be used"]);
    assert_has(&ran.out, &["North wins by 8"]);
    home.ok("tablebase remove", "");
    home.refuses("tablebase remove", 2, "no table is stored");
    home.refuses("tablebase build --stones 60", 2, "this machine can spare");
    home.refuses("tablebase build --stones 20 --memory 64", 2, "over the memory allowed");
    home.refuses("solve --table 60", 2, "this machine can spare");
    assert_has(&home.run("solve --memory 999999999", "").err, &["this machine can spare"]);
}

#[test]
fn a_table_from_a_newer_release_is_left_alone() {
    let home = Home::new();
    home.ok("tablebase build --stones 6", "");
    let mut newer = std::fs::read(home.path("tables/kalah.table")).unwrap();
    newer[16] = 2;
    home.write("tables/kalah.table", &newer);
    for force in ["", "--force"] {
        home.refuses(&format!("tablebase build --stones 8 {force}"), 1, "from a newer release");
    }
    let ran = home.run("solve --table 6 --position 1,0,0,0,2,1/0,4,3,3,2,2_15-15_N", "");
    assert!(ran.err.contains("it was ignored") && !ran.err.contains("replaces it"), "{}", ran.err);
    assert_eq!(std::fs::read(home.path("tables/kalah.table")).unwrap(), newer);
}

#[test]
fn arena_reports_a_score_with_its_interval() {
    let result = Home::new().json("arena hard random --games 19");
    assert_eq!(result["games"], 20);
    assert!(
        result["interval"][0].as_f64() > Some(0.5)
            && result["interval"][0].as_f64() < result["score"].as_f64()
    );
}

/// A change to this number is a change to the search, and needs new figures in docs/performance.md.
#[test]
fn the_bench_searches_the_pinned_number_of_nodes() {
    assert_eq!(Home::new().json("bench")["nodes"], 498_288);
}

#[test]
fn a_bound_is_proven_or_refuted_as_the_value_says_and_costs_less() {
    let home = Home::new();
    let boards = [
        "--rules kalah,pits=4",
        "--rules kalah,pits=3,stones=6",
        "--rules kalah,pits=4,pie=on",
        "--rules kalah,pits=4,stones=3,leftovers=discard",
        "--rules avalanche,pits=3,stones=3",
        "--position 1,0,0,0,2,1/0,4,3,3,2,2_15-15_N",
    ];
    for board in boards {
        let value = home.json(&format!("solve {board}"))["value"].as_i64().unwrap();
        for lead in (value - 2..=value + 2).chain([-32_768, 32_767]) {
            let bound = home.json(&format!("solve {board} --at-least {lead}"));
            assert_eq!(bound["reached"], value >= lead, "{board} at least {lead}");
        }
    }
    let nodes = |option| {
        let solve = format!("solve --rules kalah,pits=5 --threads 1 --table 8 {option}");
        home.json(&solve)["nodes"].as_u64().unwrap()
    };
    assert!(nodes("--at-least 1") < nodes("") / 2);
    let said = |lead| home.ok(&format!("solve --rules kalah,pits=4 --at-least {lead}"), "");
    assert_has(&said(1), &["Proven: the value for South is at least +1."]);
    assert_has(&said(3), &["Proven: the value for South is less than +3."]);
    home.refuses("solve --all --at-least 1", 2, "--at-least");
}
