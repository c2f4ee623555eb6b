//! Logs why NATS cannot be reached: each cause once in an outage, however often it is tried.

use std::collections::HashSet;

use async_nats::{ClientError, ConnectErrorKind, Server};
use parking_lot::Mutex;

/// The causes that were logged, or `None` until this outage's first try.
#[derive(Default)]
pub struct FailureLog(Mutex<Option<HashSet<String>>>);

impl FailureLog {
    pub fn on_connected(&self) {
        *self.0.lock() = None;
    }

    /// async-nats's events give only the kind of an error, and its list of servers has the cause.
    pub fn before_a_try(&self, servers: &[Server]) {
        if self.0.lock().is_none() {
            // The list's errors are still those of an earlier outage.
            *self.0.lock() = Some(HashSet::new());
            return;
        }
        for server in servers {
            if let Some(error) = &server.last_error {
                let (host, port) = (server.addr.host(), server.addr.port());
                self.log(format!("{host} port {port}: {error}"));
            }
        }
    }

    /// A name that is not found is the one failure that the list leaves out.
    pub fn on_error(&self, error: &ClientError) {
        if *error == ClientError::Other(ConnectErrorKind::Dns.to_string()) {
            self.log("a host's name is not found".to_owned());
        }
    }

    fn log(&self, cause: String) {
        if (self.0.lock().get_or_insert_default()).insert(cause.clone()) {
            log::warn!("cannot connect to NATS, and will keep trying: {cause}");
        }
    }
}
