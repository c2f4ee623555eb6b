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
use super::packet::{Header, Packet, Probe, Side};
use super::reach::Reach;
use super::returns::Returns;
use super::stamp::Stamp;
use crate::client::{Client, ClientId, Responder};
use crate::protocol::{Code, ErrorReason, Frame, Push, Reply, TableId};
use crate::store::NodeId;
use crate::table::{Command, TableRequest, Tables};

const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(500);
/// A clock that has run out waits for the next probe.
const PROBE_INTERVAL: Duration = Duration::from_millis(250);
const RETURN_INTERVAL: Duration = Duration::from_millis(200);

pub struct Router {
    tables: Arc<Tables>,
    /// `None` on a single server, and once the node stops.
    nats: Option<Nats>,
    outbound: HashMap<NodeId, OutboundClients>,
    inbound: HashMap<NodeId, InboundClients>,
    reach: Arc<Reach>,
    returns: Returns,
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
    /// A table has taken this client back.
    Returned(Client),
    /// The client's last return has failed, or its first state has been written.
    ReturnNext(ClientId),
    /// Closes every channel.
    Close,
}

impl Router {
    pub fn new(tables: Arc<Tables>, nats: Option<Nats>, reach: Arc<Reach>) -> Self {
        Self {
            tables,
            nats,
            outbound: HashMap::new(),
            inbound: HashMap::new(),
            reach,
            returns: Returns::default(),
        }
    }

    fn forward(&mut self, owner: NodeId, table: TableId, command: Command) {
        let Some((responder, request)) = to_remote_request(command) else {
            return self.tables.forget_remote(table);
        };
        // Another node's client is not forwarded a second time. Its own node finds the owner.
        let is_own_client = !self.redirect(responder.client()) && !responder.client().is_gone();
        let nats = (self.nats.as_ref()).filter(|nats| is_own_client && nats.is_up());
        let outbound = nats.map(|nats| {
            let channel = || Channel::open(nats.clone(), owner);
            let open = || OutboundClients::new(self.tables.clone(), channel());
            self.outbound.entry(owner).or_insert_with(open)
        });
        // The owner may be dead. A return does not wait to find that out, but asks again who it is.
        let is_return = matches!(request, RemoteRequest::Table(TableRequest::Return));
        match outbound.filter(|outbound| !(is_return && outbound.channel.is_opening())) {
            Some(outbound) => outbound.request(table, responder, request),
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
            Side::Inbound => self.receive_from_tables(packet, ctx),
            Side::Outbound => self.receive_from_clients(packet, ctx),
        }
    }

    fn receive_from_tables(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        let Header { from, channel, .. } = packet.header;
        if let Some(clients) = self.outbound.get_mut(&from)
            && clients.channel.id == channel
        {
            let was_opening = clients.channel.is_opening();
            match clients.channel.receive(packet) {
                Ok(Some(_)) if was_opening => self.retry_returns(ctx),
                Ok(Some(message)) => clients.handle(message),
                Ok(None) => {}
                Err(ChannelClosed) => drop(self.outbound.remove(&from)),
            }
        }
    }

