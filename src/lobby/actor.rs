//! The lobby's actor. It keeps the list and its subscribers, and passes other requests on.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, ActorFutureExt, AsyncContext, Context, Handler, Message, WrapFuture};

use super::list::{self, ListFuture, TableList};
use super::quick::QuickMatch;
use super::subscribers::Subscribers;
use super::{LobbyRequest, LobbyServices, available_bots, create};
use crate::protocol::{Page, TableInfo, Version};
use crate::store::{ListQuery, StoreResult, TableMeta};
use crate::table::Listing;

/// Changes within this time reach a subscriber as one push.
const REFRESH_INTERVAL: Duration = Duration::from_millis(500);

pub struct LobbyActor {
    services: Arc<LobbyServices>,
    list: Box<dyn TableList>,
    quick_match: QuickMatch,
    subscribers: Subscribers,
    /// The versions whose first page is being read.
    refreshing: BTreeSet<Version>,
}

#[derive(Message)]
#[rtype(result = "StoreResult<Page>")]
pub struct ListTables(pub ListQuery);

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
            refreshing: BTreeSet::new(),
        }
    }

    fn page(&self, query: ListQuery) -> ListFuture<Page> {
        list::page(self.list.as_ref(), &self.services.store, query)
    }

    fn refresh(&mut self, ctx: &mut Context<Self>) {
        self.list.flush();
        for protocol in self.subscribers.versions() {
            if !self.refreshing.insert(protocol) {
                continue;
            }
            let first_page = self.page(ListQuery::first_page(protocol)).into_actor(self);
            ctx.spawn(first_page.map(move |page, lobby, _| {
                lobby.refreshing.remove(&protocol);
                if let Ok(page) = page {
                    lobby.subscribers.push_if_changed(protocol, page);
                }
            }));
        }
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
            LobbyRequest::AddAvailableBot(responder, table, player, seat) => {
                let services = self.services.clone();
                actix::spawn(available_bots::add(
                    services, responder, table, player, seat,
                ));
            }
            LobbyRequest::Quick(responder, quick) => self.quick_match.send(responder, quick),
            LobbyRequest::Subscribe(responder, protocol) => {
                let first_page = self.page(ListQuery::first_page(protocol)).into_actor(self);
                ctx.spawn(first_page.map(move |page, lobby, _| match page {
                    Ok(page) => lobby.subscribers.subscribe(responder, protocol, page),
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
        self.page(request.0)
    }
}

impl Handler<Describe> for LobbyActor {
    type Result = ListFuture<Vec<TableInfo>>;

    fn handle(&mut self, Describe(metas): Describe, _: &mut Context<Self>) -> Self::Result {
        self.list.describe(&metas)
    }
}
