use std::collections::HashSet;
use std::ops::RangeInclusive;

use mancala_core::{Game, Position, Rules};

use crate::{Player, RandomPlayer};

/// So many games in a row that bring nothing new show that there is little more to find.
const PATIENCE: usize = 50_000;

/// Different unfinished positions with so many stones in their pits, each from a random game of its
/// own. They follow from the seed, and end when no more are found.
///
/// ```
/// use mancala_core::Rules;
///
/// let endings: Vec<_> = mancala_ai::sample(Rules::KALAH, 8..=12, 1).take(5).collect();
/// assert!(endings.len() == 5 && endings.iter().all(|it| it.board().in_pits() <= 12));
/// ```
pub fn sample(
    rules: Rules,
    stones: RangeInclusive<u32>,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let (mut player, mut seen) = (RandomPlayer::new(seed), HashSet::new());
    let mut draws = (0..).map(move |number| draw(Game::new(rules), &stones, number, &mut player));
    std::iter::from_fn(move || {
        draws.by_ref().take(PATIENCE).flatten().find(|&position| seen.insert(position))
    })
}

/// One of the fitting positions of a random game. The games take turns at which.
fn draw(
    mut game: Game,
    stones: &RangeInclusive<u32>,
    number: usize,
    player: &mut RandomPlayer,
) -> Option<Position> {
    /// A prime that is longer than any game, so that neighbours are from different stages.
    const STRIDE: usize = 100_003;
    while game.position().board().in_pits() >= *stones.start()
        && let Some(mv) = player.choose(&game)
    {
        game.play_with(mv, |_| {}).ok()?;
    }
    let fits = |position: &Position| stones.contains(&position.board().in_pits());
    let fitting: Vec<Position> =
        game.history().iter().map(|played| played.before).filter(fits).collect();
    fitting.get((number + 1).wrapping_mul(STRIDE).checked_rem(fitting.len())?).copied()
}
