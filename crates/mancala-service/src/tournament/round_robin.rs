//! Everybody meets everybody, by Berger's tables. A game that was missed is made up when both are free.

use std::cmp::Reverse;

use mancala_core::Order;

use super::state::{Game, State};

/// How many more games a player owes each other player.
fn games_left(state: &State, games: &[Vec<Game<'_>>], player: usize) -> Vec<usize> {
    let due = |other: usize| {
        let both_stay = !state.players[player].left && !state.players[other].left;
        if both_stay && other != player { state.system.meetings() } else { 0 }
    };
    let mut left: Vec<usize> = (0..state.players.len()).map(due).collect();
    for opponent in games[player].iter().filter_map(|game| game.opponent) {
        left[opponent] = left[opponent].saturating_sub(1);
    }
    left
}

/// At least so many.
pub fn rounds_left(state: &State, games: &[Vec<Game<'_>>]) -> usize {
    let totals = (0..games.len()).map(|player| games_left(state, games, player).iter().sum());
    let totals: Vec<usize> = totals.filter(|&total| total > 0).collect();
    let all_boards = totals.iter().sum::<usize>() / 2;
    let busiest = totals.iter().copied().max().unwrap_or(0);
    busiest.max(all_boards.div_ceil((totals.len() / 2).max(1)))
}

/// The boards, and who rests.
pub fn pair(state: &State, games: &[Vec<Game<'_>>]) -> Option<(Vec<[usize; 2]>, Vec<usize>)> {
    let (field, mut free) = (state.field(games), state.present());
    let last = field.len().next_multiple_of(2) - 1;
    let mut wishes = Vec::new();
    for (low, &one) in field.iter().enumerate() {
        let left = games_left(state, games, one);
        for (high, &other) in field.iter().enumerate().skip(low + 1) {
            // The last place meets whoever the table would pair with themselves.
            let (turn, low_starts) = if high == last {
                (2 * low, 2 * low < last)
            } else {
                (low + high, (low + high) % 2 == 1)
            };
            let before = games[one].iter().rfind(|game| game.opponent == Some(other));
            let low_starts = before.map_or(low_starts, |game| game.seat == 1);
            if left[other] > 0 {
                let is_due = turn % last == state.rounds.len() % last;
                let had = games[one].len() + games[other].len();
                let pair = if low_starts { [one, other] } else { [other, one] };
                wishes.push((Reverse(is_due), had, pair));
            }
        }
    }
    wishes.order_by_key(|&(is_due, had, _)| (is_due, had));
    let mut boards = Vec::new();
    for (.., pair) in wishes {
        if pair.iter().all(|player| free.contains(player)) {
            free.retain(|player| !pair.contains(player));
            boards.push(pair);
        }
    }
    (!boards.is_empty()).then_some((boards, free))
}
