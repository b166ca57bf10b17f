use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::platform::{Instant, threads};

/// A signal that ends a search early, from any thread. Clones share the signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal that has not been given.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// Gives the signal. Searches that watch it return what they know within milliseconds.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What one call to the [`Engine`](crate::Engine) may use. The default is one thread, the caller's,
/// for as long as it takes.
///
/// With one thread and no time limit, a fresh engine always gives the same answer.
#[derive(Clone, Debug)]
pub struct Limits {
    pub(crate) threads: usize,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) stop: Stop,
    pub(crate) effort: f64,
    /// Whether estimates play on past a majority. The margin of the quickest win says little of how
    /// good a move was.
    pub(crate) plays_on: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            threads: 1,
            time: None,
            nodes: None,
            depth: None,
            stop: Stop::new(),
            effort: 1.0,
            plays_on: false,
        }
    }
}

impl Limits {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// One thread, and no limit.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Searches on this many threads.
    #[must_use]
    pub fn threads(self, threads: usize) -> Limits {
        Limits { threads: threads.clamp(1, Limits::MAX_THREADS), ..self }
    }

    /// Searches on every core.
    #[must_use]
    pub fn all_cores(self) -> Limits {
        self.threads(threads::cores())
    }

    /// Returns within about this time.
    #[must_use]
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Searches about this many positions at most.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Only estimates, looking about this many moves ahead at most, and at least one.
    #[must_use]
    pub fn depth(self, moves: u32) -> Limits {
        Limits { depth: Some(moves.max(1)), ..self }
    }

    /// Returns when this signal is given.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Limits {
        Limits { stop, ..self }
    }

    /// Lets a [review](crate::coach::Review::new) that has no other limit search this many times
    /// the usual number of positions.
    #[must_use]
    pub fn effort(self, effort: f64) -> Limits {
        Limits { effort, ..self }
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.time.is_some() || self.nodes.is_some() || self.depth.is_some()
    }

    /// These limits, with this time unless they have a limit of their own.
    pub(crate) fn or_time(&self, time: Duration) -> Limits {
        if self.is_limited() { self.clone() } else { self.clone().time(time) }
    }

    /// These limits, with this many nodes for each unit of effort unless they have a limit of their
    /// own. Threads would make the answer depend on timing, so there is then one.
    pub(crate) fn or_nodes(&self, nodes: u64) -> Limits {
        if self.is_limited() {
            return self.clone();
        }
        self.clone().threads(1).nodes((nodes as f64 * self.effort) as u64)
    }

    /// One of so many equal parts of the time and the nodes.
    pub(crate) fn part(&self, parts: u32) -> Limits {
        let (time, nodes) =
            (self.time.map(|time| time / parts), self.nodes.map(|nodes| nodes / u64::from(parts)));
        Limits { time, nodes, ..self.clone() }
    }

    /// The first share of these limits, for work that began at `began`.
    pub(crate) fn budget(&self, began: Instant, share: f64) -> Budget {
        Budget {
            threads: threads::granted(self.threads),
            deadline: self
                .time
                .and_then(|time| began.checked_add(time.min(LONGEST).mul_f64(share))),
            nodes: self.nodes.map_or(u64::MAX, |nodes| (nodes as f64 * share) as u64),
            stop: self.stop.clone(),
        }
    }
}

const LONGEST: Duration = Duration::from_secs(1 << 32);

/// Limits with the clock running.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub threads: usize,
    pub deadline: Option<Instant>,
    /// The node count at which to stop.
    pub nodes: u64,
    pub stop: Stop,
}

impl Budget {
    pub fn is_out_of_time(&self) -> bool {
        self.stop.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes || self.is_out_of_time()
    }

    /// The same, but stopping at this node count at the latest.
    pub fn until_node(&self, nodes: u64) -> Budget {
        Budget { nodes: self.nodes.min(nodes), ..self.clone() }
    }

    /// Runs `work` on each of the budget's threads, the caller's among them, and waits for all.
    pub fn on_all_threads(&self, work: impl Fn() + Sync) {
        threads::on_all(self.threads, work);
    }
}
