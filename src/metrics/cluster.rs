//! The figures of a server on PostgreSQL. Others do not show them, so that no alert goes off there.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use super::METRICS;

#[derive(Clone)]
pub struct LeaseMetrics {
    pub held: Gauge,
    pub lost: Counter,
}

impl LeaseMetrics {
    pub fn register() -> Self {
        Self {
            held: METRICS.register("lease_held", "1 while the lease is being renewed"),
            lost: METRICS.register("leases_lost", "Times that all tables had to be reloaded"),
        }
    }
}

pub struct NatsMetrics {
    pub up: Gauge,
    pub outages: Counter,
    pub silent_nodes: Gauge,
}

impl NatsMetrics {
    pub fn register() -> Self {
        Self {
            up: METRICS.register("nats_up", "1 while messages pass through NATS"),
            outages: METRICS.register("nats_outages", "Times that they stopped doing so"),
            silent_nodes: METRICS.register(
                "silent_nodes",
                "Nodes with clients at this one's tables that do not answer",
            ),
        }
    }
}
