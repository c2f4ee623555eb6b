//! Ids, reconnection, and the seats of disconnected players.

use std::io::BufReader;
use std::net::TcpStream;

use super::client::ClassicClient;
use super::listed;
use super::messages::{Game, Status};
use crate::cluster::Cluster;
use crate::support::{Client, Connection, Server, TIMEOUT, Transport, eventually, json};

fn is_running(game: &Game) -> bool {
    game.status == Status::GameRunning
}

/// A running classic game with `name` in seat 0, and a JSON player who sees who is connected.
fn running_game(server: &Server, name: &str) -> (ClassicClient, Client) {
    let mut classic = ClassicClient::tcp(server);
    assert_eq!(classic.join(name), 0);
    let mut observer = server.player("Witness");
    observer.join(listed(server)[0]["table"].as_str().unwrap());
    observer.start();
    classic.game_where(is_running);
    (classic, observer)
}

fn disconnect(classic: ClassicClient, observer: &mut Client) {
    drop(classic);
    observer.push_where("table", |table| table["seats"][0]["connected"] == false);
}

#[test]
fn a_player_returns_by_id_and_name_and_is_asked_again() {
    let server = Server::start();
    let (mut ada, mut observer) = running_game(&server, "Ada");
    for id in [json!(0), json!("0")] {
        disconnect(ada, &mut observer);
        ada = ClassicClient::websocket(&server);
        assert_eq!(ada.join_with(json!({"name": "Ada", "id": id})), 0);
        assert_eq!(ada.game().names(), ["Ada", "Witness"]);
    }
    if ada.game().current_player != Some(0) {
        observer.pushes.clear();
        observer.join(&observer.table.clone());
        for _village_then_street in 0..2 {
            let action = observer.turn()["legal"][0].take();
            observer.ok("act", json!({"action": action}));
        }
    }
    ada.expect(102);
}

