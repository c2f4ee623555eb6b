//! Keeps the log of a database that was moved or emptied without it. SQLite would delete it.

use std::path::Path;
use std::{fs, io};

use super::files::{self, LOG, LOG_INDEX, with_suffix};

/// Call it with the database's lock, before the database is created or opened.
pub fn set_aside(database: &Path) -> io::Result<()> {
    let size = |path: &Path| match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(0),
        found => found.map(|file| file.len()),
    };
    let log = with_suffix(database, LOG);
    if size(database)? > 0 || size(&log)? == 0 {
        return Ok(());
    }
    let aside = files::unused_name_beside(database, "orphaned");
    let kept = with_suffix(&aside, LOG);
    fs::rename(&log, &kept)?;
    files::close_to_others(&aside);
    // SQLite builds the index again from the log.
    let _ = fs::remove_file(with_suffix(database, LOG_INDEX));
    log::warn!(
        "{database} is missing or empty, so a new database is made. Its -wal file has the latest \
         games of the old one, and is kept as {kept}. To get them back, stop this server. If the \
         old database is now OLD, rename the kept file to OLD-wal, and run `parlor restore --from \
         OLD --db {database}`",
        database = database.display(),
        kept = kept.display()
    );
    Ok(())
}
