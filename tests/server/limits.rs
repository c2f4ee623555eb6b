//! Every cap and rate: past it the answer is an error that names it.

use crate::support::*;

#[track_caller]
fn assert_names_limit(error: &Value, code: &str, limit: &str) {
    assert_eq!(error["code"], code, "{error}");
    assert!(
        error["message"].as_str().unwrap().contains(limit),
        "{error}"
    );
}

/// Both ports refuse a new connection, and the TCP port names the limit.
#[track_caller]
fn assert_connection_refused(server: &Server, code: &str, limit: &str) {
    assert_names_limit(&server.connect(Transport::Tcp).receive(), code, limit);
    let mut browser = Connection::tcp(server.http_port);
    let status = browser.receive().unwrap();
    assert!(
        status.contains(" 503 ") || status.contains(" 429 "),
        "{status}"
    );
}

fn accepts_a_connection(server: &Server) -> bool {
    let reply = server
        .connect(Transport::Tcp)
        .try_request("ping", json!({}));
    reply.is_some()
}

/// The status of a WebSocket handshake through a proxy, and its socket.
fn handshake_for(server: &Server, forwarded_for: &str) -> (String, Connection) {
    let mut connection = Connection::tcp(server.http_port);
    let status = connection.handshake("/ws", &[&format!("x-forwarded-for: {forwarded_for}")]);
    (status, connection)
}

#[test]
fn connections_are_capped_in_all_and_for_each_address() {
    for (flag, code) in [
        ("--max-connections", "unavailable"),
        ("--max-connections-per-address", "rate_limited"),
    ] {
        let server = Server::with(&[flag, "2", "--rate-limit", "1000"]);
        let (mut ada, bo) = server.two_seated(santorini());
        assert_connection_refused(&server, code, "limit of 2 connections");
        ada.start();
        drop(bo);
        eventually("there is room again", || accepts_a_connection(&server));
    }
}

#[test]
fn behind_a_trusted_proxy_each_forwarded_address_has_its_own_cap() {
    let limits = ["--max-connections-per-address=1", "--rate-limit=100"];
    let server = Server::with(&[limits[0], limits[1], "--trusted-proxy=127.0.0.1"]);
    let chains = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"];
    let open = chains.map(|chain| handshake_for(&server, chain));
    assert_eq!(open.map(|(status, _)| status), ["101", "101", "429"]);
}

#[test]
fn without_a_trusted_proxy_a_forwarded_address_is_ignored() {
    let server = Server::with(&["--rate-limit=1"]);
    let mut number = 0;
    eventually("handshakes are refused", || {
        number += 1;
        handshake_for(&server, &format!("2001:db8:{number}::1")).0 == "429"
    });
}

#[test]
fn tables_are_capped_in_all_and_for_each_address() {
    for (flag, code) in [
        ("--max-tables", "unavailable"),
        ("--max-tables-per-address", "rate_limited"),
    ] {
        let server = Server::with(&[flag, "2", "--rate-limit", "1000"]);
        let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
        ada.create(santorini());
        bo.create(catan(3));
        assert_names_limit(
            &bo.request("create", santorini()),
            code,
            "limit of 2 tables",
        );
        ada.ok("abort", json!({}));
        bo.create(santorini());
    }
}

#[test]
fn spectators_are_capped_and_a_player_still_gets_a_seat() {
    let server = Server::with(&["--max-spectators", "1"]);
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let table = ada.create(santorini());
    ada.join(&table);
    bo.watch(&table);
    let refusal = cy.request("watch", json!({"table": table}));
    assert_names_limit(&refusal, "table_full", "limit of 1 spectators");
    cy.join(&table);
}

#[test]
fn one_connection_is_at_a_thousand_tables_at_most() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    for _ in 0..1_000 {
        ada.create(santorini());
    }
    let refusal = ada.request("create", santorini());
    assert_names_limit(&refusal, "rate_limited", "1000 tables");
    ada.ok("leave", json!({}));
    ada.create(santorini());
}

