//! The lobby of one server, whose list and queues are in memory.

use std::sync::Arc;

use actix::{Actor, AsyncContext, Context, Handler, Message, MessageResult};

use super::catalog::{Catalog, Rank};
use super::matching::Queues;
use super::subscribers::{PUSH_INTERVAL, Subscribers};
use super::{Errand, Listing, founding};
use crate::client::Asker;
use crate::games::GameKind;
use crate::hub::Hub;
use crate::protocol::request::Quick;
use crate::protocol::{Done, Page, Reply, TableInfo};
use crate::store::Sheet;

pub struct LocalLobby {
    hub: Arc<Hub>,
    catalog: Catalog,
    queues: Queues,
    subscribers: Subscribers,
    push_is_due: bool,
}

#[derive(Message)]
#[rtype(result = "Page")]
pub struct ListTables(pub Option<GameKind>, pub Option<Rank>);

#[derive(Message)]
#[rtype(result = "Vec<TableInfo>")]
pub struct Describe(pub Vec<Sheet>);

impl LocalLobby {
    pub fn new(hub: Arc<Hub>) -> Self {
        Self {
            hub,
            catalog: Catalog::default(),
            queues: Queues::default(),
            subscribers: Subscribers::default(),
            push_is_due: false,
        }
    }

    fn queue(&mut self, asker: Asker, quick: &Quick) {
        match self.queues.enter(asker.client(), quick) {
            Err(failure) => asker.refuse(failure),
            Ok(party) => {
                asker.reply(Reply::Ok(Done::default()));
                if let Some(party) = party {
                    actix::spawn(founding::seat_party(self.hub.clone(), party));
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

impl Handler<Errand> for LocalLobby {
    type Result = ();

    fn handle(&mut self, errand: Errand, _: &mut Context<Self>) {
        match errand {
            Errand::Create(asker, create) => {
                actix::spawn(founding::create(self.hub.clone(), asker, create));
            }
            Errand::Quick(asker, quick) => self.queue(asker, &quick),
            Errand::Subscribe(asker) => self.subscribers.add(asker, self.catalog.page(None, None)),
            Errand::Unsubscribe(asker) => self.subscribers.remove(asker),
            Errand::Forget(client) => {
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

    fn handle(&mut self, Describe(sheets): Describe, _: &mut Context<Self>) -> Self::Result {
        let describe = |sheet: &Sheet| {
            let in_memory = self.catalog.get(sheet.table).cloned();
            in_memory.unwrap_or_else(|| sheet.info())
        };
        MessageResult(sheets.iter().map(describe).collect())
    }
}
