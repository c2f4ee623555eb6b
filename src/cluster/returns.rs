//! Clients that are still at a table, but have lost the way to it. Each return brings a first
//! state, so a client at many tables returns to one at a time, as fast as it reads.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::client::{Client, ClientId};
use crate::protocol::TableId;

#[derive(Default)]
pub struct Returns(HashMap<ClientId, Returning>);

struct Returning {
    client: Client,
    /// What is left of this round.
    queue: VecDeque<TableId>,
    next_round: HashSet<TableId>,
    is_under_way: bool,
}

impl Returns {
    pub fn add(&mut self, table: TableId, client: Client) {
        let returning = self.0.entry(client.id()).or_insert_with(|| Returning {
            client,
            queue: VecDeque::new(),
            next_round: HashSet::new(),
            is_under_way: false,
        });
        returning.next_round.insert(table);
    }

    /// Begins a new round for each client that has tried all its tables. Seats come first.
    pub fn begin_rounds(&mut self) {
        self.0.retain(|_, returning| {
            if returning.queue.is_empty() {
                for table in returning.next_round.drain() {
                    match returning.client.membership(table) {
                        Some(place) if place.seated => returning.queue.push_front(table),
                        Some(_) => returning.queue.push_back(table),
                        None => {}
                    }
                }
            }
            !returning.client.is_gone() && (returning.is_under_way || !returning.queue.is_empty())
        });
    }

    /// The returns to ask for now. Call `on_done` after each.
    pub fn take_ready(&mut self) -> Vec<(TableId, Client)> {
        self.0.values_mut().filter_map(Returning::next).collect()
    }

    /// Returns the client's next one, if it is ready.
    pub fn on_done(&mut self, client: ClientId) -> Option<(TableId, Client)> {
        let returning = self.0.get_mut(&client)?;
        returning.is_under_way = false;
        returning.next()
    }
}

impl Returning {
    fn next(&mut self) -> Option<(TableId, Client)> {
        if self.is_under_way {
            return None;
        }
        let mut tables = std::iter::from_fn(|| self.queue.pop_front());
        let table = tables.find(|table| self.client.membership(*table).is_some())?;
        self.is_under_way = true;
        Some((table, self.client.clone()))
    }
}
