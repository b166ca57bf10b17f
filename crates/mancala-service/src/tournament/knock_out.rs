//! A seeded bracket. The best seeds have the byes, and a winner takes the better place of the two.

use mancala_core::Order;

use super::score::WIN;
use super::state::{Game, State};
use super::swiss::seat_costs;

/// The last round decides, so a result that is corrected later brings nobody back.
pub fn is_in(state: &State, games: &[Game<'_>]) -> bool {
    games.last().is_none_or(|game| {
        let is_open = game.opponent.is_some() && game.score.is_none();
        game.round == state.rounds.len() && (game.points == WIN || is_open)
    })
}

fn survivors(state: &State, games: &[Vec<Game<'_>>]) -> Vec<usize> {
    state.present().into_iter().filter(|&player| is_in(state, &games[player])).collect()
}

pub fn rounds_left(state: &State, games: &[Vec<Game<'_>>]) -> usize {
    let open = state.rounds.last().map_or(0, |round| round.open_boards().count());
    survivors(state, games).len().saturating_sub(open).next_power_of_two().ilog2() as usize
}

/// The boards, and who has a bye.
pub fn pair(state: &State, games: &[Vec<Game<'_>>]) -> (Vec<[usize; 2]>, Vec<usize>) {
    let mut places = vec![0; games.len()];
    for (place, player) in state.seeds().into_iter().enumerate() {
        places[player] = place;
    }
    for board in state.rounds.iter().flat_map(|round| &round.boards) {
        let [south, north] = board.players;
        let better = places[south].min(places[north]);
        (places[south], places[north]) = (better, better);
    }
    let mut byes = survivors(state, games);
    byes.order_by_key(|&player| places[player]);
    let playing = byes.split_off(byes.len().next_power_of_two() - byes.len());
    let seat = |(&upper, &lower): (&usize, &usize)| {
        let [of_upper, of_lower] = [upper, lower].map(|player| seat_costs(&games[player]));
        let upper_starts = of_upper[0] + of_lower[1] <= of_upper[1] + of_lower[0];
        if upper_starts { [upper, lower] } else { [lower, upper] }
    };
    (playing.iter().zip(playing.iter().rev()).take(playing.len() / 2).map(seat).collect(), byes)
}
