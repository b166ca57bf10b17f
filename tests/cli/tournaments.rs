//! `mancala tournament`, as an organiser uses it.

use serde_json::json;

use crate::support::manual::{blocks, page};
use crate::{Home, assert_has, finish};

fn started(names: &str, flags: &str) -> Home {
    let home = Home::new();
    home.write("names.csv", names);
    home.ok(&format!("tournament new cup.json --players names.csv {flags}"), "");
    home
}

#[test]
fn a_tournament_goes_from_names_to_standings() {
    let home = started("Name;Class\nAda;5A\nAli;5A\nAli;5B\n", "--rules oware --rounds 4");
    home.refuses("tournament result cup.json 1 1-0", 2, "No round");
    let board = json!({"board": 1, "south": "Ada", "north": "Ali (5A)", "result": null});
    let round = json!({"round": 1, "boards": [board], "bye": "Ali (5B)", "byes": ["Ali (5B)"]});
    assert_eq!(home.json("tournament pair cup.json"), round);
    home.refuses("tournament pair cup.json", 2, "result of board 1");
    home.refuses("tournament result cup.json 1 40-40", 2, "only 48");
    home.refuses("tournament leave cup.json ali", 2, "Ali (5A) or Ali (5B)");
    for result in ["30-18", "-+", "1/2"] {
        home.ok(&format!("tournament result cup.json 1 {result}"), "");
        if result != "1/2" {
            home.ok("tournament pair cup.json", "");
        }
    }
    home.refuses("tournament pair cup.json", 2, "No pairing exists");
    let leader = || home.json("tournament standings cup.json")["standings"][0].take();
    let before = leader();
    home.ok("tournament result cup.json 1 0-1 --round 1", "");
    assert_eq!((&leader()["name"], &leader()["points"]), (&json!("Ali (5A)"), &json!(2.5)));
    assert_has(&home.ok("tournament undo cup.json", ""), &["Undone: Round 1, board 1"]);
    assert_eq!(leader(), before);
}

#[test]
fn no_file_is_lost() {
    let home = started("Ada\nBo\n", "");
    home.refuses("tournament new cup.json --players names.csv", 2, "--force");
    home.refuses("tournament export cup.json names.csv", 2, "--force");
    home.refuses("tournament export cup.json cup.pdf", 2, ".html, .csv or .trf");
    home.refuses("tournament pair names.csv", 2, "not a tournament");
    home.refuses("tournament pair nowhere/cup.json", 2, "cannot read");
    assert_eq!(home.read("names.csv"), "Ada\nBo\n");
    for out in ["out.csv", "out.trf", "out.html"].repeat(2) {
        home.ok(&format!("tournament export cup.json {out}"), "");
    }
    home.refuses("tournament pair out.trf", 2, "not a tournament");
}

#[test]
fn results_that_are_entered_at_once_are_all_kept() {
    let home = started(&"Ada\n".repeat(12), "");
    home.ok("tournament pair cup.json", "");
    let clerks =
        [1, 2, 3, 4, 5, 6].map(|it| home.start(&format!("tournament result cup.json {it} 1-0")));
    assert_eq!(clerks.map(|clerk| finish(clerk).status), [Some(0); 6]);
    assert_eq!(home.json("tournament pair cup.json")["round"], 2);
}

#[test]
fn the_manuals_commands_succeed() {
    let (home, manual) = (Home::new(), page("docs/tournaments.md"));
    home.write("names.csv", blocks(&manual, "csv").next().unwrap());
    let lines = blocks(&manual, "sh").flat_map(str::lines);
    let commands: Vec<&str> = lines.filter_map(|line| line.strip_prefix("mancala ")).collect();
    assert!(commands.len() >= 10);
    for command in commands {
        home.ok(command, "");
    }
}
