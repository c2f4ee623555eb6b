//! A cluster whose PostgreSQL has a streaming standby, behind one address.

use super::proxy::Proxy;
use super::{Cluster, LONG_GRACE, Services, copying};
use crate::support::*;

pub struct Replicated {
    pub cluster: Cluster,
    proxy: Proxy,
    /// The primary and the standby, each with its name in `scripts/services` and its port.
    roles: std::cell::Cell<[(&'static str, u16); 2]>,
}

impl Replicated {
    pub fn start() -> Self {
        let services = Services::start(&["postgres", "standby", "nats"]);
        let proxy = Proxy::to(services.ports[0]);
        let (database, nats) = (url(proxy.port), services.nats());
        let flags = [
            "--db",
            &database,
            "--nats",
            &nats,
            "--admin-token",
            "secret",
        ];
        let flags = [&flags[..], &LONG_GRACE].concat();
        let roles = [
            ("postgres", services.ports[0]),
            ("standby", services.standby_port),
        ];
        let nodes = vec![Server::with(&flags), Server::with(&flags)];
        Self {
            cluster: Cluster { nodes, services },
            proxy,
            roles: roles.into(),
        }
    }

    /// The lines that the primary answers.
    pub fn query(&self, sql: &str) -> Vec<String> {
        query(self.roles.get()[0].1, sql)
    }

    pub fn query_standby(&self, sql: &str) -> Vec<String> {
        query(self.roles.get()[1].1, sql)
    }

    /// Each later standby is a copy, and so has the setting too.
    pub fn make_synchronous(&self) {
        self.query("ALTER SYSTEM SET synchronous_standby_names = '*'");
        self.query("SELECT pg_reload_conf()");
        eventually("the standby is synchronous", || {
            self.query("SELECT sync_state FROM pg_stat_replication") == ["sync"]
        });
        self.run_on_standby("follow");
        self.wait_for_the_standby();
        for node in &self.cluster.nodes {
            eventually("it is healthy", || {
                node.http("GET", "/healthz", &[]).0 == 200
            });
        }
    }

    pub fn wait_for_the_standby(&self) {
        let written = self.query("SELECT pg_current_wal_flush_lsn()").remove(0);
        let has_it = format!("SELECT flush_lsn >= '{written}' FROM pg_stat_replication");
        eventually("the standby has caught up", || self.query(&has_it) == ["t"]);
    }

    /// The standby has all commits so far, and gets no more.
    pub fn begin_lag(&self) {
        self.wait_for_the_standby();
        self.run_on_standby("stop");
    }

    pub fn run_on_primary(&self, verb: &str) {
        self.cluster.services.run(verb, &[self.roles.get()[0].0]);
    }

    pub fn run_on_standby(&self, verb: &str) {
        self.cluster.services.run(verb, &[self.roles.get()[1].0]);
    }

    /// Kills the primary and promotes the standby, to which no node is sent yet.
    pub fn promote(&self, has_lagged: bool) {
        self.run_on_primary("stop");
        if has_lagged {
            self.run_on_standby("start");
        }
        self.swap_roles();
    }

    /// Promotes the standby, and leaves the old primary as it is.
    pub fn swap_roles(&self) {
        let [primary, standby] = self.roles.get();
        self.run_on_standby("promote");
        self.roles.set([standby, primary]);
    }

    /// Makes the failover look as quick as can be, however slow this machine is.
    pub fn keep_leases(&self) {
        self.query(
            "SET synchronous_commit = local;
             UPDATE nodes SET lease_until = now() + interval '1 hour'",
        );
    }

    pub fn send_nodes_to_the_primary(&self) {
        self.proxy.point_at(self.roles.get()[0].1);
    }
}

fn url(port: u16) -> String {
    format!("postgres://parlor@127.0.0.1:{port}/postgres")
}

fn query(port: u16, sql: &str) -> Vec<String> {
    let mut psql = copying::psql(&url(port));
    let output = psql.args(["-At", "--command", sql]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(str::to_owned).collect()
}

/// Returns the number of steps.
#[track_caller]
pub fn assert_replays(node: &Server, table: &str) -> u64 {
    let record = node.get_json(&format!("/api/games/{table}"));
    let steps = record["steps"].as_array().unwrap().len();
    let replay = node.get_json(&format!("/api/games/{table}/replay?from={steps}"));
    assert_eq!(replay["positions"][0]["seq"], steps);
    steps as u64
}
