//! Hints during a game, and its analysis afterwards.

use crate::support::*;

fn against_a_bot(server: &Server, settings: Value) -> Client {
    let mut ada = server.player("Ada");
    let table = ada.create(settings);
    ada.join(&table);
    ada.add_bot("random");
    ada.start();
    ada
}

pub fn check_hints_alone_play_a_game(mut ada: Client, moves: usize) -> Value {
    let mut state = ada.turn();
    for _ in 0..moves {
        if !state["result"].is_null() {
            break;
        }
        let hint = ada.request("hint", json!({}));
        assert_eq!((&hint["seq"], &hint["seat"]), (&state["seq"], &json!(0)));
        let played = ada.ok(
            "act",
            json!({"actions": hint["actions"], "seq": hint["seq"]}),
        );
        state = ada.turn_from(played["seq"].as_u64().unwrap());
    }
    state
}

#[test]
fn hints_win_a_game_against_the_random_bot() {
    let server = Server::start();
    let ada = against_a_bot(&server, santorini());
    let last = check_hints_alone_play_a_game(ada, 100);
    assert_eq!(last["result"]["winners"], json!([0]));
}

#[test]
fn hints_play_catan() {
    let server = Server::start();
    let ada = against_a_bot(&server, catan(2));
    let last = check_hints_alone_play_a_game(ada, 4);
    assert_eq!(last["view"]["players"].as_array().unwrap().len(), 2);
    assert_ne!(last["view"]["turn"], 0);
}

#[test]
fn a_hint_is_refused_to_a_watcher_with_another_person_and_when_the_server_says_so() {
    let server = Server::start();
    let (mut ada, _bo) = server.two_seated(santorini());
    ada.start();
    assert_eq!(
        ada.request("hint", json!({}))["reason"],
        "no_hints_at_table"
    );

    let mut ada = against_a_bot(&server, santorini());
    let mut watcher = server.player("Cy");
    watcher.watch(&ada.table);
    assert_eq!(watcher.request("hint", json!({}))["reason"], "no_seat");
    ada.fails("hint", json!({"seat": 1}), "not_seated");
    ada.ok("pause", json!({}));
    assert_eq!(ada.request("hint", json!({}))["reason"], "paused");

    let server = Server::with(&["--no-hints"]);
    let mut ada = against_a_bot(&server, santorini());
    assert_eq!(ada.welcome["no_hints"], true);
    assert_eq!(ada.request("hint", json!({}))["reason"], "hints_off");
}

pub fn analysis_of(server: &Server, table: &str) -> Value {
    let path = format!("/api/games/{table}/analysis");
    eventually("the analysis is ready", || {
        server.http("GET", &path, &[]).0 == 200
    });
    server.get_json(&path)
}

/// Catan, which is resigned after poor first placements. Analysis gets only the time that other
/// tests leave, so the game is short.
pub fn short_game(server: &Server, moves: u64) -> Client {
    let mut ada = server.solo_game(with(catan(2), json!({"seed": 1})));
    for seq in 0..moves {
        let state = ada.turn_from(seq);
        ada.ok(
            "act",
            json!({"action": state["legal"][0], "seat": state["seat"]}),
        );
    }
    ada.ok("resign", json!({"seat": 1}));
    ada
}

#[test]
fn an_analysis_marks_a_mistake_and_is_kept_until_its_game_is_pruned() {
    let mut server = Server::with(&["--admin-token=secret"]);
    let mut ada = short_game(&server, 1);
    let path = format!("/api/games/{}/analysis", ada.table);
    let (status, body) = server.http("GET", &path, &[]);
    assert_eq!((status, body.as_str()), (202, r#"{"progress":0.0}"#));

    let analysis = analysis_of(&server, &ada.table);
    let record = server.get_json(&format!("/api/games/{}", ada.table));
    let (positions, mistake) = (&analysis["positions"], &analysis["mistakes"][0]);
    assert_eq!(
        (&positions[1]["chances"], &positions[2]),
        (&json!([1.0, 0.0]), &Value::Null)
    );
    assert_eq!(
        (&mistake["seq"], &mistake["played"]),
        (&json!(0), &record["steps"][0]["actions"])
    );
    assert_ne!(mistake["better"], mistake["played"]);
    let summary = ada.request("analysis", json!({}))["summary"].take();
    assert_eq!(summary["mistakes"], analysis["mistakes"]);

    server.restart();
    assert_eq!(server.get_json(&path), analysis);
    server.prune("10ms");
    assert_eq!(server.http("GET", &path, &[]).0, 404);
    assert_eq!(server.count("analyses"), 0);
}

#[test]
fn a_running_game_has_no_analysis() {
    let server = Server::start();
    let mut ada = server.solo_game(catan(2));
    ada.play_moves(2);
    assert_eq!(
        ada.request("analysis", json!({}))["reason"],
        "unknown_record"
    );
}

#[test]
fn one_address_cannot_fill_the_queue() {
    let server = Server::with(&["--rate-limit", "1000"]);
    let tables = [(); 8].map(|()| server.play_a_game());
    let ask = |table: &String| server.http("GET", &format!("/api/games/{table}/analysis"), &[]);
    let refusal = tables.iter().map(ask).find(|(status, _)| *status != 202);
    let (status, body) = refusal.unwrap();
    assert!(status == 429 && body.contains("analysis_limit"), "{body}");
}
