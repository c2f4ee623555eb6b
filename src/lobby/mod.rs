//! The Lobby actor: it creates tables, lists them and matches players.

mod catalog;
mod founding;
mod matching;
mod shared;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, AsyncContext, Context, Handler, Message, MessageResult};

use catalog::{Catalog, Rank};
use matching::Queues;
use shared::SharedLobby;

use crate::client::{Asker, Client, ClientId};
use crate::games::GameKind;
use crate::hub::Hub;
use crate::protocol::request::{Create, List, Quick};
use crate::protocol::{Done, Failure, Frame, Page, PlayerId, Push, Reply, TableId, TableInfo};
use crate::store::Sheet;
use crate::table::Command;

/// Changes within this time reach a subscriber as one push.
const PUSH_INTERVAL: Duration = Duration::from_millis(500);
const LONGEST_EXPIRY_INTERVAL: Duration = Duration::from_secs(60);

pub struct Lobby {
    hub: Arc<Hub>,
    catalog: Catalog,
    queues: Queues,
    /// In a cluster it takes the place of the catalog and the queues.
    shared: Option<SharedLobby>,
    subscribers: BTreeMap<ClientId, Client>,
    push_is_due: bool,
}

#[derive(Message)]
#[rtype(result = "()")]
pub enum Errand {
    Create(Asker, Create),
    Quick(Asker, Quick),
    Subscribe(Asker, bool),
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

#[derive(Message)]
#[rtype(result = "Page")]
struct ListTables(Option<GameKind>, Option<Rank>);

/// Asks how stored tables look now, with those who are at them.
#[derive(Message)]
#[rtype(result = "Vec<TableInfo>")]
struct Describe(Vec<Sheet>);

impl Hub {
    pub async fn list_tables(&self, list: List) -> Result<Page, Failure> {
        let after = list
            .after
            .as_deref()
            .filter(|after| !after.is_empty())
            .map(str::parse)
            .transpose()?;
        match &self.store.shared {
            Some(store) => shared::page(store, list.game, after).await,
            None => self
                .lobby
                .send(ListTables(list.game, after))
                .await
                .map_err(|_| Failure::stopping()),
        }
    }

    /// The unfinished tables where a player has a seat.
    pub async fn tables_of(&self, player: PlayerId) -> Result<Vec<TableInfo>, Failure> {
        self.describe(self.store.tables_held_by(player).await?)
            .await
    }

    pub async fn describe(&self, sheets: Vec<Sheet>) -> Result<Vec<TableInfo>, Failure> {
        match &self.store.shared {
            Some(store) => Ok(store
                .describe(sheets.iter().map(|sheet| sheet.table).collect())
                .await?),
            None => self
                .lobby
                .send(Describe(sheets))
                .await
                .map_err(|_| Failure::stopping()),
        }
    }
}

impl Lobby {
    pub fn new(hub: Arc<Hub>) -> Self {
        let (catalog, queues, subscribers) = Default::default();
        Self {
            shared: hub.store.shared.clone().map(SharedLobby::new),
            hub,
            catalog,
            queues,
            subscribers,
            push_is_due: false,
        }
    }

    fn subscribe(&mut self, asker: Asker, page: Page) {
        let client = asker.client();
        if !client.is_gone() {
            self.subscribers.insert(client.id(), client.clone());
        }
        asker.reply_with(
            Reply::Ok(Done::default()),
            vec![Frame::of_push(&Push::Lobby(page))],
        );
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
            let page = Frame::of_push(&Push::Lobby(lobby.catalog.page(None, None)));
            lobby
                .subscribers
                .values()
                .for_each(|subscriber| subscriber.push(page.clone()));
        });
    }
}

/// Ends the tables that left memory and were not come back to. Those in memory end themselves.
async fn expire_sleeping_tables(hub: Arc<Hub>) {
    let longest = hub.config.times.expire_after;
    let interval = (longest / 4).min(LONGEST_EXPIRY_INTERVAL);
    loop {
        tokio::time::sleep(interval).await;
        for table in hub
            .store
            .overslept_tables(interval, longest)
            .await
            .unwrap_or_default()
        {
            hub.send_to_table(table, Command::Expire);
        }
    }
}

impl Actor for Lobby {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        actix::spawn(expire_sleeping_tables(self.hub.clone()));
        if self.shared.is_some() {
            self.keep_up_with_the_cluster(ctx);
        }
    }
}

impl Handler<Errand> for Lobby {
    type Result = ();

    fn handle(&mut self, errand: Errand, ctx: &mut Context<Self>) {
        match errand {
            Errand::Create(asker, create) => drop(actix::spawn(founding::create(
                self.hub.clone(),
                asker,
                create,
            ))),
            Errand::Subscribe(asker, false) => {
                self.subscribers.remove(&asker.client().id());
                asker.reply(Reply::Ok(Done::default()));
            }
            Errand::Subscribe(asker, true) if self.shared.is_some() => {
                self.subscribe_to_the_cluster(asker, ctx)
            }
            Errand::Subscribe(asker, true) => self.subscribe(asker, self.catalog.page(None, None)),
            Errand::Quick(asker, quick) if self.shared.is_some() => {
                self.queue_in_the_cluster(asker, &quick, ctx)
            }
            Errand::Quick(asker, quick) => self.queue(asker, &quick),
            Errand::Forget(client) => {
                self.subscribers.remove(&client);
                self.queues.leave(|queued| queued.id() == client);
                if let Some(shared) = &mut self.shared {
                    shared.withdraw(|queued| queued.id() == client);
                }
            }
        }
    }
}

impl Handler<Listing> for Lobby {
    type Result = ();

    fn handle(&mut self, listing: Listing, ctx: &mut Context<Self>) {
        let shows = match (listing, &mut self.shared) {
            (Listing::Changed(info), Some(shared)) => return shared.note(info),
            (Listing::Changed(info), None) => self.catalog.update(info),
            (Listing::Gone(table), _) => self.catalog.remove(table),
        };
        if shows {
            self.push_soon(ctx);
        }
    }
}

impl Handler<ListTables> for Lobby {
    type Result = MessageResult<ListTables>;

    fn handle(
        &mut self,
        ListTables(game, after): ListTables,
        _: &mut Context<Self>,
    ) -> Self::Result {
        MessageResult(self.catalog.page(game, after))
    }
}

impl Handler<Describe> for Lobby {
    type Result = MessageResult<Describe>;

    fn handle(&mut self, Describe(sheets): Describe, _: &mut Context<Self>) -> Self::Result {
        let describe = |sheet: &Sheet| {
            self.catalog
                .get(sheet.table)
                .cloned()
                .unwrap_or_else(|| sheet.info())
        };
        MessageResult(sheets.iter().map(describe).collect())
    }
}
