//! The clients of one other node at this node's tables. To a table each is an ordinary `Client`.

use std::collections::HashMap;
use std::sync::Arc;

use actix::{Message, Recipient};

use super::channel::Channel;
use super::letter::{Letter, VisitId, Visitor, Wish};
use crate::client::{Client, ClientId, Delivery, Responder};
use crate::protocol::{Reply, TableId};
use crate::store::NodeId;
use crate::table::Command;
use crate::table::Tables;

pub struct Guests {
    pub channel: Channel,
    tables: Arc<Tables>,
    home: NodeId,
    outlet: Recipient<ForGuest>,
    guests: HashMap<ClientId, Guest>,
    by_visit: HashMap<VisitId, ClientId>,
}

struct Guest {
    visit: VisitId,
    table: TableId,
    client: Client,
    unanswered: usize,
}

/// What a table delivered to a guest.
#[derive(Message)]
#[rtype(result = "()")]
pub struct ForGuest {
    pub home: NodeId,
    pub client: ClientId,
    pub delivery: Delivery,
}

impl Guests {
    pub fn new(
        tables: Arc<Tables>,
        home: NodeId,
        channel: Channel,
        outlet: Recipient<ForGuest>,
    ) -> Self {
        Self {
            channel,
            tables,
            home,
            outlet,
            guests: HashMap::new(),
            by_visit: HashMap::new(),
        }
    }

    pub fn read(&mut self, letter: Letter) {
        match letter {
            Letter::Request(visit, visitor, wish) => self.pass_on(visit, *visitor, wish),
            Letter::Leave(visit) => {
                if let Some(client) = self.by_visit.get(&visit) {
                    self.dismiss(*client);
                }
            }
            Letter::Pulse | Letter::Bye | Letter::Deliver { .. } | Letter::Moved(_) => {}
        }
    }

    fn pass_on(&mut self, visit: VisitId, visitor: Visitor, wish: Wish) {
        let id = self
            .by_visit
            .get(&visit)
            .copied()
            .unwrap_or_else(|| self.admit(visit, &visitor));
        let Some(guest) = self.guests.get_mut(&id) else {
            return;
        };
        guest.client.rename(visitor.name);
        guest.unanswered += 1;
        let responder = Responder::new(guest.client.clone());
        let command = match wish {
            Wish::Ask(ask) => Command::Request(responder, ask),
            Wish::Close => Command::Close(responder),
        };
        self.tables.send(guest.table, command);
    }

    fn admit(&mut self, visit: VisitId, visitor: &Visitor) -> ClientId {
        let (home, outlet) = (self.home, self.outlet.clone());
        let client = Client::with_outlet(
            visitor.player,
            visitor.name.clone(),
            visitor.address,
            move |client, delivery| {
                outlet.do_send(ForGuest {
                    home,
                    client,
                    delivery,
                });
            },
        );
        client.set_membership(visitor.table, visitor.presence);
        let id = client.id();
        self.by_visit.insert(visit, id);
        self.guests.insert(
            id,
            Guest {
                visit,
                table: visitor.table,
                client,
                unanswered: 0,
            },
        );
        id
    }

    pub fn deliver(&mut self, client: ClientId, Delivery { reply, frames }: Delivery) {
        let Some(guest) = self.guests.get_mut(&client) else {
            return;
        };
        let answer = match reply {
            Some(Reply::Ok(done)) => Some(Ok(done)),
            Some(Reply::Error(failure)) => Some(Err(failure)),
            _ => None,
        };
        guest.unanswered -= usize::from(answer.is_some());
        let presence = guest.client.membership(guest.table);
        self.channel.send(&Letter::Deliver {
            visit: guest.visit,
            answer,
            presence,
            frames,
        });
    }

    /// Tells a guest's node to look for the table elsewhere. Returns whether it was a guest here.
    pub fn send_away(&mut self, client: &Client) -> bool {
        let visit = self.dismiss(client.id());
        visit
            .inspect(|visit| self.channel.send(&Letter::Moved(*visit)))
            .is_some()
    }

    fn dismiss(&mut self, client: ClientId) -> Option<VisitId> {
        let Guest { visit, client, .. } = self.guests.remove(&client)?;
        self.by_visit.remove(&visit);
        for table in client.depart() {
            self.tables.send(table, Command::Disconnect(client.clone()));
        }
        Some(visit)
    }
}

impl Drop for Guests {
    fn drop(&mut self) {
        for client in self.guests.keys().copied().collect::<Vec<_>>() {
            self.dismiss(client);
        }
    }
}
