//! What the value of `--db` names. A password must never end up in a file's name, or in a message.

use std::path::Path;

use super::error::OpenError;
use super::postgres;

#[derive(Debug, PartialEq)]
pub enum Location<'a> {
    Sqlite(&'a Path),
    Postgres(&'a str),
}

impl<'a> Location<'a> {
    /// Any other text may hold a password.
    pub fn is_file(text: &str) -> bool {
        matches!(Location::of(text), Ok(Location::Sqlite(_)))
    }

    pub fn of(text: &'a str) -> Result<Self, OpenError> {
        let exists = Path::new(text).is_file();
        if postgres::is_connection_string(text) {
            // Release 1 took `key=value` pairs for a file's name, and may have kept games there.
            match exists {
                true => Err(OpenError::Ambiguous),
                false => Ok(Self::Postgres(text)),
            }
        } else if text.contains("://")
            || (!exists && (is_mistyped_url(text) || is_host_and_port(text)))
        {
            Err(OpenError::UnknownUrl)
        } else {
            Ok(Self::Sqlite(text.as_ref()))
        }
    }
}

/// Such as `postgres:/host` or `user:password@host`. One letter before the colon is a drive.
fn is_mistyped_url(text: &str) -> bool {
    text.split_once(':').is_some_and(|(first, rest)| {
        let is_path = first.len() == 1 || first.starts_with(['/', '.']);
        !is_path && (first.starts_with("postgres") || rest.contains('@'))
    })
}

/// Such as `localhost:5432` or `localhost:5432/parlor`, unless a folder has that name. Two digits
/// are more likely the end of a time of day.
fn is_host_and_port(text: &str) -> bool {
    let first = text.split('/').next().unwrap_or(text);
    let is_port = |port: &str| port.parse::<u16>().is_ok_and(|port| port >= 100);
    first
        .rsplit_once(':')
        .is_some_and(|(_, port)| is_port(port))
        && !Path::new(first).is_dir()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_url_is_not_a_file() {
        for url in [
            "postgres:/h/d",
            "postgres//u:p@h",
            "ada:p@h",
            "jdbc:postgresql://h",
        ] {
            assert!(
                matches!(Location::of(url), Err(OpenError::UnknownUrl)),
                "{url}"
            );
        }
        for path in ["postgres.db", "a@b/12:30.db", r"C:\a@b\c.db", "./a:b@c"] {
            assert_eq!(Location::of(path).unwrap(), Location::Sqlite(path.as_ref()));
        }
    }
}
