//! Oware Game Notation.

use mancala_core::{
    Format, Import, Reason, Record, RecordError, RecordErrorKind, Rules, Side, ogn,
};

use crate::{game, played, position};

fn read(text: &str) -> Result<Import, RecordError> {
    Import::parse(text, Some(Rules::OWARE))
}

#[test]
fn a_game_is_written_as_auale_expects() {
    let mut record = Record::new(game("oware", "6 6 2 5 2 3 4 1 1"));
    record.set_tag("South", "Ama \"A\"");
    record.add_comment(0, "a start");
    record.add_comment(1, "a {bad} move");
    let expected = "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"?\"]\n\
                    [South \"Ama \\\"A\\\"\"]\n[North \"?\"]\n[Result \"*\"]\n\n\
                    ({ a start }) 1. F { a {bad&#125; move } f 2. B e 3. B c 4. D a+2 5. A+3\n";
    assert_eq!(ogn::write(&record).unwrap(), expected);
    assert_eq!(read(expected).unwrap().format, Some(Format::Ogn));
    assert_eq!(read(&record.to_string()).unwrap().format, Some(Format::Mancala));
}

#[test]
fn loose_forms_are_read() {
    let expected = game("oware", "6 6 2 5");
    for text in [
        "FfBe",
        "\u{feff}{ face } 1. F f (1... a (b) {)} ) 2. B! e *",
        "A final\r\n[variant Oware]\r\n1.F f 2.B e",
    ] {
        assert_eq!(read(text).unwrap().format, Some(Format::Ogn), "{text}");
        assert_eq!(read(text).unwrap().records[0].game(), &expected, "{text}");
    }
    assert_eq!(read("F f\n[Variant \"Oware Abapa\"]\nA").unwrap().records.len(), 2);
}

#[test]
fn moves_after_the_end_are_kept_as_a_comment() {
    let text =
        "[Result \"26-22\"]\n[FEN \"1-0-0-0-0-1-1-1-0-0-0-0-23-21-S\"]\n1. F+2 b! 2. A 26-22";
    let import = read(text).unwrap();
    let record = &import.records[0];
    assert_eq!(record.game().outcome().unwrap().reason, Reason::Majority);
    assert_eq!(record.annotation(record.main_line()[1]).note, "Played on: b!A");
    assert_eq!(record.tag("StatedResult"), Some("26-22"));
    assert!(import.notes[0].to_string().contains("ends 25-21 after 1 moves; the 2 played after"));
}

#[test]
fn another_start_and_a_resignation_survive() {
    let mut game = played(position("oware,stones=3", "3,3,3,3,3,3/3,3,3,3,3,3 0-0 N"), "1 2");
    game.resign(Side::North).unwrap();
    let record = Record::new(game);
    assert_eq!(read(&ogn::write(&record).unwrap()).unwrap().records, [record]);
}

#[test]
fn faults_are_refused() {
    assert_eq!(
        ogn::write(&Record::new(game("kalah", ""))).unwrap_err().kind,
        RecordErrorKind::NotOware
    );
    let error = |text: &str| read(text).unwrap_err().to_string();
    assert_eq!(error("1. F f\nf"), "line 2: ply 2 is written for North, but it is South's move");
    assert!(error("1. F g").contains("\"g\" is not a move"));
    assert!(error("1. F (a").contains("never closed"));
    assert!(error("[Variant \"Chess\"]").contains("unknown game"));
}

#[test]
fn nothing_is_written_that_auale_would_misread() {
    let mut record = Record::new(game("oware", "6 6"));
    record.set_tag("Time-Control", "a \"]face");
    for (after, text) in [(0, "Early (1990)."), (1, "One."), (1, "Two."), (2, "Three.")] {
        record.add_comment(after, text);
    }
    let expected = "[Time_Control \"a \\\"&#93;face\"]\n\n({ Early (1990&#41;. }) 1. F { One.\nTwo. } f { Three. }\n";
    assert!(ogn::write(&record).unwrap().ends_with(expected));
}
