//! `.mancala` files, as programs, editors and people write them.

use mancala_core::{Game, Position, Record, RecordErrorKind, Rules, Side};

use crate::game;

const CLEAN: &str = "[Format \"mancala 1\"]\n[Rules \"kalah\"]\n[South \"Zoë\"]\n\
                     [North \"Computer (level 3)\"]\n[Result \"*\"]\n\nS: 3 6\nN: 2 1 {a comment}\n";

fn error(text: &str) -> String {
    crate::read_all(text).unwrap_err().to_string()
}

#[test]
fn a_clean_record_is_written_back_unchanged() {
    let record: Record = CLEAN.parse().unwrap();
    assert_eq!(record.game(), &game("kalah", "3 6 2 1"));
    assert_eq!(record.to_string(), CLEAN);
}

#[cfg(feature = "encoding")]
#[test]
fn editors_and_typists_change_nothing() {
    let crlf = CLEAN.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: Vec<Vec<u8>> = vec![
        format!("\u{feff}{crlf}").into(),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_be_bytes),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', " \n\n\t").into(),
        CLEAN.replace("3 6", "3,6").replace("2 1", "2 - 1").into(),
        CLEAN.replace("3 6", "3\t6").replace("2 1", "2\u{2013}1").into(),
        CLEAN
            .replace("S: ", "s :")
            .replace("N:", "north:")
            .replace("[South", "[SOUTH")
            .replace("[Rules", "[ rules")
            .into(),
        CLEAN.replace(" \"", " \u{201c}").replace("\"]", "\u{201d}]").into(),
        CLEAN.replace("\"]", "\u{201d} ]").into(),
        CLEAN.replace('"', "").into(),
    ];
    let clean = Record::read_all(CLEAN.as_bytes()).unwrap();
    let unmarked = Record::read_all(&utf16(&crlf, u16::to_le_bytes)).unwrap_err();
    assert!(unmarked.to_string().contains("not text in UTF-8"));
    for form in forms {
        assert_eq!(
            Record::read_all(&form).as_ref(),
            Ok(&clean),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_title_line_is_kept_as_a_tag() {
    let mut record: Record = format!("Game 3: Sunday's final\n\n{CLEAN}").parse().unwrap();
    assert_eq!(record.tag("Title"), Some("Game 3: Sunday's final"));
    record.remove_tag("title");
    assert_eq!(record.to_string(), CLEAN);
}

#[test]
fn every_tag_is_optional_and_the_first_letter_starts() {
    assert_eq!("3 6 2 1".parse::<Record>().unwrap().game(), &game("kalah", "3 6 2 1"));
    let north: Record = "N: 3 6".parse().unwrap();
    assert_eq!(north.game().start().mover(), Some(Side::North));
    let unplayed =
        Record::new(Game::from_position(Position::start(Rules::KALAH).with_mover(Side::North)));
    assert_eq!(unplayed.to_string().parse::<Record>().unwrap(), unplayed);
}

#[test]
fn a_tag_after_moves_or_a_repeated_format_begins_another_game() {
    let plies = |text: &str| -> Vec<usize> {
        crate::read_all(text).unwrap().iter().map(|record| record.game().ply()).collect()
    };
    assert_eq!(plies("3 6\n[Rules \"oware\"]\n1"), [2, 1]);
    assert_eq!(plies("[Format \"mancala 1\"]\n[Format \"mancala 1\"]\n1"), [0, 1]);
}

#[test]
fn names_and_comments_stay_text() {
    let mut record = Record::new(game("kalah", "3"));
    assert!(record.set_tag("South", "a\"]\n[Rules \"oware\\"));
    assert!(record.set_tag("Mood", "\u{201d}] fine"));
    assert!(!record.set_tag("Result", "48-0") && !record.set_tag("a b", ""));
    record.add_comment(1, "} 6 {\\");
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    assert_eq!(record.name(Side::South), Some("a\"] [Rules \"oware\\"));
}

#[test]
fn comments_on_moves_that_are_replaced_go_into_a_variation() {
    let mut record: Record = "3 {kept} 6 {left} 2".parse().unwrap();
    record.set_game(&game("kalah", "3 5 2"));
    assert!(record.to_string().ends_with("S: 3 {kept} 5\n  (S: 6 {left} N: 2)\nN: 2\n"));
}

#[test]
fn faults_are_refused_with_their_place_and_cause() {
    for (text, expected) in [
        (
            "[Rules \"kalah\"]\n\nS: 3 3",
            "line 3: ply 1, the move 3, is illegal: South's pit 3 is empty",
        ),
        ("S: 3 6 2", "line 1: ply 2 is written for South, but it is North's move"),
        ("3\n6 x", "line 2: \"x\" is not a move"),
        ("3 {oops", "line 1: the { that opens here is never closed"),
        ("[Rules \"kalah\"\n3", "line 1: a tag must look like"),
        ("[Rules \"chess\"]", "line 1: in the rules: unknown game"),
        ("[Position \"1/1\"]", "line 1: in the starting position: South's row has 1 pit,"),
        ("[Rules \"kalah\"]\n[rules \"oware\"]", "line 2: the tag Rules is given twice"),
        ("[Format \"mancala 3\"]\n@@@", "line 1: its format is \"mancala 3\""),
        (
            "[Result \"26-22\"]\n3 6",
            "line 1: the tag Result is \"26-22\", but the moves do not finish",
        ),
        ("[Reason \"resignation\"]\n3", "line 1: the tag Reason is \"resignation\", but no Winner"),
        ("", "there is no game in it"),
        ("\0\0\0\0", "it is not text"),
    ] {
        assert!(error(text).starts_with(expected), "{text}: {}", error(text));
    }
}

#[test]
fn input_over_a_limit_is_refused() {
    let kind = |text: String| crate::read_all(&text).unwrap_err().kind;
    assert_eq!(kind(" ".repeat(Record::MAX_BYTES + 1)), RecordErrorKind::TooLarge);
    assert_eq!(kind("1 ".repeat(Record::MAX_MOVES + 1)), RecordErrorKind::TooManyMoves);
    assert_eq!(kind("[A b]1 ".repeat(Record::MAX_GAMES + 1)), RecordErrorKind::TooManyGames);
}

#[test]
fn a_game_that_is_over_at_its_start_keeps_its_reason() {
    let start =
        mancala_core::Position::parse("pits=1,end=majority".parse().unwrap(), "1/1 9-1").unwrap();
    let read: Record =
        Record::new(mancala_core::Game::from_position(start)).to_string().parse().unwrap();
    assert_eq!(read.game().outcome().unwrap().reason, mancala_core::Reason::Majority);
}

#[test]
fn no_text_of_a_users_can_steer_the_text_around_it() {
    for c in "\u{85}\u{9b}\u{61c}\u{200b}\u{200f}\u{2028}\u{202d}\u{202e}\u{2067}\u{2069}".chars() {
        assert_eq!(mancala_core::printable(&format!("a{c}b")), "a b");
        let record: Record = format!("[South \"a{c}b\"] 3 {{a{c}b}}").parse().unwrap();
        assert!(!record.to_string().contains(c));
    }
    for name in ["می\u{200c}خواهم", "👩\u{200d}👧", "Әйгерім"] {
        assert_eq!(mancala_core::printable(name), name);
    }
}
