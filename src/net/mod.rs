//! Sockets, transports and dialects. Bytes become requests here, and pushes become bytes.

mod accept;
mod connection;
pub mod dialects;
mod gate;
mod http;
mod identity;
mod listeners;
mod network;
mod services;
mod session;
mod transport;

pub use listeners::BindError;
pub use network::{Network, Ports};
pub use services::Services;
