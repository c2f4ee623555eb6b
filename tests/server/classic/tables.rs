//! Joining, watching, starting and stopping, and whole games.

use std::io::BufRead;
use std::thread::scope;

use super::client::ClassicClient;
use super::messages::{Game, Status};
use super::strategy::{idle, trade_and_build};
use super::{IdlePlayer, create_table, listed};
use crate::support::{
    ActionPicker, Connection, Server, Transport, catan, eventually, json, santorini,
};

fn is_running(game: &Game) -> bool {
    game.status == Status::GameRunning
}

#[test]
fn clients_that_join_at_once_fill_one_listed_table_before_the_next() {
    let server = Server::start();
    let mut clients: Vec<_> = (0..6).map(|_| ClassicClient::tcp(&server)).collect();
    for client in &mut clients {
        client.send("join", json!({"name": "Bot", "id": -1}));
    }
    let mut ids: Vec<u8> = clients.iter_mut().map(ClassicClient::welcome).collect();
    ids.sort();
    assert_eq!(ids, [0, 0, 1, 1, 2, 3]);
    let tables = listed(&server);
    assert_eq!(tables.len(), 2);
    for table in tables {
        assert_eq!(table["anyone_starts"], true);
        assert_eq!(table["options"]["roads_cross"], true);
        assert_eq!(table["options"]["open_hands"], true);
    }
}

#[test]
fn anyone_may_sit_down_or_add_bots_at_a_classic_table() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    assert_eq!(ada.game().status, Status::WaitingForTakeoff);
    let mut bo = server.player("Bo");
    bo.join(listed(&server)[0]["table"].as_str().unwrap());
    bo.add_bot("easy");
    ada.game_where(|game| game.players.len() == 3);
    ada.control("START");
    assert_eq!(
        ada.game_where(is_running).names(),
        ["Ada", "Bo", "Easy bot"]
    );
}

#[test]
fn several_classic_tables_run_at_once_and_a_lone_player_gets_a_bot() {
    let server = Server::start();
    let mut players = ["Ada", "Bo", "Cy"].map(|name| {
        let mut player = ClassicClient::tcp(&server);
        player.join(name);
        player.control("START");
        assert_eq!(player.game_where(is_running).names(), [name, "Easy bot"]);
        player
    });
    assert_eq!(listed(&server).len(), 3);
    scope(|threads| {
        for player in &mut players {
            threads.spawn(|| {
                while player.game().move_count < Some(2) {
                    let request = player.try_request().unwrap();
                    player.send_array(idle(player, &request));
                }
            });
        }
    });
}

#[test]
fn a_whole_game_ends_with_a_win_and_the_connection_stays_for_another() {
    let server = Server::with(&["--unload-after=1s"]);
    let mut host = create_table(&server, 3, json!({"points_to_win": 6}));
    let mut ada = ClassicClient::tcp(&server);
    ada.join_at("Ada", &host.table);
    host.add_bot("easy");
    host.add_bot("random");
    host.start();
    let result = std::thread::spawn(move || host.result());
    let (winner, points) = ada.play_to_the_end(trade_and_build).win().unwrap();
    assert_eq!(result.join().unwrap()["winners"], json!([winner]));
    assert!(points >= 6);

    let games_received = ada.games_received;
    eventually("it waits at the next table", || !listed(&server).is_empty());
    assert_eq!(ada.join("Ada"), 0);
    assert_eq!(
        (ada.game().names(), ada.games_received),
        (vec!["Ada"], games_received + 2)
    );
}

#[test]
fn where_hands_are_hidden_the_resources_of_others_are_empty() {
    let server = Server::start();
    let mut host = create_table(&server, 2, json!({"open_hands": false}));
    let mut ada = ClassicClient::tcp(&server);
    ada.join_at("Ada", &host.table);
    host.add_bot("easy");
    host.start();
    let game = ada.game_where(is_running);
    assert_eq!(game.player(0).resources.len(), 5);
    assert_eq!(game.player(1).resources, []);
}

#[test]
fn a_classic_seat_declines_offers_by_itself() {
    let server = Server::start();
    let mut host = create_table(&server, 2, json!({}));
    host.join(&host.table.clone());
    let _idler = IdlePlayer::join(&server, &host.table);
    host.start();
    let (mut picker, mut state) = (ActionPicker::new(1), host.turn());
    let (kind, wanted) = loop {
        let hand = state["view"]["players"][0]["hand"].as_object().unwrap();
        let held = hand.iter().find(|(_, count)| **count != 0);
        if let Some((kind, _)) = held.filter(|_| state["view"]["phase"] == "main") {
            break (
                kind.clone(),
                hand.keys().find(|other| *other != kind).cloned(),
            );
        }
        state = host.play_one_move(&state, &mut picker);
    };
    let offer = json!({"do": "offer", "give": {kind: 1}, "get": {wanted.unwrap(): 1}});
    host.ok("act", json!({"action": offer}));
    let state = host.push_where("state", |state| state["events"][0]["event"] == "declined");
    assert_eq!(state["events"][0]["seat"], 1);
}

