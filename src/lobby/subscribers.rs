//! The clients who follow the list of tables.

use std::collections::BTreeMap;

use crate::client::{Client, ClientId, Responder};
use crate::protocol::{Done, Frame, Page, Push, Reply};

#[derive(Default)]
pub struct Subscribers {
    clients: BTreeMap<ClientId, Client>,
    /// The page that every one of them has, if they all have the same.
    last_page: Option<Frame>,
}

impl Subscribers {
    pub fn is_empty(&self) -> bool {
        self.clients.is_empty()
    }

    pub fn subscribe(&mut self, responder: Responder, page: Page) {
        let (client, page) = (responder.client(), Frame::of_push(&Push::Lobby(page)));
        if self.clients.is_empty() {
            self.last_page = Some(page.clone());
        }
        self.last_page
            .take_if(|last_page| last_page.json() != page.json());
        if !client.is_gone() {
            self.clients.insert(client.id(), client.clone());
        }
        responder.reply_with(Reply::Ok(Done::default()), vec![page]);
    }

    pub fn unsubscribe(&mut self, responder: Responder) {
        self.remove(responder.client().id());
        responder.reply(Reply::Ok(Done::default()));
    }

    pub fn remove(&mut self, client: ClientId) {
        self.clients.remove(&client);
    }

    pub fn push_if_changed(&mut self, page: Page) {
        let page = Frame::of_push(&Push::Lobby(page));
        let before = self.last_page.replace(page.clone());
        if before.is_none_or(|before| before.json() != page.json()) {
            for client in self.clients.values() {
                client.push(page.clone());
            }
        }
    }
}
