//! The process's limit on open files.

use std::num::NonZero;

use crate::config::Limits;

/// Lowers the most connections to what `files` allows. Some files are reserved for the database,
/// the listeners and each core's event loop.
pub fn fit_connections(limits: &mut Limits, files: u64) {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let files = usize::try_from(files).unwrap_or(usize::MAX);
    let fitting = files.saturating_sub(48 + 4 * cores).max(files / 4);
    if fitting < limits.max_connections {
        log::info!("the limit on open files is {files}, so only {fitting} connections fit");
        limits.max_connections = fitting;
    } else {
        log::info!("the limit on open files is {files}");
    }
}

/// Raises the limit as far as the system allows, and returns it if there is one.
#[cfg(unix)]
pub fn raise_limit() -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// What macOS allows when it calls the limit infinite.
    const OPEN_MAX: u64 = 10_240;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raise_to = |wanted| {
        setrlimit(
            Resource::Nofile,
            Rlimit {
                current: wanted,
                maximum,
            },
        )
    };
    if raise_to(maximum).is_err() && current < Some(OPEN_MAX) {
        let _ = raise_to(Some(OPEN_MAX));
    }
    getrlimit(Resource::Nofile).current
}

#[cfg(not(unix))]
pub fn raise_limit() -> Option<u64> {
    None
}
