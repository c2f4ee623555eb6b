//! The tickets of this node's clients.

use std::collections::{BTreeMap, HashMap};

use crate::client::Client;
use crate::limits::Address;
use crate::store::{NodeId, NodeTickets, Queue, Ticket};

#[derive(Clone)]
pub struct OwnTickets {
    node: Option<NodeId>,
    by_number: BTreeMap<i64, Entry>,
    last_number: i64,
}

#[derive(Clone)]
struct Entry {
    client: Client,
    /// `None` once withdrawn. The entry stays until the next update, because another node may
    /// have matched the ticket already.
    queue: Option<Queue>,
}

impl OwnTickets {
    pub fn new(node: Option<NodeId>) -> Self {
        Self {
            node,
            by_number: BTreeMap::new(),
            last_number: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_number.is_empty()
    }

    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    pub fn all(&self) -> NodeTickets {
        let (mut waiting, mut withdrawn) = (Vec::new(), Vec::new());
        for (&number, entry) in &self.by_number {
            match entry.queue {
                Some(queue) => waiting.push(Ticket {
                    node: self.node,
                    number,
                    queue,
                    player: entry.client.player(),
                    name: entry.client.name(),
                }),
                None => withdrawn.push(number),
            }
        }
        NodeTickets { waiting, withdrawn }
    }

    pub fn waiting_clients(&self) -> Vec<Client> {
        let waiting = self
            .by_number
            .values()
            .filter(|entry| entry.queue.is_some());
        waiting.map(|entry| entry.client.clone()).collect()
    }

    pub fn addresses(&self) -> HashMap<i64, Address> {
        let entries = self.by_number.iter();
        entries
            .filter_map(|(number, entry)| Some((*number, entry.client.address()?)))
            .collect()
    }

    /// Withdraws the ticket that the client had.
    pub fn issue(&mut self, client: Client, queue: Queue) {
        self.withdraw(&client);
        self.last_number += 1;
        let queue = Some(queue);
        self.by_number
            .insert(self.last_number, Entry { client, queue });
    }

    pub fn withdraw(&mut self, client: &Client) {
        for entry in self.by_number.values_mut() {
            entry.queue.take_if(|_| entry.client == *client);
        }
    }

    /// Goes back to an earlier copy. No number is issued twice, because the store may have seen it.
    pub fn restore(&mut self, earlier: Self) {
        self.by_number = earlier.by_number;
    }

    /// Returns the ticket's client, and whether it was still waiting.
    pub fn remove(&mut self, number: i64) -> Option<(Client, bool)> {
        let entry = self.by_number.remove(&number)?;
        Some((entry.client, entry.queue.is_some()))
    }

    pub fn remove_all_of(&mut self, client: &Client) {
        self.by_number.retain(|_, entry| entry.client != *client);
    }

    pub fn remove_withdrawn(&mut self) {
        self.by_number.retain(|_, entry| entry.queue.is_some());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;
    use crate::protocol::{Name, PlayerId};

    const QUEUE: Queue = Queue {
        game: GameId::new("any"),
        seats: 4,
    };

    fn client() -> Client {
        Client::with_sender(PlayerId::random(), Name::trusted("Ada"), None, |_, _| ())
    }

    fn waiting_numbers(tickets: &OwnTickets) -> Vec<i64> {
        tickets
            .all()
            .waiting
            .iter()
            .map(|ticket| ticket.number)
            .collect()
    }

    #[test]
    fn a_client_that_asks_again_cancels_or_goes_loses_its_ticket() {
        let mut tickets = OwnTickets::new(None);
        let [asks_again, cancels, goes, stays] = [(); 4].map(|()| client());
        for client in [&asks_again, &cancels, &goes, &stays, &asks_again] {
            tickets.issue(client.clone(), QUEUE);
        }
        tickets.withdraw(&cancels);
        tickets.remove_all_of(&goes);
        assert_eq!(waiting_numbers(&tickets), [4, 5]);
        assert_eq!(tickets.all().withdrawn, [1, 2]);
    }

    #[test]
    fn restoring_brings_a_ticket_back_and_reuses_no_number() {
        let (mut tickets, ada) = (OwnTickets::new(None), client());
        tickets.issue(ada.clone(), QUEUE);
        let earlier = tickets.clone();
        tickets.issue(ada, QUEUE);
        tickets.restore(earlier);
        tickets.issue(client(), QUEUE);
        assert_eq!(waiting_numbers(&tickets), [1, 3]);
    }

    #[test]
    fn a_withdrawn_ticket_leads_to_its_client_until_it_is_removed() {
        let (mut tickets, client) = (OwnTickets::new(None), client());
        tickets.issue(client.clone(), QUEUE);
        tickets.issue(client.clone(), QUEUE);
        tickets.withdraw(&client);
        assert!(tickets.remove(1) == Some((client, false)));
        assert!(!tickets.is_empty());
        tickets.remove_withdrawn();
        assert!(tickets.is_empty());
    }
}
