//! Whether players on other nodes can get to this node's tables. Only answered probes show that,
//! because NATS or a node can go silent without an error.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use parking_lot::Mutex;

use crate::protocol::TableId;
use crate::store::{Liveness, NodeId};

#[derive(Default)]
pub struct Reach {
    /// By the probes that this node sends to itself.
    pub nats: Mutex<Liveness>,
    peers: Mutex<HashMap<NodeId, Peer>>,
}

/// A node with clients at this one's tables.
#[derive(Default)]
struct Peer {
    liveness: Liveness,
    /// How many of them each table has.
    clients: HashMap<TableId, usize>,
    /// The tables whose seated players were lost with the channel, and may still be on that node.
    cut_off: HashSet<TableId>,
}

impl Reach {
    pub fn add_client(&self, node: NodeId, table: TableId) {
        let mut peers = self.peers.lock();
        let peer = peers.entry(node).or_default();
        *peer.clients.entry(table).or_default() += 1;
    }

    pub fn remove_client(&self, node: NodeId, table: TableId) {
        if let Some(peer) = self.peers.lock().get_mut(&node)
            && let Some(count) = peer.clients.remove(&table).filter(|count| *count > 1)
        {
            peer.clients.insert(table, count - 1);
        }
    }

    pub fn cut_off(&self, node: NodeId, table: TableId) {
        let mut peers = self.peers.lock();
        peers.entry(node).or_default().cut_off.insert(table);
    }

    /// The nodes to probe.
    pub fn peers(&self) -> Vec<NodeId> {
        let mut peers = self.peers.lock();
        peers.retain(|_, peer| !peer.clients.is_empty() || !peer.cut_off.is_empty());
        peers.keys().copied().collect()
    }

    pub fn silent_peers(&self) -> Vec<NodeId> {
        let peers = self.peers.lock();
        let silent = peers.iter().filter(|(_, peer)| peer.liveness.is_silent());
        silent.map(|(node, _)| *node).collect()
    }

    /// Calls `end_outage` for each table whose players can come back now.
    pub fn on_answer(&self, node: NodeId, asked_at: Instant, end_outage: impl Fn(TableId)) {
        if let Some(peer) = self.peers.lock().get_mut(&node) {
            peer.liveness.confirm(asked_at);
            if !peer.liveness.is_silent() {
                peer.cut_off.drain().for_each(end_outage);
            }
        }
    }

    /// The node is taken for dead, so its players must connect to another, and their time runs.
    pub fn on_lease_ended(&self, node: NodeId, end_outage: impl Fn(TableId)) {
        if let Some(peer) = self.peers.lock().get_mut(&node) {
            peer.cut_off.drain().for_each(end_outage);
        }
    }

    /// That of each node through which somebody is at the table, or is cut off from it.
    pub fn of_nodes_at(&self, table: TableId) -> Vec<Liveness> {
        let peers = self.peers.lock();
        let is_there =
            |peer: &&Peer| peer.clients.contains_key(&table) || peer.cut_off.contains(&table);
        let there = peers.values().filter(is_there);
        there.map(|peer| peer.liveness).collect()
    }
}
