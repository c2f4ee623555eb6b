//! What a classic client gets on a server for members only, because it cannot send a join code.

use super::error::ClassicError;
use crate::net::dialects::{Dialect, Out};
use crate::protocol::{Failure, Frame, Reply};

const CAUSE: &str = "this server is for members only, so the classic protocol is closed: \
                     use the JSON protocol, whose hello takes a join_code";

/// Sends one response, and closes the connection.
pub struct Closed;

impl Dialect for Closed {
    fn on_open(&mut self, out: &mut Out) {
        out.send(ClassicError::refused(CAUSE).message());
        out.close();
    }

    fn on_message(&mut self, _: &[u8], _: &mut Out) {}

    fn on_error(&mut self, _: Failure, _: &mut Out) {}

    fn on_reply(&mut self, _: Reply, _: &mut Out) {}

    fn on_push(&mut self, _: &Frame, _: &mut Out) {}
}
