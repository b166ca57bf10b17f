//! `mancala._core`, the native part of the Python package. `python/mancala` has its stubs,
//! and turns its JSON and bytes into dataclasses and arrays.
#![expect(missing_debug_implementations, reason = "only Python sees these types")]

mod batch;
mod engine;
mod game;
mod records;

use std::error::Error;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use mancala_ai::{SEARCH_STACK_BYTES, Stop};
use mancala_core::Rules;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// A library's error, with its cause in the chosen language.
fn refused(error: impl Error + 'static) -> PyErr {
    PyValueError::new_err(mancala_words::cause(&error))
}

fn rules(text: &str) -> PyResult<Rules> {
    text.parse().map_err(refused)
}

/// Runs long work on a thread of its own and without the GIL. Ctrl-C gives it the signal to stop.
fn interruptibly<T: Send>(py: Python<'_>, work: impl FnOnce(&Stop) -> T + Send) -> PyResult<T> {
    const LOOK_EVERY: Duration = Duration::from_millis(50);
    let (stop, (done, is_done)) = (&Stop::new(), mpsc::channel());
    py.detach(move || {
        thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(SEARCH_STACK_BYTES);
            worker.spawn_scoped(scope, move || drop(done.send(work(stop))))?;
            loop {
                match is_done.recv_timeout(LOOK_EVERY) {
                    Err(RecvTimeoutError::Timeout) => {
                        #[expect(
                            clippy::redundant_closure_for_method_calls,
                            reason = "it needs any lifetime"
                        )]
                        Python::attach(|py| py.check_signals()).inspect_err(|_| stop.stop())?;
                    }
                    result => return Ok(result.expect("the work does not panic")),
                }
            }
        })
    })
}

#[pymodule(name = "_core")]
mod module {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::engine::{Engine, build_table, sample};
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::records::{Openings, Reader, Record};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Chooses the language of sentences and errors, by a code such as "fr".
    #[pyfunction]
    fn set_language(code: &str) -> PyResult<()> {
        code.parse().map(mancala_words::Language::choose).map_err(crate::refused)
    }

    /// The rules in plain words: a paragraph for each heading.
    #[pyfunction]
    fn explain(rules: &str) -> PyResult<Vec<(String, String)>> {
        let sections = mancala_words::explain(crate::rules(rules)?);
        Ok(sections.into_iter().map(|section| (section.title, section.text)).collect())
    }
}
