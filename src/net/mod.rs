//! The edge: sockets, transports and dialects. Bytes become requests here, and pushes bytes.

mod accept;
mod admin;
mod api;
mod assets;
mod connection;
pub mod dialects;
mod gate;
mod http;
mod identity;
mod lines;
mod link;
mod listeners;
mod out;
mod plain;
mod server;
mod session;
mod typing;
mod websocket;

pub use server::Server;
