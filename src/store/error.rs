//! What can go wrong in the store.

use crate::protocol::{ErrorReason, Failure};

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(String),
    #[error("stored data cannot be read: {0}")]
    Unreadable(String),
    /// A commit that was under way may or may not have taken effect.
    #[error("PostgreSQL is out of reach ({0})")]
    Unreachable(String),
    #[error("this node no longer owns the table")]
    NotOwner,
    #[error("another server has the database to itself")]
    InUse,
    #[error("the store has closed")]
    Closed,
}

pub type StoreResult<T> = Result<T, StoreError>;

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<StoreError> for Failure {
    /// The cause goes only to the operator's log.
    fn from(_: StoreError) -> Self {
        ErrorReason::DatabaseUnavailable.into()
    }
}

/// Why a database cannot be used at all.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another Parlor server has it open. Stop that one, or name another file with --db")]
    InUse,
    #[error("another Parlor server is using it. Stop that one, or give every server --nats")]
    InUseWithoutNats,
    #[error(
        "it is a URL of an unknown kind: give --db the path of a SQLite file, or a postgres:// URL"
    )]
    UnknownUrl,
    #[error("--nats needs a database that nodes can share: give --db a postgres:// URL")]
    NotShared,
    #[error(
        "it has format version {found}, from a newer Parlor, and this one knows versions up to \
         {known}. Upgrade Parlor, or name another file with --db"
    )]
    Newer { found: i64, known: i64 },
    #[error(
        "an older Parlor node holds a lease on it, so it was not migrated from format {found} to \
         {known}. Nodes of two formats cannot run together: stop all the older nodes first"
    )]
    OlderNode { found: i64, known: i64 },
    #[error("it is not a Parlor database. Name another file with --db")]
    Foreign,
    #[error(
        "it is corrupt ({0}). It was left as it is: restore a backup, or name another file with --db"
    )]
    Corrupt(String),
    #[error("{0}. Check the value of --db")]
    Other(String),
}
