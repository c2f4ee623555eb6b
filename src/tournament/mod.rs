//! Tournaments. All that one is lives in the store, so any node can answer for it and begin its
//! next round, and nothing is lost with a node.

mod entries;
mod organising;
mod pairing;
mod ranking;
mod rounds;
mod standings;
mod subscribers;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

pub use pairing::round_robin;
use standings::Snapshot;
use subscribers::Subscribers;

use crate::games::Registry;
use crate::limits::{Permit, Rate, WorkPool};
use crate::protocol::{ErrorReason, Failure, TournamentId};
use crate::store::{Store, StoredTournament, TournamentChange};
use crate::table::Tables;

/// Each try but the last lets another change through.
const TRIES_FOR_A_CHANGE: usize = 20;

pub struct TournamentsSetup {
    pub games: Registry,
    pub store: Store,
    pub tables: Arc<Tables>,
    /// For pairing and ranking, which take milliseconds with many entrants.
    pub pool: WorkPool,
    pub new_tournaments: Rate,
}

pub struct Tournaments {
    games: Registry,
    store: Store,
    tables: Arc<Tables>,
    pool: WorkPool,
    new_tournaments: Rate,
    /// A class enters all at once. On one node its changes take turns, and so none is tried in vain.
    changing: tokio::sync::Mutex<()>,
    snapshots: Mutex<HashMap<TournamentId, Arc<Snapshot>>>,
    pub subscribers: Subscribers,
}

/// A change, and the room for each of its new tables.
struct Planned {
    change: TournamentChange,
    permits: Vec<Permit>,
}

impl From<TournamentChange> for Planned {
    fn from(change: TournamentChange) -> Self {
        let permits = Vec::new();
        Self { change, permits }
    }
}

impl Tournaments {
    pub fn new(setup: TournamentsSetup) -> Arc<Self> {
        Arc::new(Self {
            games: setup.games,
            store: setup.store,
            tables: setup.tables,
            pool: setup.pool,
            new_tournaments: setup.new_tournaments,
            changing: Default::default(),
            snapshots: Mutex::default(),
            subscribers: Subscribers::default(),
        })
    }

    async fn load(&self, id: TournamentId) -> Result<StoredTournament, Failure> {
        let stored = self.store.load_tournament(id).await?;
        stored.ok_or_else(|| ErrorReason::unknown_tournament(id).into())
    }

    /// Stores what `plan` makes of the tournament, if anything, and opens its tables. It plans
    /// again if another node has changed the tournament meanwhile.
    async fn change(
        &self,
        id: TournamentId,
        plan: impl AsyncFn(StoredTournament) -> Result<Option<Planned>, Failure>,
    ) -> Result<(), Failure> {
        let _turn = self.changing.lock().await;
        for _ in 0..TRIES_FOR_A_CHANGE {
            let Some(Planned { change, permits }) = plan(self.load(id).await?).await? else {
                return Ok(());
            };
            let tables = change.tables.clone();
            if self.store.change_tournament(change).await? {
                for (table, permit) in tables.into_iter().zip(permits) {
                    self.tables.open(table, permit);
                }
                return Ok(());
            }
        }
        Err(ErrorReason::Interrupted.into())
    }

    async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let done = self.pool.run(None, |_| work()).await;
        done.map_err(|_| ErrorReason::Interrupted.into())
    }
}
