//! An empty variable counts as unset, because that is what Compose files, units and scripts make
//! of a value that was left out.

use std::ffi::OsStr;

use clap::{Arg, Command};

pub fn is_empty(name: impl AsRef<OsStr>) -> bool {
    std::env::var_os(name).is_some_and(|value| value.is_empty())
}

/// Keeps the flags of `command` and of its subcommands from reading empty variables.
pub fn ignore_empty(command: Command) -> Command {
    let unless_empty = |flag: Arg| match flag.get_env() {
        Some(name) if is_empty(name) => flag.env(None),
        _ => flag,
    };
    command.mut_args(unless_empty).mut_subcommands(ignore_empty)
}

pub fn log_filter() -> String {
    let filter = std::env::var("RUST_LOG").ok();
    filter
        .filter(|filter| !filter.is_empty())
        .unwrap_or_else(|| "parlor=info".to_owned())
}
