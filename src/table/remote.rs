//! What tables need from a cluster.

use std::time::Instant;

use super::Command;
use crate::client::Client;
use crate::protocol::TableId;
use crate::store::{Liveness, NodeId};

/// The way to tables on other nodes.
pub trait RemoteTables: Send + Sync {
    /// Whether this node may take tables into its memory.
    fn takes_tables(&self) -> bool;

    /// When this node was last without its lease or NATS, which is now while it is.
    fn last_outage(&self) -> Option<Instant>;

    /// The services and nodes that must work for the table's players to move.
    fn needed_to_play_at(&self, table: TableId) -> Vec<Liveness>;

    fn forward(&self, owner: NodeId, table: TableId, command: Command);

    /// For a client that leaves a table whose owner is not known just now.
    fn leave(&self, table: TableId, client: Client);

    /// Finds a table again, wherever it now is, for a client that was at it.
    fn reattach(&self, table: TableId, client: Client);
}
