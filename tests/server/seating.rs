//! Seats, the host's role, and giving up.

use crate::support::*;

fn names(table: &Value) -> Vec<&str> {
    table["seats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| seat["name"].as_str().unwrap_or(""))
        .collect()
}

#[test]
fn empty_seats_are_dropped_and_the_others_keep_their_numbers() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    ada.create(catan(4));
    ada.ok("join", json!({"seat": 3}));
    ada.fails("start", json!({}), "wrong_status");
    ada.ok("add_bot", json!({"level": "easy", "seat": 1}));
    ada.start();
    assert_eq!(
        names(&ada.push_where("table", |table| table["status"] == "playing")),
        ["", "Easy bot", "", "Ada"]
    );
    server
        .player("Bo")
        .fails("join", json!({"table": ada.table}), "table_full");
    let last = ada.play_to_the_end(0);
    assert_eq!(last["seat"], 3);
    assert!([json!([1]), json!([3])].contains(&last["result"]["winners"]));
}

#[test]
fn a_full_table_refuses_and_the_host_can_free_a_seat() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    let mut cy = server.player("Cy");
    cy.fails("join", json!({"table": ada.table}), "table_full");
    ada.fails("add_bot", json!({"level": "easy"}), "table_full");
    assert_eq!(bo.join(&ada.table), 1);
    for kind in ["remove", "add_bot", "abort"] {
        bo.fails(kind, json!({"seat": 0, "level": "easy"}), "not_host");
    }

    ada.ok("remove", json!({"seat": 1}));
    assert_eq!(bo.push("removed")["seat"], 1);
    cy.fails("join", json!({"table": ada.table, "seat": 0}), "table_full");
    cy.fails(
        "join",
        json!({"table": ada.table, "seat": 2}),
        "bad_request",
    );
    assert_eq!(cy.join(&ada.table.to_uppercase()), 1);
    assert_eq!(
        bo.push_where("table", |table| names(table) == ["Ada", "Cy"])["spectators"],
        1
    );
}

#[test]
fn only_the_host_takes_several_seats_and_gets_a_state_for_each() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(catan(3));
    bo.fails("join", json!({"seat": 2}), "not_host");
    ada.ok("join", json!({"seat": 2}));
    ada.start();
    assert_eq!(
        names(&ada.push_where("table", |table| table["status"] == "playing")),
        ["Ada", "Bo", "Ada 2"]
    );
    assert_eq!(
        [
            ada.push("state")["seat"].take(),
            ada.push("state")["seat"].take()
        ],
        [0, 2]
    );
    ada.fails(
        "act",
        json!({"seat": 1, "action": {"do": "roll"}}),
        "not_seated",
    );
}

#[test]
fn the_host_role_passes_on_when_the_host_leaves_or_stays_away() {
    let server = Server::with(&["--grace", "50ms"]);
    for says_leave in [true, false] {
        let (mut ada, mut bo) = server.two_seated(catan(3));
        if says_leave {
            ada.ok("leave", json!({}));
        } else {
            drop(ada);
        }
        let player = bo.welcome["player"].clone();
        let table = bo.push_where("table", |table| table["host"] == player);
        assert_eq!(names(&table)[0], if says_leave { "" } else { "Ada" });
        bo.add_bot("random");
        bo.start();
    }
}

#[test]
fn a_waiting_table_that_everyone_has_left_is_gone() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    ada.create(catan(3));
    ada.add_bot("easy");
    ada.ok("leave", json!({}));
    eventually("the table has left memory", || {
        server.metric("tables") == 0.0
    });
    ada.fails("watch", json!({}), "no_such_table");
}

#[test]
fn anyone_at_the_table_starts_if_the_table_says_so() {
    let server = Server::start();
    let (ada, mut bo) = server.two_seated(with(catan(3), json!({"anyone_starts": true})));
    server
        .player("Cy")
        .fails("start", json!({"table": ada.table}), "not_host");
    bo.add_bot("easy");
    bo.start();
    bo.fails("start", json!({}), "wrong_status");
}

#[test]
fn resigning_or_leaving_a_two_player_game_loses_it() {
    let server = Server::start();
    for kind in ["resign", "leave"] {
        let (mut ada, mut bo) = server.two_seated(santorini());
        ada.start();
        ada.fails("abort", json!({}), "wrong_status");
        ada.ok(kind, json!({}));
        let last = bo.push_where("state", |state| !state["result"].is_null());
        assert_eq!(
            last["result"],
            json!({"winners": [1], "reason": "resignation", "places": [2, 1], "forfeits": [0]})
        );
        assert_eq!((&last["seq"], &last["to_act"]), (&json!(1), &json!([])));
        bo.fails("resign", json!({}), "wrong_status");
    }
}

#[test]
fn a_bot_takes_over_from_a_player_who_resigns_a_game_of_three() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(catan(3));
    ada.add_bot("easy");
    ada.start();
    bo.ok("resign", json!({}));
    let table = bo.push_where("table", |table| table["seats"][1]["resigned"] == true);
    assert_eq!(
        (&table["status"], &table["seats"][1]["stand_in"]),
        (&json!("playing"), &json!(true))
    );
    assert_eq!(bo.push("state")["seat"], Value::Null);
    bo.fails("join", json!({}), "table_full");
    bo.ok("leave", json!({}));

    let last = ada.play_to_the_end(0);
    let events = last["events"].as_array().unwrap();
    let reached_the_goal = events.iter().find(|event| event["event"] == "won").unwrap();
    let reason = if reached_the_goal["seat"] == 1 {
        "resignation"
    } else {
        "points"
    };
    let result = &last["result"];
    assert_eq!(
        json!([result["reason"], result["forfeits"], result["places"][1]]),
        json!([reason, [1], 3])
    );
    assert_eq!(bo.request("history", json!({}))["games"][0]["won"], false);
}

#[test]
fn the_host_aborts_a_game_against_bots() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let table = ada.create(santorini());
    ada.join(&table);
    ada.add_bot("easy");
    ada.start();
    ada.ok("abort", json!({}));
    ada.push_where("table", |table| table["status"] == "abandoned");
    assert_eq!(
        ada.result(),
        json!({"winners": [], "reason": "aborted", "places": [1, 1], "forfeits": []})
    );
    let past = ada.request("history", json!({}))["games"][0].take();
    assert_eq!(
        json!([past["table"]["status"], past["won"]]),
        json!(["abandoned", false])
    );
}
