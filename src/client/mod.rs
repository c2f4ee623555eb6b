//! How tables and the lobby reach a client, be it a browser, a terminal or a bot.

mod mailbox;
mod places;
mod responder;
mod seen;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use actix::Message;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub use mailbox::Mailbox;
use places::Places;
pub use responder::Responder;
pub use seen::Seen;

use crate::lazy_box::LazyBox;
use crate::limits::Address;
use crate::protocol::{ErrorReason, Failure, Frame, Name, PlayerId, Push, Reply, TableId};

const MAX_TABLES_PER_CLIENT: usize = 1_000;
/// A bot that plays game after game rarely says `leave`, and would keep them all in memory.
const FINISHED_TABLES_KEPT: usize = 4;
const INVITATIONS_KEPT: usize = 16;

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
pub struct Client(Arc<Inner>);

struct Inner {
    id: ClientId,
    player: PlayerId,
    address: Option<Address>,
    destination: Destination,
    name: Mutex<Name>,
    is_signed_out: AtomicBool,
    is_program: AtomicBool,
    /// Whether this connection has entered a tournament.
    has_entered: AtomicBool,
    on_caught_up: Mutex<Option<Box<dyn FnOnce() + Send>>>,
    /// Tables add themselves under this lock, so none is missed when the client disconnects.
    following: Mutex<Following>,
}

enum Destination {
    Mailbox(Mailbox),
    Function(Box<dyn Fn(ClientId, Delivery) + Send + Sync>),
}

#[derive(Default)]
struct Following {
    gone: bool,
    tables: Places,
    finished: LazyBox<VecDeque<TableId>>,
    /// The last tables at which the server has seated it unasked.
    invited: LazyBox<VecDeque<TableId>>,
}

/// What a client is at a table. The client keeps it, so it survives the loss of the table's node.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Membership {
    pub seated: bool,
    pub finished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen: Option<Seen>,
}

impl Following {
    fn forget_finished(&mut self, table: TableId) {
        if let Some(finished) = self.finished.if_allocated() {
            finished.retain(|other| *other != table);
        }
    }

    fn check_room(&self) -> Result<(), Failure> {
        if self.tables.len() < MAX_TABLES_PER_CLIENT {
            return Ok(());
        }
        Err(ErrorReason::ConnectionTableLimit {
            limit: MAX_TABLES_PER_CLIENT,
        }
        .into())
    }
}

impl Client {
    pub fn new(player: PlayerId, name: Name, address: Option<Address>, mailbox: Mailbox) -> Self {
        Self::with_destination(player, name, address, Destination::Mailbox(mailbox))
    }

    pub fn with_sender(
        player: PlayerId,
        name: Name,
        address: Option<Address>,
        send: impl Fn(ClientId, Delivery) + Send + Sync + 'static,
    ) -> Self {
        Self::with_destination(player, name, address, Destination::Function(Box::new(send)))
    }

