//! What people write about a game outlives every format, every edit, and taking moves back.

use std::slice::from_ref;

use mancala_core::{BySide, Format, Game, Move, Node, Reason, Record, Side, Step, Visit};
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::{any_game, seeded};

fn any_text() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "a",
        " ",
        "\n",
        "\t",
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        "&",
        "#",
        "&#125;",
        "1-0",
        "ә",
        "[%clk 0:04:58]",
        "[%",
        "\n[Event \"x\"]\n",
        "S: 3",
    ];
    prop::collection::vec(select(PIECES), 0..6).prop_map(|pieces| pieces.concat())
}

fn visits(record: &Record) -> Vec<Visit> {
    let mut visits = Vec::new();
    record.list(|step| visits.extend(if let Step::Move(it) = step { Some(it) } else { None }));
    visits
}

fn edit(record: &mut Record, (kind, place, choice, text): &(u8, usize, usize, String)) {
    let nodes: Vec<Node> = visits(record).iter().map(|it| it.node).chain([Node::START]).collect();
    let mut at =
        if place % 5 == 0 { record.main_line().pop().unwrap() } else { nodes[place % nodes.len()] };
    match kind {
        0 => record.promote(at).unwrap(),
        1 => _ = record.delete(at),
        2 | 3 => record.set_note(at, text),
        4 => record.set_mark(at, ["!", "?!", "$14", "+-", "$3"][choice % 5].parse().ok()),
        _ => {
            for step in 0..=choice % 3 {
                let legal: Vec<Move> = record.game_at(at).legal_moves().collect();
                if !legal.is_empty() {
                    at = record.play(at, legal[(choice >> (8 * step)) % legal.len()]).unwrap();
                }
            }
        }
    }
}

/// Any game, with any ending, after any edits.
fn any_study() -> impl Strategy<Value = Record> {
    let edits =
        prop::collection::vec((0..10_u8, any::<usize>(), any::<usize>(), any_text()), 0..25);
    (any_game(), 0..40_usize, 0..6_u8, edits, any_text()).prop_map(
        |(game, ply, ending, edits, name)| {
            let mut game = if ply > 30 { game } else { game.at_ply(ply) };
            let board = *game.position().board();
            let south = board.store(Side::South) + board.in_pits() as u16;
            match ending {
                0 => _ = game.conclude(None, Reason::Agreement),
                1 => _ = game.conclude(Some(Side::North), Reason::Stated),
                2 if south > 1 => {
                    _ = game.settle(BySide { south, north: board.store(Side::North) });
                }
                _ => {}
            }
            let mut record = Record::new(game);
            record.set_tag("North", &name);
            record.set_tag("Annotator", &name);
            for it in &edits {
                edit(&mut record, it);
            }
            record
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..seeded() })]

    #[test]
    fn a_study_reads_back_the_same_from_every_format(record in any_study()) {
        for format in [Format::Mancala, Format::Ogn, Format::Pgn] {
            if format.holds(record.start().rules()) {
                let text = format.write(from_ref(&record)).unwrap();
                prop_assert_eq!(&text.parse::<Record>(), &Ok(record.clone()), "{}", text);
            }
        }
    }

    #[test]
    fn taking_moves_back_and_playing_on_loses_no_note(record in any_study(), undone in 0..12_usize, plays_on: bool) {
        let mut game: Game = record.game().at_ply(record.game().ply().saturating_sub(undone));
        if let (true, Some(mv)) = (plays_on, game.legal_moves().last()) {
            game.play(mv).unwrap();
        }
        let mut changed = record.clone();
        changed.set_game(&game);
        let read: Record = Record::write_all(from_ref(&changed)).parse().unwrap();
        prop_assert_eq!(read.game(), &game);
        for Visit { node, .. } in visits(&record).into_iter().filter(|it| !record.annotation(it.node).note.is_empty()) {
            let same = record.path(node).iter().try_fold(Node::START, |at, &mv| read.child(at, mv));
            prop_assert_eq!(same.map(|it| read.annotation(it)), Some(record.annotation(node)));
        }
    }
}

#[test]
fn a_move_that_is_taken_back_keeps_its_remarks_in_a_variation_of_the_move_before() {
    let mut record: Record = "3 {a} 6?! {b} 2 1".parse().unwrap();
    record.set_game(&crate::game("kalah", "3 6 2"));
    assert!(record.to_string().ends_with("S: 3 {a} 6?! {b}\nN: 2\n"));
    record.set_game(&crate::game("kalah", "3"));
    assert!(record.to_string().ends_with("S: 3 {a}\n  (S: 3 6?! {b} N: 2)\n"));
}

#[test]
fn an_annotated_game_goes_to_every_format_and_back_as_it_was() {
    let text = "[Variant \"Oware Abapa\"][Result \"1-0\"]\n{Before.\n\nStill \u{200f}before.} 1. E! $1 {good} \
                ({Or} 1. F f {or} (1... a B) 2. B) 1... a?! { [%clk 0:04:58] } 2. D?? c 1-0";
    let record: Record = text.parse().unwrap();
    let moves = "1. E! $1 { good } ({ Or } 1. F f { or } (1... a 2. B) 2. B) 1... a?! { [%clk 0:04:58] } 2. D?? c 1-0";
    for format in [Format::Mancala, Format::Ogn, Format::Pgn] {
        let written = format.write(from_ref(&record)).unwrap();
        assert!(
            format == Format::Mancala || written.replace('\n', " ").contains(moves),
            "{written}"
        );
        assert_eq!(written.parse::<Record>().unwrap(), record);
    }
}
