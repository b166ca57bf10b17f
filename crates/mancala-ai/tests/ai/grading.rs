//! Grades that hold: the same every time, with a move for every swing, and blame only where it is sure.

use mancala_ai::coach::{Grade, Puzzle, Review, Ruling};
use mancala_ai::{Engine, EngineOptions, Limits, Scope, Stop};
use mancala_core::{Game, Rules, Side, Variant};

use crate::{game, played, random_game};

fn review(engine: &Engine, game: &Game, limits: &Limits) -> Review {
    Review::new(engine, game, None, limits, &mut |_| {})
}

fn every_game() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().copied().map(Rules::new)
}

#[test]
fn a_review_is_the_same_whatever_the_memory_the_threads_and_the_earlier_work() {
    let (used, limits) = (Engine::new(EngineOptions::new().memory_mib(168)), Limits::new());
    for rules in every_game() {
        let game = random_game(rules, 1);
        let first = review(&Engine::default(), &game, &limits.clone().effort(0.02));
        used.analyze(
            &game.at_ply(game.ply() / 2),
            Scope::EveryMove,
            &limits.clone().nodes(300_000),
        );
        assert_eq!(review(&used, &game, &limits.clone().effort(0.02).threads(3)), first, "{rules}");
    }
}

#[test]
fn every_swing_has_its_move() {
    let (engine, mut unclear) = (Engine::default(), 0);
    for game in every_game().flat_map(|rules| (0..2).map(move |seed| random_game(rules, seed))) {
        let review = review(&engine, &game, &Limits::new().nodes(2_000));
        let noise = if game.rules() == Rules::TOGUZ { 9 } else { 3 };
        for (mv, values) in review.moves.iter().zip(review.south_values().windows(2)) {
            let fall = (values[0] - values[1]) * if mv.side == Side::South { 1 } else { -1 };
            // A proof may still move an estimate into its range.
            let is_bounded = [mv.before, mv.after].iter().any(|it| it.result().is_some());
            assert!(is_bounded || (fall - mv.loss).abs() <= noise, "{fall}: {mv:?}");
            assert_eq!(mv.loss > 0, mv.grade != Grade::Best, "{mv:?}");
            assert_eq!(mv.best != mv.mv, mv.grade >= Grade::Inaccuracy, "{mv:?}");
            assert!(
                !mv.decided
                    || mv.before.result() == mv.after.result()
                    || mv.grade >= Grade::Mistake
            );
            unclear += usize::from(mv.grade == Grade::Unclear);
        }
    }
    assert!(unclear > 0);
}

#[test]
fn stones_that_are_given_away_count_though_the_result_is_proven() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(20_000));
    let games = (0..4).map(|seed| random_game(Rules::OWARE, seed));
    let mut moves = games.flat_map(|game| review(&engine, &game, &limits).moves);
    assert!(moves.any(|mv| {
        let keeps_the_result = mv.decided && mv.before.result() == mv.after.result();
        keeps_the_result && mv.before.surely_over(mv.after) <= 0 && mv.grade >= Grade::Inaccuracy
    }));
}

#[test]
fn a_review_that_is_stopped_says_so_and_blames_only_by_proof() {
    let stop = Stop::new();
    stop.stop();
    let review =
        review(&Engine::default(), &random_game(Rules::TOGUZ, 0), &Limits::new().stop(stop));
    assert!(!review.complete && review.moves.iter().any(|mv| mv.grade == Grade::Unclear));
    for mv in review.moves.iter().filter(|mv| mv.grade >= Grade::Inaccuracy) {
        assert!(mv.before.surely_over(mv.after) > 0, "{mv:?}");
    }
}

#[test]
fn an_unclear_move_leaves_the_accuracy_alone() {
    assert_eq!(Grade::accuracy_of([Grade::Best, Grade::Unclear, Grade::Blunder]), Some(50));
    assert_eq!(Grade::accuracy_of([Grade::Unclear]), None);
}

#[test]
fn a_win_that_the_tables_prove_is_thrown_away_is_a_puzzle_though_its_margin_is_open() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(20_000));
    for (rules, text, wrong) in [
        ("oware", "1,0,2,0,1,1/0,2,1,0,0,2 20-18 S", "3"),
        ("bestemshe", "1,3,0,2,4/1,0,4,3,2 16-14 S", "5"),
    ] {
        let game = played(game(rules, text), wrong);
        let review = review(&engine, &game, &limits);
        let mv = &review.moves[0];
        assert!(mv.decided && mv.is_proven() && mv.grade >= Grade::Mistake, "{mv:?}");
        assert!(!mv.exact, "{mv:?}");
        let [mistake] = review.mistakes(&game, Side::South)[..] else { panic!("{mv:?}") };
        let puzzle = Puzzle::of_mistake(&engine, &mistake, &limits).unwrap();
        assert!(puzzle.exact && !puzzle.was_best && puzzle.answer != mistake.played);
        let again = puzzle.attempt(&engine, mistake.played, &limits).unwrap();
        assert!(matches!(again.ruling, Ruling::StillAMistake { is_proven: true, .. }), "{again:?}");
    }
}
