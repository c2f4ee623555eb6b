//! How tables and the lobby reach a client, be it a browser, a terminal or a bot.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use actix::{Message, Recipient};
use parking_lot::Mutex;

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
    mailbox: Recipient<Delivery>,
    name: Mutex<Name>,
    /// Tables add themselves under this lock, so none is missed when the client goes.
    following: Mutex<Following>,
}

#[derive(Default)]
struct Following {
    gone: bool,
    tables: HashSet<TableId>,
    finished: VecDeque<TableId>,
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
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ClientId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (name, following) = (Mutex::new(name), Mutex::default());
        Self(Arc::new(Shared {
            id,
            player,
            address,
            mailbox,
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
        self.0.mailbox.do_send(delivery);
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
        if !following.tables.contains(&table) {
            following.check_room()?;
            following.tables.insert(table);
        }
        Ok(())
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
    pub fn depart(&self) -> HashSet<TableId> {
        let mut following = self.0.following.lock();
        following.gone = true;
        std::mem::take(&mut following.tables)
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
    owed: bool,
}

impl Asker {
    pub fn new(client: Client) -> Self {
        Self { client, owed: true }
    }

    /// For a request made on the client's behalf, whose reply it does not expect.
    pub fn silent(client: Client) -> Self {
        Self {
            client,
            owed: false,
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
        let reply = std::mem::take(&mut self.owed).then_some(reply);
        self.client.deliver(Delivery { reply, frames });
    }
}

impl Drop for Asker {
    fn drop(&mut self) {
        if self.owed {
            let failure =
                Failure::unavailable("the server could not finish this request: send it again");
            self.client.deliver(Delivery {
                reply: Some(Reply::Error(failure)),
                frames: Vec::new(),
            });
        }
    }
}
