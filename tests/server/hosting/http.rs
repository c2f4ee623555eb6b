//! Which port serves what, and how HTTP behaves towards a proxy.

use std::time::Duration;

use super::{exchange, read_head, status_in, status_of};
use crate::support::*;

#[test]
fn the_classic_port_serves_only_the_classic_protocol() {
    let server = Server::with(&["--admin-token=secret"]);
    for path in [
        "/",
        "/icon.svg",
        "/ws",
        "/healthz",
        "/metrics",
        "/api/tables",
        "/api/admin/tables",
    ] {
        let (head, body) = exchange(server.classic_port, "GET", path);
        assert_eq!(status_in(&head), "404", "{path}");
        assert!(body.contains("only the classic"), "{path}: {body}");
    }
    assert_eq!(
        Connection::tcp(server.classic_port).handshake("/ws", &[]),
        "404"
    );
    let mut viewer = Connection::websocket(server.classic_port, "/");
    assert!(viewer.receive().unwrap().contains("WAITING_FOR_PLAYERS"));
}

#[test]
fn head_gives_the_head_of_get_on_every_route() {
    let server = Server::start();
    let record = format!("/api/games/{}", server.play_a_game());
    let replay = format!("{record}/replay");
    for path in [
        "/",
        "/t/a",
        "/healthz",
        "/api/tables",
        &record,
        &replay,
        "/api/games/a",
        "/api/admin/tables",
        "/nothing",
    ] {
        let [(whole, _), (head, body)] =
            ["GET", "HEAD"].map(|method| exchange(server.http_port, method, path));
        let sorted_without_date = |head: &str| {
            let lines = head.lines().filter(|line| !line.starts_with("date:"));
            lines
                .map(str::to_owned)
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(
            sorted_without_date(&head),
            sorted_without_date(&whole),
            "{path}"
        );
        assert_eq!(body, "", "{path}");
    }
    assert_eq!(server.http("HEAD", "/metrics", &[]), (200, String::new()));
}

#[test]
fn the_metrics_have_only_the_one_path_that_a_proxy_hides() {
    let server = Server::with(&["--public-url=https://example.org/games"]);
    assert_eq!(status_of(server.http_port, "/metrics"), "200");
    for path in [
        "/%6detrics",
        "//metrics",
        "/games/metrics",
        "/games/%6detrics",
    ] {
        assert_eq!(status_of(server.http_port, path), "404", "{path}");
    }
}

#[test]
fn a_forwarded_address_counts_however_it_is_written() {
    let server = Server::with(&[
        "--max-connections-per-address=1",
        "--rate-limit=100",
        "--trusted-proxy=127.0.0.1",
    ]);
    let mut open = Vec::new();
    for (written, plain) in [
        ("192.0.2.1:50123", "192.0.2.1"),
        ("[2001:db8:1::1]:50123", "2001:db8:1::1"),
        ("[2001:db8:2::1]", "2001:db8:2::1"),
        ("2001:db8:3:0:0:0:0:1:50123", "2001:db8:3::1"),
        ("192.0.2.2:1, 127.0.0.1:2", "192.0.2.2"),
        ("no address \u{e9}, 192.0.2.3", "192.0.2.3"),
    ] {
        for (address, status) in [(written, "101"), (plain, "429")] {
            let mut connection = Connection::tcp(server.http_port);
            let header = format!("x-forwarded-for: {address}");
            assert_eq!(connection.handshake("/ws", &[&header]), status, "{address}");
            open.push(connection);
        }
    }
}

/// The head of the response, on a connection that is meant to stay open.
fn ask(connection: &mut Connection) -> String {
    connection.send_raw(b"HEAD /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n");
    read_head(connection)
}

fn assert_reusable_after(idle: Duration) {
    let server = Server::start();
    let mut connection = Connection::tcp(server.http_port);
    assert_eq!(status_in(&ask(&mut connection)), "200");
    std::thread::sleep(idle);
    assert_eq!(status_in(&ask(&mut connection)), "200");
}

#[test]
fn an_idle_connection_outlasts_the_five_seconds_that_actix_would_allow() {
    assert_reusable_after(Duration::from_secs(6));
}

#[test]
#[ignore = "takes over a minute"]
fn an_idle_connection_outlasts_a_balancers_minute() {
    assert_reusable_after(Duration::from_secs(65));
}

#[test]
fn idle_connections_leave_an_address_room_for_its_players() {
    let limits = ["--max-connections-per-address=8", "--rate-limit=100"];
    for (proxy, expected) in [
        ("--trusted-proxy=192.0.2.1", 2),
        ("--trusted-proxy=127.0.0.1", 5),
    ] {
        let server = Server::with(&[limits[0], limits[1], proxy]);
        let mut connections = [(); 5].map(|()| Connection::tcp(server.http_port));
        let heads = connections.iter_mut().map(ask);
        let kept = heads.filter(|head| !head.contains("connection: close"));
        assert_eq!(kept.count(), expected, "{proxy}");
    }
}

#[test]
fn a_request_that_fits_no_route_gets_an_error_as_its_body() {
    let server = Server::start();
    for (method, path, expected) in [
        ("GET", "/api/admin/prune", 405),
        ("GET", "/api/admin/tables/", 404),
        ("GET", "/api/nothing", 404),
        ("POST", "/api/tables", 404),
        ("POST", "/", 405),
        ("GET", "/nothing", 404),
    ] {
        let (status, body) = server.http(method, path, &["accept-encoding: gzip"]);
        assert_eq!(status, expected, "{path}");
        let error: Value = serde_json::from_str(&body).expect(path);
        assert_eq!(error["reason"], "no_such_route", "{path}");
    }
    let (head, _) = exchange(server.http_port, "GET", "/api/admin/prune");
    assert!(head.contains("allow: post"), "{head}");
}

#[test]
fn a_page_is_found_with_a_slash_at_its_end() {
    let server = Server::with(&["--public-url=https://example.org/games"]);
    for (path, page) in [
        ("/games/link/", "/games/link"),
        ("/leaderboard/?game=catan", "/games/leaderboard?game=catan"),
    ] {
        let (head, _) = exchange(server.http_port, "GET", path);
        assert_eq!(status_in(&head), "308");
        assert!(
            head.lines().any(|line| line == format!("location: {page}")),
            "{head}"
        );
        assert_eq!(status_of(server.http_port, page), "200");
    }
}
