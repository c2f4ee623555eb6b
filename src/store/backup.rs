//! Backs a SQLite database up, and restores it. A file is replaced only by a copy that is whole,
//! and a database that a server has used is never written over.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::error::OpenError;
use super::location::Location;
use super::sqlite::files::{self, LOCK, LOG, SIDE_FILES, side_files, with_suffix};
use super::sqlite::{Contents, EarlierBackup, Snapshot, SnapshotError};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("--db names no SQLite file. For PostgreSQL use its own tools, such as pg_dump")]
    NotSqlite,
    #[error("{0} is the database that is being copied, or one of its files. Name another")]
    SameDatabase(PathBuf),
    #[error(
        "--db {} holds no players or games, and the backup {} does, so that was left as it is. \
         Check the value of --db, or name another file with --to",
        from.display(),
        to.display()
    )]
    NothingToBackUp { from: PathBuf, to: PathBuf },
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

/// The copy is written beside the target, so a failure to write it is the target's.
fn blame(source: Named, target: Named, error: SnapshotError) -> BackupError {
    match error {
        SnapshotError::NotWritten { .. } => target.error(error),
        _ => source.error(error),
    }
}

pub struct Copied {
    pub contents: Contents,
    pub from: PathBuf,
    pub to: PathBuf,
    pub set_aside: Option<SetAside>,
}

/// Where what had the copy's name is kept.
pub enum SetAside {
    File(PathBuf),
    /// The log of a database that was gone.
    OnlyLog(PathBuf),
}

/// The database's server may be running.
pub fn back_up(database: &str, to: &Path, may_lack_log: bool) -> Result<Copied, BackupError> {
    let (path, flag) = (sqlite_path(database)?, "--db");
    let (source, target) = (
        Named { flag, path },
        Named {
            flag: "--to",
            path: to,
        },
    );
    let (from, to) = resolve_both(source, target)?;
    let lock = files::lock_if_served(&to).map_err(|error| target.error(error))?;
    let snapshot = Snapshot::of_live(path, folder_of(&to), may_lack_log)
        .map_err(|error| blame(source, target, error))?;
    // The two flags may have been swapped, or somebody has tried an earlier backup out.
    let was_served = lock.is_some() || side_files(&to).any(|file| file.exists());
    let keeps_old = was_served
        || match EarlierBackup::compare(&to, &snapshot.path) {
            EarlierBackup::Superseded => false,
            EarlierBackup::OfAnotherDatabase if snapshot.contents == Contents::default() => {
                return Err(BackupError::NothingToBackUp { from, to });
            }
            _ => true,
        };
    let copied =
        put_in_place(snapshot, from, to, keeps_old).map_err(|error| target.error(error))?;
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
    let (from, to) = resolve_both(source, target)?;
    let folder = folder_of(&to);
    let snapshot = Snapshot::of_stopped(&from, folder, may_lack_log)
        .map_err(|error| blame(source, target, error))?;
    let _lock = files::lock(&to).map_err(|error| target.error(error))?;
    let owned_by_the_server = if to.exists() { &to } else { folder };
    for file in [&snapshot.path, &with_suffix(&to, LOCK)] {
        files::copy_owner(owned_by_the_server, file);
    }
    put_in_place(snapshot, from, to, true).map_err(|error| target.error(error))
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

fn resolve_both(source: Named, target: Named) -> Result<(PathBuf, PathBuf), BackupError> {
    let (from, to) = (source.resolve()?, target.resolve()?);
    let own_files = [from.clone(), with_suffix(&from, LOCK)];
    if side_files(&from).chain(own_files).any(|file| file == to) {
        return Err(BackupError::SameDatabase(to));
    }
    Ok((from, to))
}

fn put_in_place(
    snapshot: Snapshot,
    from: PathBuf,
    to: PathBuf,
    keeps_old: bool,
) -> io::Result<Copied> {
    files::copy_group_access(&to, &snapshot.path);
    File::options()
        .write(true)
        .open(&snapshot.path)?
        .sync_all()?;
    let aside = files::unused_name_beside(&to, "replaced");
    // The side files go first, so that they never lie beside another database.
    let old_files = SIDE_FILES.iter().chain(&[""]).filter(|_| keeps_old);
    let mut moves: Vec<_> = old_files
        .map(|suffix| (with_suffix(&to, suffix), with_suffix(&aside, suffix)))
        .filter(|(old, _)| old.exists())
        .collect();
    moves.push((snapshot.path.clone(), to.clone()));
    rename_all_or_none(&moves)?;
    files::close_to_others(&aside);
    let log = with_suffix(&aside, LOG);
    let set_aside = match aside.exists() {
        true => Some(SetAside::File(aside)),
        false => log.exists().then_some(SetAside::OnlyLog(log)),
    };
    #[cfg(unix)]
    File::open(folder_of(&to))?.sync_all()?;
    Ok(Copied {
        contents: snapshot.contents,
        from,
        to,
        set_aside,
    })
}

fn rename_all_or_none(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    let Some(((from, to), rest)) = moves.split_first() else {
        return Ok(());
    };
    fs::rename(from, to)?;
    rename_all_or_none(rest).inspect_err(|_| drop(fs::rename(to, from)))
}
