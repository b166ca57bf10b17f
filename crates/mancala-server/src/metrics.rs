//! What `/metrics` tells Prometheus.

use std::sync::Arc;
use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels = [(&'static str, String); 2];

/// What is so at one moment.
#[derive(Clone, Copy)]
pub struct Load {
    pub rooms: usize,
    pub sockets: usize,
    pub searches_running: usize,
    pub searches_waiting: usize,
}

#[derive(Clone)]
pub struct Metrics {
    registry: Arc<Registry>,
    requests: Family<Labels, Counter>,
    request_time: Histogram,
    actions: Counter,
    failed_commits: Counter,
    commit_time: Histogram,
    load: [Gauge; 4],
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut registry = Registry::with_prefix("mancala");
        let seconds = || Histogram::new(exponential_buckets(0.001, 2.0, 15));
        let (requests, actions, failed_commits) =
            (Family::default(), Counter::default(), Counter::default());
        let (request_time, commit_time) = (seconds(), seconds());
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("request_seconds", "Time to answer a request", request_time.clone());
        registry.register("actions", "Moves and other actions stored", actions.clone());
        registry.register(
            "failed_commits",
            "Commits that the database refused",
            failed_commits.clone(),
        );
        registry.register(
            "commit_seconds",
            "Time to commit a group of actions",
            commit_time.clone(),
        );
        let load = [
            ("rooms", "Pairs of players held in memory"),
            ("sockets", "Open sockets"),
            ("searches_running", "Searches on a thread"),
            ("searches_waiting", "Searches waiting for a thread"),
        ]
        .map(|(name, help)| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        });
        Metrics {
            registry: Arc::new(registry),
            requests,
            request_time,
            actions,
            failed_commits,
            commit_time,
            load,
        }
    }

    pub fn answered(&self, route: &str, status: u16, time: Option<Duration>) {
        self.requests
            .get_or_create(&[("route", route.to_owned()), ("status", status.to_string())])
            .inc();
        if let Some(time) = time {
            self.request_time.observe(time.as_secs_f64());
        }
    }

    /// `actions` is how many were stored, unless the commit failed.
    pub fn committed(&self, actions: Option<usize>, time: Duration) {
        match actions {
            Some(actions) => self.actions.inc_by(actions as u64),
            None => self.failed_commits.inc(),
        };
        self.commit_time.observe(time.as_secs_f64());
    }

    pub fn text(&self, load: Load) -> String {
        let counts = [load.rooms, load.sockets, load.searches_running, load.searches_waiting];
        for (gauge, count) in self.load.iter().zip(counts) {
            gauge.set(count as i64);
        }
        let mut text = String::new();
        let _ = encode(&mut text, &self.registry);
        text
    }
}
