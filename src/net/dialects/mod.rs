//! The ways of speaking to the server. Each turns its messages into the same requests, and
//! renders the same replies and pushes, so a table cannot tell one from another.

pub mod classic;
mod first_line;
mod json;
mod long_message;
mod memo;
mod out;
pub mod telnet;
mod window;

use std::net::IpAddr;
use std::sync::Arc;

pub use classic::ClassicTables;

pub use out::Out;

use super::Services;
pub use super::transport::Framing;
use super::transport::TerminalStatus;
use crate::protocol::{Failure, Frame, Reply};

/// A dialect touches no socket. Whatever it does, it does through `Out`.
pub trait Dialect: Send {
    fn on_open(&mut self, _out: &mut Out) {}

    /// One line or frame: trimmed if it is a line, at most 64 KiB, and not always UTF-8.
    fn on_message(&mut self, message: &[u8], out: &mut Out);

    /// Something that the client must be told, and that answers no request: a message could not
    /// be read, or the connection is closing.
    fn on_error(&mut self, failure: Failure, out: &mut Out);

    /// The reply to the oldest request that has had none.
    fn on_reply(&mut self, reply: Reply, out: &mut Out);

    fn on_push(&mut self, frame: &Frame, out: &mut Out);

    fn on_timer(&mut self, _out: &mut Out) {}

    fn on_terminal(&mut self, _status: TerminalStatus, _out: &mut Out) {}
}

pub fn json() -> Box<dyn Dialect> {
    Box::new(json::JsonDialect::default())
}

pub fn for_tcp(
    services: &Arc<Services>,
    classic: &Arc<ClassicTables>,
    address: IpAddr,
) -> Box<dyn Dialect> {
    Box::new(first_line::ByFirstLine::new(
        services.clone(),
        classic.clone(),
        address,
    ))
}
