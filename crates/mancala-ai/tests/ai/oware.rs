//! Oware's search, in which the past matters.

use mancala_ai::arena::{Tally, openings};
use mancala_ai::{Computer, Engine, Level, Limits, Scope};
use mancala_core::{Game, Move, Reason, Rules, Side};

use crate::random_game;

/// The final lead of `side` under best play by the rules crate alone, if few enough moves show it.
pub fn true_lead(game: &mut Game, side: Side, moves_left: &mut u32) -> Option<i32> {
    let Some(mover) = game.mover() else { return Some(game.position().lead(side)) };
    let sign = if mover == side { 1 } else { -1 };
    let mut best = i32::MIN;
    for mv in game.legal_moves() {
        *moves_left = moves_left.checked_sub(1)?;
        game.play(mv).unwrap();
        let lead = true_lead(game, side, moves_left);
        game.undo();
        best = best.max(sign * lead?);
    }
    Some(sign * best)
}

/// The last positions of random games with few stones, each with its past.
fn endings() -> impl Iterator<Item = Game> {
    let rules = Rules::OWARE.with_stones(1).unwrap();
    (0..300).map(move |seed| random_game(rules, seed)).flat_map(|game| {
        (game.ply().saturating_sub(6)..game.ply()).map(move |ply| game.at_ply(ply))
    })
}

pub fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).unwrap();
    game
}

#[test]
fn what_is_proven_holds_with_the_past_and_without_it() {
    let (engine, mut exact) = (Engine::default(), 0);
    for game in endings() {
        for game in [Game::from_position(*game.position()), game] {
            let side = game.mover().unwrap();
            for known in engine.analyze(&game, Scope::EveryMove, &Limits::new().depth(4)).moves {
                if let Some(lead) = true_lead(&mut after(&game, known.mv), side, &mut 500) {
                    assert!(known.value.range().contains(&lead), "{game:?}");
                    exact += u32::from(known.value.exact().is_some() && game.ply() > 0);
                }
            }
        }
    }
    assert!(exact > 100, "only {exact} exact values were checked");
}

#[test]
fn a_repetition_is_scored_as_the_rules_score_it_and_a_winning_one_is_seen() {
    let (engine, mut wins) = (Engine::default(), 0);
    for game in endings() {
        let side = game.mover().unwrap();
        let ends = game.legal_moves().filter_map(|mv| Some((mv, after(&game, mv).outcome()?)));
        for (mv, outcome) in ends.filter(|(_, outcome)| outcome.reason == Reason::Repetition) {
            let analysis = engine.analyze(&game, Scope::EveryMove, &Limits::new().depth(8));
            let value = analysis.of(mv).unwrap().value;
            assert_eq!(value.exact(), Some(after(&game, mv).position().lead(side)));
            if outcome.winner == Some(side) {
                assert_eq!(analysis.value.result(), Some(1), "{game:?}");
                wins += 1;
            }
        }
    }
    assert!(wins > 3, "only {wins} winning repetitions came up");
}

#[test]
fn a_short_search_beats_the_hard_level() {
    let limits = Limits::new().nodes(5000);
    let mut searcher = Computer::sharing(std::sync::Arc::default(), Level::Perfect, 1, limits);
    let (mut hard, mut tally) = (Computer::new(Level::Hard, 2), Tally::default());
    for opening in openings(Rules::OWARE, 0).take(10) {
        tally.play_pair(&opening, &mut searcher, &mut hard);
    }
    assert!(tally.score() >= 0.9, "{tally:?}");
}

#[test]
fn a_match_of_two_hundred_games_repeats_no_opening() {
    let positions = openings(Rules::OWARE, 7).take(100).map(|game| *game.position());
    assert_eq!(positions.collect::<std::collections::BTreeSet<_>>().len(), 100);
}
