//! Records, and collections of them.

use mancala_core::openings::{self, Filter};
use mancala_core::{self as core, Format, Found, Games, Rules, decode};
use mancala_words as words;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyType};

use crate::game::{Game, Written, side};
use crate::refused;

/// A game with its tags, notes and variations. It is made from a game, or from the text of one.
#[pyclass(module = "mancala", frozen, eq)]
#[derive(PartialEq)]
pub struct Record(core::Record);

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (source, /, **tags))]
    fn new(source: &Bound<'_, PyAny>, tags: Option<&Bound<'_, PyDict>>) -> PyResult<Record> {
        let mut record = match source.cast::<Game>() {
            Ok(game) => core::Record::new(game.borrow().0.clone()),
            Err(_) => source.extract::<String>()?.parse().map_err(refused)?,
        };
        for (name, value) in tags.into_iter().flatten() {
            if !record.set_tag(&name.to_string(), &value.to_string()) {
                return Err(PyValueError::new_err(format!("the tag {name} cannot be set")));
            }
        }
        Ok(Record(record))
    }

    /// A copy of the main line, with its result.
    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// Its tags, such as South, North and Date.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.tags().into_py_dict(py)
    }

    /// The text of a file: "mancala", "pgn", or for Oware "ogn".
    #[pyo3(signature = (format = "mancala"))]
    fn text(&self, format: &str) -> PyResult<String> {
        let unknown = || PyValueError::new_err(format!("there is no format {format:?}"));
        let format = Format::of_name(format!("game.{format}").as_ref()).ok_or_else(unknown)?;
        format.write(std::slice::from_ref(&self.0)).map_err(refused)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __reduce__<'py>(this: &Bound<'py, Record>) -> (Bound<'py, PyType>, (String,)) {
        (this.get_type(), (this.get().__str__(),))
    }
}

/// A file's games, a few at a time.
#[pyclass(module = "mancala._core")]
pub struct Reader {
    text: String,
    rules: Option<Rules>,
    /// The bytes and the lines that have been read.
    done: (usize, usize),
    #[pyo3(get)]
    has_unread_text: bool,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(bytes: &[u8], rules: Option<&str>) -> PyResult<Reader> {
        let (rules, (text, has_unread_text)) =
            (rules.map(crate::rules).transpose()?, decode(bytes));
        Ok(Reader { text: text.into_owned(), rules, done: (0, 0), has_unread_text })
    }

    /// The next games, each as a record or else with its fault; none at the end.
    fn more(&mut self, py: Python<'_>) -> Vec<(Option<Record>, String)> {
        const AT_ONCE: usize = 1000;
        let (rest, lines) = (&self.text[self.done.0..], self.done.1);
        if rest.trim_start().is_empty() {
            return Vec::new();
        }
        let games: Vec<Found> = py.detach(|| Games::new(rest, self.rules).take(AT_ONCE).collect());
        let read = &rest[..games.last().map_or(0, |last| last.span.end)];
        self.done = (self.done.0 + read.len(), lines + read.matches('\n').count());
        let told = |found: Found| match found.record {
            Ok(record) => (Some(Record(record)), String::new()),
            Err(mut error) => {
                error.line = error.line.map(|line| line + lines);
                (None, words::cause(&error))
            }
        };
        games.into_iter().map(told).collect()
    }
}

#[pyclass(module = "mancala._core")]
pub struct Openings(openings::Openings);

#[pymethods]
impl Openings {
    #[new]
    fn new() -> Openings {
        Openings(openings::Openings::new())
    }

    fn add(&mut self, record: &Record) -> bool {
        self.0.add(&record.0, "", 0, 0)
    }

    /// Each move with its games, wins, draws and losses.
    fn look_up(
        &self,
        game: &Game,
        player: Option<&str>,
        side: Option<&str>,
    ) -> PyResult<Vec<(Written, [u32; 4])>> {
        let filter = Filter { player, side: side.map(self::side).transpose()? };
        let row = |it: openings::Continuation| {
            (it.mv.into(), [it.tally.games, it.tally.won, it.tally.drawn, it.tally.lost])
        };
        Ok(self.0.look_up(game.0.position(), &filter).moves.into_iter().map(row).collect())
    }
}