#[test]
fn a_player_returns_after_a_crash_and_a_stranger_does_not() {
    let mut server = Server::start();
    let (_ada, observer) = running_game(&server, "Ada");
    for _ in 0..2 {
        server.kill();
        server.restart();
        assert_strangers_get_new_seats(&server);
        let mut ada = ClassicClient::tcp(&server);
        assert_eq!(ada.join_with(json!({"name": "Ada", "id": 0})), 0);
        assert!(is_running(ada.game()));
        assert_eq!(ada.game().names(), ["Ada", "Witness"]);
    }
    let mut observer = server.rejoin(Transport::Tcp, &observer);
    let origins = format!("origins WHERE table_id = '{}'", observer.table);
    assert_eq!(server.count(&origins), 1);
    observer.ok("resign", json!({}));
    assert_eq!(server.count(&origins), 0);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_player_returns_through_any_node_of_a_cluster() {
    let cluster = Cluster::of(2, &[]);
    let (mut ada, mut observer) = running_game(&cluster.nodes[0], "Ada");
    for node in [1, 0, 1].map(|index| &cluster.nodes[index]) {
        let is_listed_as = |connected: bool| listed(node)[0]["seats"][0]["connected"] == connected;
        eventually("the list shows her there", || is_listed_as(true));
        disconnect(ada, &mut observer);
        eventually("the list shows her gone", || is_listed_as(false));
        ada = ClassicClient::tcp(node);
        assert_eq!(ada.join_with(json!({"name": "Ada", "id": 0})), 0);
        assert!(is_running(ada.game()));
    }
}

#[test]
fn another_connection_cannot_take_or_remove_a_seat_by_quoting_its_id() {
    let server = Server::start();
    let (mut ada, mut impostor) = (ClassicClient::tcp(&server), ClassicClient::tcp(&server));
    assert_eq!(ada.join("Ada"), 0);
    impostor.send("leave", json!({"name": "Ada", "id": 0}));
    assert_eq!(impostor.join_with(json!({"name": "Ada", "id": 0})), 1);
    assert_eq!(impostor.game().names(), ["Ada", "Ada 2"]);

    impostor.send("leave", json!({"name": "Ada", "id": 0}));
    ada.game_where(|game| game.players.len() == 1);
    eventually("the impostor has left", || {
        listed(&server)[0]["seats"][1].is_null()
    });
    assert_eq!(listed(&server)[0]["seats"][0]["connected"], true);
    ada.control("START");
    ada.expect(102);
}

#[test]
fn a_disconnected_seat_is_kept_from_another_name_id_or_address() {
    let server = Server::start();
    let (ada, mut observer) = running_game(&server, "Ada");
    disconnect(ada, &mut observer);
    assert_strangers_get_new_seats(&server);
    let mut ada = ClassicClient::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert!(is_running(ada.game()));
}

/// A JSON player's seat cannot be taken by name and id either.
fn assert_strangers_get_new_seats(server: &Server) {
    let mut strangers = vec![
        (ClassicClient::tcp(server), "Eve", 0),
        (ClassicClient::tcp(server), "Ada", 3),
        (ClassicClient::tcp(server), "Witness", 1),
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
fn from_another_address(server: &Server) -> Option<ClassicClient> {
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    let address = |last, port| std::net::SocketAddr::from(([127, 0, 0, last], port)).into();
    let bound = socket.bind(&address(2, 0));
    assert!(bound.is_ok() || !cfg!(target_os = "linux"));
    bound.ok()?;
    socket.connect(&address(1, server.tcp_port)).unwrap();
    socket.set_read_timeout(Some(TIMEOUT)).unwrap();
    Some(ClassicClient::on(Connection::Tcp(BufReader::new(
        TcpStream::from(socket),
    ))))
}

#[test]
fn an_id_that_fits_several_seats_is_a_fresh_join_unless_the_table_is_named() {
    let server = Server::start();
    let games = [running_game(&server, "Ada"), running_game(&server, "Ada")];
    let observers = games.map(|(ada, mut observer)| {
        disconnect(ada, &mut observer);
        observer
    });
    let mut ada = ClassicClient::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert_eq!(ada.game().status, Status::WaitingForTakeoff);

    let mut ada = ClassicClient::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0, "table": observers[0].table}));
    assert!(is_running(ada.game()));
}

#[test]
fn an_id_from_a_game_that_has_ended_is_a_fresh_join() {
    let server = Server::start();
    let (ada, mut observer) = running_game(&server, "Ada");
    disconnect(ada, &mut observer);
    observer.ok("resign", json!({}));
    let mut ada = ClassicClient::tcp(&server);
    ada.join_with(json!({"name": "Ada", "id": 0}));
    assert_eq!(ada.game().names(), ["Ada"]);
}

#[test]
fn a_second_join_gets_the_same_seat() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    assert_eq!([ada.join("Ada"), ada.join("Ada")], [0, 0]);
    assert_eq!(ada.game().names(), ["Ada"]);
}

#[test]
fn a_waiting_table_does_not_fill_up_with_the_seats_of_those_who_have_gone() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    for _ in 0..3 {
        ClassicClient::tcp(&server).join("Gone");
    }
    let is_connected = |seat: usize| listed(&server)[0]["seats"][seat]["connected"] == true;
    eventually("all three have gone", || !(1..4).any(is_connected));
    let mut bo = ClassicClient::tcp(&server);
    bo.join("Bo");
    bo.control("START");
    assert_eq!(ada.game_where(is_running).names(), ["Ada", "Bo"]);
}

#[test]
fn a_waiting_table_that_everyone_has_gone_from_ends() {
    let server = Server::start();
    ClassicClient::tcp(&server).join("Gone");
    eventually("the table has ended", || listed(&server).is_empty());
    let mut ada = ClassicClient::tcp(&server);
    assert_eq!(ada.join("Ada"), 0);
}
