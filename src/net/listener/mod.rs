//! Opens and closes the server's ports.

mod accept;
mod ports;
mod proxy_protocol;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use actix::ArbiterHandle;
use tokio::task::JoinHandle;

pub use ports::{BindError, Ports};

use super::Services;
use super::connection::ConnectionRegistry;
use accept::Acceptor;

const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct Network {
    connections: Arc<ConnectionRegistry>,
    acceptors: Vec<JoinHandle<()>>,
}

impl Network {
    /// Accepts connections on this thread, and runs them on `arbiters`.
    pub fn start(
        ports: Ports,
        services: Arc<Services>,
        arbiters: &[ArbiterHandle],
    ) -> std::io::Result<Self> {
        let connections = ConnectionRegistry::new(&services.config.limits);
        let acceptor = Acceptor {
            workers: worker::start_all(&services, &connections, arbiters),
            connections: connections.clone(),
            services,
        };
        let mut acceptors = Vec::new();
        for (kind, listener) in ports.0 {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            acceptors.push(actix::spawn(acceptor.clone().run(kind, listener)));
        }
        Ok(Self {
            connections,
            acceptors,
        })
    }

    /// Stops accepting, tells every client, and waits until all have gone.
    pub async fn close(self) {
        self.acceptors.iter().for_each(JoinHandle::abort);
        self.connections.shut_down_all();
        while !self.connections.is_empty() {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}
