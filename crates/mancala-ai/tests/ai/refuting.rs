//! Refutations, and reasons that tell moves apart. Each claim is replayed.

use std::collections::BTreeSet;

use mancala_ai::coach::{self, Advice, Cause, Gain, Grade, Refutation, Review, Strategy, Turn};
use mancala_ai::{Engine, Limits, Scope};
use mancala_core::{BySide, Event, Game, Move, Place, Position, Rules, Side, Variant};

use crate::{game, played, random_game};

/// Plays a line, and counts what each turn wins from its events alone.
fn replay(start: &Game, turns: &[Turn]) -> Game {
    let mut game = start.clone();
    for turn in turns {
        assert_eq!(turn.before, *game.position());
        let (mut captured, mut stored, mut swept) = (0, 0, BySide::from_fn(|_| 0));
        let (mut extra_moves, mut has_relay, mut wins_tuzdik) = (0, false, false);
        for &mv in &turn.moves {
            assert_eq!(game.mover(), Some(turn.side));
            for event in game.play(mv).unwrap() {
                match event {
                    Event::Capture { stones, .. } => captured += stones,
                    Event::Tuzdik { stones, .. } => {
                        (captured, wins_tuzdik) = (captured + stones, true);
                    }
                    Event::Drop { place } if place == Place::Store(turn.side) => stored += 1,
                    Event::Relay { .. } => has_relay = true,
                    Event::Sweep { to, stones, .. } => swept[to] += stones,
                    _ => {}
                }
            }
            extra_moves += u16::from(game.mover() == Some(turn.side));
        }
        assert_ne!(game.mover(), Some(turn.side), "the turn is whole");
        assert_eq!((turn.after, turn.captured), (*game.position(), captured));
        assert_eq!((turn.extra_moves, turn.has_relay), (extra_moves, has_relay));
        assert_eq!(turn.wins_tuzdik, wins_tuzdik);
        assert_eq!(turn.swept.unwrap_or(BySide::from_fn(|_| 0)), swept);
        assert!(!game.rules().sows_store() || turn.stored == stored, "{turn:?}");
    }
    game
}

fn wins(turn: &Turn, gain: Gain) -> bool {
    match gain {
        Gain::Capture => turn.captured > 0,
        Gain::Store => turn.stored > 0 && (turn.extra_moves > 0 || turn.has_relay),
        Gain::Tuzdik => turn.wins_tuzdik,
        Gain::Swap => turn.moves == [Move::Swap],
    }
}

fn check(start: &Game, mv: Move, refutation: &Refutation) {
    let (side, context) = (start.mover().unwrap(), format!("{mv}: {refutation:?}"));
    let (played, better) = (&refutation.played_turns, &refutation.better_turns);
    let moves = |turns: &[Turn]| turns.iter().flat_map(|it| it.moves.clone()).collect::<Vec<_>>();
    let [played_shown, better_shown] = [played, better].map(|turns| &turns[..turns.len().min(6)]);
    assert_eq!(moves(better_shown), refutation.better);
    let ends = [played, better].map(|turns| *replay(start, turns).position());
    if refutation.shows {
        assert_eq!(moves(played_shown), [&[mv], &refutation.moves[..]].concat());
        assert_eq!(*replay(start, played_shown).position(), refutation.position, "{context}");
        let is_behind = ends[0].lead(side) < ends[1].lead(side);
        assert!(start.rules().has_tuzdik() || is_behind, "{context}");
    } else {
        assert!(refutation.moves.is_empty() && refutation.cause == Cause::Slow, "{context}");
    }
    let holds = match refutation.cause {
        Cause::Allows(gain, at) => played[at].side != side && wins(&played[at], gain),
        Cause::Misses(gain, at) => better[at].side == side && wins(&better[at], gain),
        Cause::Sweep => ends.iter().all(Position::is_over),
        Cause::WrongSide => mv == Move::Swap,
        Cause::Slow => refutation.slow,
    };
    assert!(holds, "{context}");
    if let Cause::Allows(Gain::Capture, 1) = refutation.cause {
        let offered = better[0].after.previews().map(|it| it.captured).max();
        assert!(offered < Some(played[1].captured), "the better move allows it too: {context}");
    }
    if let (Cause::Slow | Cause::Allows(_, 2..), Some(idea)) = (refutation.cause, refutation.idea) {
        let reasons = coach::reasons(start.position(), &refutation.better);
        assert!(reasons.iter().any(|it| it.strategy == idea), "{context}");
    }
    assert!(refutation.idea.is_none_or(|idea| idea.suits(start.rules())), "{context}");
}