#[test]
fn the_viewer_gets_only_games_can_start_and_stop_and_moves_to_the_next_table() {
    let server = Server::start();
    let mut viewer = ClassicClient::websocket(&server);
    assert_eq!(
        viewer.watch_until(|_| true).status,
        Status::WaitingForPlayers
    );
    for out_of_place in ["STOP", r##"{"name":"Vi","color":"#ffd218"}"##] {
        viewer.connection.send(out_of_place);
    }
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    viewer.watch_until(|game| game.status == Status::WaitingForTakeoff);
    viewer.connection.send("START");
    viewer.watch_until(is_running);

    let mut latecomer = ClassicClient::websocket(&server);
    assert!(is_running(latecomer.watch_until(|_| true)));
    viewer.connection.send("STOP");
    assert_eq!(viewer.watch_until(Game::is_over).win(), None);
    ada.game_where(Game::is_over);

    ada.join("Ada again");
    for watcher in [&mut viewer, &mut latecomer] {
        watcher.watch_until(|game| game.names() == ["Ada again"]);
    }
}

#[test]
fn a_watcher_leaves_an_unattended_game_for_one_with_players() {
    let server = Server::start();
    let (mut viewer, mut ada) = (
        ClassicClient::websocket(&server),
        ClassicClient::tcp(&server),
    );
    ada.join("Ada");
    ada.control("START");
    viewer.watch_until(is_running);
    drop(ada);
    let mut bo = ClassicClient::tcp(&server);
    bo.join("Bo");
    viewer.watch_until(|game| game.names() == ["Bo"]);
}

#[test]
fn a_watcher_cannot_stop_a_game_that_it_did_not_start() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    ada.control("START");
    ada.game_where(is_running);
    let mut stranger = ClassicClient::websocket(&server);
    stranger.watch_until(is_running);
    stranger.control("STOP");
    stranger.connection.send("{");
    stranger.expect(500);
    assert_eq!(listed(&server)[0]["status"], "playing");

    ada.control("STOP");
    assert_eq!(ada.game_where(Game::is_over).win(), None);
}

#[test]
fn stop_only_resigns_where_somebody_else_plays() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    let mut bo = server.player("Bo");
    bo.join(listed(&server)[0]["table"].as_str().unwrap());
    ada.game_where(|game| game.players.len() == 2);
    ada.control("START");
    ada.game_where(is_running);
    ada.control("STOP");
    assert_eq!(
        bo.result(),
        json!({"winners": [1], "reason": "resignation", "places": [2, 1, null, null], "forfeits": [0]})
    );
    assert_eq!(ada.game_where(Game::is_over).win(), Some((1, 0)));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause_and_the_connection_goes_on() {
    let server = Server::start();
    let (full, _bo) = server.two_seated(catan(2));
    let other_game = server.player("Cy").create(santorini());
    let mut ada = ClassicClient::tcp(&server);
    for (table, cause) in [
        (&*full.table, "seats are taken"),
        (&other_game, "not for Catan"),
        ("aaaaaaaaaa", "there is no table"),
    ] {
        ada.send("join", json!({"name": "Ada", "id": -1, "table": table}));
        assert!(ada.expect(507).contains(cause), "{cause}");
    }
    ada.send_array(json!([{"location": "[3,3]"}]));
    assert!(ada.expect(507).contains("no request is open"));
    ada.send("dance", json!({}));
    assert!(ada.expect(500).contains("client-response"));
    assert_eq!(ada.join("Ada"), 0);
}

#[test]
fn lines_end_in_cr_lf() {
    let server = Server::start();
    let mut ada = ClassicClient::tcp(&server);
    ada.join("Ada");
    ada.control("START");
    let Connection::Tcp(socket) = &mut ada.connection else {
        unreachable!()
    };
    let mut line = String::new();
    socket.read_line(&mut line).unwrap();
    assert!(line.ends_with("}\r\n"));
}

#[test]
fn the_dialect_can_be_turned_off() {
    let server = Server::with(&["--no-classic"]);
    assert_eq!(server.classic_port, 0);
    let mut client = server.connect(Transport::Tcp);
    let join = json!({"model": "join", "attributes": {"name": "Ada", "id": -1}});
    client.connection.send(&join.to_string());
    let message = client.receive()["message"].to_string();
    assert!(message.contains("turned off"), "{message}");
}

#[test]
fn a_client_is_asked_nothing_during_a_pause_and_can_join_elsewhere_after_a_ban() {
    let server = Server::start();
    let mut host = server.player("Host");
    let table = host.create(catan(2));
    let mut ada = ClassicClient::tcp(&server);
    ada.join_at("Ada", &table);
    host.add_bot("easy");
    host.start();
    let request = ada.try_request().unwrap();
    host.ok("pause", json!({}));
    ada.send_array(idle(&ada, &request));
    let refusal = ada.response();
    assert!(refusal.additional_info.contains("paused"));
    // With no request open, this gets an error of its own.
    ada.send_array(idle(&ada, &request));
    assert!(
        ada.response()
            .additional_info
            .contains("no request is open")
    );

    host.ok("unpause", json!({}));
    assert_eq!(ada.try_request().unwrap().code, request.code);
    host.ok("remove", json!({"seat": 0, "ban": true}));
    // By its next reply the table has told Ada.
    host.ok("chat", json!({"text": "Bye"}));
    ada.join("Ada");
    ada.game_where(|game| game.status == Status::WaitingForTakeoff);
}
