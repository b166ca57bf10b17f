//! Swiss pairing, as the perfect matching of least cost. It is not FIDE's Dutch system.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;
use mancala_core::Order;

use super::score::Score;
use super::state::{Game, State, points};

/// The matching's time grows with the cube of the players and its memory with the square, so a
/// larger field is paired in bands of neighbours in the standings.
const LARGEST_BAND: usize = 500;

// What a pair costs. Each is more than all the lesser costs of a band together.
const FORBIDDEN: i128 = 1 << 90;
const PAST_A_LIMIT_OF_STARTS: i128 = 1 << 80;
const SAME_GROUP: i128 = 1 << 70;
const HALF_POINT_OF_THE_BYE: i128 = 1 << 60;
const SQUARED_GAP: i128 = 1 << 34;
const START_OUT_OF_TURN: i128 = 1 << 20;

struct Candidate<'a> {
    player: usize,
    games: &'a [Game<'a>],
    points: u32,
    /// Empty unless groups are kept apart.
    group: String,
    /// Of playing South, and of playing North.
    seat_costs: [i128; 2],
}

/// The boards from the top, and who has the bye.
pub fn pair(state: &State, games: &[Vec<Game<'_>>]) -> Option<(Vec<[usize; 2]>, Vec<usize>)> {
    let candidate = |player: usize| {
        let (games, (_, group)) = (&games[player][..], state.players[player].entrant.identity());
        let group = if state.keep_apart { group } else { String::new() };
        Candidate { player, games, points: points(games), group, seat_costs: seat_costs(games) }
    };
    let mut field: Vec<Candidate<'_>> = state.present().into_iter().map(candidate).collect();
    field.order_by_key(|candidate| Reverse(candidate.points));
    let band_size = field.len().div_ceil(field.len().div_ceil(LARGEST_BAND)).next_multiple_of(2);
    let (mut boards, mut byes) = (Vec::new(), Vec::new());
    for band in field.chunks(band_size) {
        for (upper, lower) in matching(band)? {
            let (upper, Some(lower)) = (&band[upper], band.get(lower)) else {
                byes.push(band[upper].player);
                continue;
            };
            let [upper_first, lower_first] = seatings(upper, lower);
            let upper_starts = if upper_first == lower_first {
                (boards.len() + state.rounds.len()).is_multiple_of(2)
            } else {
                upper_first < lower_first
            };
            let (south, north) = if upper_starts { (upper, lower) } else { (lower, upper) };
            boards.push([south.player, north.player]);
        }
    }
    Some((boards, byes))
}

/// Pairs of places in the band, from the top. The place after the last is the bye.
fn matching(band: &[Candidate<'_>]) -> Option<Vec<(usize, usize)>> {
    let size = band.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for (at, upper) in band.iter().enumerate() {
        let level = band.iter().filter(|other| other.points == upper.points).count();
        for below in at + 1..size {
            costs[at * size + below] = match band.get(below) {
                Some(lower) => {
                    // On equal points the top half meets the bottom half; otherwise neighbours meet.
                    let best = if lower.points == upper.points { level / 2 } else { 0 };
                    cost(upper, lower) + (below - at).abs_diff(best) as i128
                }
                None if upper.games.iter().any(|game| game.opponent.is_none()) => FORBIDDEN,
                None => HALF_POINT_OF_THE_BYE * i128::from(upper.points) + (below - at) as i128,
            };
        }
    }
    let pairs = min_weight_perfect_matching(&costs, size).into_iter().enumerate();
    let allowed =
        |(upper, lower)| (costs[upper * size + lower] < FORBIDDEN).then_some((upper, lower));
    pairs.filter(|(upper, lower)| upper < lower).map(allowed).collect()
}

fn cost(upper: &Candidate<'_>, lower: &Candidate<'_>) -> i128 {
    if upper.games.iter().any(|game| game.opponent == Some(lower.player)) {
        return FORBIDDEN;
    }
    let [upper_first, lower_first] = seatings(upper, lower);
    let are_group_mates = !upper.group.is_empty() && upper.group == lower.group;
    upper_first.min(lower_first)
        + SAME_GROUP * i128::from(are_group_mates)
        + SQUARED_GAP * i128::from(upper.points - lower.points).pow(2)
}

/// The cost if the one starts, and if the other does.
fn seatings(one: &Candidate<'_>, other: &Candidate<'_>) -> [i128; 2] {
    [one.seat_costs[0] + other.seat_costs[1], one.seat_costs[1] + other.seat_costs[0]]
}

/// Byes and forfeits are no starts.
pub fn seat_costs(games: &[Game<'_>]) -> [i128; 2] {
    let played = games.iter().filter(|game| game.score.is_some_and(Score::is_played));
    let seats: Vec<usize> = played.map(|game| game.seat).collect();
    [0, 1].map(|seat| {
        let surplus: i128 = seats.iter().map(|&had| if had == seat { 1 } else { -1 }).sum();
        if surplus >= 2 || seats.ends_with(&[seat, seat]) {
            PAST_A_LIMIT_OF_STARTS
        } else {
            START_OUT_OF_TURN * (2 * surplus.max(0) + i128::from(seats.ends_with(&[seat])))
        }
    })
}
