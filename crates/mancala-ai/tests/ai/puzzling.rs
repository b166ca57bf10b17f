//! Puzzles under the house rules, and in the games that end at a majority.

use std::collections::BTreeSet;

use mancala_ai::coach::{Difficulty, Puzzle, PuzzleSpec, Ruling, Strategy};
use mancala_ai::{Certainty, Engine, Limits};
use mancala_core::{Rules, Side, Variant};

#[test]
fn puzzles_follow_the_house_rules_and_the_new_games_have_proven_ones() {
    let engine = Engine::default();
    for rules in ["capture=opposite", "end=mover", "toguz", "bestemshe"] {
        for difficulty in Difficulty::ALL {
            let mut spec = PuzzleSpec::new(3);
            (spec.rules, spec.difficulty) = (rules.parse().unwrap(), difficulty);
            let limits = Limits::new().nodes(400_000);
            let puzzle = Puzzle::generate(&engine, spec, &limits)
                .unwrap_or_else(|error| panic!("{spec:?}: {error}"));
            assert_eq!((puzzle.position.rules(), puzzle.position.miscount()), (spec.rules, None));
            for pit in puzzle.position.legal_pits() {
                let attempt = puzzle.attempt(&engine, pit, &limits).unwrap();
                assert_eq!(attempt.correct, pit == puzzle.answer);
                let value = match attempt.ruling {
                    Ruling::FallsShort { refutation: Some(line), .. }
                        if line.position.is_over() =>
                    {
                        continue;
                    }
                    Ruling::FallsShort { value, .. } => value,
                    _ => puzzle.value,
                };
                let is_settled = value.result().is_some()
                    || (value.certainty() != Certainty::Estimate && value.stones() == 0);
                assert!(is_settled, "{puzzle:?}: pit {pit} is {value}");
            }
        }
    }
    assert_eq!(Strategy::themes(Rules::KALAH), Strategy::ALL[..10]);
}

fn spec(rules: Rules, difficulty: Difficulty, seed: u64) -> PuzzleSpec {
    let mut spec = PuzzleSpec::new(seed);
    (spec.rules, spec.difficulty) = (rules, difficulty);
    spec
}

#[test]
fn every_game_and_difficulty_has_a_full_varied_and_proven_sheet() {
    let (engine, limits) = (Engine::default(), Limits::new());
    for rules in Variant::ALL.iter().copied().map(Rules::new) {
        for (difficulty, seed) in Difficulty::ALL.into_iter().zip([5, 123_456, 1]) {
            let spec = spec(rules, difficulty, seed);
            let sheet = Puzzle::varied(Puzzle::series(&engine, spec, &limits), 6);
            let rows = |it: &Puzzle| Side::BOTH.map(|side| it.position.board().row(side).to_vec());
            assert_eq!(sheet.iter().map(rows).collect::<BTreeSet<_>>().len(), 6, "{spec:?}");
            for puzzle in &sheet {
                assert!(
                    sheet.iter().filter(|it| it.answer == puzzle.answer).count() <= 2,
                    "{spec:?}"
                );
                let linked = Puzzle::at(&engine, &puzzle.position, &limits);
                assert_eq!(linked.map(|it| it.answer), Some(puzzle.answer), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn every_seed_has_an_easy_puzzle_and_keeps_the_one_that_it_had() {
    let engine = Engine::default();
    let board = |rules, difficulty, seed| {
        let found = Puzzle::generate(&engine, spec(rules, difficulty, seed), &Limits::new());
        found.unwrap_or_else(|error| panic!("{rules} {seed}: {error}")).position.to_string()
    };
    for seed in 0..16 {
        board(Rules::TOGUZ, Difficulty::Easy, seed);
        board(Rules::BESTEMSHE, Difficulty::Easy, seed);
    }
    for (rules, difficulty, seed, linked) in [
        (Rules::KALAH, Difficulty::Medium, 0, "0,3,0,1,3,0/0,0,0,1,2,0 19-19 S"),
        (Rules::OWARE, Difficulty::Medium, 0, "0,2,0,1,0,1/2,0,0,0,0,3 17-22 S"),
        (Rules::OWARE, Difficulty::Hard, 0, "1,0,1,1,1,0/0,1,0,0,1,1 21-20 S"),
        (Rules::TOGUZ, Difficulty::Easy, 0, "1,X,0,0,0,0,0,0,1/3,0,0,2,0,0,X,0,0 78-77 S"),
        (Rules::TOGUZ, Difficulty::Medium, 0, "1,3,2,0,X,0,0,0,0/0,0,0,0,0,X,0,0,1 75-80 S"),
        (Rules::BESTEMSHE, Difficulty::Easy, 0, "2,0,0,0,2/1,0,0,0,1 20-24 S"),
    ] {
        assert_eq!(board(rules, difficulty, seed), linked);
    }
}
