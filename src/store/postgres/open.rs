//! Connects to a PostgreSQL database.

use std::sync::Arc;

use tokio_postgres::Config;

use super::connection::Postgres;
use super::writer::FencedWriter;
use super::{Deployment, NodeId, SharedStore, leases, locks, migrations};
use crate::store::error::{OpenError, StoreError};
use crate::store::upgrade::OldResult;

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
    old_result: &OldResult,
) -> Result<(FencedWriter, Postgres, SharedStore), OpenError> {
    let (config, mut lease_connection) = connect_and_migrate(url, deployment, old_result)?;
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
    old_result: &OldResult,
) -> Result<(Config, Postgres), OpenError> {
    let config = parse_url(url)?;
    let lock_query = if deployment == Deployment::SingleServer {
        locks::TRY_EXCLUSIVE
    } else {
        locks::TRY_SHARED
    };
    let db = Postgres::connect(&config, Some(lock_query))?;
    migrations::run(
        &mut Postgres::connect_without_timeouts(&config)?,
        old_result,
    )?;
    Ok((config, db))
}
