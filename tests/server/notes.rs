//! What a table tells of timeouts, stand-ins, returns, resignations and renames, over real sockets.

use crate::support::{Server, Transport, Value, catan, json, santorini, with};

fn kinds(notes: &Value) -> Vec<&str> {
    let notes = notes.as_array().into_iter().flatten();
    notes.map(|note| note["note"].as_str().unwrap()).collect()
}

#[test]
fn notes_and_the_result_are_the_same_live_after_a_kill_and_in_the_record_and_the_replay() {
    let mut server = Server::with(&["--grace", "50ms"]);
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    ada.ok("unwatch", json!({}));
    assert_eq!(
        bo.push("note"),
        json!({"type": "note", "table": bo.table, "note": "stand_in", "seat": 0})
    );
    let waiting = bo.turn();
    assert_eq!(
        waiting["played_for"],
        json!([{"seat": 0, "by": "stand_in", "from": 0, "to": 1}])
    );

    server.restart();
    let mut back = server.returning(Transport::Tcp, &ada.token());
    back.join(&ada.table);
    let first = back.push("state");
    assert_eq!(kinds(&first["notes"]), ["stand_in", "returned"]);
    assert_eq!(
        first["played_for"],
        json!([{"seat": 0, "by": "stand_in", "from": 0, "to": 2}])
    );
    back.ok("resign", json!({}));
    let last = back.push("state");
    assert_eq!(kinds(&last["notes"]), ["resigned"]);
    let result =
        json!({"winners": [1], "reason": "resignation", "places": [2, 1], "forfeits": [0]});
    assert_eq!(last["result"], result);

    let record = server.get_json(&format!("/api/games/{}", ada.table));
    assert_eq!(
        (&record["result"], record["steps"].as_array().unwrap().len()),
        (&result, 2)
    );
    assert_eq!(
        record["notes"][2],
        json!({"note": "resigned", "seat": 0, "seq": 2})
    );
    let replay = server.get_json(&format!("/api/games/{}/replay", ada.table));
    let positions = replay["positions"].as_array().unwrap();
    let notes: Vec<_> = positions
        .iter()
        .map(|position| kinds(&position["notes"]))
        .collect();
    assert_eq!(
        notes,
        [vec!["stand_in"], vec![], vec!["returned", "resigned"]]
    );
    assert_eq!(
        (&replay["table"]["result"], &positions[2]["to_act"]),
        (&result, &json!([]))
    );
}

#[test]
fn a_timeout_of_several_steps_is_one_note() {
    let server = Server::start();
    let (mut ada, _bo) = server.two_seated(with(catan(2), json!({"clock": {"turn_s": 1}})));
    ada.start();
    let first = ada.push("state")["due"][0].clone();
    ada.push_where("state", |state| state["due"][0] != first);
    let mut watcher = server.player("Cy");
    watcher.watch(&ada.table);
    let state = watcher.push("state");
    let of_first = state["notes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|note| note["seat"] == first);
    assert_eq!(
        Vec::from_iter(of_first),
        [&json!({"note": "timed_out", "seat": first, "at": 0})]
    );
    assert_eq!(
        state["played_for"][0],
        json!({"seat": first, "by": "clock", "from": 0, "to": 2})
    );
}

#[test]
fn a_rename_reaches_the_seat_and_the_chat() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    ada.request("hello", json!({"name": "Bo"}));
    bo.push_where("table", |table| table["seats"][0]["name"] == "Bo 2");
    ada.ok("chat", json!({"text": "Hi"}));
    assert_eq!(bo.push("chat")["from"], "Bo 2");
}

#[test]
fn unwatch_keeps_the_seat_and_is_harmless_anywhere_else() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    bo.ok("unwatch", json!({}));
    ada.push_where("table", |table| table["seats"][1]["connected"] == false);
    bo.fails("chat", json!({"text": "Hi"}), "not_seated");
    bo.ok("unwatch", json!({}));
    bo.ok("unwatch", json!({"table": "aaaaaaaaaa"}));
    assert_eq!(bo.join(&ada.table), 1);
}
