//! The classic protocol, spoken by a client that is strict about every field.

mod client;
mod command_arrays;
mod crowds;
mod messages;
mod reconnection;
mod strategy;
mod tables;
mod telnet;

use std::thread::{self, JoinHandle};

use crate::support::{Client, Server, Value, json, with};
use client::ClassicClient;

/// A table made in Parlor's own protocol, which is the way to choose options and a seed.
fn create_table(server: &Server, seats: usize, options: Value) -> Client {
    let mut host = server.player("Host");
    let options = with(json!({"open_hands": true}), options);
    host.create(
        json!({"game": "catan", "seats": seats, "options": options, "pace_ms": 0, "seed": 1}),
    );
    host
}

/// A classic player who builds nothing and robs nobody, until the game or the server ends.
struct IdlePlayer(Option<JoinHandle<()>>);

impl IdlePlayer {
    fn join(server: &Server, table: &str) -> Self {
        let mut client = ClassicClient::tcp(server);
        client.join_at("Idler", table);
        Self(Some(thread::spawn(move || {
            while let Some(request) = client.try_request() {
                client.send_array(strategy::idle(&client, &request));
            }
        })))
    }
}

/// Without this, a stand-in would take over from a player whose checks failed, and hide that.
impl Drop for IdlePlayer {
    fn drop(&mut self) {
        if let Some(finished) = self.0.take().filter(JoinHandle::is_finished) {
            assert!(
                finished.join().is_ok() || thread::panicking(),
                "the idle player failed"
            );
        }
    }
}

/// The tables that the lobby lists.
fn listed(server: &Server) -> Vec<Value> {
    let page = server.get_json("/api/tables");
    page["tables"].as_array().unwrap().clone()
}
