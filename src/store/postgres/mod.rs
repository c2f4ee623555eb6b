//! The store on PostgreSQL, which several nodes can share.

mod connect;
mod connection;
mod leases;
mod listing;
mod locks;
mod migrations;
mod open;
mod requirements;
mod shared_store;
mod tickets;
mod values;
mod writer;

use serde::{Deserialize, Serialize};

pub use connect::is_connection_string;
pub use leases::Lease;
pub use open::{connect_and_migrate, open};
pub use shared_store::SharedStore;
pub use tickets::{ClosedTicket, NodeTickets, Queue, QueuedTicket, Ticket, TicketChanges};

/// A server picks a new one each time it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(i64);

impl std::fmt::Display for NodeId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deployment {
    /// Without NATS a server cannot reach another's tables, so it must be the only one.
    SingleServer,
    Cluster,
}
