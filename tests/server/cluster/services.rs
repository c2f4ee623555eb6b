//! A PostgreSQL and a NATS of one test's own. The store's unit tests use this file too.

use std::net::TcpListener;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub struct Services {
    pub folder: TempDir,
    /// PostgreSQL's, NATS's, and that of NATS's monitor.
    pub ports: [u16; 3],
    /// That of the second PostgreSQL, which runs only if a test starts `standby`.
    pub standby_port: u16,
}

/// Below the ports that the system hands out, so that it stays free while its service is down.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(20_000..32_000));
    ports
        .find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok())
        .unwrap()
}

impl Services {
    pub fn start(services: &[&str]) -> Self {
        let started = Self {
            folder: TempDir::new().unwrap(),
            ports: [(); 3].map(|()| free_port()),
            standby_port: free_port(),
        };
        started.run("start", services);
        started
    }

    pub fn run(&self, verb: &str, services: &[&str]) {
        let ports = ["POSTGRES_PORT", "NATS_PORT", "NATS_MONITOR_PORT"]
            .into_iter()
            .zip(self.ports.map(|port| port.to_string()));
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/services"));
        script
            .arg(verb)
            .arg(self.folder.path())
            .args(services)
            .envs(ports)
            .env("STANDBY_PORT", self.standby_port.to_string())
            .stdout(Stdio::null());
        assert!(
            script.status().unwrap().success() || std::thread::panicking(),
            "cannot {verb} {services:?}"
        );
    }

    pub fn database(&self) -> String {
        format!("postgres://parlor@127.0.0.1:{}/postgres", self.ports[0])
    }

    #[allow(dead_code, reason = "the store's tests need no NATS")]
    pub fn nats(&self) -> String {
        format!("nats://127.0.0.1:{}", self.ports[1])
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        self.run("stop", &[]);
    }
}
