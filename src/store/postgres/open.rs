//! Connects to a PostgreSQL database.

use std::sync::Arc;

use super::connect::Connector;
use super::connection::Postgres;
use super::writer::FencedWriter;
use super::{Deployment, NodeId, SharedStore, leases, migrations};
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

/// Returns the connection that writes, one that reads, and the store that nodes share.
/// It must not be called on an async runtime's thread.
pub fn open(
    url: &str,
    deployment: Deployment,
    old_result: &OldResult,
) -> Result<(FencedWriter, Postgres, SharedStore), OpenError> {
    let (connector, mut lease_connection) = connect_and_migrate(url, deployment, old_result)?;
    let (node, outcome_unknown) = (NodeId(rand::random_range(0..i64::MAX)), Arc::default());
    if deployment == Deployment::SingleServer {
        lease_connection.execute_batch("DELETE FROM nodes")?;
    }
    leases::register(&mut lease_connection, node)?;
    let writer = FencedWriter::new(
        Postgres::connect(&connector)?,
        node,
        Arc::clone(&outcome_unknown),
    );
    let (reader, lobby) = (
        Postgres::connect(&connector)?,
        Postgres::connect(&connector)?,
    );
    Ok((
        writer,
        reader,
        SharedStore::start(node, outcome_unknown, lease_connection, lobby)?,
    ))
}

pub fn connect_and_migrate(
    url: &str,
    deployment: Deployment,
    old_result: &OldResult,
) -> Result<(Arc<Connector>, Postgres), OpenError> {
    let connector = Arc::new(Connector::new(url, deployment)?);
    let db = Postgres::connect_first(&connector)?;
    migrations::run(
        &mut Postgres::connect_without_timeouts(&connector)?,
        old_result,
    )?;
    Ok((connector, db))
}
