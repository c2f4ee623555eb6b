//! The Lobby actor: it creates tables, lists them and matches players.
//!
//! One server's lobby keeps its list and queues in memory, and a cluster's keeps them in
//! PostgreSQL. Both take the same messages.

mod catalog;
mod create;
mod local;
mod matching;
mod shared;
mod subscribers;

use std::sync::Arc;

use actix::{Addr, AsyncContext, Context, Message, Recipient};

use local::{Describe, ListTables, LocalLobby};
use shared::SharedLobby;

use crate::client::{ClientId, Responder};
use crate::games::Registry;
use crate::protocol::request::{Create, List, Quick};
use crate::protocol::{ErrorReason, Failure, Page, TableInfo};
use crate::store::{SharedStore, Store, TableMeta};
use crate::table::{Listing, Tables};

#[derive(Message)]
#[rtype(result = "()")]
pub enum LobbyRequest {
    Create(Responder, Create),
    Quick(Responder, Quick),
    Subscribe(Responder),
    Unsubscribe(Responder),
    /// A client that subscribed or queued has gone.
    Disconnect(ClientId),
}

/// What the lobby needs to create tables.
pub struct LobbyServices {
    pub games: Registry,
    pub store: Store,
    pub tables: Arc<Tables>,
}

/// The way to the actor.
pub enum Lobby {
    Local(Addr<LocalLobby>),
    SharedStore(Addr<SharedLobby>, SharedStore),
}

/// Runs the actor on this thread. It needs the tables, which first need its address.
pub type Opener = Box<dyn FnOnce(Arc<LobbyServices>)>;

impl Lobby {
    pub fn prepare(store: Option<SharedStore>) -> (Self, Opener) {
        match store {
            None => {
                let ctx = Context::new();
                let lobby = Self::Local(ctx.address());
                (
                    lobby,
                    Box::new(|services| drop(ctx.run(LocalLobby::new(services)))),
                )
            }
            Some(store) => {
                let ctx = Context::new();
                let lobby = Self::SharedStore(ctx.address(), store.clone());
                let open = |services| drop(ctx.run(SharedLobby::new(services, store)));
                (lobby, Box::new(open))
            }
        }
    }

    pub fn send(&self, request: LobbyRequest) {
        match self {
            Self::Local(lobby) => lobby.do_send(request),
            Self::SharedStore(lobby, _) => lobby.do_send(request),
        }
    }

    pub fn listings(&self) -> Recipient<Listing> {
        match self {
            Self::Local(lobby) => lobby.clone().recipient(),
            Self::SharedStore(lobby, _) => lobby.clone().recipient(),
        }
    }

    pub async fn list(&self, list: List) -> Result<Page, Failure> {
        let after = list.after.as_deref().filter(|after| !after.is_empty());
        let after = after.map(str::parse).transpose()?;
        match self {
            Self::Local(lobby) => {
                let page = lobby.send(ListTables(list.game, after)).await;
                page.map_err(|_| Failure::from(ErrorReason::Stopping))
            }
            Self::SharedStore(_, store) => shared::page(store, list.game, after).await,
        }
    }

    /// How stored tables look now, with those who are at them.
    pub async fn describe(&self, metas: Vec<TableMeta>) -> Result<Vec<TableInfo>, Failure> {
        match self {
            Self::Local(lobby) => {
                let tables = lobby.send(Describe(metas)).await;
                tables.map_err(|_| Failure::from(ErrorReason::Stopping))
            }
            Self::SharedStore(_, store) => {
                let tables = metas.iter().map(|meta| meta.table).collect();
                Ok(store.describe(tables).await?)
            }
        }
    }
}
