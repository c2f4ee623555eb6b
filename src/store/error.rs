//! What can go wrong in the store.

use crate::protocol::{ErrorReason, Failure};

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(String),
    /// The database works, and does not take these values.
    #[error("{0}")]
    Rejected(String),
    /// The transaction was undone, and may succeed if it is run again.
    #[error("{0}")]
    Conflict(String),
    #[error("the entry does not follow the last one in the table's journal")]
    JournalGap,
    #[error("stored data cannot be read: {0}")]
    Unreadable(String),
    /// A commit that was under way may or may not have taken effect.
    #[error("PostgreSQL is out of reach ({0})")]
    Unreachable(String),
    /// It answered, and gave no session that can write.
    #[error("PostgreSQL answered, but refused ({0})")]
    Refused(String),
    #[error("this node no longer owns the table")]
    NotOwner,
    #[error("another server has the database to itself")]
    InUse,
    #[error("the store has closed")]
    Closed,
}

impl StoreError {
    /// An error that PostgreSQL reported with this SQLSTATE.
    pub(super) fn of_sql_state(code: &str, message: &str) -> Self {
        match code.get(..2) {
            // Bad data, a constraint, a limit on size, or an exception in a trigger.
            Some("22" | "23" | "54" | "P0") => Self::Rejected(message.to_owned()),
            Some("40") => Self::Conflict(message.to_owned()),
            _ => Self::Database(message.to_owned()),
        }
    }

    /// Whether other writes would fail too.
    pub(super) fn is_outage(&self) -> bool {
        use StoreError::*;
        !matches!(
            self,
            Rejected(_) | Conflict(_) | JournalGap | Unreadable(_) | NotOwner
        )
    }

    /// Whether the table in memory may differ from the stored one, and so must be loaded again.
    pub fn needs_reload(&self) -> bool {
        matches!(self, Self::JournalGap | Self::NotOwner)
    }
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
    #[error(
        "it is a connection string for PostgreSQL, and also the name of a SQLite file here. Rename \
         that file, and give --db either its new name or the string"
    )]
    Ambiguous,
    /// It says what to change.
    #[error("{0}")]
    Unsuitable(String),
    #[error("{0}. Check the value of --db")]
    Other(String),
}
