//! Puzzles for games that end at a majority. Casual games of those are seldom close, and what the
//! solver proves there depends on its time. So boards are made up, and kept if a short forced win
//! settles them; then a seed gives the same puzzle everywhere.

use mancala_core::games::Family;
use mancala_core::{Board, Game, Move, Pit, Place, Position, Rules, Side};
use rand::RngExt;

use super::Difficulty;
use crate::Random;

/// In plies.
const LONGEST_WIN: u8 = 7;
/// In Oware a wrong move is slow to fail. With less time for it, the same few boards come up.
const LONGEST_OWARE_FAILURE: u8 = 11;

/// How a board is made up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Race {
    /// A few small pits, and the stores nearly level. A seed's puzzle is one of these if it can be,
    /// which links rely on. But they have few different answers.
    Close,
    /// Any pit of South's has a capture, which may be the answer or a trap.
    Aimed,
    /// A few stones anywhere, for the endgame tables to settle.
    Ending,
}

/// Some boards with South to move.
pub(super) fn races(rules: Rules, race: Race, random: &mut Random) -> Vec<Position> {
    if race == Race::Ending {
        return ending(rules, random).into_iter().collect();
    }
    // Where a row must be fed, far fewer boards are settled soon.
    let at_a_time = if rules.family() == Family::Oware || race == Race::Aimed { 100 } else { 20 };
    (0..at_a_time).filter_map(|_| made_up(rules, race, random)).collect()
}

/// It has no more stones than the tables that every engine builds, so stored ones change no seed.
fn ending(rules: Rules, random: &mut Random) -> Option<Position> {
    // Bestemshe's stones leave the board in pairs.
    let (step, stones) = if rules.family() == Family::Oware {
        (1, random.random_range(7..=9))
    } else {
        (2, 2 * random.random_range(4..=6))
    };
    let mut board = rules.emptied_board(|| None);
    for _ in 0..stones {
        let side = if random.random() { Side::South } else { Side::North };
        let place = Place::Pit(side, Pit::new(random.random_range(1..=rules.pits()))?);
        board.set(place, board.stones(place) + 1);
    }
    let stored = rules.total_stones().checked_sub(stones)?;
    let south = step * (stored / step / 2).checked_add_signed(random.random_range(-1..=1))?;
    board.set(Place::Store(Side::South), south);
    board.set(Place::Store(Side::North), stored.checked_sub(south)?);
    Position::new(rules, board, Side::South).ok()
}

fn made_up(rules: Rules, race: Race, random: &mut Random) -> Option<Position> {
    let any_pit = |random: &mut Random| Pit::new(random.random_range(1..=rules.pits()));
    let mut board = rules.emptied_board(|| any_pit(random));
    let fill = |board: &mut Board, place: Place, stones: u16| {
        if board.keeps_stones(place) {
            board.set(place, stones);
        }
    };
    for _ in 0..random.random_range(if race == Race::Close { 4..=7_u8 } else { 3..=5 }) {
        let side = if random.random() { Side::South } else { Side::North };
        let place = Place::Pit(side, any_pit(random)?);
        if board.keeps_stones(place) {
            board.set(place, random.random_range(1..=3));
        }
    }
    let mut spread = 2;
    if race == Race::Aimed {
        let (from, to) =
            (any_pit(random)?, Pit::new(random.random_range(1..=rules.pits().min(2)))?);
        let distance = (usize::from(rules.pits()) - from.index() + to.index()) as u16;
        // Oware takes small pits. The others take even ones, and leave a stone behind.
        let (sown, taken) = if rules.family() == Family::Oware {
            (distance, random.random_range(1..=2))
        } else {
            (distance + 1, 2 * random.random_range(0..=8) + 1)
        };
        fill(&mut board, Place::Pit(Side::South, from), sown);
        fill(&mut board, Place::Pit(Side::North, to), taken);
        spread = board.in_pits() as i16 / 2;
    }
    let stored = rules.total_stones().checked_sub(board.in_pits() as u16)?;
    let south = (stored / 2).checked_add_signed(random.random_range(-spread..=spread))?;
    board.set(Place::Store(Side::South), south);
    board.set(Place::Store(Side::North), stored.checked_sub(south)?);
    Position::new(rules, board, Side::South).ok()
}

/// The move that forces a win in as many plies as suit the difficulty, if all others soon fail to.
pub(super) fn only_quick_win(
    position: &Position,
    difficulty: Difficulty,
    race: Race,
) -> Option<Move> {
    let (too_few, plies) = match difficulty {
        Difficulty::Easy => (0, 3),
        Difficulty::Medium => (1, 5),
        Difficulty::Hard => (3, LONGEST_WIN),
    };
    let mut game = Game::from_position(*position);
    let to_fail = if race == Race::Close { plies } else { LONGEST_WIN };
    if forces(&mut game, Side::South, 1, too_few) {
        None
    } else {
        only_win(&mut game, plies, to_fail)
    }
}

/// The only win of several moves, if that shows within as many plies as any puzzle takes.
pub(super) fn only_short_win(position: &Position) -> Option<Move> {
    if position.legal_pits().len() < 2 {
        return None;
    }
    only_win(&mut Game::from_position(*position), LONGEST_WIN, LONGEST_WIN)
}

fn only_win(game: &mut Game, plies: u8, to_fail: u8) -> Option<Move> {
    let side = game.mover()?;
    let answer = game.legal_moves().find(|&mv| forces_after(game, mv, side, 1, plies - 1))?;
    let plies =
        if game.rules().family() == Family::Oware { LONGEST_OWARE_FAILURE } else { to_fail };
    let mut others = game.legal_moves().filter(|&mv| mv != answer);
    others.all(|mv| forces_after(game, mv, !side, 0, plies)).then_some(answer)
}

/// Whether `side` can end the game at least `lead` ahead within so many plies, whatever the defence.
fn forces(game: &mut Game, side: Side, lead: i32, plies: u8) -> bool {
    let Some(mover) = game.mover() else { return game.position().lead(side) >= lead };
    // With half of the stones in a store, Oware can go round for long without changing who wins.
    let board = game.position().board();
    let is_sure = 2 * i32::from(board.store(side)) - board.total() as i32 >= lead;
    if is_sure && game.rules().family() == Family::Oware {
        return true;
    }
    if plies == 0 {
        return false;
    }
    let mut moves = game.legal_moves();
    let works = |mv| forces_after(game, mv, side, lead, plies - 1);
    if mover == side { moves.any(works) } else { moves.all(works) }
}

fn forces_after(game: &mut Game, mv: Move, side: Side, lead: i32, plies: u8) -> bool {
    let is_forced = game.play_with(mv, |_| {}).is_ok() && forces(game, side, lead, plies);
    game.undo();
    is_forced
}