#[test]
fn a_name_has_32_characters_and_a_chat_line_500() {
    let server = Server::start();
    let mut ada = server.player(&"é".repeat(32));
    let refusal = ada.request("hello", json!({"name": "é".repeat(33)}));
    assert_names_limit(&refusal, "too_large", "32");
    ada.create(santorini());
    ada.ok("chat", json!({"text": "é".repeat(500)}));
    let refusal = ada.request("chat", json!({"text": "é".repeat(501)}));
    assert_names_limit(&refusal, "too_large", "500");
}

/// Repeats a request until it is refused, and returns the number granted and the error.
fn repeat_until_refused(mut request: impl FnMut() -> Value) -> (usize, Value) {
    let replies = (0..10_000).map(|granted| (granted, request()));
    let mut refusals = replies.filter(|(_, reply)| reply["type"] == "error");
    refusals.next().expect("a limit")
}

#[test]
fn chat_has_a_rate_limit() {
    let server = Server::with(&["--rate-limit", "1000"]);
    let mut ada = server.solo_game(santorini());
    let (granted, refusal) =
        repeat_until_refused(|| ada.request("chat", json!({"text": "Hurry up"})));
    assert!(granted >= 20);
    assert_names_limit(&refusal, "rate_limited", "2 lines a second");
    ada.play_moves(1);
}

#[test]
fn new_players_have_a_rate_limit_and_known_players_still_return() {
    let server = Server::with(&["--rate-limit", "1"]);
    let ada = server.player("Ada");
    let hello = || {
        let mut newcomer = server.connect(Transport::Tcp);
        newcomer.request("hello", json!({"name": "Bo"}))
    };
    let (granted, refusal) = repeat_until_refused(hello);
    assert!(granted >= 9);
    assert_names_limit(&refusal, "rate_limited", "6 new players a minute");
    server.returning(Transport::Tcp, &ada.token());
}

#[test]
fn http_requests_have_a_rate_limit_and_health_and_metrics_have_their_own() {
    let server = Server::with(&["--rate-limit", "1"]);
    let list = || serde_json::from_str(&server.http("GET", "/api/tables", &[]).1).unwrap();
    let (granted, refusal) = repeat_until_refused(list);
    assert!(granted >= 10);
    assert_names_limit(&refusal, "rate_limited", "60 HTTP requests a minute");
    for path in ["/healthz", "/metrics"] {
        assert_eq!(server.http("GET", path, &[]).0, 200);
    }
    eventually("monitoring has a limit too", || {
        (0..500).any(|_| server.http("GET", "/healthz", &[]).0 == 429)
    });
}

#[test]
fn a_rate_limit_of_zero_lifts_every_rate_and_per_address_limit() {
    let server = Server::with(&[
        "--rate-limit=0",
        "--max-connections-per-address=1",
        "--max-tables-per-address=1",
    ]);
    let mut players: Vec<_> = (0..3).map(|_| server.solo_game(santorini())).collect();
    for _ in 0..100 {
        players[0].ok("chat", json!({"text": "Hurry up"}));
        server.get_json("/api/tables");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_descriptors_refuses_new_connections_and_hurts_no_game() {
    let server = Server::start();
    let mut ada = server.solo_game(santorini());
    let open = std::fs::read_dir(format!("/proc/{}/fd", server.pid())).unwrap();
    let _ = server.lower_limit(rustix::process::Resource::Nofile, open.count() as u64 + 5);
    let mut clients = Vec::new();
    eventually("a connection is refused", || {
        let mut client = server.connect(Transport::Tcp);
        let is_refused = client.try_request("ping", json!({})).is_none();
        clients.push(client);
        is_refused
    });
    for _ in 0..10 {
        assert_connection_refused(&server, "unavailable", "limit of open files");
    }
    ada.play_to_the_end(1);
    assert_eq!(ada.request("history", json!({}))["games"][0]["won"], true);
    drop(clients);
    eventually("there is room again", || accepts_a_connection(&server));
}