#[test]
fn every_mistake_is_refuted_and_every_claim_replays() {
    let (engine, limits, mut ideas) =
        (Engine::default(), Limits::new().nodes(1_500), BTreeSet::new());
    let house_rules = ["pie=on", "capture=opposite", "end=mover", "capture=none"];
    let presets = Variant::ALL.iter().map(|&variant| Rules::new(variant));
    let all = presets.chain(house_rules.map(|text| text.parse().unwrap()));
    for game in all.flat_map(|rules| (0..3).map(move |seed| random_game(rules, seed))) {
        for mv in Review::new(&engine, &game, None, &limits, &mut |_| {}).moves {
            assert_eq!(mv.refutation.is_some(), mv.grade >= Grade::Mistake, "{mv:?}");
            if let Some(refutation) = &mv.refutation {
                check(&game.at_ply(mv.ply), mv.mv, refutation);
                let is_proven_worse = mv.after.range().end() < mv.before.range().start();
                assert_eq!(refutation.is_worse, is_proven_worse, "{mv:?}");
                ideas.extend(refutation.idea);
            }
        }
    }
    assert!(ideas.len() >= 8, "{ideas:?}");
}

fn advice(game: &Game, limits: &Limits) -> Advice {
    let engine = Engine::default();
    Advice::new(engine.analyze(game, Scope::EveryMove, limits)).refuted(&engine, game, limits)
}

#[test]
fn a_proven_line_is_best_play_and_keeps_the_value() {
    let (start, engine) = (game("kalah", "0,5,3,4,0,4/0,2,5,3,1,0 11-10 S"), Engine::default());
    let advice = advice(&start, &Limits::new().nodes(u64::MAX));
    assert!(advice.moves.iter().any(|mv| mv.refutation.is_some()));
    for mv in &advice.moves {
        assert_eq!(mv.refutation.is_none(), mv.analysis.value == advice.value);
        let Some(refutation) = &mv.refutation else { continue };
        assert!(refutation.exact && refutation.shows);
        let end = Game::from_position(refutation.position);
        let value = engine.analyze(&end, Scope::BestMove, &Limits::new()).value;
        assert_eq!(
            if end.mover() == Some(Side::North) { -value } else { value },
            mv.analysis.value
        );
    }
}

#[test]
fn reasons_tell_the_moves_apart() {
    for (rules, text, nodes) in [
        ("kalah", "0,2,0,0,6,5/1,4,0,9,1,8 9-3 S", u64::MAX),
        ("oware", "1,1,0,3,7,0/1,4,0,2,1,0 4-24 S", 200_000),
        ("kalah", "5,4,0,0,1,0/0,9,0,8,8,6 5-2 S", u64::MAX),
    ] {
        let start = game(rules, text);
        let advice = advice(&start, &Limits::new().nodes(nodes));
        let value = |mv: &mancala_ai::coach::MoveAdvice| mv.analysis.value.guess();
        let best = advice.moves.iter().find(|mv| Some(mv.analysis.mv) == advice.best).unwrap();
        let worst = advice.moves.iter().min_by_key(|mv| value(mv)).unwrap();
        assert!(rules == "oware" || !best.reasons.is_empty(), "{advice:#?}");
        assert!(worst.reasons.iter().all(|reason| reason.strategy != Strategy::Deny), "{text}");
        for mv in advice.moves.iter().filter(|mv| value(mv) < value(best) - 1) {
            check(&start, mv.analysis.mv, mv.refutation.as_ref().unwrap());
            let is_shared = |idea| best.reasons.iter().any(|reason| reason.strategy == idea);
            assert!(!mv.reasons.iter().any(|reason| is_shared(reason.strategy)), "{advice:#?}");
        }
    }
}

#[test]
fn a_review_turns_only_where_the_result_did() {
    let review = |game: &Game, learner| {
        Review::new(&Engine::default(), game, learner, &Limits::new().nodes(u64::MAX), &mut |_| {})
    };
    let won_anyway = played(game("kalah", "0,0,0,4,4,0/0,0,1,0,0,0 35-4 S"), "4");
    let unfinished = review(&won_anyway, None);
    assert!(unfinished.moves[0].grade >= Grade::Mistake);
    assert_eq!(unfinished.turning_point, None);

    // South throws the win away, and North hands it back.
    let both_err = played(game("kalah", "0,0,0,4,4,0/0,0,1,0,0,0 21-18 S"), "4 3");
    assert_eq!(review(&both_err, None).turning_point, Some(1));
    let own = review(&both_err, Some(Side::South));
    assert_eq!((own.turning_point, own.opens_at, own.best_move), (Some(0), 0, None));
    let punished = played(game("kalah", "0,0,0,4,4,0/0,0,1,0,0,0 21-18 S"), "4 1");
    assert_eq!(review(&punished, None).best_move, Some(1));
}

#[test]
fn a_long_ending_is_summed_up_and_a_capture_that_both_moves_allow_is_not_named() {
    for (rules, text) in
        [("oware", "1,0,2,0,1,1/0,2,1,0,0,2 20-18 S"), ("bestemshe", "1,0,4,3,2/1,3,0,2,4 14-16 N")]
    {
        let start = game(rules, text);
        let advice = advice(&start, &Limits::new().nodes(100_000));
        assert!(advice.moves.iter().any(|mv| mv.refutation.is_some()), "{text}");
        for mv in &advice.moves {
            let Some(refutation) = &mv.refutation else { continue };
            assert!(refutation.moves.len() < 6 && refutation.better.len() <= 6);
            check(&start, mv.analysis.mv, refutation);
        }
    }
}
