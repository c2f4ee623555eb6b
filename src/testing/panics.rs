//! What injected panics do to a real server.

use std::sync::LazyLock;

use serde_json::json;

use super::server::{TestClient, TestServer};
use crate::fault_injection::{PanicPoint, inject, panics_left};
use crate::games::Registry;

/// The tests share one server, so each also shows that the others' panics do it no harm.
static SERVER: LazyLock<TestServer> = LazyLock::new(|| {
    // The files stay open, and nothing is left behind when the process ends.
    let folder = tempfile::tempdir().unwrap();
    TestServer::start(folder.path(), Registry::built_in())
});

/// The host of a game of Santorini against a bot, who moves first.
fn at_a_table(seed: u64) -> TestClient {
    let mut client = SERVER.connect();
    client.request(json!({"type": "hello", "name": "Ada"}));
    client.start_against_a_bot(json!({
        "type": "create", "game": "santorini", "options": {"gods": "none"},
        "pace_ms": 0, "seed": seed,
    }));
    client
}

#[test]
fn a_panic_in_the_rules_costs_one_request_and_harms_no_other_table() {
    let (mut ada, mut bystander) = (at_a_table(101), at_a_table(102));
    let before = ada.state.clone();
    inject(101, PanicPoint::CheckingMove, 1);
    assert_eq!(ada.request(ada.first_legal())["code"], "unavailable");
    ada.await_turn();
    assert_eq!(ada.state, before);
    bystander.finish();
    ada.finish();
}

#[test]
fn a_move_that_was_stored_before_a_panic_comes_back_from_the_journal() {
    let mut ada = at_a_table(103);
    let (act, seq) = (ada.first_legal(), ada.state["seq"].as_u64().unwrap());
    inject(103, PanicPoint::ApplyingMove, 1);
    assert_eq!(ada.request(act.clone())["code"], "unavailable");
    ada.await_turn();
    assert!(ada.state["seq"].as_u64().unwrap() > seq);
    assert_eq!(ada.request(act)["code"], "stale");
    ada.finish();
}

#[test]
fn a_bot_whose_move_makes_the_rules_panic_plays_on() {
    let mut host = at_a_table(104);
    let create = json!({"type": "create", "game": "santorini", "pace_ms": 0, "seed": 105});
    host.table = host.request(create)["table"].take();
    inject(105, PanicPoint::CheckingMove, 2);
    for kind in ["add_bot", "add_bot", "start"] {
        host.request(json!({"type": kind, "level": "easy"}));
    }
    host.await_turn();
    assert_ne!(host.state["result"]["winners"], json!([]));
    assert_eq!(panics_left(105), 0);
}

#[test]
fn a_bot_that_panics_at_every_search_still_finishes_its_game() {
    let mut ada = at_a_table(106);
    inject(106, PanicPoint::BotThinking, 1_000);
    ada.finish();
    assert!(panics_left(106) < 1_000);
}

#[test]
fn a_table_that_panics_again_as_it_recovers_stops_trying() {
    let (mut ada, mut bystander) = (at_a_table(107), at_a_table(108));
    inject(107, PanicPoint::ReadingGame, 1_000);
    ada.request(ada.first_legal());
    let refusal = ada.request(json!({"type": "join"}));
    assert_eq!(refusal["code"], "unavailable");
    assert!(refusal["message"].as_str().unwrap().contains("it is kept"));
    bystander.finish();
    assert_eq!(panics_left(107), 998);
}
