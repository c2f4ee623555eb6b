//! How tables and the lobby reach a client, be it a browser, a terminal or a bot.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use actix::{Message, Recipient};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::protocol::{Code, Failure, Frame, Name, PlayerId, Reply, TableId};
use crate::quota::Address;

const MAX_TABLES_PER_CLIENT: usize = 1_000;
/// A bot that plays game after game rarely says `leave`, and would keep them all in memory.
const FINISHED_TABLES_KEPT: usize = 4;

/// A reply and the pushes that follow it, so that they share one write.
#[derive(Default, Message)]
#[rtype(result = "()")]
pub struct Delivery {
    pub reply: Option<Reply>,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(u64);

/// One player on one connection.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    id: ClientId,
    player: PlayerId,
    address: Option<Address>,
    outlet: Box<dyn Fn(ClientId, Delivery) + Send + Sync>,
    name: Mutex<Name>,
    /// Tables add themselves under this lock, so none is missed when the client goes.
    following: Mutex<Following>,
}

#[derive(Default)]
struct Following {
    gone: bool,
    /// For each table, whether this connection was the last to take its player's seats.
    tables: HashMap<TableId, bool>,
    finished: VecDeque<TableId>,
}

/// A client's place at a table. It outlives the table's actor, and so a node that fails.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Presence {
    pub seated: bool,
    pub finished: bool,
}

impl Following {
    fn check_room(&self) -> Result<(), Failure> {
        if self.tables.len() < MAX_TABLES_PER_CLIENT {
            return Ok(());
        }
        let message =
            format!("a connection may be at {MAX_TABLES_PER_CLIENT} tables: leave one first");
        Err(Failure::new(Code::RateLimited, message))
    }
}

impl Client {
    pub fn new(
        player: PlayerId,
        name: Name,
        address: Option<Address>,
        mailbox: Recipient<Delivery>,
    ) -> Self {
        Self::with_outlet(player, name, address, move |_, delivery| {
            mailbox.do_send(delivery)
        })
    }

    pub fn with_outlet(
        player: PlayerId,
        name: Name,
        address: Option<Address>,
        outlet: impl Fn(ClientId, Delivery) + Send + Sync + 'static,
    ) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ClientId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (name, following, outlet) = (Mutex::new(name), Mutex::default(), Box::new(outlet));
        Self(Arc::new(Shared {
            id,
            player,
            address,
            outlet,
            name,
            following,
        }))
    }

    pub fn id(&self) -> ClientId {
        self.0.id
    }

    pub fn player(&self) -> PlayerId {
        self.0.player
    }

    pub fn address(&self) -> Option<Address> {
        self.0.address
    }

    pub fn name(&self) -> Name {
        self.0.name.lock().clone()
    }

    pub fn rename(&self, name: Name) {
        *self.0.name.lock() = name;
    }

    pub fn deliver(&self, delivery: Delivery) {
        (self.0.outlet)(self.id(), delivery);
    }

    pub fn push(&self, frame: Frame) {
        self.deliver(Delivery {
            reply: None,
            frames: vec![frame],
        });
    }

    pub fn follow(&self, table: TableId) -> Result<(), Failure> {
        let mut following = self.0.following.lock();
        if following.gone {
            return Err(Failure::unavailable("the connection has closed"));
        }
        if !following.tables.contains_key(&table) {
            following.check_room()?;
            following.tables.insert(table, false);
        }
        Ok(())
    }

    pub fn note_seated(&self, table: TableId, seated: bool) {
        if let Some(noted) = self.0.following.lock().tables.get_mut(&table) {
            *noted = seated;
        }
    }

    pub fn presence(&self, table: TableId) -> Option<Presence> {
        let following = self.0.following.lock();
        let seated = *following.tables.get(&table)?;
        Some(Presence {
            seated,
            finished: following.finished.contains(&table),
        })
    }

    /// Takes on a place that was given on another node. Returns whether it is at the table now.
    pub fn assume(&self, table: TableId, presence: Option<Presence>) -> bool {
        let Some(presence) = presence.filter(|_| self.follow(table).is_ok()) else {
            self.unfollow(table);
            return false;
        };
        self.note_seated(table, presence.seated);
        true
    }

    pub fn check_room_for_a_table(&self) -> Result<(), Failure> {
        self.0.following.lock().check_room()
    }

    pub fn unfollow(&self, table: TableId) {
        let mut following = self.0.following.lock();
        following.tables.remove(&table);
        following.finished.retain(|finished| *finished != table);
    }

    /// Notes that a table is over, and returns an older one that the client should now leave.
    pub fn note_finished(&self, table: TableId) -> Option<TableId> {
        let finished = &mut self.0.following.lock().finished;
        if !finished.contains(&table) {
            finished.push_back(table);
        }
        if finished.len() > FINISHED_TABLES_KEPT {
            finished.pop_front()
        } else {
            None
        }
    }

    pub fn is_at_a_table(&self) -> bool {
        !self.0.following.lock().tables.is_empty()
    }

    pub fn is_gone(&self) -> bool {
        self.0.following.lock().gone
    }

    /// Marks the client as gone, and returns the tables that must be told.
    pub fn depart(&self) -> impl Iterator<Item = TableId> + use<> {
        let mut following = self.0.following.lock();
        following.gone = true;
        std::mem::take(&mut following.tables).into_keys()
    }
}

impl PartialEq for Client {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

/// A client that is owed exactly one reply. If it is dropped unanswered, as in a panic, the
/// reply is `unavailable`.
pub struct Asker {
    client: Client,
    /// `None` once the reply is given.
    owed: Option<Creditor>,
}

enum Creditor {
    Client,
    Server(Box<dyn FnOnce(Reply) + Send + Sync>),
}

impl Asker {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            owed: Some(Creditor::Client),
        }
    }

    /// For a request that the client did not make. It gets the pushes, and `heed` the reply.
    pub fn on_behalf_of(client: Client, heed: impl FnOnce(Reply) + Send + Sync + 'static) -> Self {
        Self {
            client,
            owed: Some(Creditor::Server(Box::new(heed))),
        }
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn reply(self, reply: impl Into<Reply>) {
        self.reply_with(reply.into(), Vec::new());
    }

    pub fn refuse(self, failure: Failure) {
        self.reply(Reply::Error(failure));
    }

    pub fn reply_with(mut self, reply: Reply, frames: Vec<Frame>) {
        self.pay(reply, frames);
    }

    fn pay(&mut self, reply: Reply, frames: Vec<Frame>) {
        let reply = match self.owed.take() {
            Some(Creditor::Server(heed)) => {
                heed(reply);
                None
            }
            Some(Creditor::Client) | None => Some(reply),
        };
        self.client.deliver(Delivery { reply, frames });
    }
}

impl Drop for Asker {
    fn drop(&mut self) {
        if self.owed.is_some() {
            let failure =
                Failure::unavailable("the server could not finish this request: send it again");
            self.pay(Reply::Error(failure), Vec::new());
        }
    }
}
