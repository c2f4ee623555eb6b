//! Sockets, transports and dialects. Bytes become requests here, and pushes become bytes.
//!
//! Each module imports only from those below it:
//!
//! - `listener` binds the ports and accepts sockets.
//! - `http` serves the routes and the web app, and upgrades to WebSockets.
//! - `connection` runs one client.
//! - `dialects` turn messages into requests, and replies and pushes into messages.
//! - `session` knows a client's player, and sends each request to the part that answers it.
//! - `services` holds those parts.
//! - `transport` splits bytes into messages.

mod connection;
pub mod dialects;
mod http;
mod listener;
mod services;
mod session;
mod transport;

pub use listener::{BindError, Network, Ports};
pub use services::Services;
