//! Why a client cannot go on.

use std::io;

use super::Transport;
use crate::protocol::Failure;

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("cannot connect to {address}: {error}")]
    Connect { address: String, error: io::Error },
    #[error("{address} speaks another transport")]
    WrongTransport { address: String, spoken: Transport },
    /// With the body of the HTTP response.
    #[error("the server refused: {}", one_line(.body))]
    UpgradeRefused { body: String, is_rate_limited: bool },
    /// An `error` reply.
    #[error("the server refused: {}", refusal_in_words(.0))]
    Refused(Box<Failure>),
    #[error("the server closed a connection")]
    Closed,
    #[error("the server sent {0}")]
    Unexpected(String),
    #[error("the server sent a message that cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("a connection failed: {0}")]
    Io(#[from] io::Error),
}

/// Names the tools' flag in place of the protocol's field.
pub fn refusal_in_words(failure: &Failure) -> String {
    if failure.reason == "join_code_needed" {
        return "it is for members only: give its join code with --join-code".to_owned();
    }
    one_line(&failure.message)
}

/// Keeps a server's text from controlling the terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
