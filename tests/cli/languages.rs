//! Which language is spoken, and that all of what is said comes from the catalogue.

use std::path::Path;

use crate::{Home, Ran, assert_has, finish};

const TRAP: &str = "0,0,0,4,4,0/0,0,1,0,0,0_21-18_S";
const COMMANDS: &str = "play learn puzzle stats rules show analyze solve sample review convert \
    perft tablebase arena engine bench kgp completions \
    openings tournament";

/// Runs with these variables, and no others that name a language.
fn run_with(variables: &[(&str, &str)], arguments: &str) -> Ran {
    let home = Home::new();
    let mut command = home.command(arguments);
    for name in ["MANCALA_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    finish(command.envs(variables.iter().copied()).spawn().unwrap())
}

fn languages() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/mancala-words/messages");
    let folders = folder.read_dir().unwrap().flatten().filter(|it| it.path().is_dir());
    folders.map(|it| it.file_name().into_string().unwrap()).collect()
}

#[test]
fn the_flag_comes_before_the_variable() {
    let is_english = |variable, flags| {
        let ran = run_with(&[("MANCALA_LANG", variable)], flags);
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        ran.out.contains("South can play")
    };
    assert!(!is_english("en-XA", "show"));
    assert!(is_english("en-XA", "show --lang en"));
    assert!(is_english("klingon", "--lang=en show"));
    assert!(!is_english("en", "--lang en-XA show"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_comes_last_and_leaves_json_in_english() {
    let [english, json] = ["rules", "rules --json"].map(|it| Home::new().ok(it, ""));
    for code in languages() {
        let locale = format!("{code}.UTF-8");
        let [system, english_asked] = [("LANG", &*locale), ("MANCALA_LANG", "en")];
        let spoken = run_with(&[system], "rules").out;
        assert_eq!(spoken, Home::new().ok(&format!("rules --lang {code}"), ""));
        assert_eq!(spoken == english, code == "en");
        assert_eq!(run_with(&[system, english_asked], "rules").out, english);
        assert_eq!(run_with(&[system, ("LC_ALL", "C.UTF-8")], "rules").out, english);
        assert_eq!(run_with(&[system], "rules --json").out, json);
    }
    let unknown = run_with(&[("LANG", "tlh_US.UTF-8")], "rules");
    assert_eq!((unknown.out, unknown.err), (english, String::new()));
}

#[test]
fn json_has_the_language_that_is_asked_for_and_the_same_facts() {
    let (home, command) = (Home::new(), "puzzle --seed 1");
    let (english, asked) = (home.json(command), home.json(&format!("{command} --lang en-XA")));
    assert_ne!(english["goal"], asked["goal"]);
    assert_eq!([&english["position"], &english["answer"]], [&asked["position"], &asked["answer"]]);
    let by_variable = run_with(&[("MANCALA_LANG", "en-XA")], &format!("{command} --json")).out;
    assert_has(&by_variable, &[&asked["goal"].to_string()]);
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let english = [("LC_ALL", "C.UTF-8")];
    let ran = [run_with(&english, "show --lang xx"), run_with(&[("MANCALA_LANG", "xx")], "show")];
    for ran in ran {
        assert_eq!(ran.status, Some(2));
        assert_has(&ran.err, &["xx", "en (English)"]);
    }
}

#[test]
fn a_languages_own_words_are_understood_and_english_ones_too() {
    let home = Home::new();
    let help = home.ok("play --lang en-XA", "help\n");
    let own_undo = help
        .lines()
        .find_map(|line| line.trim().split_once(", ").filter(|it| it.0.starts_with('ú')));
    for undo in ["undo", own_undo.unwrap().0] {
        home.ok("play --lang en-XA --north Bo --save g --force", &format!("1\n2\n{undo}\n"));
        assert_eq!(home.json("show g")["ply"], 1, "{undo}");
    }
}

#[test]
fn records_and_completions_are_the_same_in_every_language() {
    let home = Home::new();
    home.ok("arena 1 random --games 2 --save games --lang en-XA", "");
    assert_has(&home.read("games/game-001.mancala"), &["level 1 (beginner)", "random moves"]);
    assert_eq!(home.ok("completions fish --lang en-XA", ""), home.ok("completions fish", ""));
}

/// The pseudo-language accents every letter, so a plain word has not come from the catalogue.
fn plain_words(text: &str) -> Vec<&str> {
    const NAMES: &str = "mancala Mancala kalah avalanche mangala oware toguz bestemshe ogn pgn \
        bash elvish fish powershell zsh build verify list remove medium Ada Pip Momo Tuli Zara Kibo Oba \
        new pair result standings players add edit away leave seat unpair set redo export import club";
    // What the test types is echoed, and ICU joins lists.
    const NOT_OURS: &str = "help hint undo answer yes and";
    let is_allowed =
        |word| [COMMANDS, NAMES, NOT_OURS].iter().any(|it| it.split(' ').any(|it| it == word));
    let is_flag_or_path = |it: &&str| it.contains("--") || it.contains(['/', '\\']);
    let words = text.split_whitespace().filter(|it| !is_flag_or_path(it));
    let words = words.flat_map(|word| word.split(|c: char| !c.is_alphabetic()));
    let is_plain = |it: &&str| it.len() > 2 && it.is_ascii() && it.contains(char::is_lowercase);
    words.filter(is_plain).filter(|&word| !is_allowed(word)).collect()
}

#[test]
fn no_text_bypasses_the_catalogue() {
    let home = Home::new();
    assert!(plain_words(&home.ok("show", "")).contains(&"sowing"));
    let (play, analyze) = (
        format!("play --south Ada --coach --position {TRAP} --save g"),
        format!("analyze --all --position {TRAP}"),
    );
    let solve = format!("solve --all --to-end --position {TRAP}");
    let talks = [
        (&*play, "help\nrules\nhint\n9\nundo\n4\nyes\n4\nno\n"),
        ("play --first guess --best-of 3 --north Bo", "?\n"),
        ("learn", "\n\nyes\n1\n"),
        ("puzzle --seed 1 --count 1", "hint\nanswer\n"),
        ("show --position - --keep-going", "1,2\n"),
    ];
    let others = [
        &*analyze,
        &*solve,
        "review g",
        "review g --words",
        "stats",
        "show --rules toguz --words",
        "arena 1 2 --games 2",
        "arena 1 2 random --games 2",
        "tablebase build --stones 4",
        "tablebase verify",
        "--help",
        "tablebase build --help",
        "tablebase",
        "show --flop",
        "show --rules 7",
        "show --moves 3_3",
        "show --ply x",
        "perft",
        "solve --threads 0",
        "solve --rules oware --checkpoint c",
        "show --ascii --words",
    ];
    let helps: Vec<String> = COMMANDS.split(' ').map(|it| format!("{it} --help")).collect();
    let quiet = others.into_iter().chain(helps.iter().map(String::as_str)).map(|it| (it, ""));
    let mut found = Vec::new();
    for (arguments, input) in talks.into_iter().chain(quiet) {
        let ran = home.run(&format!("--lang en-XA {arguments}"), input);
        let said = ran.out + &ran.err;
        assert!(!said.is_ascii() && ran.status != Some(101), "{arguments}: {said}");
        found.extend(plain_words(&said).iter().map(|word| format!("{arguments}: {word}")));
    }
    assert_eq!(found, [""; 0]);
    // The last line lists the options, which are typed in English.
    let rules = home.ok("rules oware --lang en-XA", "");
    assert_eq!(plain_words(rules.trim_end().rsplit_once('\n').unwrap().0), [""; 0]);
}
