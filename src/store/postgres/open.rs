//! Connects to a PostgreSQL database, and migrates it.

use std::sync::Arc;

use tokio_postgres::Config;

use super::connection::Postgres;
use super::writer::FencedWriter;
use super::{Deployment, NodeId, SharedStore, leases, locks};
use crate::store::error::{OpenError, StoreError, StoreResult};

/// Migration `n` takes format version `n` to `n + 1`. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql")];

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

/// Returns the connection that writes, one that reads, and the store that nodes share.
/// It must not be called on an async runtime's thread.
pub fn open(
    url: &str,
    deployment: Deployment,
) -> Result<(FencedWriter, Postgres, SharedStore), OpenError> {
    let (config, mut lease_connection) = connect_and_migrate(url, deployment)?;
    let (node, outcome_unknown) = (NodeId(rand::random_range(0..i64::MAX)), Arc::default());
    if deployment == Deployment::SingleServer {
        lease_connection.execute_batch("DELETE FROM nodes")?;
    }
    leases::register(&mut lease_connection, node)?;
    let writer = FencedWriter::new(
        Postgres::connect(&config, None)?,
        node,
        Arc::clone(&outcome_unknown),
    );
    let (reader, lobby) = (
        Postgres::connect(&config, None)?,
        Postgres::connect(&config, None)?,
    );
    Ok((
        writer,
        reader,
        SharedStore::start(node, outcome_unknown, lease_connection, lobby)?,
    ))
}

fn parse_url(url: &str) -> Result<Config, OpenError> {
    // Managed databases ask for libpq's strict modes. `require` is as strict as those here.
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
    let config = parse_url(url)?;
    let lock_query = if deployment == Deployment::SingleServer {
        locks::TRY_EXCLUSIVE
    } else {
        locks::TRY_SHARED
    };
    let mut db = Postgres::connect(&config, Some(lock_query))?;
    let (found, known) = (db.transaction(migrate)?, MIGRATIONS.len() as i64);
    if found > known {
        Err(OpenError::Newer { found, known })
    } else {
        Ok((config, db))
    }
}

/// Returns the format version that was found.
fn migrate(db: &mut Postgres) -> StoreResult<i64> {
    db.execute_batch(locks::MIGRATIONS)?;
    db.execute_batch("CREATE TABLE IF NOT EXISTS parlor_format (version bigint PRIMARY KEY)")?;
    let latest = db
        .query_values("SELECT max(version) FROM parlor_format", &[])?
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
        db.execute_batch(migration)?;
        db.execute_values("INSERT INTO parlor_format VALUES ($1)", &[&version])?;
    }
    Ok(found)
}
