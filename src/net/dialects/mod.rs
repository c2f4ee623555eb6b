//! The ways of speaking to the server. Each turns its messages into the same requests, and
//! renders the same replies and pushes, so a table cannot tell one from another.

pub mod classic;
mod first_line;
mod json;
pub mod telnet;

use std::net::IpAddr;
use std::sync::Arc;

pub use classic::Hall;

pub use super::out::{Framing, Out};
use crate::protocol::{Failure, Frame, Reply};

/// A dialect touches no socket. Whatever it does, it does through `Out`.
pub trait Dialect {
    fn opened(&mut self, _out: &mut Out) {}

    /// One line or frame: trimmed if it is a line, at most 64 KiB, and not always UTF-8.
    fn heard(&mut self, message: &[u8], out: &mut Out);

    /// Something that the client must be told, and that answers no request: a message could not
    /// be read, or the connection is closing.
    fn failed(&mut self, failure: Failure, out: &mut Out);

    /// The reply to the oldest request that has had none.
    fn replied(&mut self, reply: Reply, out: &mut Out);

    fn pushed(&mut self, frame: &Frame, out: &mut Out);

    fn woke(&mut self, _out: &mut Out) {}
}

pub fn json() -> Box<dyn Dialect> {
    Box::new(json::JsonDialect::default())
}

pub fn for_tcp(hall: &Arc<Hall>, address: IpAddr) -> Box<dyn Dialect> {
    Box::new(first_line::ByFirstLine::new(hall.clone(), address))
}

pub fn for_classic_port(hall: &Arc<Hall>, address: IpAddr) -> Box<dyn Dialect> {
    classic::on_websocket(hall, address)
}
