//! This node's players that hosts may seat, each for as long as its connection lasts.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::client::Client;
use crate::games::GameId;
use crate::limits::{Permit, Quota};
use crate::protocol::{ErrorReason, Failure, Limited, PlayerId};
use crate::store::{AVAILABLE_FOR, Availability, ServerKey, Store, StoreFuture};

const DEFAULT_MAX_TABLES: usize = 10;
const MOST_TABLES: usize = 100;
const MOST_BOTS: usize = 1_000;
const MOST_BOTS_PER_ADDRESS: usize = 100;

pub struct AvailableBots {
    store: Store,
    server: ServerKey,
    quota: Arc<Quota>,
    /// Writes are queued under this lock, so that the store sees changes in their order.
    own: Mutex<HashMap<PlayerId, Own>>,
}

struct Own {
    client: Client,
    availability: Availability,
    permit: Permit,
}

impl AvailableBots {
    pub fn new(store: Store, limits_addresses: bool) -> Self {
        let per_address = limits_addresses.then_some(MOST_BOTS_PER_ADDRESS);
        Self {
            store,
            server: ServerKey::random(),
            quota: Quota::new(Limited::AvailableBots, MOST_BOTS, per_address),
            own: Mutex::default(),
        }
    }

    /// It replaces what any connection of the player has said here before.
    pub fn add(
        &self,
        client: &Client,
        games: Vec<GameId>,
        max_tables: Option<usize>,
    ) -> Result<StoreFuture<()>, Failure> {
        let (player, max_tables) = (client.player(), max_tables.unwrap_or(DEFAULT_MAX_TABLES));
        if !(1..=MOST_TABLES).contains(&max_tables) {
            let (max, value) = (MOST_TABLES, max_tables);
            return Err(ErrorReason::MaxTablesOutOfRange { max, value }.into());
        }
        let availability = Availability {
            player,
            games,
            max_tables,
        };
        let mut own = self.own.lock();
        let permit = match own.remove(&player) {
            Some(before) => before.permit,
            None => self.quota.take(client.address())?,
        };
        let saved = (self.store).save_availability(self.server, availability.clone());
        let client = client.clone();
        own.insert(
            player,
            Own {
                client,
                availability,
                permit,
            },
        );
        Ok(saved)
    }

    /// `None` unless this connection is the one that is available.
    pub fn remove(&self, client: &Client) -> Option<StoreFuture<u64>> {
        let (mut own, player) = (self.own.lock(), client.player());
        own.get(&player).filter(|own| own.client == *client)?;
        own.remove(&player);
        Some(self.store.end_availability(self.server, player))
    }

    pub fn connection_of(&self, player: PlayerId) -> Option<Client> {
        self.own.lock().get(&player).map(|own| own.client.clone())
    }

    pub async fn renew_regularly(&self) {
        loop {
            tokio::time::sleep(AVAILABLE_FOR / 3).await;
            let own = self.own.lock();
            if !own.is_empty() && !self.store.is_failing() {
                let all = own.values().map(|own| own.availability.clone());
                self.store.renew_availability(self.server, all.collect());
            }
        }
    }
}
