//! The one thing to learn from a game, and its mistakes as puzzles.

use mancala_ai::{Engine, Limits};
use mancala_core::{Game, Pit, Rules, Side, Variant};
use mancala_words::Names;
use mancala_words::coach::{self, Grade, Mistake, Puzzle, Review, Worksheet};

use crate::{game, played, position, random_game};

fn review(engine: &Engine, game: &Game) -> Review {
    Review::new(engine, game, &Names::default(), &Limits::new().nodes(3_000), &mut |_| {})
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

#[test]
fn a_missed_capture_is_the_thing_to_learn() {
    let (engine, names) = (Engine::default(), Names::speaking_to(Side::North));
    let start = game("kalah", "1,0,0,0,9,0/1,0,0,1,0,0 19-17 N");
    let missed = played(start, "4");
    let reviewed = review(&engine, &missed);
    let takeaway = reviewed.takeaway(&missed, Side::North, &names).unwrap();
    assert_eq!(
        (takeaway.ply, takeaway.praise, takeaway.text.as_str()),
        (0, false, "On your 1st move, pit 1 was better than pit 4. Take stones when you can.")
    );
}

#[test]
fn a_mistake_in_a_lost_game_is_a_puzzle_too() {
    let (engine, limits) = (Engine::default(), Limits::new());
    let lost = position("kalah", "1,0,0,1,0,0/1,0,0,0,9,0 5-31 S");
    let puzzle = Puzzle::of_mistake(&engine, &Mistake::new(lost, pit(4)), &limits).unwrap();
    assert_eq!(puzzle.goal, "In your game you played pit 4 here. Find a better move.");
    assert!(puzzle.attempt(&engine, pit(1), &limits).unwrap().correct);
    let again = puzzle.attempt(&engine, pit(4), &limits).unwrap();
    assert!(
        !again.correct && again.text.starts_with("Pit 4 is wrong: it is the move from your game.")
    );
}

#[test]
fn an_estimated_grade_or_lesson_says_so() {
    let engine = Engine::default();
    for rules in Variant::ALL.iter().copied().map(Rules::new) {
        let mut estimated = 0;
        for game in (0..6).map(|seed| random_game(rules, seed)) {
            let reviewed = review(&engine, &game);
            for mv in reviewed.moves.iter().filter(|mv| mv.grade >= Grade::Mistake) {
                assert_eq!(mv.text.starts_with("Perhaps a "), !mv.is_proven(), "{mv:?}");
                estimated += usize::from(!mv.exact);
            }
            for side in Side::BOTH {
                let lesson = reviewed.takeaway(&game, side, &Names::default()).unwrap();
                assert_eq!(lesson.text.contains("an estimate"), !lesson.exact, "{lesson:?}");
            }
        }
        assert!(estimated > 0, "{rules}");
    }
}

#[test]
fn praise_that_rests_on_estimates_says_so() {
    let (engine, start) = (Engine::default(), Game::new(Rules::OWARE));
    let best =
        engine.analyze(&start, mancala_ai::Scope::EveryMove, &Limits::new().nodes(3_000)).best;
    let game = played(start, &best.unwrap().to_string());
    let lesson = review(&engine, &game).takeaway(&game, Side::South, &Names::default()).unwrap();
    assert!(lesson.text.starts_with("No mistake was found (an estimate)."), "{lesson:?}");
}

#[test]
fn a_mistake_that_was_kept_from_an_estimate_opens_and_claims_nothing() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(3_000));
    let mistake = Mistake::new(*Game::new(Rules::OWARE).position(), pit(1));
    let puzzle = Puzzle::of_mistake(&engine, &mistake, &limits).unwrap();
    assert!(!puzzle.exact && puzzle.goal.contains("not proven"), "{puzzle:?}");
    for tried in puzzle.position.legal_pits() {
        let text = puzzle.attempt(&engine, tried, &limits).unwrap().text;
        assert!(text.contains("(an estimate)") && !text.contains("North"), "{text}");
    }
    assert_eq!(Worksheet::choose([puzzle].into_iter(), 1), []);
}

#[test]
fn moves_are_counted_as_their_player_counts_them() {
    let (game, names) =
        (played(Game::new(Rules::KALAH), "3 6 1 1"), Names::speaking_to(Side::South));
    let counted = [0, 1, 2, 3].map(|ply| coach::nth_move(&game, ply, &names));
    assert_eq!(counted, ["your 1st move", "your 2nd move", "North's 1st move", "your 3rd move"]);
}

#[test]
fn ordinals_have_their_english_endings() {
    let (game, names) = (random_game(Rules::TOGUZ, 1), Names::speaking_to(Side::South));
    let counted = [1, 2, 5, 11, 12, 21].map(|nth| coach::nth_move(&game, 2 * nth - 2, &names));
    let wanted =
        ["1st", "2nd", "5th", "11th", "12th", "21st"].map(|nth| format!("your {nth} move"));
    assert_eq!(counted, wanted);
}
