//! Starts and stops the whole server, on the actix system of the calling thread.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::accept;
use super::gate::Gate;
use super::listeners::{self, BindError, Door};
use crate::cluster::{Cluster, PostError};
use crate::config::Config;
use crate::hub::Hub;
use crate::store::{Company, OpenError, Store, StoreError};
use crate::table::Command;

// Together they keep a stop under two seconds.
const TIME_FOR_GOODBYES: Duration = Duration::from_millis(700);
const TIME_FOR_THE_STORE: Duration = Duration::from_millis(900);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Bind(#[from] BindError),
    #[error("cannot open the database {location}: {fault}")]
    Open { location: String, fault: OpenError },
    #[error("cannot read the database: {0}")]
    Store(#[from] StoreError),
    #[error(transparent)]
    Nats(#[from] PostError),
    #[error("cannot start: {0}")]
    System(#[from] std::io::Error),
}

pub struct Server {
    gate: Arc<Gate>,
    acceptors: Vec<JoinHandle<()>>,
}

async fn start_hub(mut config: Config) -> Result<Arc<Hub>, StartError> {
    config.nats.retain(|url| !url.trim().is_empty());
    let company = if config.nats.is_empty() {
        Company::Alone
    } else {
        Company::Cluster
    };
    let location = config.db.clone();
    let opened = tokio::task::spawn_blocking(move || Store::open(&location, company)).await;
    let store = opened
        .map_err(std::io::Error::other)?
        .map_err(|fault| StartError::Open {
            location: Store::name_of(&config.db).to_owned(),
            fault,
        })?;
    let (cluster, unstarted) = match store.shared.clone() {
        Some(shared) => Some(Cluster::connect(shared, &config.nats).await?),
        None => None,
    }
    .unzip();
    let hub = Hub::start(config, store, cluster)?;
    if let Some(unstarted) = unstarted {
        unstarted.start(&hub);
    }
    // In a cluster the nodes share such tables out among themselves.
    if company == Company::Alone {
        for table in hub.store.awake_tables().await? {
            hub.send_to_table(table, Command::Load);
        }
        hub.directory.loaded().await;
    }
    Ok(hub)
}

impl Server {
    pub async fn start(mut config: Config) -> Result<Self, StartError> {
        let addresses = listeners::resolve(&config.host)?;
        let mut doors = vec![
            (Door::Http, &mut config.http_port),
            (Door::Tcp, &mut config.tcp_port),
        ];
        doors.extend((!config.no_classic).then_some((Door::Classic, &mut config.classic_port)));
        let mut bound = Vec::new();
        for (door, port) in doors {
            bound.extend(
                listeners::bind(door, &addresses, port)?
                    .into_iter()
                    .map(|listener| (door, listener)),
            );
        }

        let hub = start_hub(config).await?;
        let gate = Gate::new(hub);
        let workers = accept::start_workers(&gate);
        let mut acceptors = Vec::new();
        for (door, listener) in bound {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            acceptors.push(actix::spawn(accept::accept(
                gate.clone(),
                door,
                listener,
                workers.clone(),
            )));
        }
        Ok(Self { gate, acceptors })
    }

    /// With the ports that were really bound.
    pub fn config(&self) -> &Config {
        &self.gate.hub.config
    }

    /// Tells the clients, and closes the store. What was acknowledged is on disk already.
    pub async fn stop(self) {
        self.acceptors.iter().for_each(JoinHandle::abort);
        self.gate.send_everyone_home();
        let all_gone = async {
            while !self.gate.is_empty() {
                sleep(Duration::from_millis(5)).await;
            }
        };
        let _ = timeout(TIME_FOR_GOODBYES, all_gone).await;
        let hub = &self.gate.hub;
        let closed = async {
            if let Some(cluster) = &hub.cluster {
                cluster.hand_over(hub).await;
            }
            hub.store.close().await;
        };
        if timeout(TIME_FOR_THE_STORE, closed).await.is_err() {
            log::warn!(
                "the database did not close in time, and will be recovered at the next start"
            );
        }
    }
}
