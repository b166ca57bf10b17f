//! The one thing to learn from a game, and its mistakes as puzzles.

use mancala_ai::coach::{Grade, Mistake, Puzzle, Review, Ruling, Strategy};
use mancala_ai::{Engine, Limits};
use mancala_core::{Game, Pit, Rules, Side, Variant};

use crate::{game, played, position, random_game};

fn review(engine: &Engine, game: &Game) -> Review {
    Review::new(engine, game, None, &Limits::new().nodes(3_000), &mut |_| {})
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

#[test]
fn a_missed_capture_is_the_thing_to_learn_and_comes_back_from_the_south() {
    let engine = Engine::default();
    let start = game("kalah", "1,0,0,0,9,0/1,0,0,1,0,0 19-17 N");
    let missed = played(start.clone(), "4");
    let reviewed = review(&engine, &missed);
    let takeaway = reviewed.takeaway(&missed, Side::North).unwrap();
    assert_eq!(
        (takeaway.ply, takeaway.praise, takeaway.strategy),
        (0, false, Some(Strategy::Capture))
    );
    let turned = position("kalah", "1,0,0,1,0,0/1,0,0,0,9,0 17-19 S");
    assert_eq!(reviewed.mistakes(&missed, Side::North), [Mistake::new(turned, pit(4))]);
    assert_eq!(reviewed.takeaway(&missed, Side::South), None);

    let taken = played(start, "1");
    let reviewed = review(&engine, &taken);
    assert!(reviewed.takeaway(&taken, Side::North).unwrap().praise);
    assert_eq!(reviewed.mistakes(&taken, Side::North), []);
}

#[test]
fn a_mistake_in_a_lost_game_is_a_puzzle_too() {
    let (engine, limits) = (Engine::default(), Limits::new());
    let lost = position("kalah", "1,0,0,1,0,0/1,0,0,0,9,0 5-31 S");
    assert_eq!(Puzzle::at(&engine, &lost, &limits), None);
    let puzzle = Puzzle::of_mistake(&engine, &Mistake::new(lost, pit(4)), &limits).unwrap();
    assert!(puzzle.exact && !puzzle.was_best);
    assert!(puzzle.attempt(&engine, pit(1), &limits).unwrap().correct);
    let again = puzzle.attempt(&engine, pit(4), &limits).unwrap();
    assert!(
        !again.correct && matches!(again.ruling, Ruling::StillAMistake { is_proven: true, .. })
    );
    assert!(puzzle.attempt(&engine, pit(2), &limits).is_err());
    assert!(Puzzle::of_mistake(&engine, &Mistake::new(lost, pit(2)), &limits).is_err());
}

#[test]
fn any_move_as_good_as_the_best_solves_it() {
    let (engine, limits) = (Engine::default(), Limits::new());
    let two_ways = position("kalah", "1,0,1,0,0,2/0,0,0,0,0,1 20-23 S");
    let analysis =
        engine.analyze(&Game::from_position(two_ways), mancala_ai::Scope::EveryMove, &limits);
    let puzzle = Puzzle::of_mistake(&engine, &Mistake::new(two_ways, pit(6)), &limits).unwrap();
    let best: Vec<_> = analysis.moves.iter().filter(|it| it.value == analysis.value).collect();
    assert!(best.len() > 1, "{analysis:?}");
    for each in best {
        assert!(puzzle.attempt(&engine, each.mv.pit().unwrap(), &limits).unwrap().correct);
    }
}

#[test]
fn only_proven_mistakes_are_kept() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(30_000));
    for rules in Variant::ALL.iter().copied().map(Rules::new).chain([Rules::KALAH.with_pie(true)]) {
        let (mut kept, mut estimated) = (0, 0);
        for game in (0..6).map(|seed| random_game(rules, seed)) {
            let reviewed = review(&engine, &game);
            for side in Side::BOTH {
                let slips = reviewed
                    .moves
                    .iter()
                    .filter(|mv| mv.side == side && mv.grade >= Grade::Mistake);
                let (proven, guessed): (Vec<_>, Vec<_>) = slips.partition(|mv| mv.is_proven());
                let lesson = reviewed.takeaway(&game, side).unwrap();
                assert!(lesson.praise || lesson.exact != proven.is_empty(), "{lesson:?}");
                let mistakes = reviewed.mistakes(&game, side);
                let posable = proven.iter().filter(|mv| mv.exact || rules.history_matters());
                let all = posable.count().min(Review::MOST_MISTAKES);
                // Under the pie rule, those of the first two turns cannot be posed.
                assert!(mistakes.len() == all || (rules.pie() && mistakes.len() < all), "{rules}");
                for mistake in &mistakes {
                    let puzzle = Puzzle::of_mistake(&engine, mistake, &limits).unwrap();
                    let posed = (puzzle.side, puzzle.position.rules(), puzzle.exact);
                    assert_eq!(posed, (Side::South, rules.with_pie(false), true));
                    assert!(!puzzle.attempt(&engine, mistake.played, &limits).unwrap().correct);
                }
                (kept, estimated) = (kept + mistakes.len(), estimated + guessed.len());
            }
        }
        assert!(estimated > 0 && (kept > 0 || rules.has_tuzdik()), "{rules}");
    }
}

#[test]
fn praise_that_rests_on_estimates_is_not_exact() {
    let (engine, start) = (Engine::default(), Game::new(Rules::OWARE));
    let best =
        engine.analyze(&start, mancala_ai::Scope::EveryMove, &Limits::new().nodes(3_000)).best;
    let game = played(start, &best.unwrap().to_string());
    let lesson = review(&engine, &game).takeaway(&game, Side::South).unwrap();
    assert!(lesson.praise && !lesson.exact, "{lesson:?}");
}

#[test]
fn a_mistake_that_was_kept_from_an_estimate_opens_and_claims_nothing() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(3_000));
    let mistake = Mistake::new(*Game::new(Rules::OWARE).position(), pit(1));
    let puzzle = Puzzle::of_mistake(&engine, &mistake, &limits).unwrap();
    assert!(!puzzle.exact, "{puzzle:?}");
    assert_eq!(Puzzle::varied([puzzle].into_iter(), 1), []);
}
