//! The tickets of this node's clients.

use std::collections::BTreeMap;

use crate::client::Client;
use crate::store::{NodeId, Queue, Ticket};

pub struct OwnTickets {
    node: Option<NodeId>,
    by_number: BTreeMap<i64, Entry>,
    last_number: i64,
}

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

    /// Those that are not withdrawn, oldest first.
    pub fn waiting(&self) -> Vec<Ticket> {
        let tickets = self.by_number.iter().filter_map(|(number, entry)| {
            Some(Ticket {
                node: self.node,
                number: *number,
                queue: entry.queue?,
                player: entry.client.player(),
                name: entry.client.name(),
            })
        });
        tickets.collect()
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
        self.withdraw_where(|other| other == client);
    }

    pub fn withdraw_departed(&mut self) {
        self.withdraw_where(Client::is_gone);
    }

    pub fn remove(&mut self, number: i64) -> Option<Client> {
        self.by_number.remove(&number).map(|entry| entry.client)
    }

    pub fn remove_withdrawn(&mut self) {
        self.by_number.retain(|_, entry| entry.queue.is_some());
    }

    fn withdraw_where(&mut self, test: impl Fn(&Client) -> bool) {
        for entry in self.by_number.values_mut() {
            entry.queue.take_if(|_| test(&entry.client));
        }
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
            .waiting()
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
        goes.depart().for_each(drop);
        tickets.withdraw_departed();
        assert_eq!(waiting_numbers(&tickets), [4, 5]);
    }

    #[test]
    fn a_withdrawn_ticket_leads_to_its_client_until_it_is_removed() {
        let (mut tickets, client) = (OwnTickets::new(None), client());
        tickets.issue(client.clone(), QUEUE);
        tickets.issue(client.clone(), QUEUE);
        tickets.withdraw(&client);
        assert!(tickets.remove(1) == Some(client));
        assert!(!tickets.is_empty());
        tickets.remove_withdrawn();
        assert!(tickets.is_empty());
    }
}
