//! `mine`: a player's own tables. The store knows whose turn it is at those that are out of memory,
//! and the others are asked.

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::sync::mpsc::unbounded_channel;

use super::list::{PAGE_SIZE, cursor_after, parse_cursor};
use crate::client::{Client, Delivery, Responder};
use crate::players::Players;
use crate::protocol::request::Mine;
use crate::protocol::{Failure, MyTable, Push, Pushed, Reply, TableId, Timestamp};
use crate::store::{OwnTable, Store};
use crate::table::{Command, TableRequest, Tables};

#[derive(Clone)]
pub struct OwnTables {
    pub store: Store,
    pub tables: Arc<Tables>,
    pub players: Arc<Players>,
}

impl OwnTables {
    /// Call it on the client's own thread, so that a subscription cannot outlast the connection.
    pub fn request(&self, responder: Responder, request: Mine) {
        let (client, subscribers) = (responder.client().clone(), &self.players.subscribers);
        let after = request.after.filter(|after| !after.is_empty());
        if let Some(Err(reason)) = after.as_deref().map(parse_cursor) {
            return responder.refuse(reason);
        }
        match request.subscribe {
            Some(true) => subscribers.add(&client),
            Some(false) => subscribers.remove(&client),
            None => {}
        }
        subscribers.hold(&client);
        let own = self.clone();
        actix::spawn(async move {
            let mut sent = Vec::new();
            match own.page(&client, after).await {
                Ok((tables, next)) => {
                    sent.extend(tables.iter().map(|entry| entry.table.table));
                    responder.reply(Reply::Mine { tables, next });
                }
                Err(failure) => responder.refuse(failure),
            }
            own.players.subscribers.release(&client, &sent);
        });
    }

    /// Sends each subscriber all its tables again, because updates may have been lost.
    pub async fn refresh_subscribers(&self) {
        let subscribers = &self.players.subscribers;
        for client in subscribers.clients() {
            subscribers.hold(&client);
            match self.all_pages(&client).await {
                Ok(all) => subscribers.replace_all(&client, all),
                Err(_) => subscribers.release(&client, &[]),
            }
        }
    }

    async fn all_pages(&self, client: &Client) -> Result<Vec<MyTable>, Failure> {
        let (mut all, mut next) = self.page(client, None).await?;
        while next.is_some() {
            let page = self.page(client, next).await?;
            all.extend(page.0);
            next = page.1;
        }
        Ok(all)
    }

    async fn page(
        &self,
        client: &Client,
        after: Option<String>,
    ) -> Result<(Vec<MyTable>, Option<String>), Failure> {
        let after = after.as_deref().map(parse_cursor).transpose()?;
        let mut stored = self
            .store
            .own_tables(client.player(), after, PAGE_SIZE + 1)
            .await?;
        let next =
            (stored.len() > PAGE_SIZE).then(|| cursor_after(&stored[PAGE_SIZE - 1].meta.info()));
        stored.truncate(PAGE_SIZE);
        let entries = join_all(stored.into_iter().map(|table| self.entry(client, table))).await;
        let mut entries: Vec<_> = entries.into_iter().flatten().collect();
        let urgency = |entry: &MyTable| entry.deadline.unwrap_or(Timestamp(i64::MAX));
        entries.sort_by_key(|entry| (!entry.your_turn, entry.your_turn.then(|| urgency(entry))));
        Ok((entries, next))
    }

    /// A table that is out of reach is listed without its turn, and sends an update once it is back.
    async fn entry(&self, client: &Client, stored: OwnTable) -> Option<MyTable> {
        if stored.turn.is_none()
            && let Some(mut told) = self.ask(client, stored.meta.table).await
        {
            return told.pop();
        }
        let deadline = stored.time_left.map(|left| Timestamp::now().after(left));
        let turn = stored.turn.unwrap_or_default();
        MyTable::new(client.player(), stored.meta.info(), turn, deadline)
    }

    async fn ask(&self, client: &Client, table: TableId) -> Option<Vec<MyTable>> {
        let (sender, mut deliveries) = unbounded_channel::<Delivery>();
        let deliver = move |_, delivery| drop(sender.send(delivery));
        let asker = Client::with_sender(client.player(), client.name(), None, deliver);
        let request = Command::Request(Responder::new(asker), TableRequest::Describe);
        self.tables.send(table, request);
        match deliveries.recv().await?.frames.first()?.decode().ok()? {
            Pushed::Other(push) => match *push {
                Push::MineUpdate { tables, .. } => Some(tables),
                _ => None,
            },
            Pushed::State { .. } => None,
        }
    }
}
