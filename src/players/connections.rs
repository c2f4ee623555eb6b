//! Each player's connections to this node, with the tokens that they came with.

use dashmap::DashMap;

use crate::client::Client;
use crate::protocol::{PlayerId, Token};

#[derive(Default)]
pub struct Connections(DashMap<PlayerId, Vec<(Client, Token)>>);

impl Connections {
    pub fn insert(&self, client: &Client, token: Token) {
        let mut own = self.0.entry(client.player()).or_default();
        own.retain(|(other, _)| other != client);
        // Nearly every player has one connection.
        own.reserve_exact(1);
        own.push((client.clone(), token));
    }

    pub fn remove(&self, client: &Client) {
        self.0.remove_if_mut(&client.player(), |_, own| {
            own.retain(|(other, _)| other != client);
            own.is_empty()
        });
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.0.iter().map(|own| *own.key()).collect()
    }

    /// One player's, or everyone's.
    pub fn of(&self, player: Option<PlayerId>) -> Vec<(Client, Token)> {
        match player {
            Some(player) => self.0.get(&player).map_or_else(Vec::new, |own| own.clone()),
            None => self.0.iter().flat_map(|own| own.clone()).collect(),
        }
    }
}
