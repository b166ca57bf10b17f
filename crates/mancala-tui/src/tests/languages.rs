//! Every screen in every language, and the choice among them.

use std::collections::BTreeSet;
use std::path::PathBuf;

use mancala_ai::Level;
use mancala_core::Side;
use mancala_words::{Language, say};
use serde_json::json;

use super::{Rig, SCREENS, SMALL};
use crate::input::Target;
use crate::message::Message;
use crate::online::{News, Seat};

/// Screens with much to say that have no snapshot.
const MORE_SCREENS: [(&str, &[&str], &str); 7] = [
    ("studies", &["--analyze", "--position", SMALL], "54[d2~~^^^^^\n"),
    ("new_game_for_two", &[], "__\n_>______>_>>"),
    ("play_newcomer", &[], "_\n"),
    ("play_resigning", &["--north", "Bo", "--best-of", "3"], "x"),
    ("review_first_move", &[], "^^^\ne<"),
    ("retry", &[], "^^^\net"),
    ("why_not", &[], "^^^\new"),
];

/// Names, keys and what the tests type. The last two come from ICU, which joins lists in plain English.
const UNTRANSLATED: &str = "Ada Bo sunday http qm Enter Esc Ctrl and or";

fn pseudo() -> Language {
    "en-XA".parse().unwrap()
}

/// Calls `look` with each screen at 80x24, and again with each of its rows chosen.
fn visit_screens(language: Language, mut look: impl FnMut(&str, &Rig)) {
    let mut visit = |name, mut rig: Rig| {
        look(name, &rig);
        for (area, target) in rig.targets() {
            if matches!(target, Target::Row(_)) {
                rig.send(Message::Point(area.as_position()));
                look(name, &rig);
            }
        }
    };
    language.speak(|| {
        for (name, flags, keys) in SCREENS.into_iter().chain(MORE_SCREENS) {
            let mut rig = Rig::with_saved_game(flags);
            rig.keys(keys);
            visit(name, rig);
        }
        let mut rig = Rig::seated_as_north();
        rig.hear_game(&json!({"waiting": true}));
        visit("online_waiting", rig);
    });
}

#[test]
fn nothing_is_clipped_in_any_language() {
    let mut clipped = BTreeSet::new();
    for language in Language::all().chain([pseudo()]) {
        visit_screens(language, |name, rig| {
            let texts = rig.draw().1.clipped.into_iter();
            clipped.extend(texts.map(|text| format!("{} {name}: {text}", language.code())));
        });
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
fn clipped_text_is_noticed() {
    let mut rig = Rig::new(&[]);
    rig.send(Message::Notice("long ".repeat(200)));
    assert!(!rig.draw().1.clipped.is_empty());
}

#[test]
fn no_word_bypasses_the_catalogue() {
    let characters = Level::ALL.map(|level| level.character().name);
    let allowed: Vec<&str> = UNTRANSLATED.split(' ').chain(characters).collect();
    let mut english = BTreeSet::new();
    visit_screens(pseudo(), |name, rig| {
        let text = rig.text();
        // A lone letter is a key or a move.
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
        let unknown = words.filter(|word| !allowed.contains(word));
        english.extend(unknown.map(|word| format!("{name}: {word}")));
    });
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
#[ignore = "writes the screens of each language to the folder in MANCALA_SCREENS"]
fn write_screens() {
    let root = PathBuf::from(std::env::var_os("MANCALA_SCREENS").expect("MANCALA_SCREENS is set"));
    for language in Language::all().chain([pseudo()]) {
        let folder = root.join(language.code());
        std::fs::create_dir_all(&folder).unwrap();
        let (mut last, mut screens) = (String::new(), String::new());
        visit_screens(language, |name, rig| {
            if last != name {
                (last, screens) = (name.to_owned(), String::new());
            }
            let screen = format!("{}\n{}\n", rig.text(), "=".repeat(80));
            if !screens.contains(&screen) {
                screens += &screen;
                std::fs::write(folder.join(format!("{name}.txt")), &screens).unwrap();
            }
        });
    }
}

#[test]
fn the_chosen_language_is_spoken_at_once_even_in_a_game_and_is_kept() {
    let mut rig = Rig::with_file("tui.toml", "language = \"en-XA\"", &["--north", "Bo"]);
    rig.keys("3").shows(&pseudo().speak(|| say!("tui-moves")));
    assert!(!rig.text().contains("South"));
    rig.keys("o^>").shows("Language ‹ English ›");
    assert!(rig.read("tui.toml").contains("language = \"en\""));
    rig.keys("<").shows("Language ‹ the system's ›");
    assert!(rig.read("tui.toml").contains("language = \"system\""));
    rig.keys("~").shows("South to move");
    assert!(!rig.text().contains(|c: char| c.is_alphabetic() && !c.is_ascii()), "{}", rig.text());
}

#[test]
fn an_unknown_language_in_the_file_costs_only_itself() {
    let rig = Rig::with_file("tui.toml", "language = \"xx\"\nmirrored = true", &[]);
    rig.shows("language on line 1 is ignored");
    rig.shows("en (English)");
    assert!(rig.store.settings().0.mirrored);
}

#[test]
fn a_seat_is_listed_by_its_facts() {
    let mut rig = Rig::new(&[]);
    let (rules, host) = ("oware".parse().ok(), Some("Ada".to_owned()));
    let (game, side) = ("g".to_owned(), Some(Side::North));
    rig.hear(News::Seated(Seat { game, side, rules, host, ..Seat::default() }));
    rig.restart(&[]).keys("__\n").shows("Go on Ada's Oware");
}

#[test]
fn a_cyrillic_letter_acts_as_the_key_in_its_place_unless_it_is_typed_as_text() {
    let type_in = |rig: &mut Rig, text: &str| {
        for letter in text.chars() {
            rig.send(Message::Typed(letter));
            rig.settle();
        }
    };
    let mut rig = Rig::new(&["--north", "Bo"]);
    type_in(&mut rig, "і");
    assert!(rig.saved().ends_with("S: 3\n"));
    type_in(&mut rig, "Г");
    rig.shows("Taken back.");
    let mut rig = Rig::new(&[]);
    type_in(&mut rig, "оо о Әлия");
    rig.shows("Әлия_");
}

#[test]
fn names_in_any_script_line_up() {
    let mut rig = Rig::with_saved_game(&["--south", "美咲美咲美咲", "--north", "Әлия"]);
    let text = rig.keys("3~^^^\n").text();
    // The test's text has one character for each cell.
    let column = |row: &str| Some(row.split_once("Unfinished,")?.0.chars().count());
    let columns: Vec<_> = text.lines().filter_map(column).take(2).collect();
    assert!(matches!(columns[..], [one, other] if one == other), "{text}");
}
