//! A database's files: their names, their lock, and who may read them.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::store::error::OpenError;

/// The write-ahead log, which has the latest commits.
pub const LOG: &str = "-wal";
pub const LOG_INDEX: &str = "-shm";
/// The lock is on a separate file, so that a backup can read the database meanwhile.
pub const LOCK: &str = ".lock";
/// What SQLite applies to whichever database has the name that these suffixes follow.
pub const SIDE_FILES: [&str; 3] = [LOG, LOG_INDEX, "-journal"];

/// An absolute path is never taken for one of SQLite's special names, and a link to a file shares
/// its lock. The file need not exist.
pub fn resolve(path: &Path) -> Result<PathBuf, OpenError> {
    if path.is_dir() {
        return Err(OpenError::Other(
            "it is a folder, and not a file".to_owned(),
        ));
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(OpenError::Other(
            "a file's name cannot end in a slash".to_owned(),
        ));
    }
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(OpenError::Other("it is no plain file".to_owned())),
        _ => Ok(path.canonicalize().or_else(|_| std::path::absolute(path))?),
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn side_files(database: &Path) -> impl Iterator<Item = PathBuf> {
    SIDE_FILES
        .iter()
        .map(|suffix| with_suffix(database, suffix))
}

/// Such as `parlor.db.replaced-20250131T120000Z`, where the label is `replaced`.
pub fn unused_name_beside(database: &Path, label: &str) -> PathBuf {
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let suffix = format!(".{label}-{}", now.replace(['-', ':'], ""));
    let (mut name, mut number) = (with_suffix(database, &suffix), 1);
    while name.exists() || side_files(&name).any(|file| file.exists()) {
        number += 1;
        name = with_suffix(database, &format!("{suffix}.{number}"));
    }
    name
}

/// The first bytes of a file, if it has that many.
pub fn header(path: &Path) -> Option<[u8; 20]> {
    let mut header = [0; 20];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    Some(header)
}

/// Keeps servers out of a database until the result is dropped.
pub fn lock(database: &Path) -> Result<File, OpenError> {
    take_lock(private().create(true).open(with_suffix(database, LOCK))?)
}

/// Writes nothing. No server has opened a database that has no lock file.
pub fn lock_if_served(database: &Path) -> Result<Option<File>, OpenError> {
    match File::open(with_suffix(database, LOCK)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => take_lock(file?).map(Some),
    }
}

fn take_lock(file: File) -> Result<File, OpenError> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Only its owner can read the new file. SQLite gives its side files the same mode.
pub fn create_private(path: &Path) -> io::Result<File> {
    private().create_new(true).open(path)
}

fn private() -> OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Closes those of a database's files that all users can read. Access for a group alone stays,
/// because somebody chose it.
pub fn close_to_others(database: &Path) {
    #[cfg(unix)]
    for suffix in ["", LOG, LOG_INDEX, LOCK] {
        use std::os::unix::fs::PermissionsExt;

        let path = with_suffix(database, suffix);
        let mode = path.metadata().map_or(0, |file| file.permissions().mode());
        if mode & 0o007 != 0
            && let Err(error) = std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600))
        {
            log::warn!("all users can read {}: {error}", path.display());
        }
    }
}

/// Gives `path` the owner of `model`. Only root can, and only root's files would keep a server out.
pub fn copy_owner(model: &Path, path: &Path) {
    #[cfg(unix)]
    if let Ok(model) = model.metadata() {
        use std::os::unix::fs::MetadataExt;

        let _ = std::os::unix::fs::chown(path, Some(model.uid()), Some(model.gid()));
    }
}

/// Gives the private file `path` the access that `model` gives to a group alone.
pub fn copy_group_access(model: &Path, path: &Path) {
    #[cfg(unix)]
    if let Ok(old) = model.metadata() {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

        let (group, others) = (old.mode() & 0o060, old.mode() & 0o007);
        // The mode is set second, so that no other group ever has the access.
        let set_mode =
            |()| std::fs::set_permissions(path, PermissionsExt::from_mode(0o600 | group));
        if group != 0
            && others == 0
            && let Err(error) = chown(path, None, Some(old.gid())).and_then(set_mode)
        {
            log::warn!("the group of {} loses its access: {error}", model.display());
        }
    }
}
