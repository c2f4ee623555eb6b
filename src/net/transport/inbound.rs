//! What reading a socket can yield.

use bytes::Bytes;

use super::TerminalStatus;
use crate::protocol::{ErrorReason, Failure, MAX_MESSAGE_BYTES};

pub enum Inbound {
    Message(Bytes),
    Unreadable(Failure),
    /// Bytes or a frame that completed no message.
    NoMessage,
    /// The terminal's status has changed.
    Terminal(TerminalStatus),
    Closed,
}

impl Inbound {
    pub fn too_large() -> Self {
        let limit = MAX_MESSAGE_BYTES;
        Self::Unreadable(ErrorReason::MessageTooLarge { limit }.into())
    }
}
