use super::{quick_match, sorted, texts_at, wait_for_match};
use crate::support::{Server, Transport, json};

#[test]
fn matched_players_are_seated_at_a_running_rated_game_with_a_clock() {
    let server = Server::start();
    let [mut ada, mut bo, mut cy, mut di] =
        ["Ada", "Bo", "Cy", "Di"].map(|name| server.player(name));
    di.ok("quick", json!({"game": "catan", "seats": 4}));
    let table = quick_match(&mut [&mut ada, &mut bo, &mut cy], "catan");
    assert_eq!(
        sorted(texts_at(&table["seats"], "/name")),
        ["Ada", "Bo", "Cy"]
    );
    assert_eq!(
        (&table["rated"], &table["clock"]),
        (&json!(true), &json!({"turn_s": 90}))
    );
    let state = ada.push("state");
    assert_eq!(
        table["seats"][state["seat"].as_u64().unwrap() as usize]["name"],
        "Ada"
    );
    assert!(state["setup"].is_object());
}

#[test]
fn a_player_is_never_matched_with_themselves() {
    let server = Server::start();
    let (mut first, mut bo) = (server.player("Ada"), server.player("Bo"));
    let mut second = server.returning(Transport::WebSocket, &first.token());
    first.ok("quick", json!({"game": "santorini"}));
    first.ok("quick", json!({"game": "santorini"}));
    let table = quick_match(&mut [&mut second, &mut bo], "santorini");
    assert_eq!(sorted(texts_at(&table["seats"], "/name")), ["Ada", "Bo"]);
}

#[test]
fn a_player_who_cancels_or_asks_for_another_game_is_not_matched() {
    let server = Server::start();
    let [mut cancels, mut changes, mut ada, mut bo] =
        ["Cy", "Di", "Ada", "Bo"].map(|name| server.player(name));
    let santorini = || json!({"game": "santorini"});
    cancels.ok("quick", santorini());
    cancels.ok("quick", json!({"cancel": true}));
    changes.ok("quick", santorini());
    changes.ok("quick", json!({"game": "catan"}));

    ada.ok("quick", santorini());
    bo.ok("quick", santorini());
    assert_eq!(
        sorted(texts_at(&wait_for_match(&mut bo)["seats"], "/name")),
        ["Ada", "Bo"]
    );
}

#[test]
fn a_bad_request_keeps_the_place_in_the_queue() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    ada.ok("quick", json!({"game": "santorini"}));
    ada.fails("quick", json!({}), "bad_request");
    assert!(
        ada.fails("quick", json!({"game": "catan", "seats": 7}), "bad_request")
            .contains("2 to 6")
    );
    bo.ok("quick", json!({"game": "santorini"}));
    assert_eq!(
        wait_for_match(&mut ada)["table"],
        wait_for_match(&mut bo)["table"]
    );
}

#[test]
fn players_of_one_name_are_told_apart() {
    let server = Server::start();
    let (mut first, mut second) = (server.player("Ada"), server.player("Ada"));
    let table = quick_match(&mut [&mut first, &mut second], "santorini");
    assert_eq!(sorted(texts_at(&table["seats"], "/name")), ["Ada", "Ada 2"]);
    assert_eq!(
        (&table["origin"], &table["owner"]),
        (&json!("quick"), &json!(null))
    );
}
