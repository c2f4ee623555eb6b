use super::{assert_limit, restart_with};
use crate::support::*;

/// Games of one player that are stored, and out of memory.
fn stored_games(count: usize) -> (Server, String, Vec<String>) {
    let server = Server::with(&["--unload-after", "50ms"]);
    let mut ada = server.player("Ada");
    let start = |_| {
        ada.start_solo_game(santorini());
        ada.table.clone()
    };
    let (tables, token) = ((0..count).map(start).collect(), ada.token());
    drop(ada);
    eventually("they are stored as out of memory", || {
        server.count("tables WHERE asleep_since IS NULL") == 0
    });
    (server, token, tables)
}

#[test]
fn stored_tables_count_against_the_cap_of_the_server() {
    let (mut server, token, tables) = stored_games(3);
    restart_with(
        &mut server,
        &["--max-tables", "2", "--unload-after", "50ms"],
    );
    let mut ada = server.returning(Transport::Tcp, &token);
    ada.join(&tables[0]);
    ada.watch(&tables[1]);
    for request in ["watch", "join"] {
        let refusal = ada.request(request, json!({"table": tables[2]}));
        assert_limit(&refusal, "server_limit", "tables");
    }
    ada.ok("unwatch", json!({"table": tables[1]}));
    eventually("there is room again", || {
        ada.request("join", json!({"table": tables[2]}))["type"] == "ok"
    });
}

#[test]
fn stored_tables_count_against_the_address_and_its_players_have_room_to_spare() {
    let (mut server, token, tables) = stored_games(3);
    let flags = ["--max-tables-per-address", "1", "--rate-limit", "1000"];
    restart_with(&mut server, &flags);
    let (mut pest, mut ada) = (
        server.player("Pest"),
        server.returning(Transport::Tcp, &token),
    );
    pest.watch(&tables[0]);
    let refusal = pest.request("watch", json!({"table": tables[1]}));
    assert_limit(&refusal, "address_limit", "tables");
    ada.join(&tables[1]);
    let refusal = ada.request("join", json!({"table": tables[2]}));
    assert_limit(&refusal, "address_limit", "tables");
}

#[test]
fn a_start_with_a_lower_cap_keeps_no_more_in_memory_and_loses_no_game() {
    let mut server = Server::start();
    let players = [(); 5].map(|()| server.solo_game(santorini()));
    restart_with(&mut server, &["--max-tables", "2"]);
    eventually("the cap holds", || server.metric("tables") <= 2.0);
    server.terminate();
    restart_with(&mut server, &[]);
    for player in &players {
        server.rejoin(Transport::Tcp, player).play_moves(1);
    }
}

#[test]
fn new_tables_have_a_rate_for_the_address() {
    let server = Server::with(&["--rate-limit", "3"]);
    let create = |_| {
        let mut ada = server.player("Ada");
        [(); 3].map(|()| ada.request("create", santorini()))
    };
    let mut replies = (0..25).flat_map(create);
    let refusal = replies.find(|reply| reply["type"] == "error").unwrap();
    assert_limit(&refusal, "address_rate", "new_tables");
}

#[test]
fn slow_games_have_a_rate_for_the_address_however_many_players_it_has() {
    let server = Server::with(&["--rate-limit", "100", "--max-tables-per-address", "999"]);
    let create = |_| {
        let mut ada = server.player("Ada");
        [(); 50].map(|()| ada.request("create", crate::slow_games::slow(santorini())))
    };
    let mut replies = (0..10).flat_map(create);
    let refusal = replies.find(|reply| reply["type"] == "error").unwrap();
    assert_limit(&refusal, "address_rate", "slow_tables");
    server.player("Bo").create(santorini());
}
