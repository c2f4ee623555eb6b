//! Keeps a connection string that is given in the wrong place out of messages and files' names.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::error::ContextValue;

use crate::store::Location;

const HIDDEN: &str = "(hidden, since it may hold a password)";

/// clap quotes the argument that it refuses.
pub fn hide_in(mut error: clap::Error) -> clap::Error {
    let may_hold_one = |text: &str| text.contains(['@', '=']) && !Location::is_file(text);
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) if may_hold_one(text) => Some(kind),
        _ => None,
    });
    for kind in quoted.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(HIDDEN.to_owned()));
    }
    error
}

/// For a flag that names a SQLite file.
pub fn file_parser() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match Location::is_file(&path.to_string_lossy()) {
        true => Ok(path),
        false => Err("it takes the path of a file. Write ./ before one that looks like a URL"),
    })
}
