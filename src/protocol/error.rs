//! Why a request failed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::words::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ErrorCode")]
pub enum Code {
    /// The message could not be read, or a value is out of range.
    BadRequest,
    /// No player has this token.
    BadToken,
    NoSuchTable,
    /// The seat is taken, or no seat or spectator place is free.
    TableFull,
    NotHost,
    NotSeated,
    NotYourTurn,
    IllegalAction,
    /// The seat has acted since the state that `seq` names.
    Stale,
    /// The table is not ready for this: not started, already started, over, or short of players.
    WrongStatus,
    TooLarge,
    /// A limit for one connection or one address is reached.
    RateLimited,
    /// The server cannot do this now. Send it again later.
    Unavailable,
}

/// A failed request, which changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub code: Code,
    /// What was wrong, and what would be right.
    pub message: String,
}

impl Failure {
    /// Messages may quote a client's input, which can be long.
    const MAX_CHARS: usize = 600;

    pub fn new(code: Code, message: impl AsRef<str>) -> Self {
        let message = printable(message.as_ref()).take(Self::MAX_CHARS).collect();
        Self { code, message }
    }

    pub fn bad_request(message: impl AsRef<str>) -> Self {
        Self::new(Code::BadRequest, message)
    }

    pub fn unavailable(message: impl AsRef<str>) -> Self {
        Self::new(Code::Unavailable, message)
    }

    pub fn stopping() -> Self {
        Self::unavailable("the server is stopping: connect again in a moment")
    }

    pub fn out_of_reach() -> Self {
        Self::unavailable("the table is out of reach just now: send this again in a moment")
    }

    pub fn bad_cursor() -> Self {
        Self::bad_request("after must be the next of an earlier page")
    }

    pub fn no_such_table(table: impl std::fmt::Display) -> Self {
        Self::new(
            Code::NoSuchTable,
            format!("there is no table {table}: list shows the public ones"),
        )
    }
}
