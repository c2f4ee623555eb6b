//! Ids, reconnection, and the seats of those who have gone.

use std::io::BufReader;
use std::net::TcpStream;

use super::client::Classic;
use super::listed;
use super::messages::{Game, Status};
use crate::cluster::Cluster;
use crate::support::{Client, PATIENCE, Server, Transport, Wire, eventually, json};

fn is_running(game: &Game) -> bool {
    game.status == Status::GameRunning
}

/// A running classic game with `name` in seat 0, and a JSON player who sees who is connected.
fn running(server: &Server, name: &str) -> (Classic, Client) {
    let mut classic = Classic::tcp(server);
    assert_eq!(classic.join(name), 0);
    let mut witness = server.player("Witness");
    witness.join(listed(server)[0]["table"].as_str().unwrap());
    witness.start();
    classic.game_where(is_running);
    (classic, witness)
}

fn disconnect(classic: Classic, witness: &mut Client) {
    drop(classic);
    witness.push_where("table", |table| table["seats"][0]["connected"] == false);
}

#[test]
fn a_player_returns_by_id_and_name_and_is_asked_again() {
    let server = Server::start();
    let (mut ada, mut witness) = running(&server, "Ada");
    for id in [json!(0), json!("0")] {
        disconnect(ada, &mut witness);
        ada = Classic::page(&server);
        assert_eq!(ada.join_with(json!({"name": "Ada", "id": id})), 0);
        assert_eq!(ada.game().names(), ["Ada", "Witness"]);
    }
    if ada.game().current_player != Some(0) {
        witness.pushes.clear();
        witness.join(&witness.table.clone());
        for _village_then_street in 0..2 {
            let action = witness.turn()["legal"][0].take();
            witness.ok("act", json!({"action": action}));
        }
    }
    ada.expect(102);
}

