//! The parts of the server to which connections and routes send their requests.

use std::sync::Arc;

use crate::config::Config;
use crate::games::Registry;
use crate::limits::{CodeGuesses, Rate};
use crate::lobby::{Lobby, OwnTables};
use crate::players::Players;
use crate::protocol::request::List;
use crate::protocol::{Failure, Page, PlayerId};
use crate::store::Store;
use crate::table::Tables;

pub struct Services {
    pub config: Config,
    pub games: Registry,
    pub store: Store,
    pub tables: Arc<Tables>,
    pub lobby: Lobby,
    pub players: Arc<Players>,
    pub own_tables: OwnTables,
    pub new_players: Rate,
    pub links: Rate<PlayerId>,
    pub guesses: CodeGuesses,
}

impl Services {
    /// A page of the public tables.
    pub async fn list(&self, list: List) -> Result<Page, Failure> {
        if let Some(game) = list.game {
            self.games.get(game)?;
        }
        self.lobby.list(list).await
    }
}
