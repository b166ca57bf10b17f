//! Proofs in games that end when a position comes up twice, held against the rules crate alone.

use std::collections::BTreeMap;

use mancala_ai::{Engine, EngineOptions, Level, Limits, Player, RandomPlayer, Scope};
use mancala_core::{Board, Game, Position, Rules, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::game;
use crate::oware::after;

/// A close ending with so many stones, after up to `moves` that store none of them.
fn ending(rules: Rules, stones: u16, moves: usize, seed: u64) -> Option<Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::empty(rules);
    for _ in 0..stones {
        let row = board.row_mut(*Side::BOTH.choose(&mut random)?);
        row[random.random_range(0..row.len())] += 1;
    }
    let rest = rules.total_stones() - stones;
    let south = rest / 2 + random.random_range(0..=2) - 1;
    board.set(mancala_core::Place::Store(Side::South), south);
    board.set(mancala_core::Place::Store(Side::North), rest - south);
    let mut game = Game::from_position(Position::new(rules, board, Side::South).ok()?);
    for _ in 0..moves {
        let next = game.legal_moves().map(|mv| after(&game, mv));
        let quiet: Vec<Game> = next
            .filter(|next| {
                next.mover().is_some() && next.position().board().in_pits() == u32::from(stones)
            })
            .collect();
        let Some(next) = quiet.choose(&mut random) else { break };
        game = next.clone();
    }
    game.mover().map(|_| game)
}

/// Whether `side` can force this final lead, by plain minimax that carries the history.
fn can_force(game: &mut Game, side: Side, lead: i32, moves_left: &mut u32) -> Option<bool> {
    let Some(mover) = game.mover() else { return Some(game.position().lead(side) >= lead) };
    for mv in game.legal_moves() {
        *moves_left = moves_left.checked_sub(1).filter(|_| game.ply() < 400)?;
        game.play(mv).unwrap();
        let is_forced = can_force(game, side, lead, moves_left);
        game.undo();
        if is_forced? == (mover == side) {
            return is_forced;
        }
    }
    Some(mover != side)
}

/// Whether `side` can force this final lead without relying on the positions still to come: by an
/// ending, by one of the `earlier` positions, or by keeping for good to rows that would give it.
fn is_sure(start: Position, earlier: &[Position], side: Side, lead: i32) -> bool {
    let (mut positions, mut places) = (vec![start], BTreeMap::from([(start, 0)]));
    let mut moves: Vec<Vec<usize>> = Vec::new();
    while let Some(&now) = positions.get(moves.len()) {
        let next = now.legal_pits().filter(|_| !earlier.contains(&now)).map(|pit| {
            let next = now.after(pit).unwrap();
            *places.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })
        });
        moves.push(next.collect());
    }
    let is_enough = |position: &Position| {
        let rows =
            position.board().row_total(side) as i32 - position.board().row_total(!side) as i32;
        position.lead(side) + if position.is_over() { 0 } else { rows } >= lead
    };
    let enough: Vec<bool> = positions.iter().map(is_enough).collect();
    let leads_into = |set: &[bool], at: usize| match positions[at].mover() {
        _ if moves[at].is_empty() => enough[at],
        Some(mover) if mover == side => moves[at].iter().any(|&next| set[next]),
        _ => moves[at].iter().all(|&next| set[next]),
    };
    let mut won = vec![false; positions.len()];
    loop {
        let mut kept: Vec<bool> =
            (0..won.len()).map(|at| enough[at] || leads_into(&won, at)).collect();
        let mut is_shrinking = true;
        while std::mem::take(&mut is_shrinking) {
            for at in (0..won.len()).rev() {
                if kept[at] && !leads_into(&kept, at) {
                    (kept[at], is_shrinking) = (false, true);
                }
            }
        }
        if kept[0] || kept == won {
            return kept[0];
        }
        won = kept;
    }
}

#[test]
fn every_known_oware_ending_gets_its_result() {
    let engine = Engine::default();
    for line in include_str!("../data/oware-endings.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let value = engine
            .analyze(&game("oware", fields[0]), Scope::BestMove, &Limits::new().nodes(0))
            .value;
        let result = value.result().map(|result| ["loss", "draw", "win"][(result + 1) as usize]);
        assert_eq!(result, Some(fields[1]), "{line}");
    }
}