    fn receive_from_clients(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        let Header { from, channel, .. } = packet.header;
        if let Some(nats) = self.nats.as_ref().filter(|_| packet.header.number == 0) {
            // A first packet may be repeated. That of a new channel replaces the node's old one.
            if (self.inbound.get(&from)).is_some_and(|clients| clients.channel.id == channel) {
                return;
            }
            let channel = Channel::accept(nats.clone(), &packet.header);
            let (tables, reach) = (self.tables.clone(), self.reach.clone());
            let router = ctx.address().recipient();
            let clients = InboundClients::new(tables, reach, from, channel, router);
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
            .retain(|_, outbound| outbound.is_needed() && outbound.channel.heartbeat().is_ok());
        self.inbound
            .retain(|_, inbound| inbound.channel.heartbeat().is_ok());
    }

    fn send_probes(&self) {
        let Some(nats) = &self.nats else { return };
        for to in self.reach.peers().into_iter().chain([nats.node]) {
            let probe = Probe {
                from: nats.node,
                asked_at: Stamp::now(),
                is_answer: to == nats.node,
            };
            nats.send(to, probe.encode());
        }
    }

    fn receive_probe(&self, probe: Probe) {
        let Some(nats) = &self.nats else { return };
        if !probe.is_answer {
            let answer = Probe {
                from: nats.node,
                is_answer: true,
                ..probe
            };
            nats.send(probe.from, answer.encode());
        } else if probe.from == nats.node {
            self.reach.nats.lock().confirm(probe.asked_at.instant());
        } else {
            let end_outage = |table| self.tables.send(table, Command::EndOutage);
            (self.reach).on_answer(probe.from, probe.asked_at.instant(), end_outage);
        }
    }

    fn retry_returns(&mut self, ctx: &mut Context<Self>) {
        self.returns.begin_rounds();
        for (table, client) in self.returns.take_ready() {
            self.send_return(table, client, ctx);
        }
    }

    /// A table that takes a client back sends it a first state, which has all that it missed.
    fn send_return(&self, table: TableId, client: Client, ctx: &mut Context<Self>) {
        let (router, detached) = (ctx.address(), client.clone());
        let responder = Responder::on_behalf_of(client, move |reply| {
            let id = detached.id();
            match reply {
                Reply::Error(failure) if failure.code == Code::Unavailable => {
                    router.do_send(RouterCommand::Reattach(table, detached))
                }
                Reply::Error(failure) => give_up(table, &detached, failure.code),
                _ => return router.do_send(RouterCommand::Returned(detached)),
            }
            router.do_send(RouterCommand::ReturnNext(id));
        });
        self.tables
            .send(table, Command::Request(responder, TableRequest::Return));
    }
}

fn give_up(table: TableId, client: &Client, refusal: Code) {
    let place = client.membership(table);
    client.unfollow(table);
    if let Some(place) = place.filter(|place| refusal == Code::NoSuchTable && !place.finished) {
        let seats = place.seen.map(|seen| seen.seats).unwrap_or_default();
        // Programs that do not know `table_gone` stop waiting on `removed`.
        let removals = seats.iter().map(|seat| Push::Removed { table, seat });
        for push in removals.chain([Push::TableGone { table }]) {
            client.push(Frame::of_push(&push));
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
        | Command::EndOutage
        | Command::Load
        | Command::UnloadIfDeserted
        | Command::Evict => None,
    }
}

impl Actor for Router {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.run_interval(HEARTBEAT_INTERVAL, |router, _| router.heartbeat());
        ctx.run_interval(PROBE_INTERVAL, |router, _| router.send_probes());
        ctx.run_interval(RETURN_INTERVAL, Self::retry_returns);
    }
}

impl Handler<RouterCommand> for Router {
    type Result = ();

    fn handle(&mut self, command: RouterCommand, ctx: &mut Context<Self>) {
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
                    self.returns.add(table, client);
                }
            }
            RouterCommand::Returned(client) => {
                let (router, next) = (ctx.address(), RouterCommand::ReturnNext(client.id()));
                client.when_caught_up(move || router.do_send(next));
            }
            RouterCommand::ReturnNext(client) => {
                if let Some((table, client)) = self.returns.on_done(client) {
                    self.send_return(table, client, ctx);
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
        if let Some(packet) = Packet::decode(&message.payload) {
            self.receive(packet, ctx);
        } else if let Some(probe) = Probe::decode(&message.payload) {
            self.receive_probe(probe);
        } else {
            log::warn!("a message on this node's NATS subject is not from a Parlor node");
        }
    }

    fn finished(&mut self, _: &mut Context<Self>) {
        log::error!("the subscription to NATS has ended");
    }
}
