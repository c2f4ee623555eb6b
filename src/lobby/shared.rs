//! The lobby of a cluster, whose list and queues are in PostgreSQL.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use actix::{ActorFutureExt, AsyncContext, Context, WrapFuture};

use super::catalog::{self, Rank};
use super::founding::rated_game;
use super::matching::wanted_queue;
use super::{Lobby, PUSH_INTERVAL};
use crate::client::{Asker, Client, Presence};
use crate::games::GameKind;
use crate::protocol::request::{List, Quick};
use crate::protocol::{Done, Failure, Frame, Page, Push, Reply, TableId, TableInfo};
use crate::store::{Settled, Shared, Stored, Ticket};

const TICKET_INTERVAL: Duration = Duration::from_millis(250);

pub struct SharedLobby {
    store: Shared,
    /// Changes in attendance that the other nodes cannot see yet.
    unnoted: HashMap<TableId, Arc<TableInfo>>,
    last_page: Option<Frame>,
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
    store: &Shared,
    game: Option<GameKind>,
    after: Option<Rank>,
) -> Result<Page, Failure> {
    let tables = store
        .list(game, after.map(Rank::parts), catalog::PAGE_SIZE + 1)
        .await?;
    Ok(catalog::page_of(tables.iter()))
}

impl SharedLobby {
    pub fn new(store: Shared) -> Self {
        Self {
            store,
            unnoted: HashMap::new(),
            last_page: None,
            queued: BTreeMap::new(),
            tickets_issued: 0,
        }
    }

    pub fn note(&mut self, info: Arc<TableInfo>) {
        self.unnoted.insert(info.table, info);
    }

    pub fn withdraw(&mut self, leaves: impl Fn(&Client) -> bool) {
        self.queued
            .values_mut()
            .filter(|queued| leaves(&queued.client))
            .for_each(|queued| queued.ticket = None);
    }

    fn enter(&mut self, client: &Client, quick: &Quick) -> Result<(), Failure> {
        let wanted = wanted_queue(quick)?;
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
            self.queued.insert(
                ticket.number,
                Queued {
                    client: client.clone(),
                    ticket: Some(ticket),
                },
            );
        }
        Ok(())
    }
}

impl Lobby {
    pub(super) fn keep_up_with_the_cluster(&mut self, ctx: &mut Context<Self>) {
        ctx.run_interval(PUSH_INTERVAL, Self::refresh_list);
        ctx.run_interval(TICKET_INTERVAL, |lobby, ctx| {
            // Actix polls timers once more after a handler has begun a wait.
            if !ctx.waiting()
                && lobby
                    .shared
                    .as_ref()
                    .is_some_and(|shared| !shared.queued.is_empty())
            {
                lobby.exchange_tickets(None, ctx);
            }
        });
    }

    fn refresh_list(&mut self, ctx: &mut Context<Self>) {
        let Some(shared) = &mut self.shared else {
            return;
        };
        if !shared.unnoted.is_empty() {
            shared.store.note_attendance(
                shared
                    .unnoted
                    .drain()
                    .map(|(_, info)| Arc::unwrap_or_clone(info))
                    .collect(),
            );
        }
        if self.subscribers.is_empty() {
            shared.last_page = None;
            return;
        }
        if std::mem::replace(&mut self.push_is_due, true) {
            return;
        }
        let store = shared.store.clone();
        ctx.spawn(
            async move { page(&store, None, None).await }
                .into_actor(self)
                .map(|page, lobby, _| {
                    lobby.push_is_due = false;
                    let (Ok(page), Some(shared)) = (page, &mut lobby.shared) else {
                        return;
                    };
                    let page = Frame::of_push(&Push::Lobby(page));
                    if shared
                        .last_page
                        .replace(page.clone())
                        .is_none_or(|last| last.json() != page.json())
                    {
                        lobby
                            .subscribers
                            .values()
                            .for_each(|subscriber| subscriber.push(page.clone()));
                    }
                }),
        );
    }

    pub(super) fn subscribe_to_the_cluster(&mut self, asker: Asker, ctx: &mut Context<Self>) {
        let hub = self.hub.clone();
        let page = async move { hub.list_tables(List::default()).await }.into_actor(self);
        ctx.spawn(page.map(|page, lobby, _| match page {
            Ok(page) => lobby.subscribe(asker, page),
            Err(failure) => asker.refuse(failure),
        }));
    }

    pub(super) fn queue_in_the_cluster(
        &mut self,
        asker: Asker,
        quick: &Quick,
        ctx: &mut Context<Self>,
    ) {
        match self
            .shared
            .as_mut()
            .map(|shared| shared.enter(asker.client(), quick))
        {
            Some(Err(failure)) => asker.refuse(failure),
            _ => self.exchange_tickets(Some(asker), ctx),
        }
    }

    /// The lobby waits for the answer, so its tickets do not change meanwhile.
    fn exchange_tickets(&mut self, asker: Option<Asker>, ctx: &mut Context<Self>) {
        let Some(shared) = &self.shared else { return };
        let tickets = shared
            .queued
            .values()
            .filter_map(|queued| queued.ticket.clone())
            .collect();
        let exchanged = shared
            .store
            .exchange_tickets(tickets, |game, party| rated_game(game, party).ok());
        ctx.wait(
            exchanged
                .into_actor(self)
                .map(|settled, lobby, _| lobby.settle_tickets(asker, settled)),
        );
    }

    fn settle_tickets(&mut self, asker: Option<Asker>, settled: Stored<Vec<Settled>>) {
        let Some(shared) = &mut self.shared else {
            return;
        };
        let settled = match (settled, asker) {
            (Ok(settled), asker) => {
                asker
                    .into_iter()
                    .for_each(|asker| asker.reply(Reply::Ok(Done::default())));
                settled
            }
            (Err(fault), Some(asker)) => {
                shared.withdraw(|queued| queued == asker.client());
                return asker.refuse(fault.into());
            }
            (Err(_), None) => return,
        };
        for Settled { number, table } in settled {
            if let Some((Queued { client, .. }, table)) = shared.queued.remove(&number).zip(table) {
                client.assume(
                    table,
                    Some(Presence {
                        seated: true,
                        finished: false,
                    }),
                );
                self.hub.bring_back(table, client);
            }
        }
        shared.queued.retain(|_, queued| queued.ticket.is_some());
    }
}
