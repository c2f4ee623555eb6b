//! What many classic clients cost the server, counted in visits, messages encoded and stored rows.

use super::client::ClassicClient;
use super::messages::Status;
use super::strategy::idle;
use super::{create_table, listed};
use crate::support::{Server, eventually, json};

#[test]
fn each_join_visits_one_table_and_every_seat_is_freed_however_many_wait() {
    const TABLES: usize = 70;
    let server = Server::start();
    let mut clients: Vec<_> = (0..4 * TABLES)
        .map(|_| ClassicClient::tcp(&server))
        .collect();
    let (together, one_by_one) = clients.split_at_mut(4 * TABLES - 10);
    for client in &mut *together {
        client.send("join", json!({"name": "Bot", "id": -1}));
    }
    for client in together {
        client.welcome();
    }
    for client in one_by_one {
        client.join("Bot");
    }
    assert_eq!(server.count("tables"), TABLES as i64);
    // The one who creates a table is there already.
    assert_eq!(server.metric("classic_visits_total"), 3.0 * TABLES as f64);

    drop(clients);
    eventually("every table has ended", || listed(&server).is_empty());
    assert_eq!(ClassicClient::tcp(&server).join("Ada"), 0);
}

#[test]
fn a_locked_classic_table_is_passed_by() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    let mut bo = server.player("Bo");
    bo.join(listed(&server)[0]["table"].as_str().unwrap());
    ada.send("leave", json!({}));
    let me = bo.welcome["player"].clone();
    bo.push_where("table", |table| table["host"] == me);
    bo.ok("configure", json!({"locked": true}));
    let mut cy = ClassicClient::tcp(&server);
    cy.join("Cy");
    assert_eq!(cy.game().names(), ["Cy"]);
}

#[test]
fn viewers_store_no_player_and_share_each_state_and_message() {
    let server = Server::start();
    let mut viewers: Vec<_> = (0..30).map(|_| ClassicClient::websocket(&server)).collect();
    for viewer in &mut viewers {
        viewer.watch_until(|_| true);
    }
    assert_eq!([server.count("players"), server.count("tables")], [0, 1]);

    // A viewer that joins is stored then, and stays at its table.
    let mut ada = viewers.pop().unwrap();
    ada.join("Ada");
    assert_eq!([server.count("players"), server.count("tables")], [1, 1]);
    let mut bo = ClassicClient::tcp(&server);
    bo.join("Bo");
    for viewer in &mut viewers {
        viewer.watch_until(|game| game.players.len() == 2);
    }
    let work = || ["states_decoded_total", "boards_drawn_total"].map(|name| server.metric(name));
    let before = work();
    ada.control("START");
    for client in viewers.iter_mut().chain([&mut ada, &mut bo]) {
        client.game_where(|game| game.status == Status::GameRunning);
    }
    // Each seat has its own, and the viewers have one.
    assert_eq!(work(), before.map(|count| count + 3.0));
}

#[test]
fn a_client_that_returns_to_a_long_game_gets_the_same_events_from_its_end_alone() {
    let server = Server::start();
    let mut host = create_table(&server, 2, json!({"points_to_win": 15}));
    let mut ada = ClassicClient::tcp(&server);
    ada.join_at("Ada", &host.table);
    host.add_bot("random");
    host.start();
    drop(host);
    while let Some(request) = ada.try_request() {
        if server.metric("events_decoded_total") > 600.0 && request.code == 101 {
            break;
        }
        ada.send_array(idle(&ada, &request));
    }
    let (events, decoded) = (
        ada.game().events.clone(),
        server.metric("events_decoded_total"),
    );
    drop(ada);
    eventually("she has gone", || {
        listed(&server)[0]["seats"][0]["connected"] == false
    });
    let mut ada = ClassicClient::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert_eq!(ada.game().events, events);
    assert_eq!(server.metric("events_decoded_total"), decoded + 500.0);
}
