//! The lobby's features, through the JSON protocol.

mod chat;
mod history;
mod lists;
mod quick;
pub mod quick_endings;
mod ratings;
pub mod versions;

use crate::support::{Client, Value, json};

/// Queues all of `clients` for one game, and returns its table.
fn quick_match(clients: &mut [&mut Client], game: &str) -> Value {
    let seats = clients.len();
    for client in clients.iter_mut() {
        client.pushes.clear();
        client.ok("quick", json!({"game": game, "seats": seats}));
    }
    let mut tables: Vec<Value> = clients
        .iter_mut()
        .map(|client| wait_for_match(client))
        .collect();
    assert!(
        tables
            .iter()
            .all(|table| table["table"] == tables[0]["table"])
    );
    tables.remove(0)
}

fn wait_for_match(client: &mut Client) -> Value {
    let earlier = client.table.clone();
    let is_new = |table: &Value| table["status"] == "playing" && table["table"] != earlier;
    let table = client.push_where("table", is_new);
    client.table = text(&table["table"]);
    table
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// The text at `pointer` in each entry of a list.
fn texts_at(list: &Value, pointer: &str) -> Vec<String> {
    let entries = list.as_array().unwrap().iter();
    entries
        .map(|entry| text(entry.pointer(pointer).unwrap()))
        .collect()
}

fn sorted(mut list: Vec<String>) -> Vec<String> {
    list.sort();
    list
}
