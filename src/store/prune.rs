//! Deletes old records, and the players who have stayed away.

use std::time::Duration;

use serde::Serialize;

use super::{Store, StoreResult};
use crate::protocol::Timestamp;

/// However young the pruned records are, a player who may still be connected keeps their token.
const PLAYERS_STAY_AT_LEAST: Duration = Duration::from_secs(7 * 86_400);
const SHORTEST_PRUNING_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_PRUNING_INTERVAL: Duration = Duration::from_secs(3600);

#[derive(Serialize)]
pub struct Pruned {
    records: u64,
    players: u64,
}

pub async fn prune(store: Store, older_than: Duration) -> StoreResult<Pruned> {
    let records = store.prune_records(Timestamp::ago(older_than)).await?;
    let absent_since = Timestamp::ago(older_than.max(PLAYERS_STAY_AT_LEAST));
    let players = store.prune_players(absent_since).await?;
    if records + players > 0 {
        log::info!("pruned {records} records and {players} players");
    }
    Ok(Pruned { records, players })
}

pub async fn prune_regularly(store: Store, keep: Duration) {
    loop {
        // The store logs its failures, and the next round makes up for them.
        let _ = prune(store.clone(), keep).await;
        tokio::time::sleep((keep / 4).clamp(SHORTEST_PRUNING_INTERVAL, LONGEST_PRUNING_INTERVAL))
            .await;
    }
}
