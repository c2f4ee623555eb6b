//! Opens, checks and migrates a SQLite file. A file that is refused is left untouched.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::journal::SqliteWriter;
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
    if path.is_dir() {
        return Err(OpenError::Other(
            "it is a folder, and not a file".to_owned(),
        ));
    }
    // An absolute path is never taken for one of SQLite's special names, and a link to a file
    // shares its lock.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let lock = lock(&with_suffix(&path, ".lock"))?;

    // SQLite takes a file of one byte for an empty one, and would write over it.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(OpenError::Corrupt("file is not a database".to_owned()));
    }
    let log_left_by_a_crash = with_suffix(&path, "-wal").exists();
    let mut writer = connect(&path, OpenFlags::SQLITE_OPEN_CREATE)?;
    writer.set_db_config(
        DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
        log_left_by_a_crash,
    )?;
    let version = format_version(&writer)?;
    check_integrity(&writer, path.metadata()?.len())?;
    writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    writer.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA journal_size_limit = 16777216",
    )?;
    migrate(&mut writer, version)?;
    upgrade_rows(&mut writer, old_result)?;
    let reader = connect(&path, OpenFlags::empty())?;
    // The first read opens the log, which could not be done once descriptors have run out.
    reader.execute_batch("PRAGMA query_only = ON; SELECT * FROM uptime LIMIT 0")?;
    let writer =
        SqliteWriter::new(writer, lock).map_err(|error| OpenError::Corrupt(error.to_string()))?;
    Ok((writer, reader))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The lock is on a separate file, so that a backup can read the database meanwhile.
fn lock(path: &Path) -> Result<File, OpenError> {
    let file = File::options().create(true).append(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(Duration::from_millis(250))?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection)
}

fn format_version(connection: &Connection) -> Result<usize, OpenError> {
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

fn check_integrity(connection: &Connection, file_size: u64) -> Result<(), OpenError> {
    let scopes: &[&str] = if file_size <= LARGEST_FILE_CHECKED_WHOLE {
        &["1"]
    } else {
        &["tables", "seats", "journal"]
    };
    for scope in scopes {
        let report: String =
            connection.query_row(&format!("PRAGMA quick_check({scope})"), [], |row| {
                row.get(0)
            })?;
        if report != "ok" {
            return Err(OpenError::Corrupt(
                report.lines().take(2).collect::<Vec<_>>().join(" "),
            ));
        }
    }
    Ok(())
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
