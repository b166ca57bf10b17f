//! Hints, and the verdict on a move that is tried.

use mancala_ai::{Engine, Limits, Scope};
use mancala_core::{Rules, Variant};
use mancala_words::Names;
use mancala_words::coach::Advice;

use crate::random_game;

#[test]
fn a_hint_has_a_true_reason_and_every_move_a_verdict_that_claims_only_what_is_proven() {
    let (engine, limits, names) = (Engine::default(), Limits::new().nodes(2_000), Names::default());
    let mut quiet = 0;
    for whole in Variant::ALL.iter().map(|&variant| random_game(Rules::new(variant), 1)) {
        for game in (0..whole.ply()).map(|ply| whole.at_ply(ply)) {
            let analysis = engine.analyze(&game, Scope::EveryMove, &limits);
            let advice = Advice::new(analysis.clone(), &names);
            let hint = advice.hint_parts.clone().unwrap();
            assert_eq!(hint.play.contains("looks best"), !analysis.best_is_proven(), "{hint:?}");
            let sown = game.position().preview(analysis.best.unwrap().pit().unwrap()).unwrap();
            if hint.reasons[0].ends_with("no capture.") {
                assert!(sown.after.previews().all(|reply| reply.captured == 0), "{advice:?}");
                quiet += 1;
            }
            assert!(!hint.reasons[0].contains("no stone") || sown.sent == 0, "{advice:?}");

            for mv in advice.refuted(&engine, &game, &names, &limits).moves {
                let (verdict, value) = (mv.verdict.clone().unwrap(), mv.analysis.value.range());
                assert_eq!(verdict.contains("wrong"), mv.refutation.is_some(), "{verdict}");
                let best = analysis.value.range();
                assert!(!verdict.contains("is wrong") || value.end() < best.start(), "{verdict}");
                let least = if verdict.contains("proven to win") { 1 } else { *best.end() };
                assert!(!verdict.contains("Yes!") || *value.start() >= least, "{verdict}");
            }
        }
    }
    assert!(quiet > 5, "{quiet}");
}
