//! Tells whether a new backup can replace a file without loss.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::open::format_version;
use crate::store::error::OpenError;

/// No two databases share an id in these, unless one began as a copy of the other.
const TABLES_WITH_IDS: [&str; 3] = ["players", "tables", "records"];
/// None of them goes down while one database is used.
const SIGNS_OF_PROGRESS: [&str; 2] = [
    "SELECT max(millis) FROM uptime",
    "SELECT max(finished_at) FROM records",
];

pub enum EarlierBackup {
    /// It is absent, holds nothing, or is an earlier moment of the same database.
    Superseded,
    /// It holds players or games, and the new backup has none of them.
    OfAnotherDatabase,
    /// The new backup is of an older copy of its database.
    Later,
    /// It is damaged, of another program, or of a newer Parlor.
    Unreadable,
}

impl EarlierBackup {
    /// `old` must have no log beside it.
    pub fn compare(old: &Path, new: &Path) -> Self {
        match old.metadata().map_or(0, |file| file.len()) {
            0 => Self::Superseded,
            // SQLite would take it for an empty database.
            1 => Self::Unreadable,
            _ => Self::read(old, new).unwrap_or(Self::Unreadable),
        }
    }

    fn read(old: &Path, new: &Path) -> Result<Self, OpenError> {
        // Only a connection that may write removes the log that it made.
        let old = Connection::open_with_flags(old, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let new = Connection::open_with_flags(new, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        format_version(&old)?;
        let mut verdict = Self::Superseded;
        for table in TABLES_WITH_IDS {
            let mut in_new = new.prepare(&format!("SELECT 1 FROM {table} WHERE id = ?"))?;
            let mut ids = old.prepare(&format!("SELECT id FROM {table}"))?;
            for id in ids.query_map([], |row| row.get::<_, String>(0))? {
                if in_new.exists([id?])? {
                    return Ok(Self::by_progress(&old, &new)?);
                }
                verdict = Self::OfAnotherDatabase;
            }
        }
        Ok(verdict)
    }

    fn by_progress(old: &Connection, new: &Connection) -> rusqlite::Result<Self> {
        for sql in SIGNS_OF_PROGRESS {
            let of = |db: &Connection| db.query_row(sql, [], |row| row.get::<_, Option<i64>>(0));
            // Pruning may have left no record.
            if of(old)?.zip(of(new)?).is_some_and(|(old, new)| old > new) {
                return Ok(Self::Later);
            }
        }
        Ok(Self::Superseded)
    }
}
