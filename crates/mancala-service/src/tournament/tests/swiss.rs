//! Seeded tournaments, held to the rules by a search that shares nothing with the pairing.

use serde_json::json;

use super::start;
use crate::error::Code;
use crate::tournament::{Step, Tournament};

/// Up to so many players, every possible pairing is tried.
const LARGEST_SEARCHED: usize = 12;

#[derive(Clone, Default)]
struct Record {
    halves: u32,
    met: Vec<usize>,
    starts: Vec<bool>,
    had_bye: bool,
}

impl Record {
    fn breaks_a_limit(&self, starts: bool) -> u32 {
        let same = self.starts.iter().filter(|&&had| had == starts).count() + 1;
        let other = self.starts.len() + 1 - same;
        u32::from(same > other + 2 || self.starts.ends_with(&[starts; 2]))
    }
}

/// Broken limits on starts, the points of the bye, and squared gaps: the first matters most.
type Faults = [u32; 3];

fn plus(one: Faults, other: Faults) -> Faults {
    [0, 1, 2].map(|at| one[at] + other[at])
}

/// The number 0 stands for the bye.
fn faults(records: &[Record], south: usize, north: usize) -> Option<Faults> {
    let (one, other) = (&records[south], &records[north]);
    if south == 0 || north == 0 {
        return (!records[south + north].had_bye).then_some([0, records[south + north].halves, 0]);
    }
    let broken = one.breaks_a_limit(true) + other.breaks_a_limit(false);
    (!one.met.contains(&north)).then_some([broken, 0, one.halves.abs_diff(other.halves).pow(2)])
}

fn fewest_faults(records: &[Record], players: &[usize]) -> Option<Faults> {
    let Some((&first, rest)) = players.split_first() else { return Some([0; 3]) };
    let with = |&other: &usize| {
        let pair = faults(records, first, other).min(faults(records, other, first))?;
        let rest: Vec<usize> = rest.iter().copied().filter(|&it| it != other).collect();
        Some(plus(pair, fewest_faults(records, &rest)?))
    };
    rest.iter().filter_map(with).min()
}

/// A number below the limit, by Knuth's linear congruence.
fn below(seed: &mut u64, limit: usize) -> usize {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*seed >> 33) as usize % limit
}

/// Somebody may arrive, miss the round or go home. The rest are returned.
fn come_and_go(tournament: &mut Tournament, round: usize, seed: &mut u64) -> Vec<usize> {
    let player = 1 + below(seed, tournament.state.players.len());
    match below(seed, 12) {
        0 => tournament.does(json!({"do": "add", "players": [{"name": "Late"}]})),
        1 => tournament.does(json!({"do": "away", "player": player, "round": round, "away": true})),
        2 => tournament.does(json!({"do": "leave", "player": player, "left": true})),
        _ => {}
    }
    let players = tournament.state.players.iter().zip(1..);
    players.filter(|(it, _)| !it.left && !it.away.contains(&round)).map(|(_, id)| id).collect()
}

