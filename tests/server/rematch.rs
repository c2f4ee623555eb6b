//! The rematch as an offer, over real sockets.

use crate::support::{Client, Server, Transport, Value, eventually, json, santorini};

/// Ada, in seat 0, has resigned against Bo.
fn finished(server: &Server) -> (Client, Client) {
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    ada.ok("resign", json!({}));
    bo.result();
    (ada, bo)
}

fn sit(client: &mut Client) -> Value {
    client.ok("rematch", json!({"sit": true}))
}

#[track_caller]
fn first_state_at(client: &mut Client, table: &Value) -> Value {
    client.push_where("state", |state| state["table"] == *table)
}

#[test]
fn a_rematch_starts_when_both_have_sat_and_the_other_player_moves_first() {
    let server = Server::start();
    let (mut ada, mut bo) = finished(&server);
    let offer = sit(&mut ada);
    assert_eq!(sit(&mut ada)["table"], offer["table"]);
    let shown = bo.push_where("table", |table| table["rematch"] == offer["table"]);
    assert_eq!(shown["rematch_by"], shown["seats"][0]["player"]);

    let accepted = sit(&mut bo);
    assert_eq!([&offer["seat"], &accepted["seat"]], [1, 0]);
    for player in [&mut ada, &mut bo] {
        assert_eq!(first_state_at(player, &offer["table"])["due"], json!([0]));
    }
}

#[test]
fn an_offer_survives_a_kill() {
    let mut server = Server::start();
    let (mut ada, bo) = finished(&server);
    let offer = sit(&mut ada);
    server.restart();
    let mut again = server.returning(Transport::Tcp, &bo.token());
    again.table = bo.table.clone();
    assert_eq!(sit(&mut again)["table"], offer["table"]);
    assert_eq!(first_state_at(&mut again, &offer["table"])["seat"], 0);
}

#[test]
fn a_declined_offer_ends_for_both_and_can_be_made_again() {
    let server = Server::start();
    let (mut ada, mut bo) = finished(&server);
    bo.ok("rematch", json!({"cancel": true}));
    let first = sit(&mut ada);
    bo.ok("rematch", json!({"cancel": true}));
    // Two tables tell her, in either order.
    let mut told = [(); 2].map(|()| {
        ada.push_where("table", |table| {
            table["status"] == "abandoned" || table["rematch_cancelled_by"].is_string()
        })
    });
    told.sort_by_key(|table| table["status"] != "abandoned");
    let [ended, shown] = told;
    assert_eq!(ended["table"], first["table"]);
    assert_eq!(shown["rematch_cancelled_by"], shown["seats"][1]["player"]);

    let second = sit(&mut bo);
    assert_ne!(second["table"], first["table"]);
    sit(&mut ada);
    first_state_at(&mut bo, &second["table"]);
    bo.fails("rematch", json!({"cancel": true}), "wrong_status");
}

#[test]
fn a_plain_rematch_that_its_maker_left_is_replaced() {
    let server = Server::start();
    let (mut ada, mut bo) = finished(&server);
    let dead = ada.ok("rematch", json!({}))["table"].take();
    ada.ok("leave", json!({"table": dead}));
    let fresh = bo.ok("rematch", json!({}))["table"].take();
    assert_ne!(fresh, dead);
    bo.ok("join", json!({"table": fresh}));
}

#[test]
fn chat_and_an_offer_reach_people_at_a_finished_table_that_has_left_memory() {
    let server = Server::with(&["--unload-after", "100ms"]);
    let (mut ada, mut bo) = finished(&server);
    eventually("the table leaves memory", || server.metric("tables") == 0.0);
    ada.ok("chat", json!({"text": "Again?"}));
    assert_eq!(bo.push("chat")["text"], "Again?");
    eventually("it leaves memory again", || server.metric("tables") == 0.0);
    let offer = sit(&mut ada);
    bo.push_where("table", |table| table["rematch"] == offer["table"]);
}
