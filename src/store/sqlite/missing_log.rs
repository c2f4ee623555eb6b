//! Recognises a file that was copied from a running or crashed server without its log.
//!
//! To SQLite such a file is whole, only older. So while a server has the database open, the file
//! itself holds a mark: a view, which takes no page.

use std::path::Path;

use rusqlite::Connection;

use super::files::{self, LOG, LOG_INDEX, with_suffix};
use super::journal::SqliteWriter;
use crate::store::database::Sql;

/// The checkpoint moves the mark from the log into the file.
pub fn set_mark(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("CREATE VIEW IF NOT EXISTS log_in_use AS SELECT 1")?;
    connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))
}

impl Drop for SqliteWriter {
    fn drop(&mut self) {
        // A mark that stays leads only to a warning.
        let _ = self.execute("DROP VIEW IF EXISTS log_in_use", &[]);
    }
}

/// What lies beside a database. Look before it is opened, because that makes a log.
#[derive(Clone, Copy)]
pub enum LogFile {
    PresentOrUnused,
    /// As after an orderly stop.
    Absent,
    /// SQLite removes the log and its index together.
    AbsentBesideItsIndex,
}

impl LogFile {
    pub fn beside(database: &Path) -> Self {
        match with_suffix(database, LOG).metadata() {
            _ if !is_in_wal_mode(database) => Self::PresentOrUnused,
            Ok(log) if log.len() > 0 => Self::PresentOrUnused,
            Err(_) if with_suffix(database, LOG_INDEX).exists() => Self::AbsentBesideItsIndex,
            _ => Self::Absent,
        }
    }

    pub fn is_missed_by(self, database: &Connection) -> rusqlite::Result<bool> {
        let is_marked = "SELECT count(*) FROM sqlite_schema WHERE name = 'log_in_use'";
        match self {
            Self::PresentOrUnused => Ok(false),
            Self::Absent => database.query_row(is_marked, [], |row| row.get(0)),
            Self::AbsentBesideItsIndex => Ok(true),
        }
    }
}

/// A backup is not, and so needs no log even if it has the mark.
fn is_in_wal_mode(database: &Path) -> bool {
    const READ_VERSION: usize = 19;
    files::header(database).is_some_and(|header| header[READ_VERSION] == 2)
}
