//! Quick match. Each waiting client has a ticket, which ends in a game, a cancel or an error push.
//! `plan` decides what becomes of the tickets, in the same way on both databases.
//!
//! On SQLite this server's tickets are all that there are. On PostgreSQL the store keeps those of
//! all nodes.

mod matching;
mod own_tickets;
mod plan;
mod rated_table;
mod recent_matches;

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::MissedTickBehavior;

use own_tickets::OwnTickets;
use plan::{LocalPlan, Planner};
use recent_matches::RecentMatches;

use super::LobbyServices;
use crate::client::{Client, Responder};
use crate::protocol::request::Quick;
use crate::protocol::{About, Done, ErrorReason, Failure, Frame, Push, Reply, TableId};
use crate::store::{ClosedTicket, QueuedTicket, SharedStore, StoreError, StoreResult};

/// How soon a node learns that another has matched its client, and confirms its own tickets.
const UPDATE_INTERVAL: Duration = Duration::from_millis(250);
/// After the database has failed for this long, the waiting clients are told so.
const LONGEST_OUTAGE: Duration = Duration::from_secs(3);

/// The address of the task that runs quick match. A connection has at most one request in it.
pub struct QuickMatch(UnboundedSender<(Responder, Quick)>);

impl QuickMatch {
    pub fn start(services: Arc<LobbyServices>) -> Self {
        let (sender, requests) = unbounded_channel();
        let matchmaker = Matchmaker {
            tickets: OwnTickets::new(services.store.shared.as_ref().map(|shared| shared.node)),
            services,
            recent_matches: RecentMatches::default(),
            failing_since: None,
        };
        actix::spawn(matchmaker.run(requests));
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
    recent_matches: RecentMatches,
    /// While it is set, PostgreSQL may hold tickets that this node has dropped.
    failing_since: Option<Instant>,
}

/// A client that has left its queue, and its table or the reason why it has none.
type SearchEnd = (Client, Result<TableId, Failure>);

impl Matchmaker {
    async fn run(mut self, mut requests: UnboundedReceiver<(Responder, Quick)>) {
        let mut updates = tokio::time::interval(UPDATE_INTERVAL);
        updates.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let needs_updates = !self.tickets.is_empty() || self.failing_since.is_some();
            tokio::select! {
                request = requests.recv() => match request {
                    Some((responder, quick)) => self.answer(responder, &quick).await,
                    None => return,
                },
                _ = updates.tick(), if needs_updates => {
                    self.drop_unseatable();
                    match self.update().await {
                        Ok(ends) => self.tell(ends),
                        Err(error) => self.give_up_after_a_long_outage(error),
                    }
                }
            }
        }
    }

    async fn answer(&mut self, responder: Responder, quick: &Quick) {
        let client = responder.client().clone();
        let queue = match matching::wanted_queue(&self.services.games, quick) {
            Ok(queue) => queue,
            Err(failure) => return responder.refuse(failure),
        };
        if let Some(Err(failure)) = queue.map(|_| self.check_limits(&client)) {
            return responder.refuse(failure);
        }
        self.drop_unseatable();
        let before = self.tickets.clone();
        match queue {
            Some(queue) => self.tickets.issue(client.clone(), queue),
            None => self.tickets.withdraw(&client),
        }
        let ends = match self.update().await {
            Ok(ends) => ends,
            Err(error) => {
                self.tickets.restore(before);
                return responder.refuse(error);
            }
        };
        if queue.is_some() {
            self.recent_matches.forget(&client);
            responder.reply(Reply::Ok(Done::default()));
            return self.tell(ends);
        }
        self.tell(ends);
        if self.recent_matches.includes(&client, Instant::now()) {
            responder.refuse(ErrorReason::AlreadyStarted);
        } else {
            responder.reply(Reply::Ok(Done::default()));
        }
    }

    fn check_limits(&self, client: &Client) -> Result<(), Failure> {
        client.check_room_for_a_table()?;
        self.services.tables.check_room(client.address())
    }

