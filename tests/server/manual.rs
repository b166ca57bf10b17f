//! The manual's programs, flags, routes and fields, tried as they are written.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::site::Site;
use crate::support;
use crate::support::manual::{blocks, page, quoted, table_rows};

fn help(program: &str, arguments: &[&str]) -> std::process::Output {
    let mut command = Command::new(support::binary(program));
    command.args(arguments).arg("--help").stdin(Stdio::null()).output().unwrap()
}

#[test]
fn every_flag_in_the_manual_is_one_that_a_program_takes() {
    let said = |output: std::process::Output| String::from_utf8(output.stdout).unwrap();
    let mut helps = ["mancala-server", "mancala-tui"].map(|name| said(help(name, &[]))).concat();
    helps += &said(help("mancala", &["tablebase", "build"]));
    let commands = page("docs/cli.md");
    for row in table_rows(&commands, "| command | does |") {
        helps.extend(quoted(row[0]).map(|command| said(help("mancala", &[command]))));
    }
    let is_flag = |word: &&str| word.len() > 2 && word.starts_with("--") && !word.contains("---");
    let words = |text: &str| -> BTreeSet<String> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        words.filter(is_flag).map(str::to_owned).collect()
    };
    let pages = ["cli", "bots", "server", "terminal", "formats", "rules", "strategy"];
    let manual = pages.map(|name| page(&format!("docs/{name}.md"))).concat();
    let unknown: Vec<String> = words(&manual).difference(&words(&helps)).cloned().collect();
    // Those of Aualé, cargo and cloudflared.
    assert_eq!(unknown, ["--engine", "--example", "--release", "--url"]);
}

#[test]
#[cfg(unix)]
fn the_servers_and_the_terminal_games_command_lines_are_taken() {
    let pages = [
        "docs/bots.md",
        "docs/terminal.md",
        "crates/mancala-server/README.md",
        "crates/mancala-tui/README.md",
    ];
    let manual = pages.map(page).concat();
    let lines = blocks(&manual, "sh").flat_map(str::lines).filter(|it| it.starts_with("mancala-"));
    let folder = support::binary("mancala-tui").parent().unwrap().to_owned();
    let is_taken = |line: &str| {
        // Flags are read in order, so those before `--help` are checked, and nothing is run.
        let line = format!("./{} --help", line.split(" #").next().unwrap());
        let shell = Command::new("sh").args(["-c", &line]).current_dir(&folder).output();
        shell.unwrap().status.success()
    };
    assert!(lines.inspect(|line| assert!(is_taken(line), "{line}")).count() >= 10);
    assert!(!is_taken("mancala-tui --speed gone"));
}

#[test]
fn every_route_in_the_manual_is_served() {
    let (site, manual) = (Site::on_sqlite(), page("docs/server.md"));
    let paths = site.start(&[]).get("/openapi.json").json()["paths"].clone();
    let header = "| route | does |";
    for row in manual.match_indices(header).flat_map(|(at, _)| table_rows(&manual[at..], header)) {
        let mut method = String::new();
        for route in quoted(row[0]) {
            let path = route.split_once(' ').map_or(route, |(named, path)| {
                method = named.to_lowercase();
                path
            });
            assert!(paths[path][&method].is_object(), "{method} {path}");
        }
    }
}

fn has_field(value: &Value, name: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_field(item, name)),
        Value::Object(members) => members.iter().any(|it| it.0 == name || has_field(it.1, name)),
        _ => false,
    }
}

#[test]
fn every_json_field_in_the_manual_is_printed() {
    let site = Site::on_sqlite();
    let ending = "--position 0,2,0,4,4,0/1,0,1,0,0,2_18-16_S";
    let game = "[Position \"0,2,0,4,4,0/1,0,1,0,0,2 18-16 S\"] [NorthLevel \"3\"] 4 1";
    std::fs::write(site.home.path().join("game.mancala"), game).unwrap();
    let noted = "[Position \"0,0,0,0,0,1/0,0,0,0,2,3 22-20 S\"] 6! {[%clk 0:01:00] The end.}";
    std::fs::write(site.home.path().join("noted.mancala"), noted).unwrap();
    let cup = include_str!("../../crates/mancala-service/src/tournament/tests/version-1.json");
    std::fs::write(site.home.path().join("cup.json"), cup).unwrap();
    let progress = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/released/progress-1");
    let manual = page("docs/cli.md");
    for row in table_rows(&manual, "| command | fields |") {
        let command = quoted(row[0]).next().unwrap();
        let arguments = match command {
            "show" => "noted.mancala".to_owned(),
            "solve" => format!("{ending} --all --to-end"),
            "solve --at-least" => format!("1 {ending}"),
            "analyze" => ending.to_owned(),
            "review" => "game.mancala".to_owned(),
            "openings" => format!("game.mancala {ending}"),
            "stats" => {
                crate::released::copy_folder(progress.as_ref(), site.home.path());
                "--player Ada".to_owned()
            }
            "arena" => "1 2 --games 2".to_owned(),
            "tournament" => "standings cup.json".to_owned(),
            "perft" => "2".to_owned(),
            _ => panic!("{command} needs arguments here"),
        };
        let mut mancala = Command::new(support::binary("mancala"));
        let line = format!("{command} {arguments} --json");
        mancala.args(line.split(' ').map(|it| it.replace('_', " ")));
        let output = mancala.env("MANCALA_HOME", site.home.path()).current_dir(&site.home);
        let output = output.output().unwrap();
        let printed = serde_json::from_slice(&output.stdout).unwrap_or(json!(null));
        for field in quoted(row[1]).filter(|word| word.starts_with(char::is_lowercase)) {
            assert!(has_field(&printed, field), "{command} lacks {field}: {output:?}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_two_python_bots_play() {
    let (site, manual) = (Site::on_sqlite(), page("docs/bots.md"));
    let server = site.start(&[]);
    for (name, program) in ["bot.py", "client.py"].into_iter().zip(blocks(&manual, "python")) {
        std::fs::write(site.home.path().join(name), program).unwrap();
    }
    let run = |command: &mut Command| {
        let command = command.env("MANCALA_HOME", site.home.path()).env("no_proxy", "*");
        let output = command.current_dir(&site.home).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let arena =
        ["arena", "json:python3 bot.py", "random", "--games", "4", "--grace", "30", "--json"];
    let report: Value =
        serde_json::from_str(&run(Command::new(support::binary("mancala")).args(arena))).unwrap();
    assert_eq!((&report["games"], &report["players"][0]["forfeits"]), (&json!(4), &json!([])));
    let address = format!("http://{}", server.process.address);
    let said = run(Command::new("python3").args(["client.py", &address]));
    assert!(said.contains("the game is over"), "{said}");
}

#[test]
fn no_program_passes_a_flags_control_characters_on() {
    for (program, arguments) in [
        ("mancala", &["show", "--rules", "a\u{9b}2Jb\u{1b}]0;c\u{7}"][..]),
        ("mancala", &["--best-of", "\u{9b}2J"]),
        ("mancala", &["\u{9b}2J"]),
        ("mancala-tui", &["--speed", "\u{9b}2J"]),
        ("mancala-server", &["--threads", "\u{9b}2J"]),
        ("mancala-server", &["--\u{9b}2J"]),
    ] {
        let said = String::from_utf8(help(program, arguments).stderr).unwrap();
        let is_plain = said.chars().all(|c| c == '\n' || !c.is_control());
        assert!(said.contains("2J") && is_plain, "{program}: {said:?}");
    }
}
