//! What tables need from a cluster.

use std::time::Instant;

use super::Command;
use crate::client::Client;
use crate::protocol::TableId;
use crate::store::NodeId;

/// The way to tables on other nodes.
pub trait RemoteTables: Send + Sync {
    /// Whether this node may take tables into its memory.
    fn takes_tables(&self) -> bool;

    /// When this node was last cut off from the others, which is now while it is.
    fn last_outage(&self) -> Option<Instant>;

    fn forward(&self, owner: NodeId, table: TableId, command: Command);

    /// For a client that leaves a table whose owner is not known just now.
    fn leave(&self, table: TableId, client: Client);

    /// Finds a table again, wherever it now is, for a client that was at it.
    fn reattach(&self, table: TableId, client: Client);
}