    /// Takes out of the queues the clients that could not be told of a match.
    fn drop_unseatable(&mut self) {
        for client in self.tickets.waiting_clients() {
            if client.is_gone() {
                self.tickets.remove_all_of(&client);
            } else if let Err(failure) = client.check_room_for_a_table() {
                self.tickets.remove_all_of(&client);
                push_failure(&client, failure);
            }
        }
    }

    fn give_up_after_a_long_outage(&mut self, error: StoreError) {
        if self
            .failing_since
            .is_some_and(|since| since.elapsed() >= LONGEST_OUTAGE)
        {
            for client in self.tickets.waiting_clients() {
                self.tickets.remove_all_of(&client);
                push_failure(&client, error.clone().into());
            }
        }
    }

    /// Matches the tickets, and stores and opens the new tables. A failure changes no ticket.
    async fn update(&mut self) -> StoreResult<Vec<SearchEnd>> {
        let planner = Planner {
            services: self.services.clone(),
            node: self.tickets.node(),
            addresses: self.tickets.addresses(),
        };
        let updated = match &self.services.store.shared {
            Some(store) => self.update_in_database(store, planner).await,
            None => self.update_in_memory(&planner).await,
        };
        let (closed, mut plan) = updated.inspect_err(|_| {
            self.failing_since.get_or_insert_with(Instant::now);
        })?;
        self.failing_since = None;
        for (meta, permit) in plan.tables {
            self.services.tables.open(meta, permit);
        }
        let mut ends = Vec::new();
        for ClosedTicket { number, table } in closed {
            let Some((client, was_waiting)) = self.tickets.remove(number) else {
                continue;
            };
            if table.is_some() || was_waiting {
                let failure = plan.failures.remove(&number);
                let failure = || failure.unwrap_or_else(|| ErrorReason::QueuedElsewhere.into());
                ends.push((client, table.ok_or_else(failure)));
            }
        }
        self.tickets.remove_withdrawn();
        Ok(ends)
    }

    async fn update_in_memory(
        &self,
        planner: &Planner,
    ) -> StoreResult<(Vec<ClosedTicket>, LocalPlan)> {
        let waiting = self.tickets.all().waiting.into_iter();
        let queued = waiting.map(|ticket| QueuedTicket {
            position: ticket.number,
            confirmed_at: i64::MAX,
            ticket,
        });
        let (changes, plan) = planner.plan(queued.collect());
        let mut groups = vec![(None, changes.without_a_table)];
        // One new ticket completes at most one party, so no failure follows a stored table.
        for (meta, tickets) in changes.new_tables {
            groups.push((Some(meta.table), tickets));
            self.services.store.insert_table(meta).await?;
        }
        let closed = groups.into_iter().flat_map(|(table, tickets)| {
            let numbers = tickets.into_iter().map(|ticket| ticket.number);
            numbers.map(move |number| ClosedTicket { number, table })
        });
        Ok((closed.collect(), plan))
    }

    /// The tables are stored with the tickets, so that a crash cannot lose a party.
    async fn update_in_database(
        &self,
        store: &SharedStore,
        planner: Planner,
    ) -> StoreResult<(Vec<ClosedTicket>, LocalPlan)> {
        let decide = move |queued| planner.plan(queued);
        let (closed, mut plan) = store.update_tickets(self.tickets.all(), decide).await?;
        // The claim gives the writer the table's epoch. Without it the first `join` loads the table.
        for (meta, permit) in std::mem::take(&mut plan.tables) {
            if let Ok(None) = self.services.store.claim(meta.table).await {
                plan.tables.push((meta, permit));
            }
        }
        Ok((closed, plan))
    }

    fn tell(&mut self, ends: Vec<SearchEnd>) {
        for (client, end) in ends {
            match end {
                Ok(table) => {
                    self.recent_matches.record(&client, table, Instant::now());
                    rated_table::seat(&self.services, client, table);
                }
                Err(failure) => push_failure(&client, failure),
            }
        }
    }
}

fn push_failure(client: &Client, failure: Failure) {
    let about = About::Quick;
    client.push(Frame::of_push(&Push::Error { about, failure }));
}