#[test]
fn what_the_tables_prove_is_sure_whatever_came_before() {
    let engine = Engine::default();
    for (rules, stones) in
        [(Rules::OWARE, 3), (Rules::OWARE, 4), (Rules::BESTEMSHE, 4), (Rules::TOGUZ, 2)]
    {
        let (mut decided, mut spoilt) = (0, 0);
        for game in (0..150).filter_map(|seed| ending(rules, stones, seed as usize % 3 * 30, seed))
        {
            let side = game.mover().unwrap();
            let earlier: Vec<_> = game
                .history()
                .iter()
                .map(|played| played.before)
                .chain([*game.position()])
                .collect();
            let ask = |game| engine.analyze(game, Scope::EveryMove, &Limits::new().nodes(0)).moves;
            let fresh = Game::from_position(*game.position());
            for (known, without_past) in ask(&game).iter().zip(ask(&fresh)) {
                let next = game.position().after(known.mv.pit().unwrap()).unwrap();
                let (lower, upper) = known.value.range().into_inner();
                assert!(is_sure(next, &earlier, side, lower), "{game:?} {}", known.mv);
                assert!(is_sure(next, &earlier, !side, -upper), "{game:?} {}", known.mv);
                decided += u32::from(known.value.result().is_some());
                spoilt +=
                    u32::from(!is_sure(next, &earlier, side, *without_past.value.range().start()));
            }
        }
        assert!(decided > 50, "{rules}: only {decided} results were proven");
        assert!(spoilt > 0 || rules.has_tuzdik(), "{rules}: the past never made a difference");
    }
}

#[test]
fn what_a_search_proves_is_what_minimax_finds() {
    let engines = [0, 2, 4].map(|stones| Engine::new(EngineOptions::new().table_stones(stones)));
    let sizes = [
        (Rules::OWARE, 3),
        (Rules::OWARE, 5),
        (Rules::BESTEMSHE, 4),
        (Rules::BESTEMSHE, 6),
        (Rules::TOGUZ, 4),
    ];
    for (rules, stones) in sizes {
        let mut exact = 0;
        for seed in 0..120 {
            let Some(game) = ending(rules, stones, seed % 4 * 15, seed as u64) else { continue };
            let side = game.mover().unwrap();
            let analysis =
                engines[seed % 3].analyze(&game, Scope::EveryMove, &Limits::new().nodes(20_000));
            for known in analysis.moves {
                let (lower, upper) = known.value.range().into_inner();
                let verdicts = [(side, lower), (!side, -upper)].map(|(side, lead)| {
                    can_force(&mut after(&game, known.mv), side, lead, &mut 3000)
                });
                assert!(!verdicts.contains(&Some(false)), "{game:?} {}", known.mv);
                exact += u32::from(lower == upper && verdicts == [Some(true); 2]);
            }
        }
        assert!(exact > 10, "{rules}: only {exact} exact values were checked");
    }
}

#[test]
fn the_top_level_wins_every_game_that_it_has_proven_won() {
    let (engine, mut wins) = (Engine::default(), 0);
    let limits = Limits::new().nodes(0);
    for (rules, stones) in
        [(Rules::OWARE, 6), (Rules::OWARE, 9), (Rules::OWARE, 12), (Rules::BESTEMSHE, 10)]
    {
        for seed in 0..60 {
            let Some(mut game) = ending(rules, stones, seed as usize % 3 * 20, seed) else {
                continue;
            };
            let (side, mut random) = (game.mover().unwrap(), RandomPlayer::new(seed));
            let is_won = |game: &Game| {
                engine.analyze(game, Scope::BestMove, &limits).value.result() == Some(1)
            };
            if !is_won(&game) {
                continue;
            }
            while let Some(mover) = game.mover() {
                assert!(mover != side || is_won(&game), "{game:?}");
                let best = engine.choose(&game, Level::Perfect, seed, &limits.clone().nodes(500));
                let mv = if mover == side || seed % 2 == 0 {
                    best.map(|it| it.mv)
                } else {
                    random.choose(&game)
                };
                game.play(mv.unwrap()).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner, Some(side), "{game:?}");
            wins += 1;
        }
    }
    assert!(wins > 50, "only {wins} wins came up");
}

#[test]
fn a_search_limited_by_nodes_does_not_depend_on_earlier_ones() {
    let (used, limits) = (Engine::default(), Limits::new().nodes(20_000));
    for game in (0..8).filter_map(|seed| ending(Rules::OWARE, 10 + 2 * seed, 4, seed.into())) {
        let ask = |engine: &Engine| {
            let analysis = engine.analyze(&game, Scope::EveryMove, &limits);
            (analysis.moves, analysis.nodes, analysis.outlook)
        };
        assert_eq!([ask(&used), ask(&used)], [ask(&Engine::default()), ask(&used)]);
    }
}
