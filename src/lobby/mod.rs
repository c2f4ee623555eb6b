//! The lobby: it creates tables, lists them and matches players.

mod actor;
mod available_bots;
mod create;
mod list;
mod mine;
mod quick;
mod subscribers;

use std::sync::Arc;

use actix::dev::channel::{self, AddressReceiver};
use actix::{Addr, ArbiterHandle, Context, Message, Recipient};

use actor::{Describe, ListTables, LobbyActor};
pub use available_bots::BeingSeated;
pub use mine::OwnTables;

use crate::client::{ClientId, Responder};
use crate::games::{Registry, Seat};
use crate::protocol::request::{Configure, Create, List, Quick};
use crate::protocol::{ErrorReason, Failure, Page, PlayerId, TableId, TableInfo, Version};
use crate::store::{ListQuery, Store, TableMeta};
use crate::table::{Listing, Tables};

/// As that of any actor. Requests are queued past it.
const MAILBOX_CAPACITY: usize = 16;

#[derive(Message)]
#[rtype(result = "()")]
pub enum LobbyRequest {
    Create(Responder, Create),
    Configure(Responder, Configure),
    AddAvailableBot(Responder, TableId, PlayerId, Option<Seat>),
    Quick(Responder, Quick),
    Subscribe(Responder, Version),
    Unsubscribe(Responder),
    /// A client that has used the lobby has gone.
    Disconnect(ClientId),
}

pub struct LobbyServices {
    pub games: Registry,
    pub store: Store,
    pub tables: Arc<Tables>,
    pub being_seated: BeingSeated,
}

/// The address of the lobby's actor.
pub struct Lobby(Addr<LobbyActor>);

/// The actor needs the tables, and they first need its address.
pub struct UnstartedLobby(AddressReceiver<LobbyActor>);

impl UnstartedLobby {
    /// On an arbiter with tables, their changes reach the lobby without waking another thread.
    pub fn start(self, arbiter: &ArbiterHandle, services: LobbyServices) {
        arbiter.spawn_fn(move || {
            Context::with_receiver(self.0).run(LobbyActor::new(Arc::new(services)));
        });
    }
}

impl Lobby {
    pub fn prepare() -> (Self, UnstartedLobby) {
        let (sender, mailbox) = channel::channel(MAILBOX_CAPACITY);
        (Self(Addr::new(sender)), UnstartedLobby(mailbox))
    }

    pub fn send(&self, request: LobbyRequest) {
        self.0.do_send(request);
    }

    pub fn listings(&self) -> Recipient<Listing> {
        self.0.clone().recipient()
    }

    pub async fn list(&self, list: List) -> Result<Page, Failure> {
        let after = list.after.as_deref().filter(|after| !after.is_empty());
        let query = ListQuery {
            game: list.game,
            protocol: list.protocol.unwrap_or_default().supported(),
            after: after.map(list::parse_cursor).transpose()?,
        };
        let page = self.0.send(ListTables(query)).await;
        Ok(page.map_err(|_| ErrorReason::Stopping)??)
    }

    /// Adds to stored tables who is connected at them.
    pub async fn describe(&self, metas: Vec<TableMeta>) -> Result<Vec<TableInfo>, Failure> {
        let tables = self.0.send(Describe(metas)).await;
        Ok(tables.map_err(|_| ErrorReason::Stopping)??)
    }
}
