//! This node's clients at the tables of one other node.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::channel::Channel;
use super::letter::{Letter, VisitId, Visitor, Wish};
use crate::client::{Client, ClientId, Delivery, Membership, Responder};
use crate::protocol::{Answer, ErrorReason, Frame, TableId};
use crate::table::Command;
use crate::table::Tables;

pub struct Visits {
    pub channel: Channel,
    tables: Arc<Tables>,
    visits: HashMap<VisitId, Visit>,
    by_table: HashMap<TableId, HashMap<ClientId, VisitId>>,
    begun: u64,
}

struct Visit {
    table: TableId,
    client: Client,
    /// A table answers in order.
    unanswered: VecDeque<Responder>,
}

impl Visits {
    pub fn new(tables: Arc<Tables>, channel: Channel) -> Self {
        Self {
            channel,
            tables,
            visits: HashMap::new(),
            by_table: HashMap::new(),
            begun: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.visits.is_empty()
    }

    pub fn request(&mut self, table: TableId, responder: Responder, wish: Wish) {
        let client = responder.client().clone();
        let visitor = Visitor {
            table,
            player: client.player(),
            name: client.name(),
            address: client.address(),
            presence: client.membership(table),
        };
        let id = *self
            .by_table
            .entry(table)
            .or_default()
            .entry(client.id())
            .or_insert_with(|| {
                self.begun += 1;
                VisitId(self.begun)
            });
        let visit = self.visits.entry(id).or_insert(Visit {
            table,
            client,
            unanswered: VecDeque::new(),
        });
        visit.unanswered.push_back(responder);
        self.channel
            .send(&Letter::Request(id, Box::new(visitor), wish));
    }

    pub fn leave(&mut self, table: TableId, client: &Client) {
        if let Some(id) = self
            .by_table
            .get(&table)
            .and_then(|visitors| visitors.get(&client.id()))
            .copied()
        {
            self.end(id);
            self.channel.send(&Letter::Leave(id));
        }
    }

    pub fn read(&mut self, letter: Letter) {
        match letter {
            Letter::Deliver {
                visit,
                answer,
                presence,
                frames,
            } => self.deliver(visit, answer, presence, frames),
            Letter::Moved(visit) => self.interrupt(visit),
            Letter::Pulse | Letter::Bye | Letter::Request(..) | Letter::Leave(_) => {}
        }
    }

    fn deliver(
        &mut self,
        id: VisitId,
        answer: Option<Answer>,
        presence: Option<Membership>,
        frames: Vec<Frame>,
    ) {
        let Some(visit) = self.visits.get_mut(&id) else {
            return self.channel.send(&Letter::Leave(id));
        };
        let (table, client) = (visit.table, visit.client.clone());
        let follows = client.set_membership(table, presence);
        match answer.and_then(|answer| Some((answer, visit.unanswered.pop_front()?))) {
            Some((answer, responder)) => responder.reply_with(answer.into(), frames),
            None => client.deliver(Delivery {
                reply: None,
                frames,
            }),
        }
        if !follows && visit.unanswered.is_empty() {
            self.leave(table, &client);
        } else if presence.is_some_and(|presence| presence.finished)
            && let Some(older) = client.record_finished(table)
        {
            client.unfollow(older);
            self.tables.send(older, Command::Disconnect(client));
        }
    }

    /// Ends a visit whose client wants to stay, and so must find the table again.
    fn interrupt(&mut self, id: VisitId) {
        let Some(Visit {
            table,
            client,
            unanswered,
        }) = self.end(id)
        else {
            return;
        };
        self.tables.forget_remote(table);
        for responder in unanswered {
            responder.refuse(ErrorReason::TableUnreachable);
        }
        self.tables.reattach(table, client);
    }

    fn end(&mut self, id: VisitId) -> Option<Visit> {
        let visit = self.visits.remove(&id)?;
        let visitors = self.by_table.get_mut(&visit.table)?;
        visitors.remove(&visit.client.id());
        if visitors.is_empty() {
            self.by_table.remove(&visit.table);
            self.tables.forget_remote(visit.table);
        }
        Some(visit)
    }
}

impl Drop for Visits {
    fn drop(&mut self) {
        for id in self.visits.keys().copied().collect::<Vec<_>>() {
            self.interrupt(id);
        }
    }
}
