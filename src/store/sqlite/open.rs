//! Opens, checks and migrates a SQLite file. A file that is refused is left untouched.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::files::{self, LOG, with_suffix};
use super::journal::SqliteWriter;
use super::missing_log::{self, LogFile};
use super::orphaned_log;
use crate::store::error::{OpenError, StoreResult};
use crate::store::upgrade::{self, OldResult};

/// Migration `n` takes format version `n` to `n + 1`. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql"), include_str!("format-2.sql")];
/// "PRLR", which marks the file as ours.
const APPLICATION_ID: i64 = 0x5052_4c52;
/// In a larger file only what running games need is checked, so that the start stays quick.
const LARGEST_FILE_CHECKED_WHOLE: u64 = 16 << 20;

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Corrupt(error.to_string())
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for OpenError {
    fn from(error: std::io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// Returns the connection that writes, and one that reads.
pub fn open(path: &Path, old_result: &OldResult) -> Result<(SqliteWriter, Connection), OpenError> {
    let path = files::resolve(path)?;
    let lock = files::lock(&path)?;
    orphaned_log::set_aside(&path)?;
    if !path.exists() {
        files::create_private(&path)?;
    }

    // SQLite takes a file of one byte for an empty one, and would write over it.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(OpenError::Corrupt("file is not a database".to_owned()));
    }
    let log_left_by_a_crash = with_suffix(&path, LOG).exists();
    let log = LogFile::beside(&path);
    let mut writer = connect(&path)?;
    writer.set_db_config(
        DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
        log_left_by_a_crash,
    )?;
    let version = format_version(&writer)?;
    if path.metadata()?.len() <= LARGEST_FILE_CHECKED_WHOLE {
        check_integrity(&writer, None)?;
    } else {
        for table in ["tables", "seats", "journal"] {
            check_integrity(&writer, Some(table))?;
        }
    }
    if log.is_missed_by(&writer)? {
        log::warn!(
            "the database was not closed in good order and has no -wal file. If it was copied \
             without one, its latest games are missing"
        );
    }
    files::close_to_others(&path);
    writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    writer.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    migrate(&mut writer, version)?;
    upgrade_rows(&mut writer, old_result)?;
    // A disk that is full must not stop the start.
    let _ = missing_log::set_mark(&writer);
    let reader = connect(&path)?;
    // The first read opens the log, which could not be done once descriptors have run out.
    reader.execute_batch("PRAGMA query_only = ON; SELECT * FROM uptime LIMIT 0")?;
    let writer =
        SqliteWriter::new(writer, lock).map_err(|error| OpenError::Corrupt(error.to_string()))?;
    Ok((writer, reader))
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(Duration::from_millis(250))?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection)
}

/// 0 for a new database.
pub(super) fn format_version(connection: &Connection) -> Result<usize, OpenError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let (found, known) = (number("PRAGMA user_version")?, MIGRATIONS.len() as i64);
    let is_new = found == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
        Err(OpenError::Foreign)
    } else if found > known {
        Err(OpenError::Newer { found, known })
    } else {
        usize::try_from(found).map_err(|_| OpenError::Foreign)
    }
}

/// Checks one SQL table or all. Unlike `quick_check`, it compares each index with its table.
pub(super) fn check_integrity(
    connection: &Connection,
    table: Option<&str>,
) -> Result<(), OpenError> {
    let sql = format!("PRAGMA integrity_check({})", table.unwrap_or("1"));
    let report: String = connection.query_row(&sql, [], |row| row.get(0))?;
    if report == "ok" {
        return Ok(());
    }
    let first_lines: Vec<_> = report.lines().take(2).collect();
    Err(OpenError::Corrupt(first_lines.join(" ")))
}

fn migrate(connection: &mut Connection, from: usize) -> rusqlite::Result<()> {
    for (version, migration) in (1_i64..).zip(MIGRATIONS).skip(from) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

/// A transaction that a failure leaves open is rolled back as the connection closes.
fn upgrade_rows(connection: &mut Connection, old_result: &OldResult) -> StoreResult<()> {
    loop {
        connection.execute_batch("BEGIN")?;
        let has_more = upgrade::next_batch(connection, old_result)?;
        connection.execute_batch("COMMIT")?;
        if !has_more {
            return Ok(());
        }
    }
}
