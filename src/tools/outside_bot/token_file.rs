//! The file that makes a bot the same player each time that it is started.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use crate::protocol::Token;

pub struct TokenFile(pub PathBuf);

impl TokenFile {
    /// `None` until the file exists.
    pub fn read(&self) -> Result<Option<Token>, String> {
        match fs::read_to_string(&self.0) {
            Ok(text) => {
                (text.trim().parse().map(Some)).map_err(|_| self.error("it holds no token"))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.error(error)),
        }
    }

    pub fn write(&self, token: Token) -> Result<(), String> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create_new(true).open(&self.0);
        (file.and_then(|mut file| writeln!(file, "{token}"))).map_err(|error| self.error(error))
    }

    fn error(&self, cause: impl std::fmt::Display) -> String {
        format!("cannot use --token-file {}: {cause}", self.0.display())
    }
}
