//! Splits a socket's bytes into messages: lines on TCP, and frames on a WebSocket.

mod framing;
mod inbound;
mod lines;
pub mod link;
mod terminal;
pub mod websocket;

pub use framing::Framing;
pub use inbound::Inbound;
#[cfg(feature = "unstable-internals")]
pub use lines::Lines;
