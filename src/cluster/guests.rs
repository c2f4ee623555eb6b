//! The clients of one other node at this node's tables. To a table each is an ordinary `Client`.

use std::collections::HashMap;
use std::sync::Arc;

use actix::{Message, Recipient};
use tokio::sync::oneshot;

use super::channel::Channel;
use super::letter::{Letter, VisitId, Visitor, Wish};
use crate::client::{Asker, Client, ClientId, Delivery};
use crate::hub::Hub;
use crate::protocol::{Reply, TableId};
use crate::store::NodeId;
use crate::table::Command;

pub struct Guests {
    pub channel: Channel,
    hub: Arc<Hub>,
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
    pub fn new(hub: Arc<Hub>, home: NodeId, channel: Channel, outlet: Recipient<ForGuest>) -> Self {
        Self {
            channel,
            hub,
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
        let asker = Asker::new(guest.client.clone());
        let command = match wish {
            Wish::Ask(ask) => Command::Ask(asker, ask),
            Wish::Close => {
                let (done, closed) = oneshot::channel();
                actix::spawn(async move { closed.await.map(|answer| asker.reply(answer)) });
                Command::Close(done)
            }
        };
        self.hub.send_to_table(guest.table, command);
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
        client.assume(visitor.table, visitor.presence);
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
        let presence = guest.client.presence(guest.table);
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
            self.hub
                .send_to_table(table, Command::Disconnect(client.clone()));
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
