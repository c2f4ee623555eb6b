//! The actor that handles all of a node's traffic with other nodes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, AsyncContext, Context, Handler, Message, StreamHandler};

use super::channel::{Channel, ChannelClosed};
use super::inbound::{InboundClients, InboundDelivery};
use super::message::RemoteRequest;
use super::nats::Nats;
use super::outbound::OutboundClients;
use super::packet::{Header, Packet, Side};
use crate::client::{Client, ClientId, Responder};
use crate::protocol::{Code, ErrorReason, Reply, TableId};
use crate::store::NodeId;
use crate::table::{Command, TableRequest, Tables};

const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(500);
const REATTACH_INTERVAL: Duration = Duration::from_millis(250);

pub struct Router {
    tables: Arc<Tables>,
    /// `None` on a single server, and once the node stops.
    nats: Option<Nats>,
    outbound: HashMap<NodeId, OutboundClients>,
    inbound: HashMap<NodeId, InboundClients>,
    /// Clients that are still at a table, but have lost the way to it.
    detached: HashMap<(ClientId, TableId), Client>,
}

#[derive(Message)]
#[rtype(result = "()")]
pub enum RouterCommand {
    Forward {
        owner: NodeId,
        table: TableId,
        command: Command,
    },
    Leave(TableId, Client),
    Reattach(TableId, Client),
    /// Closes every channel.
    Close,
}

impl Router {
    pub fn new(tables: Arc<Tables>, nats: Option<Nats>) -> Self {
        Self {
            tables,
            nats,
            outbound: HashMap::new(),
            inbound: HashMap::new(),
            detached: HashMap::new(),
        }
    }

    fn forward(&mut self, owner: NodeId, table: TableId, command: Command) {
        let Some((responder, request)) = to_remote_request(command) else {
            return self.tables.forget_remote(table);
        };
        // Another node's client is not forwarded a second time. Its own node finds the owner.
        let is_own_client = !self.redirect(responder.client()) && !responder.client().is_gone();
        match self
            .nats
            .as_ref()
            .filter(|nats| is_own_client && nats.is_up())
        {
            Some(nats) => {
                let open = || {
                    OutboundClients::new(self.tables.clone(), Channel::open(nats.clone(), owner))
                };
                self.outbound
                    .entry(owner)
                    .or_insert_with(open)
                    .request(table, responder, request);
            }
            None => {
                self.tables.forget_remote(table);
                responder.refuse(ErrorReason::TableUnreachable);
            }
        }
    }

    fn redirect(&mut self, client: &Client) -> bool {
        self.inbound
            .values_mut()
            .any(|clients| clients.redirect(client))
    }

    fn receive(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        match packet.header.side {
            Side::Inbound => self.receive_from_tables(packet),
            Side::Outbound => self.receive_from_clients(packet, ctx),
        }
    }

    fn receive_from_tables(&mut self, packet: Packet) {
        let Header { from, channel, .. } = packet.header;
        if let Some(clients) = self.outbound.get_mut(&from)
            && clients.channel.id == channel
        {
            match clients.channel.receive(packet) {
                Ok(Some(message)) => clients.handle(message),
                Ok(None) => {}
                Err(ChannelClosed) => drop(self.outbound.remove(&from)),
            }
        }
    }

    fn receive_from_clients(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        let Header { from, channel, .. } = packet.header;
        // The first packet of a channel replaces the one that the node had before.
        if let Some(nats) = self.nats.as_ref().filter(|_| packet.header.number == 0) {
            let channel = Channel::accept(nats.clone(), &packet.header);
            let router = ctx.address().recipient();
            let clients = InboundClients::new(self.tables.clone(), from, channel, router);
            self.inbound.insert(from, clients);
        }
        if let Some(clients) = self.inbound.get_mut(&from)
            && clients.channel.id == channel
        {
            match clients.channel.receive(packet) {
                Ok(Some(message)) => clients.handle(message),
                Ok(None) => {}
                Err(ChannelClosed) => drop(self.inbound.remove(&from)),
            }
        }
    }

    fn heartbeat(&mut self) {
        self.outbound
            .retain(|_, outbound| !outbound.is_empty() && outbound.channel.heartbeat().is_ok());
        self.inbound
            .retain(|_, inbound| inbound.channel.heartbeat().is_ok());
    }

    /// A table that takes a client back sends it a first state, which has all that it missed.
    fn reattach_clients(&mut self) {
        for ((_, table), client) in self
            .detached
            .drain()
            .filter(|((_, table), client)| client.membership(*table).is_some())
        {
            let (tables, detached) = (self.tables.clone(), client.clone());
            let responder = Responder::on_behalf_of(client, move |reply| match reply {
                Reply::Error(failure) if failure.code == Code::Unavailable => {
                    tables.reattach(table, detached)
                }
                Reply::Error(_) => detached.unfollow(table),
                _ => {}
            });
            self.tables
                .send(table, Command::Request(responder, TableRequest::Return));
        }
    }
}

/// `None` for what concerns only the node that has the table in memory.
fn to_remote_request(command: Command) -> Option<(Responder, RemoteRequest)> {
    match command {
        Command::Request(responder, request) => Some((responder, RemoteRequest::Table(request))),
        Command::Close(responder) => Some((responder, RemoteRequest::Close)),
        Command::Disconnect(_)
        | Command::Expire
        | Command::CheckClock
        | Command::Load
        | Command::Evict => None,
    }
}

impl Actor for Router {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.run_interval(HEARTBEAT_INTERVAL, |router, _| router.heartbeat());
        ctx.run_interval(REATTACH_INTERVAL, |router, _| router.reattach_clients());
    }
}

impl Handler<RouterCommand> for Router {
    type Result = ();

    fn handle(&mut self, command: RouterCommand, _: &mut Context<Self>) {
        match command {
            RouterCommand::Forward {
                owner,
                table,
                command,
            } => self.forward(owner, table, command),
            RouterCommand::Leave(table, client) => self
                .outbound
                .values_mut()
                .for_each(|outbound| outbound.leave(table, &client)),
            RouterCommand::Reattach(table, client) => {
                if !self.redirect(&client) {
                    self.detached.insert((client.id(), table), client);
                }
            }
            RouterCommand::Close => {
                self.nats = None;
                self.outbound.clear();
                self.inbound.clear();
            }
        }
    }
}

impl Handler<InboundDelivery> for Router {
    type Result = ();

    fn handle(&mut self, message: InboundDelivery, _: &mut Context<Self>) {
        if let Some(inbound) = self.inbound.get_mut(&message.peer) {
            inbound.deliver(message.client, message.delivery);
        }
    }
}

impl StreamHandler<async_nats::Message> for Router {
    fn handle(&mut self, message: async_nats::Message, ctx: &mut Context<Self>) {
        match Packet::decode(&message.payload) {
            Some(packet) => self.receive(packet, ctx),
            None => log::warn!("a message on this node's NATS subject is not from a Parlor node"),
        }
    }

    fn finished(&mut self, _: &mut Context<Self>) {
        log::error!("the subscription to NATS has ended");
    }
}
