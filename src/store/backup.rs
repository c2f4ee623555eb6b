//! Backs a SQLite database up, and restores it. A file is replaced only by a copy that is whole,
//! and a database that a server has used is never written over.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::OpenError;
use super::location::Location;
use super::sqlite::files::{self, LOCK, SIDE_FILES, with_suffix};
use super::sqlite::{Contents, Snapshot, SnapshotError};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("--db names no SQLite file. For PostgreSQL use its own tools, such as pg_dump")]
    NotSqlite,
    #[error("{0} is the database that is being copied, or one of its files. Name another")]
    SameDatabase(PathBuf),
    #[error("cannot use {flag} {}: {}", path.display(), with_flag(cause, flag))]
    File {
        flag: &'static str,
        path: PathBuf,
        cause: SnapshotError,
    },
}

/// An `OpenError` advises changing `--db`, which is another flag in some subcommands.
pub(super) fn with_flag(error: &impl ToString, flag: &str) -> String {
    error.to_string().replace("--db", flag)
}

/// A file that a flag names.
#[derive(Clone, Copy)]
struct Named<'a> {
    flag: &'static str,
    path: &'a Path,
}

impl Named<'_> {
    fn error(self, cause: impl Into<SnapshotError>) -> BackupError {
        BackupError::File {
            flag: self.flag,
            path: std::path::absolute(self.path).unwrap_or_default(),
            cause: cause.into(),
        }
    }

    fn resolve(self) -> Result<PathBuf, BackupError> {
        let path = files::resolve(self.path).map_err(|error| self.error(error))?;
        // A file that does not exist yet may still be named by way of a link to its folder.
        match (folder_of(&path).canonicalize(), path.file_name()) {
            (Ok(folder), Some(name)) => Ok(folder.join(name)),
            _ => Err(self.error(OpenError::Other("its folder does not exist".to_owned()))),
        }
    }
}

pub struct Copied {
    pub contents: Contents,
    pub to: PathBuf,
    /// Where the file that had this name is kept.
    pub set_aside: Option<PathBuf>,
}

/// The database's server may be running.
pub fn back_up(database: &str, to: &Path) -> Result<Copied, BackupError> {
    let (path, flag) = (sqlite_path(database)?, "--db");
    let (source, target) = (
        Named { flag, path },
        Named {
            flag: "--to",
            path: to,
        },
    );
    let to = resolve_target(source, target)?;
    let lock = files::lock_if_served(&to).map_err(|error| target.error(error))?;
    let snapshot = Snapshot::of_live(path, folder_of(&to)).map_err(|error| source.error(error))?;
    // The two flags may have been swapped, or somebody has tried an earlier backup out.
    let was_served = lock.is_some() || side_files(&to).any(|file| file.exists());
    let keeps_old = was_served || files::is_of_another_kind(&to);
    let copied = put_in_place(snapshot, to, keeps_old).map_err(|error| target.error(error))?;
    if lock.is_some() {
        let _ = fs::remove_file(with_suffix(&copied.to, LOCK));
    }
    Ok(copied)
}

/// The database's server must be stopped.
pub fn restore(from: &Path, database: &str, may_lack_log: bool) -> Result<Copied, BackupError> {
    let (path, flag) = (sqlite_path(database)?, "--db");
    let (source, target) = (
        Named {
            flag: "--from",
            path: from,
        },
        Named { flag, path },
    );
    let to = resolve_target(source, target)?;
    let folder = folder_of(&to);
    let snapshot =
        Snapshot::of_stopped(from, folder, may_lack_log).map_err(|error| source.error(error))?;
    let _lock = files::lock(&to).map_err(|error| target.error(error))?;
    let owned_by_the_server = if to.exists() { &to } else { folder };
    for file in [&snapshot.path, &with_suffix(&to, LOCK)] {
        files::copy_owner(owned_by_the_server, file);
    }
    put_in_place(snapshot, to, true).map_err(|error| target.error(error))
}

fn sqlite_path(location: &str) -> Result<&Path, BackupError> {
    match Location::of(location) {
        Ok(Location::Sqlite(path)) => Ok(path),
        _ => Err(BackupError::NotSqlite),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn side_files(database: &Path) -> impl Iterator<Item = PathBuf> {
    SIDE_FILES
        .iter()
        .map(|suffix| with_suffix(database, suffix))
}

fn resolve_target(source: Named, target: Named) -> Result<PathBuf, BackupError> {
    let (from, to) = (source.resolve()?, target.resolve()?);
    let mut own_files = side_files(&from).chain([from.clone(), with_suffix(&from, LOCK)]);
    if own_files.any(|file| file == to) {
        return Err(BackupError::SameDatabase(to));
    }
    Ok(to)
}

fn put_in_place(snapshot: Snapshot, to: PathBuf, keeps_old: bool) -> io::Result<Copied> {
    File::options()
        .write(true)
        .open(&snapshot.path)?
        .sync_all()?;
    let aside = unused_name_beside(&to);
    // The side files go first, so that they never lie beside another database.
    let old_files = SIDE_FILES.iter().chain(&[""]).filter(|_| keeps_old);
    let mut moves: Vec<_> = old_files
        .map(|suffix| (with_suffix(&to, suffix), with_suffix(&aside, suffix)))
        .filter(|(old, _)| old.exists())
        .collect();
    let set_aside = (!moves.is_empty()).then_some(aside);
    moves.push((snapshot.path.clone(), to.clone()));
    rename_all_or_none(&moves)?;
    set_aside.iter().for_each(|old| files::close_to_others(old));
    #[cfg(unix)]
    File::open(folder_of(&to))?.sync_all()?;
    Ok(Copied {
        contents: snapshot.contents,
        to,
        set_aside,
    })
}

/// Such as `parlor.db.replaced-20250131T120000Z`.
fn unused_name_beside(database: &Path) -> PathBuf {
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let suffix = format!(".replaced-{}", now.replace(['-', ':'], ""));
    let (mut name, mut number) = (with_suffix(database, &suffix), 1);
    while name.exists() || side_files(&name).any(|file| file.exists()) {
        number += 1;
        name = with_suffix(database, &format!("{suffix}.{number}"));
    }
    name
}

fn rename_all_or_none(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    let Some(((from, to), rest)) = moves.split_first() else {
        return Ok(());
    };
    fs::rename(from, to)?;
    rename_all_or_none(rest).inspect_err(|_| drop(fs::rename(to, from)))
}