#[test]
fn a_player_returns_after_a_crash_and_a_stranger_does_not() {
    let mut server = Server::start();
    let (_ada, witness) = running(&server, "Ada");
    for _ in 0..2 {
        server.kill();
        server.restart();
        assert_strangers_get_new_seats(&server);
        let mut ada = Classic::tcp(&server);
        assert_eq!(ada.join_with(json!({"name": "Ada", "id": 0})), 0);
        assert!(is_running(ada.game()));
        assert_eq!(ada.game().names(), ["Ada", "Witness"]);
    }
    let mut witness = server.rejoin(Transport::Tcp, &witness);
    witness.ok("resign", json!({}));
    let kept = "SELECT count(*) FROM origins WHERE table_id = ?";
    let kept = (server.sql()).query_row(kept, [&witness.table], |row| row.get::<_, i64>(0));
    assert_eq!(kept.unwrap(), 0);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_player_returns_through_any_node_of_a_cluster() {
    let cluster = Cluster::of(2, &[]);
    let (mut ada, mut witness) = running(&cluster.nodes[0], "Ada");
    for node in [1, 0, 1].map(|index| &cluster.nodes[index]) {
        let is_listed_as = |connected: bool| listed(node)[0]["seats"][0]["connected"] == connected;
        eventually("the list shows her there", || is_listed_as(true));
        disconnect(ada, &mut witness);
        eventually("the list shows her gone", || is_listed_as(false));
        ada = Classic::tcp(node);
        assert_eq!(ada.join_with(json!({"name": "Ada", "id": 0})), 0);
        assert!(is_running(ada.game()));
    }
}

#[test]
fn another_connection_cannot_take_or_remove_a_seat_by_quoting_its_id() {
    let server = Server::start();
    let (mut ada, mut thief) = (Classic::tcp(&server), Classic::tcp(&server));
    assert_eq!(ada.join("Ada"), 0);
    thief.send("leave", json!({"name": "Ada", "id": 0}));
    assert_eq!(thief.join_with(json!({"name": "Ada", "id": 0})), 1);
    assert_eq!(thief.game().names(), ["Ada", "Ada"]);

    thief.send("leave", json!({"name": "Ada", "id": 0}));
    ada.game_where(|game| game.players.len() == 1);
    eventually("the thief has left", || {
        listed(&server)[0]["seats"][1].is_null()
    });
    assert_eq!(listed(&server)[0]["seats"][0]["connected"], true);
    ada.control("START");
    ada.expect(102);
}

#[test]
fn a_disconnected_seat_is_kept_from_another_name_id_or_address() {
    let server = Server::start();
    let (ada, mut witness) = running(&server, "Ada");
    disconnect(ada, &mut witness);
    assert_strangers_get_new_seats(&server);
    let mut ada = Classic::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert!(is_running(ada.game()));
}

/// A JSON player's seat cannot be had by name and id either.
fn assert_strangers_get_new_seats(server: &Server) {
    let mut strangers = vec![
        (Classic::tcp(server), "Eve", 0),
        (Classic::tcp(server), "Ada", 3),
        (Classic::tcp(server), "Witness", 1),
    ];
    strangers.extend(from_another_address(server).map(|client| (client, "Ada", 0)));
    for (stranger, name, id) in &mut strangers {
        stranger.join_with(json!({"name": name, "id": id}));
        assert_eq!(stranger.game().status, Status::WaitingForTakeoff);
        stranger.send("leave", json!({}));
    }
    eventually("they have left", || {
        listed(server)
            .iter()
            .all(|table| table["status"] == "playing")
    });
}

/// Linux has all of 127/8 on its loopback. Elsewhere there may be no second address.
fn from_another_address(server: &Server) -> Option<Classic> {
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    let address = |last, port| std::net::SocketAddr::from(([127, 0, 0, last], port)).into();
    let bound = socket.bind(&address(2, 0));
    assert!(bound.is_ok() || !cfg!(target_os = "linux"));
    bound.ok()?;
    socket.connect(&address(1, server.tcp_port)).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    Some(Classic::on(Wire::Tcp(BufReader::new(TcpStream::from(
        socket,
    )))))
}

#[test]
fn an_id_that_fits_several_seats_is_a_fresh_join_unless_the_table_is_named() {
    let server = Server::start();
    let games = [running(&server, "Ada"), running(&server, "Ada")];
    let witnesses = games.map(|(ada, mut witness)| {
        disconnect(ada, &mut witness);
        witness
    });
    let mut ada = Classic::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert_eq!(ada.game().status, Status::WaitingForTakeoff);

    let mut ada = Classic::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0, "table": witnesses[0].table}));
    assert!(is_running(ada.game()));
}

#[test]
fn an_id_from_a_game_that_has_ended_is_a_fresh_join() {
    let server = Server::start();
    let (ada, mut witness) = running(&server, "Ada");
    disconnect(ada, &mut witness);
    witness.ok("resign", json!({}));
    let mut ada = Classic::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert_eq!(ada.game().names(), ["Ada"]);
}

#[test]
fn a_second_join_gets_the_same_seat() {
    let server = Server::start();
    let mut ada = Classic::tcp(&server);
    assert_eq!([ada.join("Ada"), ada.join("Ada")], [0, 0]);
    assert_eq!(ada.game().names(), ["Ada"]);
}

#[test]
fn a_waiting_table_does_not_fill_up_with_the_seats_of_those_who_have_gone() {
    let server = Server::start();
    let mut ada = Classic::tcp(&server);
    ada.join("Ada");
    for _ in 0..3 {
        Classic::tcp(&server).join("Gone");
    }
    let is_connected = |seat: usize| listed(&server)[0]["seats"][seat]["connected"] == true;
    eventually("all three have gone", || !(1..4).any(is_connected));
    let mut bo = Classic::tcp(&server);
    bo.join("Bo");
    bo.control("START");
    assert_eq!(ada.game_where(is_running).names(), ["Ada", "Bo"]);
}

#[test]
fn a_waiting_table_that_everyone_has_gone_from_ends() {
    let server = Server::start();
    Classic::tcp(&server).join("Gone");
    eventually("the table has ended", || listed(&server).is_empty());
    let mut ada = Classic::tcp(&server);
    assert_eq!(ada.join("Ada"), 0);
}
