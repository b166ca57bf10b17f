//! Moves and counts from an independent stone-by-stone reference.

use mancala_core::Game;

use crate::{pit, position, rules};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn check_moves(table: &str, expected_rows: usize) {
    assert_eq!(rows(table).len(), expected_rows);
    for row in rows(table) {
        let after = position(row[0], row[1]).after(pit(row[2].parse().unwrap())).unwrap();
        assert_eq!(after.to_string(), row[3], "{row:?}");
        assert_eq!(position(row[0], row[3]).to_string(), row[3]);
    }
}

#[test]
fn moves_that_other_programs_got_wrong() {
    check_moves(include_str!("../data/traps.tsv"), 16);
}

#[test]
fn sowings() {
    check_moves(include_str!("../data/sowings.tsv"), 1200);
}

#[test]
fn perft() {
    let rows = rows(include_str!("../data/perft.tsv"));
    assert_eq!(rows.len(), 48);
    for row in rows {
        let leaves = Game::new(rules(row[0])).perft(row[1].parse().unwrap());
        assert_eq!(leaves.to_string(), row[2], "{row:?}");
    }
}
