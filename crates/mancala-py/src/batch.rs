//! Many games in step. Arrays cross as bytes, so that building this needs no binding to their library.

use mancala_core::{Game, Move, MoveError, Pit, Position, Side};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::game::{actions, observe, observed};

type Array<'py> = Bound<'py, PyByteArray>;

/// A position is quicker, and enough where no rule asks about the past.
enum Board {
    Bare(Position),
    WithPast(Box<Game>),
}

impl Board {
    fn new(start: Position) -> Board {
        if start.rules().history_matters() || start.rules().pie() {
            Board::WithPast(Box::new(Game::from_position(start)))
        } else {
            Board::Bare(start)
        }
    }

    fn position(&self) -> &Position {
        match self {
            Board::Bare(position) => position,
            Board::WithPast(game) => game.position(),
        }
    }

    /// A bit for each legal action. A loop of fixed length leaves the processor nothing to guess.
    fn legal(&self) -> u16 {
        let position = self.position();
        let (legal, all) = (position.legal_pits(), position.board().pits());
        let pits = all.fold(0, |bits, pit| bits | u16::from(legal.contains(pit)) << pit.index());
        let may_swap = matches!(self, Board::WithPast(game) if game.can_swap());
        pits | u16::from(may_swap) << position.rules().pits()
    }

    fn play(&mut self, action: usize) -> Result<(), MoveError> {
        let pit =
            Pit::from_index(action).filter(|it| it.number() <= self.position().rules().pits());
        match self {
            Board::Bare(position) => position.play(pit.ok_or(MoveError::NoPieRule)?),
            Board::WithPast(game) => {
                let in_pits = game.position().board().in_pits();
                game.play_with(pit.map_or(Move::Swap, Move::Pit), |_| {})?;
                // Nothing from before a capture can come again, and thousands of whole pasts are slow.
                if game.position().board().in_pits() < in_pits && !game.rules().pie() {
                    **game = Game::from_position(*game.position());
                }
                Ok(())
            }
        }
    }
}

#[pyclass(module = "mancala._core")]
pub struct Batch {
    start: Position,
    boards: Vec<Board>,
    /// Each board's [`Board::legal`].
    legal: Vec<u16>,
    random: Xoshiro256PlusPlus,
}

/// An array with a row of so many bytes for each item.
fn array<'py, T>(
    py: Python<'py>,
    items: &[T],
    width: usize,
    mut fill: impl FnMut(&T, &mut [u8]),
) -> PyResult<Array<'py>> {
    PyByteArray::new_with(py, items.len() * width, |bytes| {
        items.iter().zip(bytes.chunks_exact_mut(width)).for_each(|(item, row)| fill(item, row));
        Ok(())
    })
}

#[pymethods]
impl Batch {
    #[new]
    fn new(game: &crate::game::Game, size: usize, seed: u64) -> PyResult<Batch> {
        const LARGEST: usize = 1 << 24;
        let start = *game.0.position();
        if !(1..=LARGEST).contains(&size) {
            return Err(PyValueError::new_err(format!("a batch has 1 to {LARGEST} games")));
        }
        if start.is_over() {
            return Err(crate::refused(MoveError::GameOver));
        }
        let boards: Vec<Board> = (0..size).map(|_| Board::new(start)).collect();
        let legal = boards.iter().map(Board::legal).collect();
        Ok(Batch { start, boards, legal, random: SeedableRng::seed_from_u64(seed) })
    }

    /// The observations, the masks and the movers.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<[Array<'py>; 3]> {
        let rules = self.start.rules();
        let mover = |board: &Board| board.position().mover().unwrap_or(Side::South);
        let observations = array(py, &self.boards, 2 * observed(rules), |board, row| {
            observe(board.position(), mover(board), row.as_chunks_mut().0, i16::to_ne_bytes);
        })?;
        let masks = array(py, &self.legal, actions(rules), |legal, row| {
            (0..).zip(row).for_each(|(action, cell)| *cell = (legal >> action & 1) as u8);
        })?;
        let movers = array(py, &self.boards, 1, |board, row| row[0] = mover(board) as u8)?;
        Ok([observations, masks, movers])
    }

    /// Plays an action of 64 bits in each game, or in none if one is illegal. Gives the rewards, the
    /// margins and which games ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Array<'py>; 3]> {
        let actions = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        for (index, (action, legal)) in actions.clone().zip(&self.legal).enumerate() {
            if !(0..16).contains(&action) || legal >> action & 1 == 0 {
                let position = self.boards[index].position();
                let cause = format!("action {action} is illegal in game {index}, at {position}");
                return Err(PyValueError::new_err(cause));
            }
        }
        let mut margins = vec![None; self.boards.len()];
        let games = self.boards.iter_mut().zip(&mut self.legal).zip(&mut margins);
        for (((board, legal), margin), action) in games.zip(actions) {
            let mover = board.position().mover().unwrap_or(Side::South);
            board.play(action as usize).map_err(crate::refused)?;
            if board.position().is_over() {
                *margin = Some(board.position().lead(mover) as i16);
                *board = Board::new(self.start);
            }
            *legal = board.legal();
        }
        let lead = |margin: &Option<i16>| margin.unwrap_or(0);
        Ok([
            array(py, &margins, 1, |margin, row| row[0] = lead(margin).signum() as u8)?,
            array(py, &margins, 2, |margin, row| row.copy_from_slice(&lead(margin).to_ne_bytes()))?,
            array(py, &margins, 1, |margin, row| row[0] = margin.is_some().into())?,
        ])
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Array<'py>> {
        let most = actions(self.start.rules()) as u32;
        array(py, &self.legal, size_of::<i64>(), |&legal, row| {
            let skipped = self.random.random_range(0..legal.count_ones());
            let rest = (1..most).fold(legal, |bits, nth| bits & (bits - u16::from(nth <= skipped)));
            row.copy_from_slice(&i64::from(rest.trailing_zeros()).to_ne_bytes());
        })
    }
}
