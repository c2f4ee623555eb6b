//! The clients who follow the list of tables.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::client::{Client, ClientId, Responder};
use crate::protocol::{Done, Frame, Page, Push, Reply};

/// Changes within this time reach a subscriber as one push.
pub const PUSH_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Subscribers {
    clients: BTreeMap<ClientId, Client>,
    /// The page that every one of them has, if they all have the same.
    shown: Option<Frame>,
}

impl Subscribers {
    pub fn is_empty(&self) -> bool {
        self.clients.is_empty()
    }

    pub fn add(&mut self, responder: Responder, page: Page) {
        let (client, page) = (responder.client(), Frame::of_push(&Push::Lobby(page)));
        self.shown.take_if(|shown| shown.json() != page.json());
        if !client.is_gone() {
            self.clients.insert(client.id(), client.clone());
        }
        responder.reply_with(Reply::Ok(Done::default()), vec![page]);
    }

    pub fn remove(&mut self, responder: Responder) {
        self.forget(responder.client().id());
        responder.reply(Reply::Ok(Done::default()));
    }

    pub fn forget(&mut self, client: ClientId) {
        self.clients.remove(&client);
    }

    /// Pushes the page, unless it tells nobody anything new.
    pub fn show(&mut self, page: Page) {
        let page = Frame::of_push(&Push::Lobby(page));
        let before = self.shown.replace(page.clone());
        if before.is_none_or(|before| before.json() != page.json()) {
            for client in self.clients.values() {
                client.push(page.clone());
            }
        }
    }
}
