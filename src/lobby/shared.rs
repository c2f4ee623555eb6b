//! The lobby of a cluster, whose list and queues are in PostgreSQL.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, ActorFuture, ActorFutureExt, AsyncContext, Context, Handler, WrapFuture};

use super::LobbyServices;
use super::catalog::{self, Rank};
use super::matching::wanted_queue;
use super::subscribers::{PUSH_INTERVAL, Subscribers};
use super::{LobbyRequest, create};
use crate::client::{Client, Membership, Responder};
use crate::games::GameId;
use crate::protocol::request::Quick;
use crate::protocol::{Done, Failure, Page, Reply, TableId, TableInfo};
use crate::store::{Settled, SharedStore, StoreResult, Ticket};
use crate::table::Listing;

const TICKET_INTERVAL: Duration = Duration::from_millis(250);

pub struct SharedLobby {
    services: Arc<LobbyServices>,
    store: SharedStore,
    /// Changes in attendance that the other nodes cannot see yet.
    unnoted: HashMap<TableId, Arc<TableInfo>>,
    subscribers: Subscribers,
    is_fetching_list: bool,
    /// By ticket number. One that is withdrawn stays until it is known not to have been matched.
    queued: BTreeMap<i64, Queued>,
    tickets_issued: i64,
}

struct Queued {
    client: Client,
    /// `None` once withdrawn.
    ticket: Option<Ticket>,
}

pub async fn page(
    store: &SharedStore,
    game: Option<GameId>,
    after: Option<Rank>,
) -> Result<Page, Failure> {
    let tables = store
        .list(game, after.map(Rank::parts), catalog::PAGE_SIZE + 1)
        .await?;
    Ok(catalog::page_of(tables.iter()))
}

impl SharedLobby {
    pub fn new(services: Arc<LobbyServices>, store: SharedStore) -> Self {
        Self {
            services,
            store,
            unnoted: HashMap::new(),
            subscribers: Subscribers::default(),
            is_fetching_list: false,
            queued: BTreeMap::new(),
            tickets_issued: 0,
        }
    }

    fn first_page(&self) -> impl ActorFuture<Self, Output = Result<Page, Failure>> + use<> {
        let store = self.store.clone();
        async move { page(&store, None, None).await }.into_actor(self)
    }

    fn refresh_list(&mut self, ctx: &mut Context<Self>) {
        if !self.unnoted.is_empty() {
            let changed = self.unnoted.drain();
            let changed = changed.map(|(_, info)| Arc::unwrap_or_clone(info));
            self.store.note_attendance(changed.collect());
        }
        if self.subscribers.is_empty() || self.is_fetching_list {
            return;
        }
        self.is_fetching_list = true;
        ctx.spawn(self.first_page().map(|page, lobby, _| {
            lobby.is_fetching_list = false;
            if let Ok(page) = page {
                lobby.subscribers.show(page);
            }
        }));
    }

    fn withdraw(&mut self, leaves: impl Fn(&Client) -> bool) {
        self.queued
            .values_mut()
            .filter(|queued| leaves(&queued.client))
            .for_each(|queued| queued.ticket = None);
    }

    fn enter(&mut self, client: &Client, quick: &Quick) -> Result<(), Failure> {
        let wanted = wanted_queue(&self.services.games, quick)?;
        self.withdraw(|queued| queued == client);
        if let Some((game, seats)) = wanted {
            self.tickets_issued += 1;
            let ticket = Ticket {
                number: self.tickets_issued,
                player: client.player(),
                name: client.name(),
                game,
                seats,
            };
            let queued = Queued {
                client: client.clone(),
                ticket: Some(ticket),
            };
            self.queued.insert(self.tickets_issued, queued);
        }
        Ok(())
    }

    /// The lobby waits for the answer, so its tickets do not change meanwhile.
    fn exchange_tickets(&mut self, responder: Option<Responder>, ctx: &mut Context<Self>) {
        let tickets = self.queued.values().filter_map(|one| one.ticket.clone());
        let games = self.services.games.clone();
        let found = move |game, party| create::rated_game(&games, game, party).ok();
        let exchanged = self
            .store
            .exchange_tickets(tickets.collect(), Box::new(found));
        ctx.wait(
            exchanged
                .into_actor(self)
                .map(|settled, lobby, _| lobby.settle_tickets(responder, settled)),
        );
    }

    fn settle_tickets(&mut self, responder: Option<Responder>, settled: StoreResult<Vec<Settled>>) {
        let settled = match (settled, responder) {
            (Ok(settled), Some(responder)) => {
                responder.reply(Reply::Ok(Done::default()));
                settled
            }
            (Ok(settled), None) => settled,
            (Err(error), Some(responder)) => {
                self.withdraw(|queued| queued == responder.client());
                return responder.refuse(error);
            }
            (Err(_), None) => return,
        };
        for Settled { number, table } in settled {
            if let Some((Queued { client, .. }, table)) = self.queued.remove(&number).zip(table) {
                let presence = Membership {
                    seated: true,
                    finished: false,
                };
                client.set_membership(table, Some(presence));
                self.services.tables.reattach(table, client);
            }
        }
        self.queued.retain(|_, queued| queued.ticket.is_some());
    }
}

impl Actor for SharedLobby {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.run_interval(PUSH_INTERVAL, Self::refresh_list);
        ctx.run_interval(TICKET_INTERVAL, |lobby, ctx| {
            // Actix polls timers once more after a handler has begun a wait.
            if !ctx.waiting() && !lobby.queued.is_empty() {
                lobby.exchange_tickets(None, ctx);
            }
        });
    }
}

impl Handler<LobbyRequest> for SharedLobby {
    type Result = ();

    fn handle(&mut self, request: LobbyRequest, ctx: &mut Context<Self>) {
        match request {
            LobbyRequest::Create(responder, create) => {
                actix::spawn(create::create(self.services.clone(), responder, create));
            }
            LobbyRequest::Quick(responder, quick) => match self.enter(responder.client(), &quick) {
                Ok(()) => self.exchange_tickets(Some(responder), ctx),
                Err(failure) => responder.refuse(failure),
            },
            LobbyRequest::Subscribe(responder) => {
                ctx.spawn(self.first_page().map(|page, lobby, _| match page {
                    Ok(page) => lobby.subscribers.add(responder, page),
                    Err(failure) => responder.refuse(failure),
                }));
            }
            LobbyRequest::Unsubscribe(responder) => self.subscribers.remove(responder),
            LobbyRequest::Disconnect(client) => {
                self.subscribers.forget(client);
                self.withdraw(|queued| queued.id() == client);
            }
        }
    }
}

impl Handler<Listing> for SharedLobby {
    type Result = ();

    fn handle(&mut self, listing: Listing, _: &mut Context<Self>) {
        // The store itself knows which tables have ended or left memory.
        if let Listing::Changed(info) = listing {
            self.unnoted.insert(info.table, info);
        }
    }
}
