//! Searches that are cut short.

use mancala_ai::{Certainty, Engine, Limits, Progress, Scope, Stop};
use mancala_core::{Game, Position, Rules, Side};

use crate::{game, without_book};

#[test]
fn the_engine_can_be_shared_between_threads() {
    let engine = without_book();
    let values = std::thread::scope(|scope| {
        let ask = |rules| {
            scope.spawn({
                let engine = &engine;
                move || {
                    engine
                        .analyze(
                            &game(rules, "3,3,3,3,3,3/3,3,3,3,3,3"),
                            Scope::BestMove,
                            &Limits::new(),
                        )
                        .value
                        .exact()
                }
            })
        };
        [ask("kalah"), ask("kalah,capture=empty"), ask("kalah")]
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(values, [Some(2); 3]);
}

#[test]
fn one_thread_with_a_node_limit_is_repeatable_for_every_game() {
    for rules in [
        "kalah,stones=6",
        "avalanche,pits=9",
        "mangala",
        "oware",
        "kalah,pits=12,stones=24,pie=on",
        "avalanche,stones=24,pie=on",
    ] {
        let game = Game::new(rules.parse().unwrap());
        let [first, second] = [(); 2].map(|()| {
            without_book().analyze(&game, Scope::EveryMove, &Limits::new().nodes(40_000))
        });
        assert_eq!(
            (&first.moves, &first.line, first.nodes),
            (&second.moves, &second.line, second.nodes),
            "{rules}"
        );
        assert!(first.nodes < 60_000, "{rules}: {}", first.nodes);
        let mut turn = game.clone();
        assert!(
            first.line.iter().all(|&mv| turn.play(mv).is_ok()) && turn.mover() != game.mover(),
            "{rules}"
        );
    }
}

#[test]
fn whatever_is_claimed_early_is_true() {
    let game = game("kalah", "4,2,2,0,2,1/1,3,5,12,1,0 8-7 S");
    let mut seen = [false; 2];
    for nodes in [1, 300, 3_000, 30_000, 3_000_000] {
        let analysis = without_book().analyze(&game, Scope::EveryMove, &Limits::new().nodes(nodes));
        for (known, truth) in analysis.moves.iter().zip([-4, -2, -8, 2, 10]) {
            assert!(known.value.range().contains(&truth), "{nodes}: {known:?}");
            seen[usize::from(known.value.certainty() == Certainty::Exact)] = true;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn the_stop_signal_ends_a_search_that_would_never_end() {
    let stop = Stop::new();
    let mut report = |progress: Progress<'_>| {
        if matches!(progress, Progress::Table(12..)) {
            stop.stop();
        }
    };
    let game = Game::new("kalah,stones=12".parse().unwrap());
    let analysis = Engine::default().analyze_with(
        &game,
        Scope::EveryMove,
        &Limits::new().threads(2).stop(stop.clone()),
        &mut report,
    );
    assert_eq!(analysis.value.certainty(), Certainty::Estimate);
    assert!(analysis.best.is_some());
}

#[test]
fn an_avalanche_turn_that_stores_more_than_half_is_a_proven_win() {
    let mut game = Game::from_position(Position::start(Rules::AVALANCHE));
    let analysis = without_book().analyze(&game, Scope::EveryMove, &Limits::new().nodes(600_000));
    assert!(*analysis.value.range().start() >= 38, "43 stones can be stored: {}", analysis.value);
    assert!(analysis.line.iter().all(|&mv| game.play(mv).is_ok()));
    assert!(game.position().board().store(Side::South) > 24);
}

#[test]
fn oware_is_exact_whether_its_ending_runs_out_or_repeats() {
    let analyze = |text| {
        without_book().analyze(
            &game("oware", text),
            Scope::EveryMove,
            &Limits::new().nodes(200_000),
        )
    };
    assert_eq!(analyze("0,0,0,0,0,1/0,1,0,0,0,0 23-23 S").value.exact(), Some(-2));
    assert_eq!(
        analyze("0,0,0,0,0,1/0,0,0,0,0,1 23-23 S").value.exact(),
        Some(0),
        "the two stones chase each other, and each player keeps one"
    );
}

#[test]
fn the_bounds_of_a_position_are_never_looser_than_those_of_its_moves() {
    let (engine, mut reports) = (without_book(), 0);
    for seed in 0..40 {
        let game = crate::random_game(Rules::KALAH, seed).at_ply(16);
        engine.analyze_with(&game, Scope::BestMove, &Limits::new(), &mut |progress| {
            let Progress::Search(known) = progress else { return };
            let highest = known.moves.iter().map(|mv| *mv.value.range().start()).max();
            assert_eq!(Some(*known.value.range().start()), highest, "{}", game.position());
            if known.value.certainty() == Certainty::AtLeast {
                let best = known.of(known.best.unwrap()).unwrap();
                assert_eq!(Some(*best.value.range().start()), highest, "the best move reaches it");
            }
            reports += 1;
        });
    }
    assert!(reports > 100);
}
