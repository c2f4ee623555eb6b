//! The only place that builds the server's parts and wires them together.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use crate::analysis::Analyses;
use crate::bot::SearchPool;
use crate::cluster::{Cluster, NatsError};
use crate::config::{Config, Retention};
use crate::games::Registry;
use crate::limits::{Allowances, PoolSize, WorkPool};
use crate::lobby::{Lobby, LobbyServices, OwnTables};
use crate::net::dialects::classic;
use crate::net::{BindError, Network, Ports, Services};
use crate::players::Players;
use crate::protocol::CatalogEntry;
use crate::referee::{rating_rule, result_of_old_record};
use crate::store::{Deployment, OldResult, OpenError, Store, StoreError, StoreSetup, TableCount};
use crate::table::{
    Arbiters, RemoteTables, Tables, TablesSetup, expire_regularly, time_out_slow_games,
};
use crate::tournament::{Tournaments, TournamentsSetup};

/// Above bots' thinking, because somebody waits for the game.
const REPLAY_NICENESS: i32 = 5;
// Together they keep a stop under two seconds.
const TIME_TO_CLOSE_CONNECTIONS: Duration = Duration::from_millis(700);
const TIME_TO_CLOSE_THE_STORE: Duration = Duration::from_millis(900);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Bind(#[from] BindError),
    #[error("cannot open the database {location}: {error}")]
    Open { location: String, error: OpenError },
    #[error("cannot read the database: {0}")]
    Store(#[from] StoreError),
    #[error(transparent)]
    Nats(#[from] NatsError),
    #[error("cannot start: {0}")]
    System(#[from] std::io::Error),
}

pub struct Server {
    services: Arc<Services>,
    cluster: Option<Arc<Cluster>>,
    network: Network,
}

impl Server {
    /// Starts on the actix system of the calling thread.
    pub async fn start(mut config: Config, games: Registry) -> Result<Self, StartError> {
        config.no_classic |= !classic::has_its_game(&games);
        // A port that is in use is reported before the database is touched.
        let ports = Ports::bind(&mut config)?;
        config.nats.retain(|url| !url.trim().is_empty());
        let table_count = TableCount::default();
        let store = open_store(&config, &games, table_count.clone()).await?;

        // A disk that is full must not stop the start.
        let _ = store.skip_downtime().await;

        // Tables need the addresses of the cluster and the lobby, whose actors need the tables.
        let (cluster, unstarted_cluster) = match store.shared.clone() {
            Some(shared) => Some(Cluster::connect(shared, &config).await?),
            None => None,
        }
        .unzip();
        let (lobby, unstarted_lobby) = Lobby::prepare();
        let remote_players = cluster
            .as_ref()
            .and_then(|cluster| cluster.remote_players());
        let players = Players::new(store.clone(), remote_players, &config.limits);

        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let arbiters = Arbiters::start(cores)?;
        let think_time = Duration::from_millis(config.think_ms.into());
        let allowances = Allowances::new(config.limits.allowances());
        let replay_threads = PoolSize {
            threads: cores.max(2),
            threads_per_address: cores.div_ceil(2),
        };
        let replay_pool = WorkPool::start("replay", replay_threads, REPLAY_NICENESS)?;
        let tables = Tables::new(TablesSetup {
            config: &config,
            games: games.clone(),
            store: store.clone(),
            table_count,
            search_pool: SearchPool::start(cores, think_time, allowances.clone())?,
            replay_pool: replay_pool.clone(),
            allowances: allowances.clone(),
            arbiters: arbiters.clone(),
            lobby: lobby.listings(),
            players: players.clone(),
            remote: cluster
                .clone()
                .map(|cluster| cluster as Arc<dyn RemoteTables>),
        });
        unstarted_lobby.start(
            arbiters.first(),
            LobbyServices {
                games: games.clone(),
                store: store.clone(),
                tables: tables.clone(),
                being_seated: Default::default(),
            },
        );
        let tournaments = Tournaments::new(TournamentsSetup {
            games: games.clone(),
            store: store.clone(),
            tables: tables.clone(),
            pool: replay_pool.clone(),
            new_tournaments: config.limits.new_tournaments(),
        });
        let own_tables = OwnTables {
            store: store.clone(),
            tables: tables.clone(),
            players: players.clone(),
        };
        if let Some(cluster) = unstarted_cluster {
            cluster.start(&own_tables);
        }

        actix::spawn(expire_regularly(tables.clone()));
        actix::spawn(time_out_slow_games(tables.clone()));
        actix::spawn(players.clone().push_updates_regularly());
        actix::spawn(store.clone().probe_during_outages());
        actix::spawn(
            players
                .clone()
                .mark_connected_regularly(config.times.heartbeat),
        );
        if let Some(keep) = config.times.keep_records.and_then(Retention::announce) {
            actix::spawn(players.clone().prune_regularly(games.clone(), keep));
        }
        // In a cluster the nodes find these tables by their missing owner.
        if config.nats.is_empty() {
            tables.restore_loaded().await?;
            store.end_all_availability();
        }
        let renewing = players.clone();
        actix::spawn(async move { renewing.available.renew_regularly().await });
        actix::spawn(tournaments.clone().begin_rounds_regularly());
        actix::spawn(tournaments.clone().push_standings_regularly());

        let limits_addresses = !allowances.are_lifted();
        let services = Arc::new(Services {
            analyses: Analyses::start(games.clone(), store.clone(), cores, limits_addresses)?,
            catalog: games.iter().map(CatalogEntry::of).collect(),
            hints: config.limits.hints(),
            allowances,
            replay_pool,
            new_players: config.limits.new_players(),
            links: config.limits.links(),
            guesses: Default::default(),
            config,
            games,
            store,
            cluster: cluster.clone(),
            tables,
            lobby,
            players,
            own_tables,
            tournaments,
        });
        actix::spawn(warn_of_unregistered_games(services.clone()));
        let network = Network::start(ports, services.clone(), &arbiters.handles())?;
        Ok(Self {
            services,
            cluster,
            network,
        })
    }

    /// With the ports that were really bound.
    pub fn config(&self) -> &Config {
        &self.services.config
    }

    /// Ends once another server has taken this one's database, after which it can only stop.
    pub async fn displaced(&self) {
        match &self.services.store.shared {
            Some(shared) => shared.displaced().await,
            None => std::future::pending().await,
        }
    }

    /// Tells the clients, and closes the store. What was acknowledged is on disk already.
    pub async fn stop(self) {
        let _ = timeout(TIME_TO_CLOSE_CONNECTIONS, self.network.close()).await;
        let closed = async {
            if let Some(cluster) = &self.cluster {
                cluster.hand_over(&self.services.tables).await;
            }
            if !self.services.store.is_failing() {
                self.services.store.advance_uptime();
            }
            self.services.store.close().await;
        };
        if timeout(TIME_TO_CLOSE_THE_STORE, closed).await.is_err() {
            log::warn!(
                "the database did not close in time, and will be recovered at the next start"
            );
        }
    }
}

async fn warn_of_unregistered_games(services: Arc<Services>) {
    let games = services.store.unregistered_games(&services.games).await;
    for game in games.unwrap_or_default() {
        log::warn!(
            "the database has games of {game}, which this server does not offer. They are kept, \
             and neither expire nor are pruned"
        );
    }
}

/// Lets the store upgrade old records without knowing any game.
pub(crate) fn old_result(games: &Registry) -> OldResult {
    let games = games.clone();
    Box::new(move |meta, steps| result_of_old_record(&games, meta, steps))
}

async fn open_store(
    config: &Config,
    games: &Registry,
    table_count: TableCount,
) -> Result<Store, StartError> {
    let deployment = if config.nats.is_empty() {
        Deployment::SingleServer
    } else {
        Deployment::Cluster
    };
    let setup = StoreSetup {
        deployment,
        rating_rule: rating_rule(),
        old_result: old_result(games),
        table_count,
    };
    let location = config.db.clone();
    let opened = tokio::task::spawn_blocking(move || Store::open(&location, setup)).await;
    opened
        .map_err(std::io::Error::other)?
        .map_err(|error| StartError::Open {
            location: Store::name_of(&config.db).to_owned(),
            error,
        })
}
