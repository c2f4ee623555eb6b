//! Splits a socket's bytes into messages: lines on TCP, and frames on a WebSocket.

mod framing;
mod inbound;
mod lines;
mod socket;
pub mod telnet_codes;
mod terminal;
pub mod websocket;

pub use framing::Framing;
pub use inbound::Inbound;
#[cfg(any(test, feature = "unstable-internals"))]
pub use lines::Lines;
pub use socket::{ClientSocket, close_gracefully};
pub use terminal::{Signal, TerminalStatus};
