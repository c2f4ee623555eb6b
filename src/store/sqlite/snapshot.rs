//! A private and checked copy of a database, in one file.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::files::{self, LOG, with_suffix};
use super::missing_log::LogFile;
use super::open::{check_integrity, format_version};
use crate::store::error::OpenError;

#[derive(Debug, thiserror::Error)]
pub enum SnapshotError {
    #[error("there is no such file")]
    NoFile,
    #[error("it is empty. If it is a copy, the games may be in the -wal file that lay beside it")]
    Empty,
    #[error(
        "its server did not stop in good order, and the -wal file with the latest games is not \
         beside it. Put that file there, or go without those games with --without-wal"
    )]
    MissingLog,
    #[error("it is corrupt ({0})")]
    Corrupt(String),
    #[error("no copy can be written in {}: {cause}", folder.display())]
    NotWritten { folder: PathBuf, cause: String },
    #[error(transparent)]
    Open(OpenError),
}

impl<E: Into<OpenError>> From<E> for SnapshotError {
    fn from(error: E) -> Self {
        match error.into() {
            OpenError::Corrupt(report) => Self::Corrupt(report),
            other => Self::Open(other),
        }
    }
}

/// How many of each a database holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Contents {
    pub players: i64,
    pub unfinished_tables: i64,
    pub records: i64,
}

/// Its file is deleted when it is dropped, unless that was moved.
pub struct Snapshot {
    pub path: PathBuf,
    pub contents: Contents,
    _folder: TempDir,
}

impl Snapshot {
    /// Reads one moment of a database, whose server may run, start or stop meanwhile.
    pub fn of_live(
        source: &Path,
        within: &Path,
        may_lack_log: bool,
    ) -> Result<Self, SnapshotError> {
        let source = existing(source)?;
        let log = LogFile::beside(&source);
        // A server that runs has its log, even if that is empty or was made a moment ago.
        let needs_log =
            || !may_lack_log && !matches!(files::lock_if_served(&source), Err(OpenError::InUse));
        // Opening the database would remove the index, and so the next try would succeed.
        if matches!(log, LogFile::AbsentBesideItsIndex) && needs_log() {
            return Err(SnapshotError::MissingLog);
        }
        // A connection that may write removes the log that it made, but would also fold in the
        // log of a crashed server.
        let access = if with_suffix(&source, LOG).exists() {
            OpenFlags::SQLITE_OPEN_READ_ONLY
        } else {
            OpenFlags::SQLITE_OPEN_READ_WRITE
        };
        let original = Connection::open_with_flags(&source, access)?;
        refuse_unless_ours(&original)?;
        if log.is_missed_by(&original)? && needs_log() {
            return Err(SnapshotError::MissingLog);
        }
        let snapshot = Self::empty(within)?;
        let name = snapshot.path.as_os_str().as_encoded_bytes();
        original
            .execute("VACUUM INTO CAST(? AS TEXT)", [name])
            .map_err(|error| match error.into() {
                OpenError::Other(cause) => not_written(within, cause),
                other => other.into(),
            })?;
        snapshot.checked()
    }

    /// Copies the files of a database that no server has open, and writes nothing beside them.
    pub fn of_stopped(
        source: &Path,
        within: &Path,
        may_lack_log: bool,
    ) -> Result<Self, SnapshotError> {
        let source = existing(source)?;
        let _lock = files::lock_if_served(&source)?;
        let (log, snapshot) = (LogFile::beside(&source), Self::empty(within)?);
        for suffix in ["", LOG] {
            let mut original = match File::open(with_suffix(&source, suffix)) {
                Err(error) if suffix == LOG && error.kind() == io::ErrorKind::NotFound => continue,
                opened => opened?,
            };
            let copy = with_suffix(&snapshot.path, suffix);
            (File::options().append(true).create(true).open(copy))
                .and_then(|mut copy| io::copy(&mut original, &mut copy))
                .map_err(|error| not_written(within, error))?;
        }
        let copy = Connection::open(&snapshot.path)?;
        refuse_unless_ours(&copy)?;
        if !may_lack_log && log.is_missed_by(&copy)? {
            return Err(SnapshotError::MissingLog);
        }
        // This folds the log in.
        copy.execute_batch("PRAGMA journal_mode = DELETE")?;
        drop(copy);
        snapshot.checked()
    }

    fn empty(within: &Path) -> Result<Self, SnapshotError> {
        let create = || {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let folder = builder.prefix("parlor-partial-").tempdir_in(within)?;
            let path = folder.path().join("copy.db");
            files::create_private(&path)?;
            io::Result::Ok(Self {
                path,
                contents: Contents::default(),
                _folder: folder,
            })
        };
        create().map_err(|error| not_written(within, error))
    }

    fn checked(mut self) -> Result<Self, SnapshotError> {
        let copy = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        check_integrity(&copy, None)?;
        let count = |rows: &str| {
            copy.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| {
                row.get(0)
            })
        };
        self.contents = Contents {
            players: count("players")?,
            unfinished_tables: count("tables")?,
            records: count("records")?,
        };
        Ok(self)
    }
}

fn existing(source: &Path) -> Result<PathBuf, SnapshotError> {
    let source = files::resolve(source)?;
    match source.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(SnapshotError::NoFile),
        // SQLite would delete the log of such a file.
        Ok(file) if file.len() <= 1 => Err(SnapshotError::Empty),
        found => Ok(found.map(|_| source)?),
    }
}

fn refuse_unless_ours(database: &Connection) -> Result<(), SnapshotError> {
    match format_version(database)? {
        0 => Err(SnapshotError::Empty),
        _ => Ok(()),
    }
}

fn not_written(folder: &Path, cause: impl ToString) -> SnapshotError {
    SnapshotError::NotWritten {
        folder: folder.to_owned(),
        cause: cause.to_string(),
    }
}
