//! Toguz Kumalak and Bestemshe, whose endings are proven for the game that led to them.

use mancala_ai::arena::{Tally, openings};
use mancala_ai::{Computer, Engine, EngineOptions, Level, Limits, Player, Scope};
use mancala_core::{Game, Reason, Rules, Side};

use crate::oware::{after, true_lead};
use crate::{game, played, random_game};

#[test]
fn what_is_proven_is_what_minimax_finds_by_the_rules() {
    let engine = Engine::default();
    for name in ["toguz", "toguz,stones=2,pie=on", "bestemshe", "bestemshe,stones=1"] {
        let (rules, mut exact): (Rules, _) = (name.parse().unwrap(), 0);
        for whole in (0..60).map(|seed| random_game(rules, seed)) {
            for game in (whole.ply().saturating_sub(8)..whole.ply()).map(|ply| whole.at_ply(ply)) {
                let side = game.mover().unwrap();
                let analysis = engine.analyze(&game, Scope::EveryMove, &Limits::new().depth(2));
                for known in analysis.moves {
                    if let Some(lead) = true_lead(&mut after(&game, known.mv), side, &mut 1000) {
                        assert!(known.value.range().contains(&lead), "{game:?} {}", known.mv);
                        exact += u32::from(known.value.exact().is_some());
                    }
                }
            }
        }
        assert!(exact > 50, "{name}: only {exact} exact values were checked");
    }
}

#[test]
fn a_proof_counts_the_repetition_that_this_game_allows() {
    let game = played(game("bestemshe", "1,0,0,0,0/1,0,0,0,0 24-24 S"), "1 1 2 2 3 3 4 4 5");
    let analysis = Engine::default().analyze(&game, Scope::EveryMove, &Limits::new().depth(2));
    let values: Vec<_> = analysis.moves.iter().map(|known| known.value.exact()).collect();
    assert_eq!(values, [Some(2), Some(0)]);
    assert_eq!(after(&game, analysis.moves[1].mv).outcome().unwrap().reason, Reason::Repetition);
}

#[test]
fn a_proven_ending_is_played_out_to_its_value() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(4_000_000));
    let mut game: Game = game("toguz", "1,0,X,0,2,0,1,0,0/0,2,0,X,0,1,0,1,0 77-77 S");
    let side = game.mover().unwrap();
    let value = engine.analyze(&game, Scope::BestMove, &limits).value.exact().unwrap();
    while let Some(choice) = engine.choose(&game, Level::Perfect, 1, &limits) {
        assert!(choice.is_proven, "{}", game.position());
        game.play(choice.mv).unwrap();
    }
    assert!(game.ply() > 10);
    assert_eq!(game.position().lead(side), value);
}

#[test]
fn a_short_search_beats_the_hard_level() {
    for rules in [Rules::TOGUZ, Rules::BESTEMSHE] {
        let limits = Limits::new().nodes(5000);
        let mut searcher = Computer::sharing(std::sync::Arc::default(), Level::Perfect, 1, limits);
        let (mut hard, mut tally) = (Computer::new(Level::Hard, 2), Tally::default());
        for opening in openings(rules, 0).take(10) {
            tally.play_pair(&opening, &mut searcher, &mut hard);
        }
        assert!(tally.score() >= 0.8, "{rules}: {tally:?}");
    }
}

/// Checks the whole of Bestemshe's book, and gives the games in which the first player has just left it.
fn ends_of_the_book() -> Vec<Game> {
    let options = EngineOptions::new().table_stones(0);
    let engines = [true, false].map(|book| Engine::new(options.clone().book(book)));
    let limits = Limits::new().nodes(0);
    let results = |game: &Game| {
        engines.each_ref().map(|it| it.analyze(game, Scope::BestMove, &limits).value.result())
    };
    let (mut open, mut answered, mut ends) = (vec![Game::new(Rules::BESTEMSHE)], 0, Vec::new());
    while let Some(game) = open.pop() {
        assert_eq!(results(&game), [Some(-1), None], "{game:?}");
        for next in game.legal_moves().map(|mv| after(&game, mv)) {
            if results(&next) == [Some(1), None] {
                let choice = engines[0].choose(&next, Level::Perfect, 1, &limits).unwrap();
                open.push(after(&next, choice.mv));
                answered += 1;
            } else {
                ends.push(next);
            }
        }
    }
    assert_eq!(answered, 3672);
    ends
}

#[test]
fn the_top_level_keeps_to_the_whole_book_that_wins_bestemshe() {
    assert_eq!(ends_of_the_book().len(), 9445);
}

#[test]
#[ignore = "takes minutes and 2 GiB"]
fn the_top_level_keeps_bestemshes_win_from_the_ends_of_the_book() {
    let (engine, limits) = (Engine::default(), Limits::new());
    let judge = Engine::new(EngineOptions::new().table_stones(28).memory_mib(2048));
    let (mut moves, mut longest) = (0, 0.0_f64);
    for (seed, mut game) in (0..).zip(ends_of_the_book().into_iter().step_by(94)) {
        let mut opponent = Computer::new(Level::Expert, seed);
        while game.mover().is_some() {
            let began = std::time::Instant::now();
            let choice = engine.choose(&game, Level::Perfect, seed, &limits).unwrap();
            (moves, longest) = (moves + 1, longest.max(began.elapsed().as_secs_f64()));
            let verdict = judge.analyze(&game, Scope::EveryMove, &Limits::new().nodes(100_000));
            assert_ne!(verdict.of(choice.mv).unwrap().value.result(), Some(-1), "{game:?}");
            game.play(choice.mv).unwrap();
            if let Some(reply) = opponent.choose(&game) {
                game.play(reply).unwrap();
            }
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::North), "{game:?}");
    }
    println!("{moves} moves, the longest {longest:.1} s");
}
