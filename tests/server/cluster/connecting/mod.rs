//! How a server finds PostgreSQL and NATS, and what it needs of them.

mod hosts;

use super::Services;
use crate::support::*;

/// Ends once the server has stored a new player.
#[track_caller]
fn wait_until_it_writes(server: &Server) {
    eventually("a player is stored", || {
        let mut client = server.connect(Transport::Tcp);
        client.request("hello", json!({"name": "Ada"}))["type"] == "welcome"
    });
}

fn url(ports: &[u16]) -> String {
    let hosts: Vec<_> = ports
        .iter()
        .map(|port| format!("127.0.0.1:{port}"))
        .collect();
    format!("postgres://parlor@{}/postgres", hosts.join(","))
}
