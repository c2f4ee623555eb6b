//! How a server finds PostgreSQL and NATS, and what it needs of them.

mod credentials;
mod hosts;
mod nats;
mod pooler;
mod requirements;
mod single_server;

use super::Services;
use super::startup::failed_start;
use crate::support::*;

/// Every password in these tests contains it.
const SECRET: &str = "hunter2";

/// Ends once the server has stored a new player.
#[track_caller]
fn wait_until_it_writes(server: &Server) {
    eventually("a player is stored", || {
        let mut client = server.connect(Transport::Tcp);
        client.request("hello", json!({"name": "Ada"}))["type"] == "welcome"
    });
}

/// Ends once the server has logged `text` at a level that is shown by default.
#[track_caller]
fn wait_for_warning(server: &Server, text: &str) {
    eventually(&format!("the log says {text}"), || {
        warnings(server, text) > 0
    });
}

fn warnings(server: &Server, text: &str) -> usize {
    let is_it = |line: &&str| line.contains(" WARN ") && line.contains(text);
    server.log().lines().filter(is_it).count()
}

#[track_caller]
fn assert_refused(flags: &[&str], cause: &str) {
    let refusal = failed_start(flags);
    assert!(refusal.contains(cause), "{refusal}");
    assert!(!refusal.contains(SECRET), "{refusal}");
}

fn url(ports: &[u16]) -> String {
    let hosts: Vec<_> = ports
        .iter()
        .map(|port| format!("127.0.0.1:{port}"))
        .collect();
    format!("postgres://parlor@{}/postgres", hosts.join(","))
}
