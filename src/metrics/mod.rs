//! The figures behind `/metrics`.

mod cluster;
mod dialect_work;
#[cfg(target_os = "linux")]
mod process;

use std::sync::LazyLock;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use strum::{IntoStaticStr, VariantArray};

use dialect_work::DialectWork;

pub use cluster::{LeaseMetrics, NatsMetrics};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    registry: Mutex<Registry>,
    pub connections: Gauge,
    pub tables: Gauge,
    pub bots: Gauge,
    pub moves: Counter,
    pub games_finished: Counter,
    pub move_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub failed_commits: Counter,
    pub rolled_back_games: Counter,
    pub relocated_tables: Counter,
    pub panics: Counter,
    pub dialects: DialectWork,
    dropped_clients: Family<[(&'static str, &'static str); 1], Counter>,
}

/// Why the server closed or refused a connection.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum DropReason {
    NotReading,
    NoHeartbeat,
    Idle,
    Refused,
}

impl DropReason {
    fn label(self) -> [(&'static str, &'static str); 1] {
        [("reason", self.into())]
    }
}

impl Metrics {
    fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let seconds = || Histogram::new(exponential_buckets(0.000_125, 2.0, 16));
        let mut registry = Registry::with_prefix("parlor");
        #[cfg(target_os = "linux")]
        registry.register_collector(Box::new(process::Usage));
        let r = &mut registry;
        let metrics = Self {
            connections: add(
                r,
                "connections",
                "Open TCP and WebSocket connections",
                Gauge::default(),
            ),
            tables: add(r, "tables", "Table actors in memory", Gauge::default()),
            bots: add(r, "bots", "Bot actors in memory", Gauge::default()),
            moves: add(r, "moves", "Accepted acts", Counter::default()),
            games_finished: add(
                r,
                "games_finished",
                "Games played to a result",
                Counter::default(),
            ),
            move_seconds: add(
                r,
                "move_seconds",
                "From an act reaching its table to its reply",
                seconds(),
            ),
            commit_seconds: add(
                r,
                "commit_seconds",
                "One group commit, with its sync",
                seconds(),
            ),
            failed_commits: add(
                r,
                "failed_commits",
                "Group commits that failed",
                Counter::default(),
            ),
            rolled_back_games: add(
                r,
                "rolled_back_games",
                "Games whose last moves the database had lost",
                Counter::default(),
            ),
            relocated_tables: add(
                r,
                "relocated_tables",
                "Tables that went to another thread",
                Counter::default(),
            ),
            panics: add(
                r,
                "panics",
                "Panics caught in tables and bots",
                Counter::default(),
            ),
            dialects: DialectWork::register(r),
            dropped_clients: add(
                r,
                "dropped_clients",
                "Connections closed or refused",
                Family::default(),
            ),
            registry: Mutex::new(registry),
        };
        // So that each series is there from the start.
        for reason in DropReason::VARIANTS {
            metrics
                .dropped_clients
                .get_or_create(&reason.label())
                .inc_by(0);
        }
        metrics
    }

    fn register<M: Metric + Clone + Default>(&self, name: &str, help: &str) -> M {
        let metric = M::default();
        self.registry.lock().register(name, help, metric.clone());
        metric
    }

    pub fn count_drop(&self, reason: DropReason) {
        self.dropped_clients.get_or_create(&reason.label()).inc();
    }

    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry.lock())?;
        Ok(text)
    }
}

/// Counts its owner in a gauge for as long as it lives.
pub struct Counted(&'static Gauge);

impl Counted {
    pub fn in_gauge(gauge: &'static Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
