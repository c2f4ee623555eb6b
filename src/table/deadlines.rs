//! Finds the tables whose time has come, also while they are out of memory.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Command, Tables};
use crate::store::LONGEST_UPTIME_INTERVAL;

const SLOW_GAME_INTERVAL: Duration = Duration::from_secs(1);

/// Advances the uptime, and ends the unloaded tables that nobody came back to. Those in memory
/// end themselves.
pub async fn expire_regularly(tables: Arc<Tables>) {
    let (store, longest) = (&tables.store, tables.config.expire_after);
    loop {
        let began = Instant::now();
        tokio::time::sleep((longest / 4).min(LONGEST_UPTIME_INTERVAL)).await;
        let advanced = match tables.last_outage() {
            Some(outage_end) if outage_end >= began => store.skip_downtime(),
            _ => store.advance_uptime(),
        };
        if advanced.await.is_ok() {
            for table in store.expired_tables(longest).await.unwrap_or_default() {
                tables.send(table, Command::Expire);
            }
        }
    }
}

/// Every node looks, so a deadline needs no node of its own.
pub async fn time_out_slow_games(tables: Arc<Tables>) {
    loop {
        tokio::time::sleep(SLOW_GAME_INTERVAL).await;
        if !tables.store.is_failing() {
            for table in tables.store.due_tables().await.unwrap_or_default() {
                tables.send(table, Command::CheckClock);
            }
        }
    }
}
