//! Many games in step. Arrays cross as bytes, so that building this needs no binding to their library.

use mancala_core::packed::Playout;
use mancala_core::{Game, Move, MoveError, Pit, Position, Rules, Side};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::game::{actions, observe, observed};

type Array<'py> = Bound<'py, PyByteArray>;

/// The quickest form that holds the rules.
#[derive(Clone)]
enum Board {
    Packed(Playout),
    Whole(Box<Game>),
}

impl Board {
    fn new(start: Position) -> Board {
        let whole = || Board::Whole(Box::new(Game::from_position(start)));
        Playout::new(&start).map_or_else(whole, Board::Packed)
    }

    fn position(&self) -> Option<Position> {
        match self {
            Board::Packed(playout) => playout.position(),
            Board::Whole(game) => Some(*game.position()),
        }
    }

    fn mover(&self) -> Side {
        match self {
            Board::Packed(playout) => playout.mover,
            Board::Whole(game) => game.mover().unwrap_or(Side::South),
        }
    }

    /// A bit for each legal action.
    fn legal(&self) -> u16 {
        match self {
            Board::Packed(playout) => playout.legal() as u16,
            Board::Whole(game) => {
                let swap = u16::from(game.can_swap()) << game.rules().pits();
                game.position().legal_pits().fold(swap, |bits, pit| bits | 1 << pit.index())
            }
        }
    }

    fn observe(&self, cells: &mut [[u8; 2]]) {
        match self {
            Board::Packed(Playout { rows, stores, .. }) => {
                let (pits, counts) = (cells.len() / 2 - 1, [rows.own, rows.other]);
                for (at, cells) in cells.chunks_exact_mut(pits + 1).enumerate() {
                    let row = cells.iter_mut().zip(counts[at].to_le_bytes());
                    row.for_each(|(cell, stones)| *cell = i16::from(stones).to_ne_bytes());
                    cells[pits] = stores[at].to_ne_bytes();
                }
            }
            Board::Whole(game) => observe(game.position(), self.mover(), cells, i16::to_ne_bytes),
        }
    }

    /// Plays a legal action. Returns its player's final lead, if it ends the game.
    fn play(&mut self, action: usize) -> Result<Option<i32>, MoveError> {
        let mover = self.mover();
        let game = match self {
            Board::Packed(playout) => return Ok(playout.play(action)),
            Board::Whole(game) => game,
        };
        let pit = Pit::from_index(action).filter(|it| it.number() <= game.rules().pits());
        let in_pits = game.position().board().in_pits();
        game.play_with(pit.map_or(Move::Swap, Move::Pit), |_| {})?;
        // Nothing from before a capture can come again, and thousands of whole pasts are slow.
        if game.position().board().in_pits() < in_pits && !game.rules().pie() {
            **game = Game::from_position(*game.position());
        }
        Ok(game.outcome().map(|_| game.position().lead(mover)))
    }
}

#[pyclass(module = "mancala._core")]
pub struct Batch {
    rules: Rules,
    start: Board,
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
        let (rules, start) = (start.rules(), Board::new(start));
        let (boards, legal) = (vec![start.clone(); size], vec![start.legal(); size]);
        Ok(Batch { rules, start, boards, legal, random: SeedableRng::seed_from_u64(seed) })
    }

    /// The observations, the masks and the movers.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<[Array<'py>; 3]> {
        let rules = self.rules;
        let observations = array(py, &self.boards, 2 * observed(rules), |board, row| {
            board.observe(row.as_chunks_mut().0);
        })?;
        let masks = array(py, &self.legal, actions(rules), |legal, row| {
            (0..).zip(row).for_each(|(action, cell)| *cell = (legal >> action & 1) as u8);
        })?;
        let movers = array(py, &self.boards, 1, |board, row| row[0] = board.mover() as u8)?;
        Ok([observations, masks, movers])
    }

    /// Plays an action of 64 bits in each game, or in none if one is illegal. Gives the rewards, the
    /// margins and which games ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Array<'py>; 3]> {
        let actions = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        for (index, (action, legal)) in actions.clone().zip(&self.legal).enumerate() {
            if !(0..16).contains(&action) || legal >> action & 1 == 0 {
                let position = self.boards[index].position().map(|it| it.to_string());
                let position = position.unwrap_or_default();
                let cause = format!("action {action} is illegal in game {index}, at {position}");
                return Err(PyValueError::new_err(cause));
            }
        }
        let mut margins = vec![None; self.boards.len()];
        let games = self.boards.iter_mut().zip(&mut self.legal).zip(&mut margins);
        for (((board, legal), margin), action) in games.zip(actions) {
            if let Some(lead) = board.play(action as usize).map_err(crate::refused)? {
                (*margin, *board) = (Some(lead as i16), self.start.clone());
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
        let most = actions(self.rules) as u32;
        array(py, &self.legal, size_of::<i64>(), |&legal, row| {
            let skipped = self.random.random_range(0..legal.count_ones());
            let rest = (1..most).fold(legal, |bits, nth| bits & (bits - u16::from(nth <= skipped)));
            row.copy_from_slice(&i64::from(rest.trailing_zeros()).to_ne_bytes());
        })
    }
}
