//! This node's clients at the tables of one other node.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::channel::Channel;
use super::message::{NodeMessage, RemoteClient, RemoteClientId, RemoteRequest};
use super::recent_frames::RecentFrames;
use crate::client::{Client, ClientId, Delivery, Membership, Responder};
use crate::games::MAX_SEATS;
use crate::protocol::{Answer, ErrorReason, Frame, TableId};
use crate::table::{Command, Tables};

pub struct OutboundClients {
    pub channel: Channel,
    tables: Arc<Tables>,
    clients: HashMap<RemoteClientId, OutboundClient>,
    by_table: HashMap<TableId, HashMap<ClientId, RemoteClientId>>,
    /// For the tables where more of them are than can have seats.
    recent_frames: HashMap<TableId, RecentFrames>,
    last_id: u64,
}

struct OutboundClient {
    table: TableId,
    client: Client,
    /// A table answers in order.
    unanswered: VecDeque<Responder>,
    /// Until then the other node has only a copy of the client's membership. That goes out of
    /// date if the client finds its table elsewhere, so it is neither taken over nor left there.
    has_reached_table: bool,
}

impl OutboundClients {
    pub fn new(tables: Arc<Tables>, channel: Channel) -> Self {
        Self {
            channel,
            tables,
            clients: HashMap::new(),
            by_table: HashMap::new(),
            recent_frames: HashMap::new(),
            last_id: 0,
        }
    }

    /// Whether closing the channel would lose something.
    pub fn is_needed(&self) -> bool {
        if self.channel.has_gap() {
            let mut clients = self.clients.values();
            return clients.any(|client| !client.unanswered.is_empty());
        }
        !self.clients.is_empty() || self.channel.is_opening()
    }

    pub fn request(&mut self, table: TableId, responder: Responder, request: RemoteRequest) {
        let client = responder.client().clone();
        let remote = RemoteClient {
            table,
            player: client.player(),
            name: client.name(),
            address: client.address(),
            is_program: client.is_program(),
            membership: client.membership(table),
        };
        let id = *self
            .by_table
            .entry(table)
            .or_default()
            .entry(client.id())
            .or_insert_with(|| {
                self.last_id += 1;
                RemoteClientId(self.last_id)
            });
        let outbound = self.clients.entry(id).or_insert(OutboundClient {
            table,
            client,
            unanswered: VecDeque::new(),
            has_reached_table: false,
        });
        outbound.unanswered.push_back(responder);
        self.channel
            .send(&NodeMessage::Request(id, Box::new(remote), request));
    }

    pub fn leave(&mut self, table: TableId, client: &Client) {
        if let Some(id) = self
            .by_table
            .get(&table)
            .and_then(|ids| ids.get(&client.id()))
            .copied()
        {
            self.remove(id);
            self.channel.send(&NodeMessage::Leave(id));
        }
    }

    pub fn handle(&mut self, message: NodeMessage) {
        match message {
            NodeMessage::Deliver {
                id,
                answer,
                membership,
                frames,
            } => self.deliver(id, answer, membership, frames),
            NodeMessage::Moved(id) => self.detach(id),
            NodeMessage::Heartbeat
            | NodeMessage::Close
            | NodeMessage::Request(..)
            | NodeMessage::Leave(_) => {}
        }
    }

    fn deliver(
        &mut self,
        id: RemoteClientId,
        answer: Option<Answer>,
        membership: Option<Membership>,
        mut frames: Vec<Frame>,
    ) {
        let Some(outbound) = self.clients.get_mut(&id) else {
            return self.channel.send(&NodeMessage::Leave(id));
        };
        let (table, client) = (outbound.table, outbound.client.clone());
        if (self.by_table.get(&table)).is_some_and(|ids| ids.len() > MAX_SEATS) {
            let recent = self.recent_frames.entry(table).or_default();
            recent.share(&mut frames);
        }
        outbound.has_reached_table |= !frames.is_empty() || !matches!(answer, Some(Err(_)));
        let follows = outbound.has_reached_table && client.set_membership(table, membership);
        match answer.and_then(|answer| Some((answer, outbound.unanswered.pop_front()?))) {
            Some((answer, responder)) => responder.reply_with(answer.into(), frames),
            None => client.deliver(Delivery {
                reply: None,
                frames,
            }),
        }
        if !follows && outbound.unanswered.is_empty() {
            self.leave(table, &client);
        } else if membership.is_some_and(|membership| membership.finished)
            && let Some(older) = client.record_finished(table)
        {
            client.unfollow(older);
            self.tables.send(older, Command::Disconnect(client));
        }
    }

    /// Removes a client that wants to stay at its table, and starts the search for the table.
    fn detach(&mut self, id: RemoteClientId) {
        let Some(OutboundClient {
            table,
            client,
            unanswered,
            ..
        }) = self.remove(id)
        else {
            return;
        };
        self.tables.forget_remote(table);
        for responder in unanswered {
            responder.refuse(ErrorReason::TableUnreachable);
        }
        self.tables.reattach(table, client);
    }

    fn remove(&mut self, id: RemoteClientId) -> Option<OutboundClient> {
        let outbound = self.clients.remove(&id)?;
        let ids = self.by_table.get_mut(&outbound.table)?;
        ids.remove(&outbound.client.id());
        if ids.is_empty() {
            self.by_table.remove(&outbound.table);
            self.recent_frames.remove(&outbound.table);
            self.tables.forget_remote(outbound.table);
        }
        Some(outbound)
    }
}

impl Drop for OutboundClients {
    fn drop(&mut self) {
        for id in self.clients.keys().copied().collect::<Vec<_>>() {
            self.detach(id);
        }
    }
}
