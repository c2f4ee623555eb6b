//! What this node does about the waiting tickets: the tables it makes, and the tickets it drops.

use std::collections::HashMap;
use std::sync::Arc;

use super::matching::{self, Party};
use super::rated_table;
use crate::limits::{Address, Permit};
use crate::lobby::LobbyServices;
use crate::protocol::Failure;
use crate::store::{NodeId, QueuedTicket, TableMeta, Ticket, TicketChanges};

pub struct Planner {
    pub services: Arc<LobbyServices>,
    pub node: Option<NodeId>,
    /// Of this node's clients, by the numbers of their tickets.
    pub addresses: HashMap<i64, Address>,
}

/// The part of a plan that is not stored.
#[derive(Default)]
pub struct LocalPlan {
    /// To be opened once they are stored.
    pub tables: Vec<(TableMeta, Permit)>,
    /// Why tickets of this node were dropped, by their numbers. Any other was replaced.
    pub failures: HashMap<i64, Failure>,
}

impl Planner {
    /// A party's table counts against the limits of its newest client on this node. If the table
    /// cannot be made, only that client leaves the queue.
    pub fn plan(&self, queued: Vec<QueuedTicket>) -> (TicketChanges, LocalPlan) {
        let matches = matching::match_tickets(queued);
        let mut changes = TicketChanges {
            without_a_table: matches.replaced,
            new_tables: Vec::new(),
        };
        let mut local = LocalPlan::default();
        for party in matches.parties {
            let mut tickets = party.tickets.iter();
            let Some(creator) = tickets.rfind(|ticket| ticket.node == self.node) else {
                continue;
            };
            match self.make_table(&party, creator) {
                Ok((meta, permit)) => {
                    local.tables.push((meta.clone(), permit));
                    changes.new_tables.push((meta, party.tickets));
                }
                Err(failure) => {
                    local.failures.insert(creator.number, failure);
                    changes.without_a_table.push(creator.clone());
                }
            }
        }
        (changes, local)
    }

    fn make_table(&self, party: &Party, creator: &Ticket) -> Result<(TableMeta, Permit), Failure> {
        let address = self.addresses.get(&creator.number).copied();
        let permit = self.services.tables.reserve(address)?;
        let tickets = party.tickets.iter();
        let players = tickets.map(|ticket| (ticket.player, ticket.name.clone()));
        let meta = rated_table::new(&self.services.games, party.game, players.collect())?;
        Ok((meta, permit))
    }
}
