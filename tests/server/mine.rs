//! `mine` and its updates.

use crate::slow_games::{deserted_game, wait_until_unloaded};
use crate::support::*;

/// The next entry of an update that passes `test`.
#[track_caller]
pub fn update_where(client: &mut Client, test: impl Fn(&Value) -> bool) -> Value {
    let find = |update: &Value| {
        update["tables"]
            .as_array()
            .unwrap()
            .iter()
            .find(|entry| test(entry))
            .cloned()
    };
    find(&client.push_where("mine_update", |update| find(update).is_some())).unwrap()
}

/// The game is on `home`, and Bo follows it from `other` without being at the table.
pub fn follow_a_game(home: &Server, other: &Server) {
    let (mut ada, mut bo) = home.two_seated(with(santorini(), json!({"clock": {"turn_s": 600}})));
    let mut phone = other.returning(Transport::WebSocket, &bo.token());
    let entry = phone.request("mine", json!({"subscribe": true}))["tables"][0].take();
    assert_eq!(
        (&entry["table"], &entry["seats"][0]["connected"]),
        (&json!(ada.table), &json!(true))
    );
    assert_eq!(
        (&entry["your_turn"], &entry["deadline"]),
        (&json!(false), &Value::Null)
    );

    ada.start();
    let entry = update_where(&mut phone, |entry| entry["status"] == "playing");
    assert_eq!(
        (&entry["your_turn"], &entry["due"]),
        (&json!(false), &json!([0]))
    );
    let state = ada.play_moves(1);
    ada.ok("act", ActionPicker::new(0).answer(&state));
    let entry = update_where(&mut phone, |entry| entry["your_turn"] == true);
    assert!(entry["deadline"].as_i64() >= entry["created_at"].as_i64().map(|at| at + 599_000));
    assert_eq!(
        phone.request("mine", json!({}))["tables"][0]["your_turn"],
        true
    );

    ada.ok("pause", json!({}));
    let entry = update_where(&mut phone, |entry| entry["paused_by_name"] == "Ada");
    assert_eq!(
        (&entry["your_turn"], &entry["deadline"]),
        (&json!(false), &Value::Null)
    );
    bo.ok("resign", json!({}));
    phone.push_where("mine_update", |update| update["gone"] == json!([ada.table]));

    let next = ada.create(santorini());
    bo.join(&next);
    update_where(&mut phone, |entry| entry["table"] == next);
    ada.ok("remove", json!({"seat": 0}));
    phone.push_where("mine_update", |update| update["gone"] == json!([next]));
    assert_eq!(phone.request("mine", json!({}))["tables"], json!([]));
}

#[test]
fn a_subscriber_follows_turns_pauses_and_endings() {
    let server = Server::start();
    follow_a_game(&server, &server);
}

#[test]
fn it_knows_whose_turn_it_is_without_loading_a_table_and_puts_yours_first() {
    let server = Server::with(&["--unload-after", "50ms"]);
    let (mut ada, mut bo) = deserted_game(&server);
    let slow = ada.table.clone();
    let ordinary = bo.create(santorini());
    bo.join(&ordinary);
    ada.join(&ordinary);
    bo.start();
    for client in [&mut ada, &mut bo] {
        client.ok("unwatch", json!({}));
    }
    wait_until_unloaded(&server);
    for (client, own, other) in [(&mut ada, &slow, &ordinary), (&mut bo, &ordinary, &slow)] {
        let tables = client.request("mine", json!({}))["tables"].take();
        let rows = tables.as_array().unwrap().iter();
        let rows = rows.map(|entry| {
            json!([
                entry["table"],
                entry["your_turn"],
                entry["deadline"].is_i64()
            ])
        });
        assert_eq!(
            json!(Vec::from_iter(rows)),
            json!([[own, true, *own == slow], [other, false, *other == slow]])
        );
    }
    assert_eq!(server.metric("tables"), 0.0);
}

#[test]
fn pages_hold_every_table_once() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let mut created = Vec::from_iter((0..60).map(|_| {
        let table = ada.create(with(santorini(), json!({"private": true})));
        ada.join(&table);
        table
    }));
    let first = ada.request("mine", json!({}));
    let second = ada.request("mine", json!({"after": first["next"]}));
    assert_eq!(
        (first["tables"].as_array().unwrap().len(), &second["next"]),
        (50, &Value::Null)
    );
    let entries = [&first, &second].map(|page| page["tables"].as_array().unwrap());
    let mut listed = Vec::from_iter(
        entries
            .into_iter()
            .flatten()
            .map(|entry| entry["table"].as_str().unwrap()),
    );
    listed.sort();
    created.sort();
    assert_eq!(listed, created);
    assert_eq!(
        ada.request("mine", json!({"after": "soon"}))["reason"],
        "bad_cursor"
    );
}

#[test]
fn updates_end_with_the_subscription_and_reach_nobody_else() {
    let server = Server::start();
    let (mut ada, _bo) = server.two_seated(santorini());
    let [mut staying, mut leaving] =
        [(); 2].map(|()| server.returning(Transport::Tcp, &ada.token()));
    let mut stranger = server.player("Cy");
    for client in [&mut staying, &mut leaving, &mut stranger] {
        client.request("mine", json!({"subscribe": true}));
    }
    leaving.request("mine", json!({"subscribe": false}));
    ada.start();
    update_where(&mut staying, |entry| entry["your_turn"] == true);
    for client in [&mut leaving, &mut stranger] {
        client.ok("ping", json!({}));
        assert_eq!(client.pushes, [] as [Value; 0]);
    }
}

#[test]
fn a_subscriber_who_waits_for_a_turn_is_not_idle() {
    let server = Server::with(&["--idle-timeout", "1s", "--heartbeat", "100ms"]);
    let ada = server.solo_game(santorini());
    let mut waiting = server.returning(Transport::Tcp, &ada.token());
    waiting.request("mine", json!({"subscribe": true}));
    let mut idle = server.player("Cy");
    idle.request("mine", json!({"subscribe": true}));
    assert_eq!(idle.receive()["reason"], "idle");
    waiting.ok("ping", json!({}));
}
