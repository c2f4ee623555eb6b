//! Every search ends in a game, a cancel or an error push. Each check takes two servers: the same
//! one twice here, and two nodes in the cluster's tests.

use std::net::TcpStream;
use std::thread;

use tungstenite::client::IntoClientRequest;

use super::{sorted, texts_at, wait_for_match};
use crate::support::*;

/// Lets `player_from` choose an address, and each address have two tables.
pub const ADDRESS_LIMITS: [&str; 3] = [
    "--rate-limit=10000",
    "--trusted-proxy=127.0.0.1",
    "--max-tables-per-address=2",
];

fn duel() -> Value {
    json!({"game": "santorini"})
}

fn player_from(server: &Server, address: &str, name: &str) -> Client {
    let url = format!("ws://localhost:{}/ws", server.http_port);
    let mut request = url.into_client_request().unwrap();
    let headers = request.headers_mut();
    headers.insert("x-forwarded-for", address.parse().unwrap());
    let socket = TcpStream::connect(("127.0.0.1", server.http_port)).unwrap();
    socket.set_read_timeout(Some(TIMEOUT)).unwrap();
    let (socket, _) = tungstenite::client(request, socket).unwrap();
    let connection = Connection::WebSocket(Box::new(socket));
    Client::new(connection, server.schemas).hello(json!({"name": name}))
}

#[track_caller]
pub fn assert_search_fails(client: &mut Client, reason: &str) {
    let error = client.push("error");
    assert_eq!([&error["about"], &error["reason"]], ["quick", reason]);
    assert_eq!(error.get("id"), None);
}

#[track_caller]
fn assert_matched(client: &mut Client, names: [&str; 2]) {
    let table = wait_for_match(client);
    assert_eq!(sorted(texts_at(&table["seats"], "/name")), names);
}

pub fn check_a_replaced_connection_is_told([first, second]: [&Server; 2]) {
    let (mut older, mut bo) = (first.player("Ada"), first.player("Bo"));
    let mut newer = second.returning(Transport::Tcp, &older.token());
    older.ok("quick", duel());
    newer.ok("quick", duel());
    assert_search_fails(&mut older, "queued_elsewhere");
    bo.ok("quick", duel());
    assert_matched(&mut newer, ["Ada", "Bo"]);
    older.ok("ping", json!({}));
    assert!(older.pushes.is_empty(), "{:?}", older.pushes);
}

pub fn check_an_address_at_its_limit_holds_up_nobody([first, second]: [&Server; 2]) {
    let mut full = player_from(first, "192.0.2.1", "Full");
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| player_from(second, "192.0.2.2", name));
    full.create(santorini());
    full.create(santorini());
    let refusal = full.request("quick", duel());
    assert_eq!(refusal["reason"], "address_limit");
    ada.ok("quick", duel());
    assert_eq!(full.request("quick", duel())["reason"], "address_limit");
    bo.ok("quick", duel());
    assert_matched(&mut ada, ["Ada", "Bo"]);
}

pub fn check_matched_tables_count_against_an_address(server: &Server) {
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| player_from(server, "192.0.2.3", name));
    for _ in 0..2 {
        super::quick_match(&mut [&mut ada, &mut bo], "santorini");
    }
    assert_eq!(ada.request("quick", duel())["reason"], "address_limit");
    bo.ok("resign", json!({}));
    ada.ok("quick", duel());
    ada.ok("quick", json!({"cancel": true}));
}

/// Whichever is first, the reply to the cancel tells the truth.
pub fn check_a_cancel_that_races_the_match([first, second]: [&Server; 2]) {
    for round in 0..10 {
        let (mut ada, mut bo) = (first.player("Ada"), second.player("Bo"));
        // The last rounds are not races, so that both outcomes occur.
        ada.ok("quick", duel());
        let cancel = |ada: &mut Client| ada.request("quick", json!({"cancel": true}));
        let reply = match round {
            8 => (cancel(&mut ada), bo.ok("quick", duel())).0,
            9 => (bo.ok("quick", duel()), bo.push("state"), cancel(&mut ada)).2,
            _ => thread::scope(|scope| {
                scope.spawn(|| bo.ok("quick", duel()));
                cancel(&mut ada)
            }),
        };
        if reply["type"] == "ok" {
            assert_ne!(round, 9);
            let mut cy = second.player("Cy");
            cy.ok("quick", duel());
            assert_matched(&mut bo, ["Bo", "Cy"]);
            ada.ok("ping", json!({}));
            assert!(ada.pushes.is_empty(), "{:?}", ada.pushes);
        } else {
            assert_ne!(round, 8);
            assert_eq!(reply["reason"], "already_started");
            assert_matched(&mut ada, ["Ada", "Bo"]);
        }
    }
}

pub fn check_a_player_who_left_is_not_seated([first, second]: [&Server; 2]) {
    let (mut leaves, mut ada, mut bo) = (
        first.player("Ed"),
        second.player("Ada"),
        second.player("Bo"),
    );
    // The table shows when the server has noticed that the connection is gone.
    let table = ada.create(santorini());
    leaves.join(&table);
    leaves.ok("quick", duel());
    drop(leaves);
    ada.push_where("table", |table| table["seats"][0]["connected"] == false);
    ada.ok("quick", duel());
    bo.ok("quick", duel());
    assert_matched(&mut ada, ["Ada", "Bo"]);
}

#[test]
fn a_replaced_connection_is_told() {
    check_a_replaced_connection_is_told([&Server::start(); 2]);
}

#[test]
fn an_address_at_its_limit_holds_up_nobody() {
    check_an_address_at_its_limit_holds_up_nobody([&Server::with(&ADDRESS_LIMITS); 2]);
}

#[test]
fn matched_tables_count_against_an_address() {
    check_matched_tables_count_against_an_address(&Server::with(&ADDRESS_LIMITS));
}

#[test]
fn a_cancel_that_races_the_match_is_answered_truly() {
    check_a_cancel_that_races_the_match([&Server::start(); 2]);
}

#[test]
fn a_player_who_left_is_not_seated() {
    check_a_player_who_left_is_not_seated([&Server::start(); 2]);
}

#[test]
fn a_connection_that_can_be_at_no_more_tables_leaves_the_queue() {
    let server = Server::start();
    let [mut busy, mut ada, mut bo] = ["Busy", "Ada", "Bo"].map(|name| server.player(name));
    busy.ok("quick", duel());
    while busy.request("create", santorini())["type"] == "ok" {}
    ada.ok("quick", duel());
    assert_search_fails(&mut busy, "connection_table_limit");
    assert_eq!(
        busy.request("quick", duel())["reason"],
        "connection_table_limit"
    );
    bo.ok("quick", duel());
    assert_matched(&mut ada, ["Ada", "Bo"]);
}

#[test]
fn a_match_that_cannot_be_stored_is_refused_and_the_others_keep_waiting() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    ada.ok("quick", duel());
    let outage = server.begin_outage();
    bo.fails("quick", duel(), "unavailable");
    drop(outage);
    bo.ok("quick", duel());
    assert_matched(&mut ada, ["Ada", "Bo"]);
}

#[test]
fn a_full_server_refuses_a_search() {
    let server = Server::with(&["--max-tables=1"]);
    let mut ada = server.player("Ada");
    ada.create(santorini());
    assert_eq!(ada.request("quick", duel())["reason"], "server_limit");
}
