//! The PROXY protocol. deploy/test_haproxy.py has a real proxy send it.

use std::time::Duration;

use crate::support::*;

const PING: &[u8] = b"{\"type\":\"ping\"}\n";

fn behind(proxy: &str) -> Server {
    Server::with(&[
        "--max-connections-per-address=1",
        "--rate-limit=100",
        "--trusted-proxy",
        proxy,
    ])
}

fn version_1(host: u8) -> Vec<u8> {
    format!("PROXY TCP4 192.0.2.{host} 192.0.2.200 50123 10006\r\n").into()
}

/// It ends in a field of a kind that means nothing.
fn version_2(host: u8) -> Vec<u8> {
    let addresses = [192, 0, 2, host, 192, 0, 2, 200, 0xc3, 0xcb, 0x27, 0x16];
    [
        &b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x10"[..],
        &addresses,
        b"\x04\0\x01\n",
    ]
    .concat()
}

fn opening_with(port: u16, bytes: &[u8]) -> Connection {
    let mut connection = Connection::tcp(port);
    connection.send_raw(bytes);
    connection
}

/// The connection, and the type of its first message or the code of its error.
fn ping(server: &Server, header: &[u8]) -> (Connection, Value) {
    let mut connection = opening_with(server.tcp_port, &[header, PING].concat());
    let line = connection.receive().unwrap_or_default();
    let message: Value = serde_json::from_str(&line).unwrap_or_default();
    let word = message.get("code").unwrap_or(&message["type"]).clone();
    (connection, word)
}

#[test]
fn each_client_of_a_trusted_proxy_has_its_own_cap_on_every_port() {
    let server = behind("127.0.0.1");
    let ipv6 = b"PROXY TCP6 2001:db8::1 2001:db8::2 50123 10006\r\n".to_vec();
    let headers = [
        version_1(1),
        version_2(2),
        ipv6.clone(),
        version_2(1),
        version_1(2),
        ipv6,
    ];
    let open = headers.map(|header| ping(&server, &header));
    let words: Vec<_> = open.iter().map(|(_, word)| word).collect();
    assert_eq!(words[..3], ["ok"; 3]);
    assert_eq!(words[3..], ["rate_limited"; 3]);

    for (port, path, host) in [(server.classic_port, "/", 3), (server.http_port, "/ws", 4)] {
        let mut first = opening_with(port, &version_2(host));
        // Its client is no proxy, so this header is not believed.
        assert_eq!(
            first.handshake(path, &["x-forwarded-for: 192.0.2.1"]),
            "101"
        );
        assert_eq!(
            opening_with(port, &version_1(host)).handshake(path, &[]),
            "429"
        );
    }
}

#[test]
fn a_header_may_come_in_pieces() {
    let server = behind("127.0.0.1");
    for (host, header) in [(1, version_1(1)), (2, version_2(2))] {
        let mut connection = opening_with(server.tcp_port, &header[..18]);
        std::thread::sleep(Duration::from_millis(50));
        connection.send_raw(&[&header[18..], PING].concat());
        assert!(connection.receive().unwrap().contains("\"ok\""));
        assert_eq!(ping(&server, &version_1(host)).1, "rate_limited");
    }
}

#[test]
fn a_connection_that_names_no_client_counts_for_the_proxy() {
    let local = b"\r\n\r\n\0\r\nQUIT\n\x20\0\0\0";
    for header in [&b""[..], b"PROXY UNKNOWN\r\n", local] {
        let server = behind("127.0.0.1");
        let (_open, word) = ping(&server, header);
        assert_eq!(word, "ok");
        assert_eq!(ping(&server, b"").1, "rate_limited");
    }
}

#[test]
fn people_on_the_proxys_own_machine_still_use_telnet() {
    let server = Server::with(&["--trusted-proxy=127.0.0.1"]);
    for (typed, expected) in [
        ("", "name"),
        ("\r\n", "name"),
        ("PROXY fan\r\n", "PROXY fan"),
    ] {
        let mut person = opening_with(server.tcp_port, typed.as_bytes());
        while !person.receive().unwrap().contains(expected) {}
    }
}

#[test]
fn a_header_from_anybody_else_changes_no_address() {
    let server = behind("192.0.2.200");
    let mut first = opening_with(server.tcp_port, &version_1(1));
    first.receive().unwrap();
    assert_eq!(ping(&server, &version_1(2)).1, "rate_limited");
}

#[test]
fn a_malformed_header_closes_only_its_connection() {
    let server = behind("127.0.0.1");
    let endless = [&b"\r\n\r\n\0\r\nQUIT\n\x21\x11\xff\xff"[..], &[0; 5000]].concat();
    let long_line = [&b"PROXY TCP4 "[..], &[b'1'; 200]].concat();
    let version_3 = b"\r\n\r\n\0\r\nQUIT\n\x31\x11\0\0";
    for header in [
        &b"PROXY TCP4 a b c d\r\n"[..],
        version_3,
        &endless,
        &long_line,
    ] {
        assert_eq!(opening_with(server.tcp_port, header).receive(), None);
    }
    assert_eq!(ping(&server, &version_1(1)).1, "ok");
}

#[test]
fn a_header_from_anybody_else_is_warned_of_once_on_any_port() {
    for (which, header) in [(0, version_1(1)), (1, version_2(1)), (2, version_1(1))] {
        let server = Server::start();
        let port = [server.tcp_port, server.http_port, server.classic_port][which];
        let warnings = || server.log().matches("--trusted-proxy").count();
        server.player("Ada");
        assert_eq!(warnings(), 0);
        let send = || opening_with(port, &header).receive();
        eventually("it is warned of", || {
            send();
            warnings() > 0
        });
        for _ in 0..3 {
            send();
        }
        assert_eq!(warnings(), 1);
    }
}
