//! A game, and moves and boards as Python has them.

use std::hash::{DefaultHasher, Hash, Hasher};

use mancala_core::{self as core, Move, Outcome, Pit, Position, Reading, Rules, Side};
use mancala_words::{self as words, Names};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyType};

use crate::refused;

/// A move as Python writes it: a pit's number, or "swap".
#[derive(IntoPyObject)]
pub enum Written {
    Pit(u8),
    Swap(&'static str),
}

impl From<Move> for Written {
    fn from(mv: Move) -> Written {
        mv.pit().map_or(Written::Swap("swap"), |pit| Written::Pit(pit.number()))
    }
}

fn read_move(game: &core::Game, given: &Bound<'_, PyAny>) -> PyResult<Move> {
    if let Some(pit) = given.extract().ok().and_then(Pit::new) {
        Ok(pit.into())
    } else if let Ok(text) = given.cast::<PyString>() {
        game.read_move(&text.to_cow()?).map_err(refused)
    } else if given.hasattr("__index__")? {
        let pits = game.rules().pits();
        Err(PyValueError::new_err(format!("there is no pit {given}; pits count from 1 to {pits}")))
    } else {
        let kind = given.get_type().name()?;
        Err(PyTypeError::new_err(format!("a move is a pit's number or a text, not {kind}")))
    }
}

pub fn side(text: &str) -> PyResult<Side> {
    Side::from_name(text)
        .ok_or_else(|| PyValueError::new_err(format!("a side is \"S\" or \"N\", not {text:?}")))
}

pub fn result(py: Python<'_>, outcome: Option<Outcome>) -> PyResult<Option<Bound<'_, PyAny>>> {
    static RESULT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let Some(Outcome { stores, winner, reason, .. }) = outcome else { return Ok(None) };
    let fields = (stores.south, stores.north, winner.map(Side::letter), reason.name());
    RESULT.import(py, "mancala._types", "Result")?.call1(fields).map(Some)
}

/// Pits, and then the swap if there is a pie rule.
pub fn actions(rules: Rules) -> usize {
    usize::from(rules.pits()) + usize::from(rules.pie())
}

/// The numbers in an observation.
pub fn observed(rules: Rules) -> usize {
    2 * (usize::from(rules.pits()) + 1)
}

/// Fills in the board as this side sees it: its pits and store, and then the other's. A tuzdik is -1.
pub fn observe<T>(position: &Position, side: Side, cells: &mut [T], cell: impl Fn(i16) -> T) {
    let (board, (own, other)) = (position.board(), cells.split_at_mut(cells.len() / 2));
    for (side, cells) in [(side, own), (!side, other)] {
        let row = board.row(side);
        cells.iter_mut().zip(row).for_each(|(it, &stones)| *it = cell(stones as i16));
        cells[row.len()] = cell(board.store(side) as i16);
        if let Some(tuzdik) = board.tuzdik(!side) {
            cells[tuzdik.index()] = cell(-1);
        }
    }
}

/// A game under any rules, such as "oware" or "kalah,stones=6,pie=on".
///
/// It begins at `position`, or else at the usual start, and then `moves` are played.
#[pyclass(module = "mancala", eq)]
#[derive(Clone, PartialEq)]
pub struct Game(pub core::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = None, position = None, moves = None))]
    fn new(
        rules: Option<&str>,
        position: Option<&str>,
        moves: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Game> {
        let rules = rules.map(crate::rules).transpose()?;
        let text = moves.as_ref().and_then(|moves| moves.extract::<String>().ok());
        let mut game = Game(match (position, text.as_deref()) {
            (None, None) => core::Game::new(rules.unwrap_or_default()),
            (position, text) => Reading::typed(position, text, rules).map_err(refused)?.game,
        });
        if let (Some(moves), None) = (moves, text) {
            moves.try_iter()?.try_for_each(|mv| game.play(&mv?))?;
        }
        Ok(game)
    }

    /// Plays a pit, counted from 1, "swap", or a move in the game's own notation.
    #[pyo3(signature = (mv, /))]
    fn play(&mut self, mv: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.play_with(read_move(&self.0, mv)?, |_| {}).map_err(refused)
    }

    /// Takes back the last move, and says whether there was one.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// What a move would do, in sentences. It is not played.
    #[pyo3(signature = (mv, /))]
    fn tell(&self, mv: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
        let events = self.0.clone().play(read_move(&self.0, mv)?).map_err(refused)?;
        let sentences = words::sentences(self.0.rules(), &events, &Names::default());
        Ok(sentences.into_iter().map(|sentence| sentence.text).collect())
    }

    /// The moves that may be played now; none once the game is over.
    #[getter]
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.legal_moves().map(Written::from))
    }

    /// The board now, as text.
    #[getter]
    fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// The position that the game began in.
    #[getter]
    fn start(&self) -> String {
        self.0.start().to_string()
    }

    /// How the game ended, or None while it goes on.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        result(py, self.0.outcome())
    }

    /// "S" or "N", or None once the game is over. An extra move leaves it as it was.
    #[getter]
    fn mover(&self) -> Option<char> {
        self.0.mover().map(Side::letter)
    }

    /// The rules, as text.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// The moves so far.
    #[getter]
    fn moves(&self) -> Vec<Written> {
        self.0.history().iter().map(|played| played.mv.into()).collect()
    }

    /// The pits in a row.
    #[getter]
    fn pits(&self) -> u8 {
        self.0.rules().pits()
    }

    /// How many actions a learner has: one for each pit, and a last one for the pie rule's swap.
    #[getter]
    fn actions(&self) -> usize {
        actions(self.0.rules())
    }

    /// A side's pits and store, and then the other's; the mover's without `side`. A tuzdik is -1.
    #[pyo3(signature = (side = None))]
    fn observe(&self, side: Option<&str>) -> PyResult<Vec<i16>> {
        let side = side.map(self::side).transpose()?.or(self.0.mover()).unwrap_or(Side::South);
        let mut numbers = vec![0; observed(self.0.rules())];
        observe(self.0.position(), side, &mut numbers, |number| number);
        Ok(numbers)
    }

    /// The same game, to be played on by itself.
    fn copy(&self) -> Game {
        self.clone()
    }

    fn __copy__(&self) -> Game {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: Bound<'_, PyAny>) -> Game {
        self.clone()
    }

    #[pyo3(signature = (text, /))]
    fn __setstate__(&mut self, text: &str) -> PyResult<()> {
        self.0 = text.parse::<core::Record>().map_err(refused)?.game().clone();
        Ok(())
    }

    /// A record keeps what the moves do not show, such as a resignation.
    fn __reduce__<'py>(this: &Bound<'py, Game>) -> (Bound<'py, PyType>, (String,), String) {
        let game = this.borrow();
        (this.get_type(), (game.rules(),), core::Record::new(game.0.clone()).to_string())
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.0.position(), self.0.ply()).hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let moves = self.moves().into_pyobject(py)?;
        Ok(format!("Game({:?}, position={:?}, moves={moves})", self.rules(), self.start()))
    }

    fn __str__(this: &Bound<'_, Game>) -> PyResult<String> {
        drawn(this, "text")
    }

    #[pyo3(name = "_repr_svg_")]
    fn picture(this: &Bound<'_, Game>) -> PyResult<String> {
        drawn(this, "svg")
    }
}

fn drawn(game: &Bound<'_, Game>, how: &str) -> PyResult<String> {
    game.py().import("mancala._drawing")?.call_method1(how, (game,))?.extract()
}
