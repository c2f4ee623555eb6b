//! Splits a socket's bytes into messages: lines on TCP, and frames on a WebSocket.

pub mod lines;
pub mod link;
mod typing;
pub mod websocket;
