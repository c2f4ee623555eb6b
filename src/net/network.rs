//! Opens and closes the server's ports.

use std::sync::Arc;
use std::time::Duration;

use actix::ArbiterHandle;
use tokio::task::JoinHandle;

use super::gate::Gate;
use super::listeners::{self, BindError, Door};
use super::{Services, accept};
use crate::config::Config;

const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Ports that are bound, and accept nobody yet.
pub struct Ports(Vec<(Door, std::net::TcpListener)>);

impl Ports {
    /// A port of 0 in `config` becomes the port that was picked.
    pub fn bind(config: &mut Config) -> Result<Self, BindError> {
        let addresses = listeners::resolve(&config.host)?;
        let mut doors = vec![
            (Door::Http, &mut config.http_port),
            (Door::Tcp, &mut config.tcp_port),
        ];
        doors.extend((!config.no_classic).then_some((Door::Classic, &mut config.classic_port)));
        let mut bound = Vec::new();
        for (door, port) in doors {
            let listeners = listeners::bind(door, &addresses, port)?;
            bound.extend(listeners.into_iter().map(|listener| (door, listener)));
        }
        Ok(Self(bound))
    }
}

pub struct Network {
    gate: Arc<Gate>,
    acceptors: Vec<JoinHandle<()>>,
}

impl Network {
    /// Accepts connections on this thread, and runs them on `arbiters`.
    pub fn start(
        ports: Ports,
        services: Arc<Services>,
        arbiters: &[ArbiterHandle],
    ) -> std::io::Result<Self> {
        let gate = Gate::new(services);
        let workers = accept::start_workers(&gate, arbiters);
        let mut acceptors = Vec::new();
        for (door, listener) in ports.0 {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let accept = accept::accept(gate.clone(), door, listener, workers.clone());
            acceptors.push(actix::spawn(accept));
        }
        Ok(Self { gate, acceptors })
    }

    /// Stops accepting, tells every client, and waits until all have gone.
    pub async fn close(self) {
        self.acceptors.iter().for_each(JoinHandle::abort);
        self.gate.send_everyone_home();
        while !self.gate.is_empty() {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}