    fn with_destination(
        player: PlayerId,
        name: Name,
        address: Option<Address>,
        destination: Destination,
    ) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = ClientId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (name, following) = (Mutex::new(name), Mutex::default());
        Self(Arc::new(Inner {
            id,
            player,
            address,
            destination,
            name,
            is_signed_out: false.into(),
            is_program: false.into(),
            has_entered: false.into(),
            on_caught_up: Mutex::default(),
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

    pub fn is_program(&self) -> bool {
        self.0.is_program.load(Ordering::Relaxed)
    }

    pub fn set_program(&self, is_program: bool) {
        self.0.is_program.store(is_program, Ordering::Relaxed);
    }

    pub fn has_entered(&self) -> bool {
        self.0.has_entered.load(Ordering::Relaxed)
    }

    pub fn mark_entered(&self) {
        self.0.has_entered.store(true, Ordering::Relaxed);
    }

    pub fn was_invited(&self, table: TableId) -> bool {
        self.0.following.lock().invited.contains(&table)
    }

    pub fn set_invited(&self, table: TableId, is_invited: bool) {
        let invited = &mut self.0.following.lock().invited;
        invited.retain(|other| *other != table);
        if is_invited {
            invited.truncate(INVITATIONS_KEPT - 1);
            invited.push_front(table);
        }
    }

    pub fn deliver(&self, delivery: Delivery) {
        match &self.0.destination {
            Destination::Mailbox(mailbox) => mailbox.send(delivery),
            Destination::Function(send) => send(self.id(), delivery),
        }
    }

    pub fn push(&self, frame: Frame) {
        self.deliver(Delivery {
            reply: None,
            frames: vec![frame],
        });
    }

    /// Calls `then` once the connection has written all that was delivered so far.
    pub fn when_caught_up(&self, then: impl FnOnce() + Send + 'static) {
        *self.0.on_caught_up.lock() = Some(Box::new(then));
        self.deliver(Delivery::default());
    }

    /// The connection calls it whenever it has nothing unsent.
    pub fn report_caught_up(&self) {
        let then = self.0.on_caught_up.lock().take();
        then.into_iter().for_each(|then| then());
    }

    /// Tells the client that its token has ended. Its connection then closes.
    pub fn sign_out(&self) {
        if !self.0.is_signed_out.swap(true, Ordering::SeqCst) {
            self.push(Frame::of_push(&Push::SignedOut));
        }
    }

    pub fn is_signed_out(&self) -> bool {
        self.0.is_signed_out.load(Ordering::SeqCst)
    }

    pub fn follow(&self, table: TableId) -> Result<(), Failure> {
        let mut following = self.0.following.lock();
        if following.gone {
            return Err(ErrorReason::ConnectionClosed.into());
        }
        if following.tables.get(table).is_none() {
            following.check_room()?;
            following.tables.add(table);
        }
        Ok(())
    }

    pub fn set_seated(&self, table: TableId, seated: bool) {
        if let Some(place) = self.0.following.lock().tables.get_mut(table) {
            place.seated = seated;
        }
    }

    pub fn set_seen(&self, table: TableId, seen: Seen) {
        let mut following = self.0.following.lock();
        if let Some(place) = following.tables.get_mut(table) {
            **place.seen.get_or_insert_with(|| Box::new(seen)) = seen;
        }
        // A failover can lose the end of a game.
        if !seen.is_over {
            following.forget_finished(table);
        }
    }

    pub fn membership(&self, table: TableId) -> Option<Membership> {
        let following = self.0.following.lock();
        let place = following.tables.get(table)?;
        Some(Membership {
            seated: place.seated,
            seen: place.seen.as_deref().copied(),
            finished: following.finished.contains(&table),
        })
    }

    /// Copies a membership from another node. Returns whether the client is at the table now.
    pub fn set_membership(&self, table: TableId, membership: Option<Membership>) -> bool {
        let Some(membership) = membership.filter(|_| self.follow(table).is_ok()) else {
            self.unfollow(table);
            return false;
        };
        self.set_seated(table, membership.seated);
        if let Some(seen) = membership.seen {
            self.set_seen(table, seen);
        }
        true
    }

    pub fn check_room_for_a_table(&self) -> Result<(), Failure> {
        self.0.following.lock().check_room()
    }

    pub fn unfollow(&self, table: TableId) {
        let mut following = self.0.following.lock();
        following.tables.remove(table);
        following.forget_finished(table);
    }

    /// Records that a table is over, and returns an older one that the client should now leave.
    pub fn record_finished(&self, table: TableId) -> Option<TableId> {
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

    /// Up to `limit` of the unfinished tables where this connection holds a seat.
    pub fn tables_seated_at(&self, limit: usize) -> Vec<TableId> {
        let following = self.0.following.lock();
        let seated = following
            .tables
            .iter()
            .filter(|(table, place)| place.seated && !following.finished.contains(table));
        seated.map(|(table, _)| *table).take(limit).collect()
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
        std::mem::take(&mut following.tables).into_tables()
    }
}

impl PartialEq for Client {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}
