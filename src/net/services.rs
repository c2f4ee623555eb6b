//! The parts of the server to which connections and routes send their requests.

use std::sync::Arc;

use crate::analysis::Analyses;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::games::Registry;
use crate::limits::{Allowances, CodeGuesses, Rate, WorkPool};
use crate::lobby::{Lobby, OwnTables};
use crate::players::Players;
use crate::protocol::request::List;
use crate::protocol::{CatalogEntry, ErrorReason, Failure, Page, PlayerId};
use crate::store::Store;
use crate::table::Tables;
use crate::tournament::Tournaments;

pub struct Services {
    pub config: Config,
    pub games: Registry,
    pub catalog: Arc<[CatalogEntry]>,
    pub store: Store,
    /// Set on PostgreSQL.
    pub cluster: Option<Arc<Cluster>>,
    pub tables: Arc<Tables>,
    pub lobby: Lobby,
    pub players: Arc<Players>,
    pub own_tables: OwnTables,
    pub tournaments: Arc<Tournaments>,
    pub analyses: Arc<Analyses>,
    pub allowances: Arc<Allowances>,
    pub replay_pool: WorkPool,
    pub new_players: Rate,
    pub links: Rate<PlayerId>,
    pub hints: Rate<PlayerId>,
    pub guesses: CodeGuesses,
}

impl Services {
    /// Why players here cannot play just now, at some tables or at all.
    pub fn fault(&self) -> Option<ErrorReason> {
        let cluster = self.cluster.as_deref();
        if self.store.is_failing() || cluster.is_some_and(|cluster| !cluster.holds_lease()) {
            return Some(ErrorReason::DatabaseFailing);
        }
        (cluster.is_some_and(Cluster::lacks_nats)).then_some(ErrorReason::NatsFailing)
    }

    /// A page of the public tables.
    pub async fn list(&self, list: List) -> Result<Page, Failure> {
        if let Some(game) = list.game {
            self.games.get(game)?;
        }
        self.lobby.list(list).await
    }
}
