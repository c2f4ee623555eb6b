//! The Lobby actor: it creates tables, lists them and matches players.
//!
//! One server's lobby keeps its list and queues in memory, and a cluster's keeps them in
//! PostgreSQL. Both take the same messages.

mod catalog;
mod founding;
mod local;
mod matching;
mod shared;
mod subscribers;

use std::sync::Arc;
use std::time::Duration;

use actix::{Addr, AsyncContext, Context, Message};

use local::{Describe, ListTables, LocalLobby};
use shared::SharedLobby;

use crate::client::{Asker, ClientId};
use crate::hub::Hub;
use crate::protocol::request::{Create, List, Quick};
use crate::protocol::{Failure, Page, TableId, TableInfo};
use crate::store::{Shared, Sheet};
use crate::table::Command;

const LONGEST_EXPIRY_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Message)]
#[rtype(result = "()")]
pub enum Errand {
    Create(Asker, Create),
    Quick(Asker, Quick),
    Subscribe(Asker),
    Unsubscribe(Asker),
    /// A client that subscribed or queued has gone.
    Forget(ClientId),
}

/// A table's word on itself.
#[derive(Message)]
#[rtype(result = "()")]
pub enum Listing {
    Changed(Arc<TableInfo>),
    Gone(TableId),
}

/// The way to the actor.
pub enum Lobby {
    Local(Addr<LocalLobby>),
    Shared(Addr<SharedLobby>, Shared),
}

/// Runs the actor on this thread. It needs the hub, which first needs its address.
pub type Opener = Box<dyn FnOnce(Arc<Hub>)>;

impl Lobby {
    pub fn prepare(store: Option<Shared>) -> (Self, Opener) {
        match store {
            None => {
                let ctx = Context::new();
                let lobby = Self::Local(ctx.address());
                (lobby, Box::new(|hub| drop(ctx.run(LocalLobby::new(hub)))))
            }
            Some(store) => {
                let ctx = Context::new();
                let lobby = Self::Shared(ctx.address(), store.clone());
                let open = |hub| drop(ctx.run(SharedLobby::new(hub, store)));
                (lobby, Box::new(open))
            }
        }
    }

    pub fn send(&self, errand: Errand) {
        match self {
            Self::Local(lobby) => lobby.do_send(errand),
            Self::Shared(lobby, _) => lobby.do_send(errand),
        }
    }

    pub fn note(&self, listing: Listing) {
        match self {
            Self::Local(lobby) => lobby.do_send(listing),
            Self::Shared(lobby, _) => lobby.do_send(listing),
        }
    }

    pub async fn list(&self, list: List) -> Result<Page, Failure> {
        let after = list.after.as_deref().filter(|after| !after.is_empty());
        let after = after.map(str::parse).transpose()?;
        match self {
            Self::Local(lobby) => {
                let page = lobby.send(ListTables(list.game, after)).await;
                page.map_err(|_| Failure::stopping())
            }
            Self::Shared(_, store) => shared::page(store, list.game, after).await,
        }
    }

    /// How stored tables look now, with those who are at them.
    pub async fn describe(&self, sheets: Vec<Sheet>) -> Result<Vec<TableInfo>, Failure> {
        match self {
            Self::Local(lobby) => {
                let tables = lobby.send(Describe(sheets)).await;
                tables.map_err(|_| Failure::stopping())
            }
            Self::Shared(_, store) => {
                let tables = sheets.iter().map(|sheet| sheet.table).collect();
                Ok(store.describe(tables).await?)
            }
        }
    }
}

/// Ends the tables that left memory and were not come back to. Those in memory end themselves.
pub async fn expire_sleeping_tables(hub: Arc<Hub>) {
    let longest = hub.config.times.expire_after;
    let interval = (longest / 4).min(LONGEST_EXPIRY_INTERVAL);
    loop {
        tokio::time::sleep(interval).await;
        let overslept = hub.store.overslept_tables(interval, longest).await;
        for table in overslept.unwrap_or_default() {
            hub.send_to_table(table, Command::Expire);
        }
    }
}
