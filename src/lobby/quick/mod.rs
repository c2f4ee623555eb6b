//! Quick match. Each waiting client has a ticket. `matching` decides what becomes of the tickets,
//! and `rated_table` makes and seats a party's table, in the same way on both databases.
//!
//! On SQLite this server's tickets are all that there are. On PostgreSQL the store keeps those of
//! all nodes.

mod matching;
mod own_tickets;
mod rated_table;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::MissedTickBehavior;

use own_tickets::OwnTickets;

use super::LobbyServices;
use crate::client::{Client, Responder};
use crate::games::{GameId, Registry};
use crate::protocol::request::Quick;
use crate::protocol::{Done, Reply, TableId};
use crate::store::{SharedStore, StoreResult, Ticket, TicketChanges};

/// How soon a node learns that another has matched its client, or tells that its client has gone.
const UPDATE_INTERVAL: Duration = Duration::from_millis(250);

/// The address of the task that runs quick match. A connection has at most one request in it.
pub struct QuickMatch(UnboundedSender<(Responder, Quick)>);

impl QuickMatch {
    pub fn start(services: Arc<LobbyServices>) -> Self {
        let (sender, requests) = unbounded_channel();
        let node = services.store.shared.as_ref().map(|shared| shared.node);
        let tickets = OwnTickets::new(node);
        actix::spawn(Matchmaker { services, tickets }.run(requests));
        Self(sender)
    }

    pub fn send(&self, responder: Responder, quick: Quick) {
        // If the task has ended, the dropped responder answers `unavailable`.
        let _ = self.0.send((responder, quick));
    }
}

/// Does one thing at a time, so its tickets do not change while the store has them.
struct Matchmaker {
    services: Arc<LobbyServices>,
    tickets: OwnTickets,
}

/// Clients of this node whose party is complete.
enum Matched {
    /// PostgreSQL stores the table with the tickets, so that a crash cannot lose the party.
    WithTable(Client, TableId),
    WithoutTable(GameId, Vec<Client>),
}

impl Matchmaker {
    async fn run(mut self, mut requests: UnboundedReceiver<(Responder, Quick)>) {
        let mut updates = tokio::time::interval(UPDATE_INTERVAL);
        updates.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let matched = tokio::select! {
                request = requests.recv() => match request {
                    Some((responder, quick)) => self.answer(responder, &quick).await,
                    None => return,
                },
                // The next update makes up for one that fails.
                _ = updates.tick(), if !self.tickets.is_empty() => {
                    self.update().await.unwrap_or_default()
                }
            };
            matched.into_iter().for_each(|matched| self.seat(matched));
        }
    }

    async fn answer(&mut self, responder: Responder, quick: &Quick) -> Vec<Matched> {
        let client = responder.client().clone();
        match matching::wanted_queue(&self.services.games, quick) {
            Ok(Some(queue)) => self.tickets.issue(client.clone(), queue),
            Ok(None) => self.tickets.withdraw(&client),
            Err(failure) => {
                responder.refuse(failure);
                return Vec::new();
            }
        }
        match self.update().await {
            Ok(matched) => {
                responder.reply(Reply::Ok(Done::default()));
                matched
            }
            Err(error) => {
                self.tickets.withdraw(&client);
                responder.refuse(error);
                Vec::new()
            }
        }
    }

    async fn update(&mut self) -> StoreResult<Vec<Matched>> {
        self.tickets.withdraw_departed();
        let matched = match self.services.store.shared.clone() {
            Some(store) => self.update_in_database(&store).await?,
            None => self.update_in_memory(),
        };
        self.tickets.remove_withdrawn();
        Ok(matched)
    }

    fn update_in_memory(&mut self) -> Vec<Matched> {
        let matches = matching::match_tickets(self.tickets.waiting());
        for ticket in matches.replaced {
            self.tickets.remove(ticket.number);
        }
        let parties = matches.parties.into_iter().map(|party| {
            let tickets = party.tickets.iter();
            let clients = tickets.filter_map(|ticket| self.tickets.remove(ticket.number));
            Matched::WithoutTable(party.game, clients.collect())
        });
        parties.collect()
    }

    async fn update_in_database(&mut self, store: &SharedStore) -> StoreResult<Vec<Matched>> {
        let games = self.services.games.clone();
        let decide = move |waiting| ticket_changes(&games, waiting);
        let closed = store.update_tickets(self.tickets.waiting(), decide).await?;
        let matched = closed.into_iter().filter_map(|ticket| {
            let client = self.tickets.remove(ticket.number)?;
            Some(Matched::WithTable(client, ticket.table?))
        });
        Ok(matched.collect())
    }

    fn seat(&self, matched: Matched) {
        match matched {
            Matched::WithTable(client, table) => {
                rated_table::seat(&self.services.tables, client, table)
            }
            Matched::WithoutTable(game, clients) => {
                let services = self.services.clone();
                actix::spawn(rated_table::open_and_seat(services, game, clients));
            }
        }
    }
}

/// A party whose table cannot be made stays in its queue.
fn ticket_changes(games: &Registry, waiting: Vec<Ticket>) -> TicketChanges {
    let matches = matching::match_tickets(waiting);
    let new_tables = matches.parties.into_iter().filter_map(|party| {
        let tickets = party.tickets.iter();
        let players = tickets.map(|ticket| (ticket.player, ticket.name.clone()));
        let meta = rated_table::new(games, party.game, players.collect()).ok()?;
        Some((meta, party.tickets))
    });
    TicketChanges {
        without_a_table: matches.replaced,
        new_tables: new_tables.collect(),
    }
}