/// How many rounds were paired, and whether the next had no pairing.
fn check(mut seed: u64) -> (usize, bool) {
    let (name, seed) = (format!("seed {seed}"), &mut seed);
    let most = if below(seed, 50) == 0 { 120 } else { 30 };
    let players = 4 + below(seed, most);
    // A field that is too large to search has too few rounds to run out of pairings.
    let rounds = (3 + below(seed, 7)).min(if players < 10 { 9 } else { players / 3 + 1 });
    let mut tournament = start(players, json!({"rounds": rounds}));
    let mut records = vec![Record::default(); players + rounds + 1];
    for round in 1..=rounds {
        let mut present = come_and_go(&mut tournament, round, seed);
        if present.len() < 2 {
            return (round - 1, false);
        }
        if present.len() % 2 == 1 {
            present.insert(0, 0);
        }
        let best = (present.len() <= LARGEST_SEARCHED).then(|| fewest_faults(&records, &present));
        if let Err(error) = tournament.take(Step::Pair) {
            assert_eq!((error.code, best), (Code::NoPairing, Some(None)), "{name}");
            return (round - 1, true);
        }
        let Some(Step::Round { mut boards, byes, .. }) = tournament.steps().last().cloned() else {
            panic!("{name}: a pairing is stored as a round");
        };
        boards.extend(byes.iter().map(|&player| [player, 0]));
        let mut seated = boards.concat();
        seated.sort_unstable();
        assert_eq!(seated, present, "{name}");
        let of_board = |&[south, north]: &[usize; 2]| faults(&records, south, north).expect(&name);
        let found = boards.iter().map(of_board).fold([0; 3], plus);
        assert!(
            best.map_or(found[0] == 0, |best| best == Some(found)),
            "{name}: {found:?} {best:?}"
        );
        for ([south, north], board) in boards.into_iter().zip(1..) {
            if north == 0 {
                (records[south].had_bye, records[south].halves) = (true, records[south].halves + 2);
                continue;
            }
            let (result, halves) = [("1-0", 2), ("0-1", 0), ("1/2", 1)][below(seed, 9) / 4];
            tournament.take(Step::Result { round, board, result: Some(result.into()) }).unwrap();
            for (own, other, halves) in [(south, north, halves), (north, south, 2 - halves)] {
                records[own].halves += halves;
                records[own].met.push(other);
                records[own].starts.push(own == south);
            }
        }
    }
    (rounds, false)
}

fn check_many(tournaments: u64) {
    let ends: Vec<_> = (0..tournaments).map(check).collect();
    let rounds: usize = ends.iter().map(|(rounds, _)| rounds).sum();
    let stuck = ends.iter().filter(|(_, is_stuck)| *is_stuck).count();
    println!("{rounds} rounds were paired, and {stuck} tournaments ran out of pairings");
    assert!(stuck > 0 && rounds > 4 * ends.len());
}

#[test]
fn seeded_tournaments_keep_the_rules() {
    check_many(200);
}

#[test]
#[ignore = "it takes minutes"]
fn ten_thousand_tournaments_keep_the_rules() {
    check_many(10_000);
}

#[test]
fn the_top_half_meets_the_bottom_half_and_the_lowest_has_the_bye() {
    let mut tournament = start(6, json!({}));
    tournament.does(json!({"do": "add", "players": [{"name": "Rated", "rating": 1200}]}));
    tournament.does(json!({"do": "pair"}));
    assert_eq!(tournament.boards(), [[7, 3], [4, 1], [2, 5]]);
    assert_eq!(tournament.view().rounds[0].byes, [6]);
    let with_points =
        |view: crate::tournament::View| view.standings.iter().filter(|it| it.points > 0.0).count();
    assert_eq!(with_points(tournament.view()), 0);
    tournament.does(json!({"do": "result", "round": 1, "board": 1, "result": "1-0"}));
    assert_eq!(with_points(tournament.view()), 2);
}

#[test]
fn class_mates_meet_only_when_nothing_else_is_left() {
    let mut tournament = start(0, json!({"keep_apart": true, "rounds": 5}));
    tournament
        .does(json!({"do": "add-names", "text": "A,5a\nB,5b\nC,5A\nD,5b\nE,5a\nF,5b\nG,5a\nH,5b"}));
    let mut class_mates = || {
        tournament.play_round();
        tournament.boards().iter().filter(|[south, north]| south % 2 == north % 2).count()
    };
    assert_eq!([(); 5].map(|()| class_mates()), [0, 0, 0, 0, 4]);
}

#[test]
fn a_field_of_several_bands_has_one_bye() {
    let mut tournament = start(503, json!({}));
    tournament.does(json!({"do": "pair"}));
    assert_eq!(
        (tournament.boards().len(), &tournament.state.rounds[0].byes[..]),
        (251, &[502][..])
    );
}
