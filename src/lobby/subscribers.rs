//! The clients who follow the list of tables.

use std::collections::BTreeMap;

use crate::client::{Client, ClientId, Responder};
use crate::protocol::{Done, Frame, Page, Push, Reply, Version};

/// Each version of the protocol has a list of its own.
#[derive(Default)]
pub struct Subscribers(BTreeMap<Version, Group>);

struct Group {
    clients: BTreeMap<ClientId, Client>,
    /// The page that every one of them has, if they all have the same.
    last_page: Option<Frame>,
}

impl Subscribers {
    /// Those that somebody follows.
    pub fn versions(&self) -> Vec<Version> {
        self.0.keys().copied().collect()
    }

    pub fn subscribe(&mut self, responder: Responder, protocol: Version, page: Page) {
        let (client, page) = (responder.client(), Frame::of_push(&Push::Lobby(page)));
        self.remove(client.id());
        if !client.is_gone() {
            let group = self.0.entry(protocol).or_insert_with(|| Group {
                clients: BTreeMap::new(),
                last_page: Some(page.clone()),
            });
            (group.last_page).take_if(|last_page| last_page.json() != page.json());
            group.clients.insert(client.id(), client.clone());
        }
        responder.reply_with(Reply::Ok(Done::default()), vec![page]);
    }

    pub fn unsubscribe(&mut self, responder: Responder) {
        self.remove(responder.client().id());
        responder.reply(Reply::Ok(Done::default()));
    }

    pub fn remove(&mut self, client: ClientId) {
        self.0.retain(|_, group| {
            group.clients.remove(&client);
            !group.clients.is_empty()
        });
    }

    pub fn push_if_changed(&mut self, protocol: Version, page: Page) {
        let Some(group) = self.0.get_mut(&protocol) else {
            return;
        };
        let page = Frame::of_push(&Push::Lobby(page));
        let before = group.last_page.replace(page.clone());
        if before.is_none_or(|before| before.json() != page.json()) {
            for client in group.clients.values() {
                client.push(page.clone());
            }
        }
    }
}
