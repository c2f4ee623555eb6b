//! The Exchange actor, through which all of a node's traffic with other nodes goes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, AsyncContext, Context, Handler, Message, StreamHandler};

use super::channel::{Channel, Packet, Side};
use super::guests::{ForGuest, Guests};
use super::letter::Wish;
use super::post::Post;
use super::visits::Visits;
use crate::client::{Client, ClientId, Responder};
use crate::protocol::{Code, ErrorReason, Reply, TableId};
use crate::store::NodeId;
use crate::table::Tables;
use crate::table::{Command, TableRequest};

const PULSE_INTERVAL: Duration = Duration::from_millis(500);
const SEARCH_INTERVAL: Duration = Duration::from_millis(250);

pub struct Exchange {
    tables: Arc<Tables>,
    /// `None` on a server that has its database to itself.
    post: Option<Post>,
    visiting: HashMap<NodeId, Visits>,
    hosting: HashMap<NodeId, Guests>,
    /// Clients who are at a table, as far as they know, but whose table has lost them.
    strays: HashMap<(ClientId, TableId), Client>,
}

#[derive(Message)]
#[rtype(result = "()")]
pub enum Dispatch {
    Forward {
        owner: NodeId,
        table: TableId,
        command: Command,
    },
    Leave(TableId, Client),
    Stray(TableId, Client),
    /// Closes every channel.
    Close,
}

impl Exchange {
    pub fn new(tables: Arc<Tables>, post: Option<Post>) -> Self {
        Self {
            tables,
            post,
            visiting: HashMap::new(),
            hosting: HashMap::new(),
            strays: HashMap::new(),
        }
    }

    fn forward(&mut self, owner: NodeId, table: TableId, command: Command) {
        let Some((responder, wish)) = as_wish(command) else {
            return self.tables.forget_remote(table);
        };
        // A guest is not passed along from node to node: its own node finds the owner.
        let is_own_client = !self.send_away(responder.client()) && !responder.client().is_gone();
        match self
            .post
            .as_ref()
            .filter(|post| is_own_client && post.is_up())
        {
            Some(post) => {
                let open = || Visits::new(self.tables.clone(), Channel::open(post.clone(), owner));
                self.visiting
                    .entry(owner)
                    .or_insert_with(open)
                    .request(table, responder, wish);
            }
            None => {
                self.tables.forget_remote(table);
                responder.refuse(ErrorReason::TableUnreachable);
            }
        }
    }

    fn send_away(&mut self, client: &Client) -> bool {
        self.hosting
            .values_mut()
            .any(|guests| guests.send_away(client))
    }

    fn receive(&mut self, packet: Packet, ctx: &mut Context<Self>) {
        let (peer, id) = (packet.header.from, packet.header.channel);
        if packet.header.side == Side::Hosting {
            let Some(visits) = self
                .visiting
                .get_mut(&peer)
                .filter(|visits| visits.channel.id == id)
            else {
                return;
            };
            match visits.channel.receive(packet) {
                Ok(letter) => letter.into_iter().for_each(|letter| visits.read(letter)),
                Err(_) => drop(self.visiting.remove(&peer)),
            }
            return;
        }
        if let Some(post) = self.post.as_ref().filter(|_| packet.header.number == 0) {
            let channel = Channel::accept(post.clone(), &packet.header);
            self.hosting.insert(
                peer,
                Guests::new(
                    self.tables.clone(),
                    peer,
                    channel,
                    ctx.address().recipient(),
                ),
            );
        }
        let Some(guests) = self
            .hosting
            .get_mut(&peer)
            .filter(|guests| guests.channel.id == id)
        else {
            return;
        };
        match guests.channel.receive(packet) {
            Ok(letter) => letter.into_iter().for_each(|letter| guests.read(letter)),
            Err(_) => drop(self.hosting.remove(&peer)),
        }
    }

    fn pulse(&mut self) {
        self.visiting
            .retain(|_, visits| !visits.is_empty() && visits.channel.pulse().is_ok());
        self.hosting
            .retain(|_, guests| guests.channel.pulse().is_ok());
    }

    /// A table that takes a client back sends it a first state, which makes good all it missed.
    fn search_for_tables(&mut self) {
        for ((_, table), client) in self
            .strays
            .drain()
            .filter(|((_, table), client)| client.membership(*table).is_some())
        {
            let (tables, stray) = (self.tables.clone(), client.clone());
            let responder = Responder::on_behalf_of(client, move |reply| match reply {
                Reply::Error(failure) if failure.code == Code::Unavailable => {
                    tables.reattach(table, stray)
                }
                Reply::Error(_) => stray.unfollow(table),
                _ => {}
            });
            self.tables
                .send(table, Command::Request(responder, TableRequest::Return));
        }
    }
}

/// `None` for what concerns only the node that has the table in memory.
fn as_wish(command: Command) -> Option<(Responder, Wish)> {
    match command {
        Command::Request(responder, ask) => Some((responder, Wish::Ask(ask))),
        Command::Close(responder) => Some((responder, Wish::Close)),
        Command::Disconnect(_) | Command::Expire | Command::Load | Command::Evict => None,
    }
}

impl Actor for Exchange {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.run_interval(PULSE_INTERVAL, |exchange, _| exchange.pulse());
        ctx.run_interval(SEARCH_INTERVAL, |exchange, _| exchange.search_for_tables());
    }
}

impl Handler<Dispatch> for Exchange {
    type Result = ();

    fn handle(&mut self, dispatch: Dispatch, _: &mut Context<Self>) {
        match dispatch {
            Dispatch::Forward {
                owner,
                table,
                command,
            } => self.forward(owner, table, command),
            Dispatch::Leave(table, client) => self
                .visiting
                .values_mut()
                .for_each(|visits| visits.leave(table, &client)),
            Dispatch::Stray(table, client) => {
                if !self.send_away(&client) {
                    self.strays.insert((client.id(), table), client);
                }
            }
            Dispatch::Close => {
                self.post = None;
                self.visiting.clear();
                self.hosting.clear();
            }
        }
    }
}

impl Handler<ForGuest> for Exchange {
    type Result = ();

    fn handle(
        &mut self,
        ForGuest {
            home,
            client,
            delivery,
        }: ForGuest,
        _: &mut Context<Self>,
    ) {
        if let Some(guests) = self.hosting.get_mut(&home) {
            guests.deliver(client, delivery);
        }
    }
}

impl StreamHandler<async_nats::Message> for Exchange {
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
