//! A real server with a game that is not built in, and with two versions of that game's rules.

use serde_json::{Value, json};

use super::race::Race;
use super::server::{TestClient, TestServer};
use crate::games::Registry;

fn new_race(client: &mut TestClient) {
    client.start_against_a_bot(json!({"type": "create", "game": "race", "pace_ms": 0}));
}

/// Starts a game and plays one round. Returns the player's `hello` and the table.
fn unfinished_race(server: &TestServer) -> (Value, TestClient) {
    let mut ada = server.connect();
    let token = ada.request(json!({"type": "hello", "name": "Ada"}))["token"].take();
    new_race(&mut ada);
    ada.play_a_move();
    (json!({"type": "hello", "token": token}), ada)
}

/// Returns the reply to `join`.
fn rejoin(server: &TestServer, hello: &Value, table: &Value) -> (TestClient, Value) {
    let mut ada = server.connect();
    assert_eq!(ada.request(hello.clone())["type"], "welcome");
    ada.table = table.clone();
    let reply = ada.request(json!({"type": "join"}));
    (ada, reply)
}

fn assert_recorded_under(version: usize, server: &TestServer, table: &Value) {
    let route = format!("/api/games/{}", table.as_str().unwrap());
    let record = server.get_json(&route);
    assert_eq!(record["rules_version"], version);
    assert_eq!(record["result"]["reason"], "goal");
    let steps = record["steps"].as_array().unwrap();
    for step in steps {
        assert_eq!(step["chance"].as_array().unwrap().len(), version, "{step}");
    }
    let replay = server.get_json(&format!("{route}/replay"));
    assert_eq!(
        replay["positions"].as_array().unwrap().len(),
        steps.len() + 1
    );
}

#[test]
fn old_games_keep_their_rules_and_new_games_get_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::start(folder.path(), Race::<1>::registry());
    let (_, mut finished) = unfinished_race(&server);
    finished.finish();
    let (hello, before) = unfinished_race(&server);
    server.stop();

    let server = TestServer::start(folder.path(), Race::<2>::registry());
    let (mut ada, _) = rejoin(&server, &hello, &before.table);
    ada.await_turn();
    assert_eq!(ada.state["view"], before.state["view"]);
    ada.finish();
    assert_recorded_under(1, &server, &ada.table);
    assert_recorded_under(1, &server, &finished.table);

    new_race(&mut ada);
    ada.finish();
    assert_recorded_under(2, &server, &ada.table);
    server.stop();
}

#[test]
fn a_game_that_a_server_cannot_play_is_kept_for_one_that_can() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::start(folder.path(), Race::<2>::registry());
    let (hello, before) = unfinished_race(&server);
    server.stop();

    for older_or_other in [Race::<1>::registry(), Registry::built_in()] {
        let server = TestServer::start(folder.path(), older_or_other);
        let (_, reply) = rejoin(&server, &hello, &before.table);
        assert_eq!(reply["reason"], "broken_game");
        server.stop();
    }

    let server = TestServer::start(folder.path(), Race::<2>::registry());
    let (mut ada, _) = rejoin(&server, &hello, &before.table);
    ada.await_turn();
    assert_eq!(ada.state["view"], before.state["view"]);
    server.stop();
}

#[test]
fn a_registered_game_is_played_to_its_end_in_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::start(folder.path(), Race::<1>::registry());
    let mut terminal = server.connect();
    terminal.send_line("Ada");
    terminal.send_line("play race fast");
    let mut screen = String::new();
    while !screen.contains("Game over") {
        let line = terminal.read_line();
        if line.starts_with("Your move") {
            terminal.send_line("roll");
        }
        screen += &line;
    }
    assert!(screen.contains("The die shows"), "{screen}");
    assert!(!screen.to_lowercase().contains("catan"), "{screen}");
    server.stop();
}
