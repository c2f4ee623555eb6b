//! The store on PostgreSQL, which several nodes can share.

mod connection;
mod leases;
mod listing;
mod shared;
mod tickets;
mod writer;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio_postgres::Config;

use connection::Postgres;
pub use leases::Lease;
pub use shared::SharedStore;
pub use tickets::{Settled, Ticket};
use writer::Fenced;

use super::error::{OpenError, StoreError, StoreResult};

/// Migration `n` takes format version `n` to `n + 1`. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql")];

// Advisory locks are per database. The first key spells "PRLR".
const SHARE_THE_DATABASE: &str = "SELECT pg_try_advisory_lock_shared(1347570770, 1)";
const HAVE_THE_DATABASE_ALONE: &str = "SELECT pg_try_advisory_lock(1347570770, 1)";
const WAIT_TO_MIGRATE: &str = "SELECT pg_advisory_xact_lock(1347570770, 2)";
const WAIT_TO_MATCH: &str = "SELECT pg_advisory_xact_lock(1347570770, 3)";

/// One run of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(i64);

impl std::fmt::Display for NodeId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// Without NATS a server could not reach another's tables, so it must be the only one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deployment {
    SingleServer,
    Cluster,
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::InUse => Self::InUseWithoutNats,
            other => Self::Other(other.to_string()),
        }
    }
}

pub fn is_url(location: &str) -> bool {
    let scheme = location.split_once("://").map(|(scheme, _)| scheme);
    matches!(scheme, Some("postgres" | "postgresql"))
}

/// Returns the connection that writes, one that reads, and what only a shared store has.
/// It must not be called on an async runtime's thread.
pub fn open(
    url: &str,
    deployment: Deployment,
) -> Result<(Fenced, Postgres, SharedStore), OpenError> {
    let (config, mut keeper) = connect_and_migrate(url, deployment)?;
    let (node, in_doubt) = (NodeId(rand::random_range(0..i64::MAX)), Arc::default());
    if deployment == Deployment::SingleServer {
        keeper.script("DELETE FROM nodes")?;
    }
    leases::register(&mut keeper, node)?;
    let writer = Fenced::new(
        Postgres::connect(&config, None)?,
        node,
        Arc::clone(&in_doubt),
    );
    let (reader, lobby) = (
        Postgres::connect(&config, None)?,
        Postgres::connect(&config, None)?,
    );
    Ok((
        writer,
        reader,
        SharedStore::start(node, in_doubt, keeper, lobby)?,
    ))
}

fn read_url(url: &str) -> Result<Config, OpenError> {
    // Hosted databases ask for libpq's strict modes. `require` is as strict as those here.
    let url = url.replace("sslmode=verify-full", "sslmode=require");
    let url = url.replace("sslmode=verify-ca", "sslmode=require");
    url.parse().map_err(|error: tokio_postgres::Error| {
        let cause = std::error::Error::source(&error).unwrap_or(&error);
        OpenError::Other(format!("the URL cannot be read: {cause}"))
    })
}

pub fn connect_and_migrate(
    url: &str,
    deployment: Deployment,
) -> Result<(Config, Postgres), OpenError> {
    let config = read_url(url)?;
    let admission = if deployment == Deployment::SingleServer {
        HAVE_THE_DATABASE_ALONE
    } else {
        SHARE_THE_DATABASE
    };
    let mut db = Postgres::connect(&config, Some(admission))?;
    let (found, known) = (db.transaction(migrate)?, MIGRATIONS.len() as i64);
    if found > known {
        Err(OpenError::Newer { found, known })
    } else {
        Ok((config, db))
    }
}

/// Returns the format version that was found.
fn migrate(db: &mut Postgres) -> StoreResult<i64> {
    db.script(WAIT_TO_MIGRATE)?;
    db.script("CREATE TABLE IF NOT EXISTS parlor_format (version bigint PRIMARY KEY)")?;
    let latest = db
        .rows("SELECT max(version) FROM parlor_format", &[])?
        .pop();
    let found = latest
        .map(|row| row.maybe_int(0))
        .transpose()?
        .flatten()
        .unwrap_or(0);
    for (version, migration) in (1_i64..)
        .zip(MIGRATIONS)
        .filter(|(version, _)| *version > found)
    {
        db.script(migration)?;
        db.change("INSERT INTO parlor_format VALUES ($1)", &[&version])?;
    }
    Ok(found)
}
