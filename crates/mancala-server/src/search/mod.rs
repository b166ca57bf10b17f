//! Runs searches on a few threads of their own, so that they never hold up a move between people.

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use mancala_ai::{Engine, Limits, SEARCH_STACK_BYTES, Stop};
use mancala_service::limits::LONGEST_ANALYSIS;
use mancala_service::room::{Command, ComputersTurn};
use mancala_words::{Language, key};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::error::{Code, Error, Result, internal_failure};
use super::limits::{MOST_WAITING_SEARCHES, SEARCH_WAIT};

/// With n rounds of searches waiting, each gets this divided by n. Over the longest queue that adds
/// up to less than [`SEARCH_WAIT`].
const CROWDED_TIME: Duration = Duration::from_millis(2500);
const LOOK_AT_QUEUE: Duration = Duration::from_millis(25);

pub struct Searches {
    engine: Arc<Engine>,
    /// For analyses and puzzles.
    asked: Lane,
    /// For reviews, which are the same however many wait, and so could crowd out those.
    fixed: Lane,
    /// For level 6, whose moves cannot be refused, and so could crowd out those.
    moves: Lane,
    /// For work of a few milliseconds.
    quick: Arc<Semaphore>,
}

struct Lane {
    threads: usize,
    /// The time that those who wait share, unless each search keeps its own.
    crowded_time: Option<Duration>,
    free: Arc<Semaphore>,
    waiting: AtomicUsize,
}

struct InQueue<'a>(&'a AtomicUsize);

impl Drop for InQueue<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn busy() -> Error {
    Code::Busy.because(key!("server-busy"))
}

impl Lane {
    fn new(threads: usize, crowded_time: Option<Duration>) -> Lane {
        Lane {
            threads,
            crowded_time,
            free: Arc::new(Semaphore::new(threads)),
            waiting: AtomicUsize::new(0),
        }
    }

    async fn enter(&self, longest_queue: usize) -> Result<OwnedSemaphorePermit> {
        let (ahead, _in_queue) = (self.waiting.fetch_add(1, Relaxed), InQueue(&self.waiting));
        if ahead >= longest_queue {
            return Err(busy());
        }
        self.free.clone().acquire_owned().await.map_err(internal_failure)
    }

    /// How much of the time that a search wants it may have, as the queue stands.
    fn share(&self, time: Duration) -> Duration {
        let rounds = self.waiting.load(Relaxed).div_ceil(self.threads);
        let share = self.crowded_time.and_then(|all| all.checked_div(rounds as u32));
        share.map_or(time, |share| share.min(time))
    }

    /// The search is stopped when its share is up or nobody waits for it any more, and keeps its permit
    /// until it has ended.
    async fn run<T: Send + 'static>(
        &self,
        permit: OwnedSemaphorePermit,
        time: Duration,
        search: impl FnOnce(Limits) -> T + Send + 'static,
    ) -> Result<T> {
        let (stop, (sender, mut result)) = (StopOnDrop(Stop::new()), oneshot::channel());
        let (limits, began) = (Limits::new().stop(stop.0.clone()), Instant::now());
        let language = Language::current();
        let work = move || {
            let _permit = permit;

            // Linux gives each thread a priority of its own.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 15);
            let _ = sender.send(language.speak(|| search(limits)));
        };
        let thread = std::thread::Builder::new().name("search".to_owned());
        thread.stack_size(SEARCH_STACK_BYTES).spawn(work).map_err(|_| busy())?;
        while began.elapsed() < self.share(time) {
            if let Ok(result) = tokio::time::timeout(LOOK_AT_QUEUE, &mut result).await {
                return result.map_err(internal_failure);
            }
        }
        drop(stop);
        result.await.map_err(internal_failure)
    }
}

impl Searches {
    pub fn new(engine: Engine, threads: usize) -> Searches {
        let quick = Arc::new(Semaphore::new(threads));
        Searches {
            engine: Arc::new(engine),
            asked: Lane::new(threads, Some(CROWDED_TIME)),
            fixed: Lane::new(threads, None),
            moves: Lane::new(threads, Some(CROWDED_TIME)),
            quick,
        }
    }

    pub fn waiting(&self) -> usize {
        [&self.asked, &self.fixed, &self.moves].iter().map(|lane| lane.waiting.load(Relaxed)).sum()
    }

    pub fn running(&self) -> usize {
        [&self.asked, &self.fixed, &self.moves]
            .iter()
            .map(|lane| lane.threads - lane.free.available_permits())
            .sum()
    }

    /// Runs a search for up to `time`, or less while others wait unless it `is_fixed`. It is told what
    /// it can expect.
    pub async fn run<T: Send + 'static>(
        &self,
        time: Duration,
        is_fixed: bool,
        search: impl FnOnce(&Engine, Limits, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let (lane, wait) = if is_fixed { (&self.fixed, time) } else { (&self.asked, SEARCH_WAIT) };
        let permit = tokio::time::timeout(wait, lane.enter(MOST_WAITING_SEARCHES));
        let permit = permit.await.map_err(|_| busy())??;
        let (engine, share) = (self.engine.clone(), lane.share(time));
        let found = lane.run(permit, time, move |limits| search(&engine, limits, share)).await;
        for fault in self.engine.take_table_faults() {
            tracing::warn!(%fault, "a stored table was not used");
        }
        found
    }

    pub async fn run_quickly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.quick.clone().acquire_owned().await.map_err(internal_failure)?;
        let language = Language::current();
        let work = move || {
            let _permit = permit;

            language.speak(work)
        };
        tokio::task::spawn_blocking(work).await.map_err(internal_failure)
    }

    /// The computer owes its move, so this waits for a thread however long that takes.
    pub async fn decide(&self, turn: ComputersTurn) -> Result<Command> {
        let engine = self.engine.clone();
        if !turn.is_long() {
            return self.run_quickly(move || turn.decide(&engine, Limits::new(), None)).await;
        }
        let permit = self.moves.enter(usize::MAX).await?;
        let crowded =
            Some(self.moves.share(LONGEST_ANALYSIS)).filter(|&share| share < LONGEST_ANALYSIS);
        let decide = move |limits| turn.decide(&engine, limits, crowded);
        self.moves.run(permit, LONGEST_ANALYSIS, decide).await
    }
}
