//! Santorini's draft and advanced gods, through sockets and across a restart.

use std::collections::HashSet;

use crate::support::*;

fn server() -> Server {
    let mut server = Server::start();
    server.schemas = Schemas::CurrentOnly;
    server
}

fn with_options(options: Value) -> Value {
    with(santorini(), json!({"options": options}))
}

/// Plays `actions` for the seat that `state` asks, and returns the next state to answer.
#[track_caller]
fn act(client: &mut Client, state: &Value, actions: Value) -> Value {
    let reply = client.ok("act", json!({"seat": state["seat"], "actions": actions}));
    client.turn_from(reply["seq"].as_u64().unwrap())
}

/// A new connection to the restarted server, and its state, which must be as `before`.
fn restart(server: &mut Server, client: &Client, before: &Value) -> (Client, Value) {
    server.restart();
    let mut client = server.rejoin(Transport::Tcp, client);
    let after = client.turn();
    for field in ["seq", "seat", "view", "legal"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    (client, after)
}

#[test]
fn a_draft_goes_on_after_a_restart() {
    let mut server = server();
    let mut ada = server.solo_game(with_options(json!({"gods": "draft", "deck": "all"})));
    let state = ada.turn();
    assert_eq!(state["seat"], 1);
    assert_eq!(state["legal"].as_array().unwrap().len(), 30);
    let state = act(&mut ada, &state, json!([{"do": "offer", "god": "circe"}]));

    let (mut ada, state) = restart(&mut server, &ada, &state);
    let eros = json!({"seat": 1, "action": {"do": "offer", "god": "eros"}});
    assert_eq!(ada.request("act", eros)["reason"], "never_meet");
    let state = act(&mut ada, &state, json!([{"do": "offer", "god": "bia"}]));
    assert_eq!(state["view"]["offered"], json!(["bia", "circe"]));
    let state = act(&mut ada, &state, json!([{"do": "choose", "god": "circe"}]));
    assert_eq!(state["view"]["gods"], json!(["circe", "bia"]));
    assert_eq!(state["seat"], 1, "Bia places first");
    ada.pushes.push_front(state);
    ada.play_to_the_end(1);
}

#[test]
fn advanced_games_go_on_after_a_restart_within_a_turn_and_replay_to_their_end() {
    let mut server = server();
    for options in [
        json!({"gods": ["circe", "chaos"]}),
        json!({"gods": ["morpheus", "selene"]}),
        json!({"gods": "random", "deck": "all"}),
    ] {
        let mut ada = server.solo_game(with(with_options(options), json!({"seed": 1})));
        let mut state = ada.play_moves(10);
        while state["view"]["step"] == "move" {
            state = ada.play_one_move(&state, &mut ActionPicker::new(1));
        }
        let (mut ada, state) = restart(&mut server, &ada, &state);
        ada.pushes.push_front(state);
        let last = ada.play_to_the_end(1);
        let path = format!("/api/games/{}/replay?from={}", ada.table, last["seq"]);
        assert_eq!(server.get_json(&path)["positions"][0]["view"], last["view"]);
    }
}

#[test]
fn the_next_card_of_chaos_is_not_in_a_record_and_cannot_be_drawn_again() {
    let server = server();
    let settings = with_options(json!({"gods": ["atlas", "chaos"]}));
    let place = |at| json!({"do": "place", "at": at});
    let mut cards = HashSet::new();
    for _ in 0..10 {
        let mut ada = server.solo_game(with(settings.clone(), json!({"undo": true})));
        let mut state = ada.turn();
        for actions in [
            json!([place("A1"), place("E1")]),
            json!([place("A5"), place("E5")]),
            json!([{"do": "move", "from": "A1", "to": "B1"}]),
        ] {
            state = act(&mut ada, &state, actions);
        }
        assert_eq!(state["can_undo"], true);
        let path = format!("/api/games/{}", ada.table);
        for path in [format!("{path}/replay"), path] {
            assert_ne!(server.http("GET", &path, &[]).0, 200);
        }
        let dome = json!([{"do": "build", "at": "A1", "dome": true}]);
        let drawn = act(&mut ada, &state, dome)["view"]["powers"][1].take();
        assert!(state["view"]["pile"].as_array().unwrap().contains(&drawn));
        let undo = ada.request("undo", json!({"seat": 0}));
        assert_eq!(undo["reason"], "undo_after_chance");
        cards.insert(drawn.to_string());
    }
    assert!(cards.len() > 1, "the same moves always draw {cards:?}");
}

/// The clients of a default server check every message against the schema of release 1.
#[test]
fn the_default_deals_send_nothing_that_release_1_would_refuse() {
    let server = Server::start();
    for (seed, options) in (1..).zip([json!({}), json!({"gods": "random", "deck": "simple"})]) {
        let mut ada = server.solo_game(with(with_options(options), json!({"seed": seed})));
        ada.play_to_the_end(seed);
        let record = server.get_json(&format!("/api/games/{}", ada.table));
        assert_eq!(record["setup"]["cards"].as_array().unwrap().len(), 11);
    }
}
