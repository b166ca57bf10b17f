//! Runs searches on a few threads of their own, so that they never hold up a move between people.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use mancala_ai::{Decision, Engine, Level, Limits, LocalSeries, Stop};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::error::{Code, Error, Result};
use super::limits::{MOST_WAITING_SEARCHES, SEARCH_WAIT};

pub struct Searches {
    engine: Arc<Engine>,
    threads: usize,
    /// For analyses, reviews, puzzles and level 6.
    slow: Arc<Semaphore>,
    /// For work of a few milliseconds, which should not wait behind those.
    quick: Arc<Semaphore>,
    waiting: AtomicUsize,
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

struct InQueue<'a>(&'a AtomicUsize);

impl Drop for InQueue<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

fn busy() -> Error {
    Code::Busy.because("the server is thinking about too much just now; try again soon")
}

impl Searches {
    pub fn new(engine: Engine, threads: usize) -> Searches {
        let lane = || Arc::new(Semaphore::new(threads));
        Searches {
            engine: Arc::new(engine),
            threads,
            slow: lane(),
            quick: lane(),
            waiting: AtomicUsize::new(0),
        }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.load(Relaxed)
    }

    pub fn running(&self) -> usize {
        self.threads - self.slow.available_permits()
    }

    /// Runs a search that is told to stop after `time`, or sooner while others wait for a thread.
    pub async fn run<T: Send + 'static>(
        &self,
        time: Duration,
        search: impl FnOnce(&Engine, Limits, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let (ahead, in_queue) = (self.waiting.fetch_add(1, Relaxed), InQueue(&self.waiting));
        if ahead >= MOST_WAITING_SEARCHES {
            return Err(busy());
        }
        let permit = tokio::time::timeout(SEARCH_WAIT, self.slow.clone().acquire_owned()).await;
        let permit = permit.map_err(|_| busy())?.map_err(Error::internal)?;
        drop(in_queue);
        let time = time / (1 + self.waiting().div_ceil(self.threads)) as u32;
        self.on_a_thread(permit, time, move |engine, limits| search(engine, limits, time)).await
    }

    pub async fn run_quickly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.quick.clone().acquire_owned().await.map_err(Error::internal)?;
        let work = move || {
            let _permit = permit;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(Error::internal)
    }

    /// The computer owes its move, so this waits for a thread however long that takes.
    pub async fn decide(&self, series: LocalSeries) -> Result<Decision> {
        let decision = if series.computer_to_act() == Some(Level::Perfect) {
            let permit = self.slow.clone().acquire_owned().await.map_err(Error::internal)?;
            self.on_a_thread(permit, SEARCH_WAIT, move |engine, limits| {
                series.decide(engine, &limits)
            })
            .await?
        } else {
            let engine = self.engine.clone();
            self.run_quickly(move || series.decide(&engine, &Limits::new())).await?
        };
        decision.ok_or_else(|| Error::internal("the computer has no move"))
    }

    /// The search stops when nobody waits for it any more, and keeps its permit until it has.
    async fn on_a_thread<T: Send + 'static>(
        &self,
        permit: OwnedSemaphorePermit,
        time: Duration,
        search: impl FnOnce(&Engine, Limits) -> T + Send + 'static,
    ) -> Result<T> {
        let (stop, (sender, mut result)) = (StopOnDrop(Stop::new()), oneshot::channel());
        let (engine, limits) = (self.engine.clone(), Limits::new().stop(stop.0.clone()));
        let work = move || {
            let _permit = permit;
            // Linux gives each thread a priority of its own.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 15);
            let _ = sender.send(search(&engine, limits));
            for fault in engine.take_table_faults() {
                tracing::warn!(%fault, "a stored table was not used");
            }
        };
        std::thread::Builder::new().name("search".to_owned()).spawn(work).map_err(|_| busy())?;
        if let Ok(result) = tokio::time::timeout(time, &mut result).await {
            return result.map_err(Error::internal);
        }
        drop(stop);
        result.await.map_err(Error::internal)
    }
}
