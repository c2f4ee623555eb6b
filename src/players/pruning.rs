//! Runs pruning, and keeps the players who are connected from it.

use std::sync::Arc;
use std::time::Duration;

use super::Players;
use crate::games::Registry;
use crate::protocol::Timestamp;
use crate::store::StoreResult;
use crate::store::prune::{self, Pruned};

const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_INTERVAL: Duration = Duration::from_secs(3600);
/// An hour by default. It follows `--heartbeat`, which is how connections are known to be alive.
const HEARTBEATS_BETWEEN_MARKS: u32 = 80;

impl Players {
    /// Deletes what is older than `age` by the system's clock.
    pub async fn prune(self: Arc<Self>, games: Registry, age: Duration) -> StoreResult<Pruned> {
        self.prune_as_of(&games, Timestamp::now(), age).await
    }

    async fn prune_as_of(
        &self,
        games: &Registry,
        now: Timestamp,
        age: Duration,
    ) -> StoreResult<Pruned> {
        self.mark_connected_as_seen().await?;
        prune::prune(&self.store, games, now, age).await
    }

    /// Waits after a jump of the clock, until ages can be believed again.
    pub async fn prune_regularly(self: Arc<Self>, games: Registry, keep: Duration) {
        let mut warned_of = None;
        loop {
            // The store logs its failures, and the next round makes up for them.
            let now = Timestamp::now();
            match prune::clock_steady_since(&self.store, now).await {
                Ok(since) if since.0 == 0 || since.after(keep) <= now => {
                    let _ = self.prune_as_of(&games, now, keep).await;
                }
                Ok(since) if warned_of.replace(since) != Some(since) => {
                    let days = since.after(keep).0.abs_diff(now.0).div_ceil(86_400_000);
                    log::warn!(
                        "the clock has jumped or the server was stopped for weeks, so nothing is \
                         pruned for up to {days}d. If the clock is right, /api/admin/prune prunes \
                         at once"
                    );
                }
                _ => {}
            }
            tokio::time::sleep((keep / 4).clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL)).await;
        }
    }

    /// Every node runs this, because any other may prune.
    pub async fn mark_connected_regularly(self: Arc<Self>, heartbeat: Duration) {
        let interval = (heartbeat * HEARTBEATS_BETWEEN_MARKS).min(LONGEST_INTERVAL);
        loop {
            tokio::time::sleep(interval).await;
            let _ = self.mark_connected_as_seen().await;
        }
    }

    async fn mark_connected_as_seen(&self) -> StoreResult<()> {
        prune::mark_seen(&self.store, self.connections.players()).await
    }
}
