//! The lobby of one server, whose list and queues are in memory.

use std::sync::Arc;

use actix::{Actor, AsyncContext, Context, Handler, Message, MessageResult};

use super::LobbyServices;
use super::catalog::{Catalog, Rank};
use super::matching::Queues;
use super::subscribers::{PUSH_INTERVAL, Subscribers};
use super::{LobbyRequest, create};
use crate::client::Responder;
use crate::games::GameId;
use crate::protocol::request::Quick;
use crate::protocol::{Done, Page, Reply, TableInfo};
use crate::store::TableMeta;
use crate::table::Listing;

pub struct LocalLobby {
    services: Arc<LobbyServices>,
    catalog: Catalog,
    queues: Queues,
    subscribers: Subscribers,
    push_is_due: bool,
}

#[derive(Message)]
#[rtype(result = "Page")]
pub struct ListTables(pub Option<GameId>, pub Option<Rank>);

#[derive(Message)]
#[rtype(result = "Vec<TableInfo>")]
pub struct Describe(pub Vec<TableMeta>);

impl LocalLobby {
    pub fn new(services: Arc<LobbyServices>) -> Self {
        Self {
            services,
            catalog: Catalog::default(),
            queues: Queues::default(),
            subscribers: Subscribers::default(),
            push_is_due: false,
        }
    }

    fn queue(&mut self, responder: Responder, quick: &Quick) {
        match self
            .queues
            .enter(&self.services.games, responder.client(), quick)
        {
            Err(failure) => responder.refuse(failure),
            Ok(party) => {
                responder.reply(Reply::Ok(Done::default()));
                if let Some(party) = party {
                    actix::spawn(create::seat_party(self.services.clone(), party));
                }
            }
        }
    }

    fn push_soon(&mut self, ctx: &mut Context<Self>) {
        if self.push_is_due || self.subscribers.is_empty() {
            return;
        }
        self.push_is_due = true;
        ctx.run_later(PUSH_INTERVAL, |lobby, _| {
            lobby.push_is_due = false;
            lobby.subscribers.show(lobby.catalog.page(None, None));
        });
    }
}

impl Actor for LocalLobby {
    type Context = Context<Self>;
}

impl Handler<LobbyRequest> for LocalLobby {
    type Result = ();

    fn handle(&mut self, request: LobbyRequest, _: &mut Context<Self>) {
        match request {
            LobbyRequest::Create(responder, create) => {
                actix::spawn(create::create(self.services.clone(), responder, create));
            }
            LobbyRequest::Quick(responder, quick) => self.queue(responder, &quick),
            LobbyRequest::Subscribe(responder) => self
                .subscribers
                .add(responder, self.catalog.page(None, None)),
            LobbyRequest::Unsubscribe(responder) => self.subscribers.remove(responder),
            LobbyRequest::Disconnect(client) => {
                self.subscribers.forget(client);
                self.queues.leave(|queued| queued.id() == client);
            }
        }
    }
}

impl Handler<Listing> for LocalLobby {
    type Result = ();

    fn handle(&mut self, listing: Listing, ctx: &mut Context<Self>) {
        let shows = match listing {
            Listing::Changed(info) => self.catalog.update(info),
            Listing::Gone(table) => self.catalog.remove(table),
        };
        if shows {
            self.push_soon(ctx);
        }
    }
}

impl Handler<ListTables> for LocalLobby {
    type Result = MessageResult<ListTables>;

    fn handle(&mut self, list: ListTables, _: &mut Context<Self>) -> Self::Result {
        let ListTables(game, after) = list;
        MessageResult(self.catalog.page(game, after))
    }
}

impl Handler<Describe> for LocalLobby {
    type Result = MessageResult<Describe>;

    fn handle(&mut self, Describe(metas): Describe, _: &mut Context<Self>) -> Self::Result {
        let describe = |meta: &TableMeta| {
            let in_memory = self.catalog.get(meta.table).cloned();
            in_memory.unwrap_or_else(|| meta.info())
        };
        MessageResult(metas.iter().map(describe).collect())
    }
}
