//! A question that has been checked and needs the engine. Whoever has a thread to spare runs it.

#![expect(missing_debug_implementations, reason = "they hold closures")]

use std::time::Duration;

use mancala_ai::{Engine, Limits};
use mancala_words::coach::Advice;
use serde::Serialize;

use crate::call::{Json, json};
use crate::error::Result;

type Work = Box<dyn FnOnce(Resources<'_>) -> Result<Json> + Send>;

pub struct Search {
    /// After this long it should be stopped.
    pub time: Duration,
    /// Whether it has a fixed amount of work, which a crowd must not cut short.
    pub is_fixed: bool,
    work: Work,
}

/// What a search is given to work with.
pub struct Resources<'a> {
    pub engine: &'a Engine,
    pub limits: Limits,
    /// The time that it can expect, which is less than it wanted while others wait.
    pub time: Duration,
    /// Present if anybody wants to know how it is going.
    pub report: Option<&'a mut dyn FnMut(SoFar)>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SoFar {
    Analysis { advice: Box<Advice> },
    Review { done: usize, moves: usize },
}

impl Search {
    pub fn new<T: Serialize>(
        time: Duration,
        work: impl FnOnce(Resources<'_>) -> Result<T> + Send + 'static,
    ) -> Search {
        Search { time, is_fixed: false, work: Box::new(|resources| work(resources).map(json)) }
    }

    pub fn run(self, resources: Resources<'_>) -> Result<Json> {
        (self.work)(resources)
    }
}
