//! Hints, and the verdict on a move that is tried.

use mancala_ai::coach::{Advice, Grounds, Judgement};
use mancala_ai::{Engine, Limits, Scope};
use mancala_core::{Rules, Variant};

use crate::random_game;

#[test]
fn a_hint_has_a_true_reason_and_every_move_a_verdict_that_claims_only_what_is_proven() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(2_000));
    let mut quiet = 0;
    for whole in Variant::ALL.iter().map(|&variant| random_game(Rules::new(variant), 1)) {
        for game in (0..whole.ply()).map(|ply| whole.at_ply(ply)) {
            let analysis = engine.analyze(&game, Scope::EveryMove, &limits);
            let advice = Advice::new(analysis.clone());
            let hint = advice.hint().unwrap();
            assert_eq!(hint.lead.is_none_or(|lead| lead >= 0), analysis.best_is_proven());
            if let Grounds::Quiet { sown, is_safe } = hint.grounds {
                assert_eq!(
                    Ok(sown),
                    game.position().preview(analysis.best.unwrap().pit().unwrap())
                );
                assert!(!is_safe || sown.after.previews().all(|reply| reply.captured == 0));
                quiet += usize::from(is_safe);
            }

            for mv in advice.refuted(&engine, &game, &limits).moves {
                let (best, value) = (analysis.value.range(), mv.analysis.value.range());
                let (least, most) = (best.start() - value.end(), best.end() - value.start());
                let (is_wrong, holds) = match mv.judgement.unwrap() {
                    Judgement::Right => (false, most <= 0),
                    Judgement::Wins => (false, *value.start() > 0 && most > 0),
                    Judgement::SeemsRight => (false, most > 0),
                    Judgement::Costs(stones) => (true, stones > 0 && [least, most] == [stones; 2]),
                    Judgement::CostsAtLeast(stones) => (true, stones > 0 && least >= stones),
                    Judgement::SeemsToCost(stones) => (true, (least..=most).contains(&stones)),
                };
                assert!(holds && is_wrong == mv.refutation.is_some(), "{mv:?}");
            }
        }
    }
    assert!(quiet > 5, "{quiet}");
}
