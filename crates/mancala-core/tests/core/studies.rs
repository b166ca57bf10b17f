//! Variations, edits, results off the board, and collections with bad games.

use mancala_core::{
    EditError, Game, Games, Import, Move, Node, Reason, Record, RecordErrorKind, Side,
};

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn error(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

fn node(record: &Record, path: &str) -> Node {
    let moves = Move::parse_list(path).unwrap();
    moves.into_iter().fold(Node::START, |node, mv| record.child(node, mv).unwrap())
}

fn moves(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn variations_are_lines_that_can_be_followed() {
    let record = record("1. F f 2. B (2. C {side line [%clk 0:01:02]} e (2... d 3. A) 3. B) e");
    assert_eq!(record.game(), &crate::game("oware", "6 6 2 5"));
    let side_line = record.annotation(node(&record, "6 6 3"));
    assert_eq!((side_line.note.as_str(), side_line.clock()), ("side line", Some("0:01:02")));
    assert_eq!(record.game_at(node(&record, "6 6 3 4 1")), crate::game("oware", "6 6 3 4 1"));
    assert!(record.to_string().starts_with("[Format \"mancala 2\"]"));
    assert!(self::record("3! {good} 6 $14").to_string().starts_with("[Format \"mancala 1\"]"));
}

#[test]
fn an_illegal_line_is_named_with_its_place() {
    let fault = error("1. F f 2. B (2. Z q 99. illegal)");
    assert!(
        fault.starts_with("line 1: in the variation \"(2. Z q 99. illegal)\": \"Z\" is not"),
        "{fault}"
    );
    assert_eq!(
        error("3 6\n(5 2\n(2 (4) 2) 1) 2"),
        "line 3: in the variation \"(2 (4) 2)\": ply 3, the move 2, is illegal: North's pit 2 is empty"
    );
}

#[test]
fn brackets_that_were_never_moves_stay_as_comments() {
    let old = Import::parse("[Format \"mancala 1\"]\nS: 3 (4 9 9) 6 (5)", None).unwrap();
    assert_eq!(moves(&old.records[0]), "S: 3 {(4 9 9)} 6 (S: 5)");
    assert!(old.notes[0].to_string().starts_with("line 2: in the variation \"(4 9 9)\""));
    assert_eq!(moves(&record("3 (draw offered) 6")), "S: 3 {(draw offered)} 6");
    assert_eq!(moves(&record("76 (10) 98 (0)")), "S: 76(10) N: 98 {(0)}");
}

#[test]
fn edits_branch_promote_and_delete() {
    let mut record = record("3 6 2 1-0");
    let (four, on) = (node(&record, "3"), node(&record, "3 6 2"));
    let four = record.play(four, "4".parse().unwrap()).unwrap();
    record.play(on, "1".parse().unwrap()).unwrap();
    assert_eq!(moves(&record), "S: 3 6 (S: 4) N: 2 (N: 2 1)");
    assert!(matches!(record.play(four, Move::Swap), Err(EditError::Illegal(_))));
    record.promote(four).unwrap();
    assert_eq!(moves(&record), "S: 3 4 (S: 6 N: 2 1)");
    assert_eq!(record.delete(four), node(&record, "3"));
    assert_eq!((moves(&record).as_str(), record.game().ply()), ("S: 3 6 N: 2 1", 4));
    assert_eq!(record.outcome().unwrap().winner, Some(Side::South));
}

#[test]
fn a_result_off_the_board_is_the_games_outcome() {
    let (south, north) = (Some(Side::South), Some(Side::North));
    for (text, expected) in [
        ("3 6 2 0-1", (2, 1, north, Reason::Stated)),
        ("1. F f 1/2-1/2", (0, 0, None, Reason::Agreement)),
        ("[South Ada][Result \"1-0\"]", (0, 0, south, Reason::Stated)),
        ("[Format \"mancala 1\"][Result \"22-26\"]", (22, 26, north, Reason::Score)),
        ("[Variant Oware][Result \"25-10\"] 1. F f", (25, 10, south, Reason::Score)),
        (
            "[Format \"mancala 1\"][StatedResult \"1-0\"][Result \"*\"] 3",
            (1, 0, south, Reason::Stated),
        ),
        ("[Result \"0-1\"][Termination \"Time forfeit\"] 1. F", (0, 0, north, Reason::Timeout)),
        ("[Result \"1-0\"][Reason resignation] 4", (1, 0, south, Reason::Resignation)),
        ("Round 1\n1. Ada\n2. Bo\nResult 0 - 1", (0, 0, north, Reason::Stated)),
    ] {
        let record = record(text);
        let end = record.game().outcome().unwrap();
        assert_eq!(
            (end.stores.south, end.stores.north, end.winner, end.reason),
            expected,
            "{text}"
        );
        assert_eq!(self::record(&record.to_string()), record);
        #[cfg(feature = "serde")]
        assert_eq!(
            &serde_json::from_value::<Game>(serde_json::json!(record.game())).unwrap(),
            record.game()
        );
    }
    assert!(error("[Result \"40-40\"]").contains("the moves do not finish"));
}

#[test]
fn nesting_has_a_limit_that_neither_text_nor_edits_can_pass() {
    assert!(error(&format!("3 {}", "(".repeat(1 << 20))).contains("deeper than the limit of 256"));
    // Each move of a long game becomes a variation of another.
    let mut record = Record::new(Game::new(crate::rules("kalah,pits=12,stones=24,capture=none")));
    let (mut at, mut depth) = (Node::START, 0);
    let refusal = loop {
        let legal: Vec<Move> = record.game_at(at).legal_moves().collect();
        let deeper = record.play(at, legal[0]).and_then(|_| record.play(at, legal[1]));
        match deeper {
            Ok(node) => (at, depth) = (node, depth + 1),
            Err(error) => break error,
        }
    };
    assert_eq!(
        (refusal, depth),
        (EditError::OverLimit(RecordErrorKind::TooDeep), Record::MAX_NESTING)
    );
    assert_eq!(self::record(&record.to_string()), record);
}

#[test]
fn a_bad_game_in_a_collection_costs_only_itself() {
    let read = |text: &str| -> Vec<_> {
        let told = |found: mancala_core::Found| {
            assert_eq!(text[found.span].parse::<Record>().ok(), found.record.clone().ok());
            (found.line, found.record.map(|it| it.game().ply()).map_err(|it| it.line.unwrap()))
        };
        Games::new(text, None).map(told).collect()
    };
    let games = ["3 6", "3 3", "3 oops", "3 {open", "4 {shut} 4", "3 (4", "1"];
    let text = games.map(|moves| format!("[Round 1]\r\n[Site x]\r\n\r\n{moves}\r\n")).concat();
    let expected = [Ok(2), Err(8), Err(12), Err(16), Ok(2), Err(24), Ok(1)];
    assert_eq!(read(&text), (1..).step_by(4).zip(expected).collect::<Vec<_>>());
    let bulletin = "1. Ada\n2. Bo\n1. 76 oops\n2. 66 87\n1-0\n1. Cy\n2. Di\n1. 76 98\n0-1";
    assert_eq!(read(bulletin), [(1, Err(3)), (6, Ok(2))]);
}
