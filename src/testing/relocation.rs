//! A table that goes to another thread after every move, on a real server.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::server::{TestClient, TestServer};
use crate::fault_injection::RELOCATING_SEED;
use crate::games::Registry;
use crate::metrics::METRICS;

static SERVER: LazyLock<TestServer> = LazyLock::new(|| {
    // The files stay open, and nothing is left behind when the process ends.
    let folder = tempfile::tempdir().unwrap();
    TestServer::start_with(folder.path(), Registry::built_in(), |config| {
        config.limits.rate_limit = 0;
    })
});

fn player(name: &str) -> TestClient {
    let mut client = SERVER.connect();
    client.request(json!({"type": "hello", "name": name}));
    client
}

fn against_a_bot(clock: Value) -> TestClient {
    let mut ada = player("Ada");
    ada.start_against_a_bot(json!({
        "type": "create", "game": "santorini", "options": {"gods": "none"},
        "pace_ms": 0, "seed": RELOCATING_SEED, "clock": clock,
    }));
    ada
}

fn watcher_of(host: &TestClient) -> TestClient {
    let mut watcher = player("Bo");
    watcher.table = host.table.clone();
    assert_eq!(watcher.request(json!({"type": "watch"}))["type"], "ok");
    watcher.await_state();
    watcher
}

#[test]
fn a_watcher_sees_each_move_once_and_no_new_start() {
    let mut ada = against_a_bot(Value::Null);
    let (mut watcher, before) = (watcher_of(&ada), METRICS.relocated_tables.get());
    ada.finish();
    let first = watcher.state["seq"].as_u64().unwrap();
    let last = ada.state["seq"].as_u64().unwrap();
    for seq in first + 1..=last {
        watcher.await_state();
        assert_eq!(watcher.state["seq"], seq);
        assert_eq!(watcher.state["history"], Value::Null);
    }
    assert_eq!(watcher.state["result"], ada.state["result"]);
    assert!(METRICS.relocated_tables.get() - before >= (last - first) / 2);
}

#[test]
fn requests_that_arrive_meanwhile_are_all_answered_in_order() {
    const LINES: usize = 300;
    let mut ada = against_a_bot(Value::Null);
    let mut watcher = watcher_of(&ada);
    for line in 0..LINES {
        let text = line.to_string();
        watcher.send_line(&json!({"type": "chat", "table": ada.table, "text": text}).to_string());
    }
    ada.finish();
    let messages = std::iter::repeat_with(|| watcher.receive());
    let chat = messages.filter(|message| message["type"] == "chat" || message["type"] == "error");
    for (line, message) in chat.take(LINES).enumerate() {
        assert_eq!(message["text"], line.to_string(), "{message}");
    }
}

#[test]
fn the_clock_runs_on() {
    let mut ada = against_a_bot(json!({"turn_s": 1}));
    for _ in 0..2 {
        ada.await_state();
        while ada.state["notes"][0]["note"] != "timed_out" {
            ada.await_state();
        }
    }
}

#[test]
fn a_game_that_has_ended_is_unloaded_and_found_again() {
    let mut ada = against_a_bot(Value::Null);
    ada.finish();
    assert_eq!(ada.request(json!({"type": "leave"}))["type"], "ok");
    assert_eq!(watcher_of(&ada).state["result"], ada.state["result"]);
}
