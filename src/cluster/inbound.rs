//! The clients of one other node at this node's tables. To a table each is an ordinary `Client`.

use std::collections::HashMap;
use std::sync::Arc;

use actix::{Message, Recipient};

use super::channel::Channel;
use super::message::{NodeMessage, RemoteClient, RemoteClientId, RemoteRequest};
use super::reach::Reach;
use crate::client::{Client, ClientId, Delivery, Responder};
use crate::protocol::{Reply, TableId};
use crate::store::NodeId;
use crate::table::{Command, Tables};

pub struct InboundClients {
    pub channel: Channel,
    tables: Arc<Tables>,
    reach: Arc<Reach>,
    peer: NodeId,
    router: Recipient<InboundDelivery>,
    clients: HashMap<ClientId, InboundClient>,
    by_remote_id: HashMap<RemoteClientId, ClientId>,
    newest_remote_id: RemoteClientId,
}

struct InboundClient {
    remote_id: RemoteClientId,
    table: TableId,
    client: Client,
}

/// What a table delivered to an inbound client.
#[derive(Message)]
#[rtype(result = "()")]
pub struct InboundDelivery {
    pub peer: NodeId,
    pub client: ClientId,
    pub delivery: Delivery,
}

impl InboundClients {
    pub fn new(
        tables: Arc<Tables>,
        reach: Arc<Reach>,
        peer: NodeId,
        channel: Channel,
        router: Recipient<InboundDelivery>,
    ) -> Self {
        Self {
            channel,
            tables,
            reach,
            peer,
            router,
            clients: HashMap::new(),
            by_remote_id: HashMap::new(),
            newest_remote_id: RemoteClientId(0),
        }
    }

    pub fn handle(&mut self, message: NodeMessage) {
        match message {
            NodeMessage::Request(remote_id, remote, request) => {
                self.send_to_table(remote_id, *remote, request)
            }
            NodeMessage::Leave(remote_id) => {
                if let Some(client) = self.by_remote_id.get(&remote_id) {
                    self.remove(*client);
                }
            }
            NodeMessage::Heartbeat
            | NodeMessage::Close
            | NodeMessage::Deliver { .. }
            | NodeMessage::Moved(_) => {}
        }
    }

    fn send_to_table(
        &mut self,
        remote_id: RemoteClientId,
        remote: RemoteClient,
        request: RemoteRequest,
    ) {
        let id = match self.by_remote_id.get(&remote_id) {
            Some(id) => *id,
            // It crossed with `Moved`, on which the client's node answers it with `unavailable`.
            None if remote_id.0 <= self.newest_remote_id.0 => return,
            None => self.add(remote_id, &remote),
        };
        let Some(inbound) = self.clients.get(&id) else {
            return;
        };
        inbound.client.rename(remote.name);
        inbound.client.set_program(remote.is_program);
        let responder = Responder::new(inbound.client.clone());
        let command = match request {
            RemoteRequest::Table(request) => Command::Request(responder, request),
            RemoteRequest::Close => Command::Close(responder),
        };
        self.tables.send(inbound.table, command);
    }

    fn add(&mut self, remote_id: RemoteClientId, remote: &RemoteClient) -> ClientId {
        let (peer, router) = (self.peer, self.router.clone());
        let client = Client::with_sender(
            remote.player,
            remote.name.clone(),
            remote.address,
            move |client, delivery| {
                router.do_send(InboundDelivery {
                    peer,
                    client,
                    delivery,
                });
            },
        );
        client.set_membership(remote.table, remote.membership);
        let id = client.id();
        self.newest_remote_id = remote_id;
        self.reach.add_client(peer, remote.table);
        self.by_remote_id.insert(remote_id, id);
        self.clients.insert(
            id,
            InboundClient {
                remote_id,
                table: remote.table,
                client,
            },
        );
        id
    }

    pub fn deliver(&mut self, client: ClientId, Delivery { reply, frames }: Delivery) {
        let Some(inbound) = self.clients.get(&client) else {
            return;
        };
        let answer = match reply {
            Some(Reply::Ok(done)) => Some(Ok(done)),
            Some(Reply::Error(failure)) => Some(Err(failure)),
            _ => None,
        };
        let membership = inbound.client.membership(inbound.table);
        self.channel.send(&NodeMessage::Deliver {
            id: inbound.remote_id,
            answer,
            membership,
            frames,
        });
    }

    /// Tells the client's node to look for the table elsewhere. Returns whether it is one of these.
    pub fn redirect(&mut self, client: &Client) -> bool {
        let remote_id = self.remove(client.id());
        remote_id
            .inspect(|remote_id| self.channel.send(&NodeMessage::Moved(*remote_id)))
            .is_some()
    }

    fn remove(&mut self, client: ClientId) -> Option<RemoteClientId> {
        let InboundClient {
            remote_id,
            table,
            client,
        } = self.clients.remove(&client)?;
        self.reach.remove_client(self.peer, table);
        self.by_remote_id.remove(&remote_id);
        for table in client.depart() {
            self.tables.send(table, Command::Disconnect(client.clone()));
        }
        Some(remote_id)
    }
}

impl Drop for InboundClients {
    fn drop(&mut self) {
        for InboundClient { table, client, .. } in self.clients.values() {
            if client.membership(*table).is_some_and(|place| place.seated) {
                self.reach.cut_off(self.peer, *table);
            }
        }
        for client in self.clients.keys().copied().collect::<Vec<_>>() {
            self.remove(client);
        }
    }
}
