//! The lobby's actor. It keeps the list and its subscribers, and passes other requests on.

use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, ActorFutureExt, AsyncContext, Context, Handler, Message, WrapFuture};

use super::list::{self, ListFuture, TableList};
use super::quick::QuickMatch;
use super::subscribers::Subscribers;
use super::{LobbyRequest, LobbyServices, create};
use crate::games::GameId;
use crate::protocol::{Page, TableInfo};
use crate::store::{ListPosition, StoreResult, TableMeta};
use crate::table::Listing;

/// Changes within this time reach a subscriber as one push.
const REFRESH_INTERVAL: Duration = Duration::from_millis(500);

pub struct LobbyActor {
    services: Arc<LobbyServices>,
    list: Box<dyn TableList>,
    quick_match: QuickMatch,
    subscribers: Subscribers,
    is_refreshing: bool,
}

#[derive(Message)]
#[rtype(result = "StoreResult<Page>")]
pub struct ListTables {
    pub game: Option<GameId>,
    pub after: Option<ListPosition>,
}

#[derive(Message)]
#[rtype(result = "StoreResult<Vec<TableInfo>>")]
pub struct Describe(pub Vec<TableMeta>);

impl LobbyActor {
    pub fn new(services: Arc<LobbyServices>) -> Self {
        Self {
            list: list::for_store(&services.store),
            quick_match: QuickMatch::start(services.clone()),
            services,
            subscribers: Subscribers::default(),
            is_refreshing: false,
        }
    }

    fn page(&self, game: Option<GameId>, after: Option<ListPosition>) -> ListFuture<Page> {
        list::page(self.list.as_ref(), &self.services.store, game, after)
    }

    fn refresh(&mut self, ctx: &mut Context<Self>) {
        self.list.flush();
        if self.subscribers.is_empty() || self.is_refreshing {
            return;
        }
        self.is_refreshing = true;
        let first_page = self.page(None, None).into_actor(self);
        ctx.spawn(first_page.map(|page, lobby, _| {
            lobby.is_refreshing = false;
            if let Ok(page) = page {
                lobby.subscribers.push_if_changed(page);
            }
        }));
    }
}

impl Actor for LobbyActor {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.run_interval(REFRESH_INTERVAL, Self::refresh);
    }
}

impl Handler<LobbyRequest> for LobbyActor {
    type Result = ();

    fn handle(&mut self, request: LobbyRequest, ctx: &mut Context<Self>) {
        match request {
            LobbyRequest::Create(responder, create) => {
                actix::spawn(create::create(self.services.clone(), responder, create));
            }
            LobbyRequest::Configure(responder, change) => {
                actix::spawn(create::configure(self.services.clone(), responder, change));
            }
            LobbyRequest::Quick(responder, quick) => self.quick_match.send(responder, quick),
            LobbyRequest::Subscribe(responder) => {
                let first_page = self.page(None, None).into_actor(self);
                ctx.spawn(first_page.map(|page, lobby, _| match page {
                    Ok(page) => lobby.subscribers.subscribe(responder, page),
                    Err(error) => responder.refuse(error),
                }));
            }
            LobbyRequest::Unsubscribe(responder) => self.subscribers.unsubscribe(responder),
            // Quick match checks for itself whether its clients have gone.
            LobbyRequest::Disconnect(client) => self.subscribers.remove(client),
        }
    }
}

impl Handler<Listing> for LobbyActor {
    type Result = ();

    fn handle(&mut self, listing: Listing, _: &mut Context<Self>) {
        self.list.update(listing);
    }
}

impl Handler<ListTables> for LobbyActor {
    type Result = ListFuture<Page>;

    fn handle(&mut self, request: ListTables, _: &mut Context<Self>) -> Self::Result {
        self.page(request.game, request.after)
    }
}

impl Handler<Describe> for LobbyActor {
    type Result = ListFuture<Vec<TableInfo>>;

    fn handle(&mut self, Describe(metas): Describe, _: &mut Context<Self>) -> Self::Result {
        self.list.describe(&metas)
    }
}
