//! The limits on wrong link codes and join codes. They hold although `--rate-limit` is 0.

use std::net::{Ipv4Addr, TcpStream};

use tungstenite::ClientRequestBuilder;

use super::members_only;
use crate::support::*;

const ADDRESS_BURST: usize = 30;
const SERVER_BURST: usize = 1_000;
const BEHIND_A_PROXY: &str = "--trusted-proxy=127.0.0.1";

/// A connection that a proxy forwards for an address of its own.
fn from_address(server: &Server, number: u8) -> Client {
    let socket = TcpStream::connect(("127.0.0.1", server.http_port)).unwrap();
    socket.set_read_timeout(Some(TIMEOUT)).unwrap();
    let request = ClientRequestBuilder::new("ws://localhost/ws".parse().unwrap()).with_header(
        "x-forwarded-for",
        Ipv4Addr::new(127, 0, 1, number).to_string(),
    );
    let (socket, _) = tungstenite::client(request, socket).unwrap();
    Client::new(Connection::WebSocket(Box::new(socket)), server.schemas)
}

/// Sends a wrong code until it is over a limit. Returns how many were checked, and the wait.
#[track_caller]
fn guess_until_refused(client: &mut Client, hello: &Value) -> (usize, u64) {
    for checked in 0..2 * ADDRESS_BURST {
        let reply = client.request("hello", hello.clone());
        if reply["reason"] == "too_many_guesses" {
            return (checked, reply["params"]["wait_ms"].as_u64().unwrap());
        }
        assert_eq!(reply["type"], "error");
    }
    panic!("guesses are not limited");
}

#[test]
fn an_address_that_guesses_is_refused_even_the_right_code_and_keeps_nobody_else_out() {
    let server = members_only(&[BEHIND_A_PROXY]);
    let mut ada = server.member("Ada");
    let cases = [
        ("join_code", "monday", "tuesday".to_owned()),
        ("link_code", "aaaa-aaaa", ada.short_code()),
    ];
    // One address does both, so each kind has a limit of its own.
    for (field, wrong, right) in cases {
        let [wrong, right] = [wrong, &right].map(|code| json!({"name": "Bo", field: code}));
        let mut guesser = from_address(&server, 1);
        let (checked, wait_ms) = guess_until_refused(&mut guesser, &wrong);
        assert!(checked >= ADDRESS_BURST && wait_ms <= 30_000);
        // Refused guesses would be enough to reach the limit of the whole server.
        for _ in 0..SERVER_BURST + 100 {
            guesser.request("hello", wrong.clone());
        }
        let again = from_address(&server, 1).answer_to(right.clone());
        assert_eq!(again, "too_many_guesses");
        assert_eq!(guesser.answer_to(json!({"token": ada.token()})), "welcome");
        assert_eq!(from_address(&server, 2).answer_to(right), "welcome");
    }
}

#[test]
fn a_club_behind_one_address_gets_in_despite_its_typos() {
    let server = members_only(&["--rate-limit=100"]);
    for number in 0..60 {
        if number % 3 == 0 {
            let typo = server.answer_to(json!({"name": "Ada", "join_code": "tusday"}));
            assert_eq!(typo, "wrong_join_code");
            server.assert_has_no_link("k7m2-q9x");
        }
        let no_code = server.answer_to(json!({"name": "Ada"}));
        assert_eq!(no_code, "join_code_needed");
        server.linked(&server.member("Ada").short_code());
    }
}

#[test]
fn many_addresses_together_are_limited_in_short_codes_only() {
    let mut server = Server::with(&[BEHIND_A_PROXY]);
    server.schemas = Schemas::Unchecked;
    let mut ada = server.player("Ada");
    let (short, recovery) = (ada.short_code(), ada.recovery_code());
    let (wrong, mut checked) = (json!({"link_code": "aaaa-aaaa"}), 0);
    let is_held_back = (1..=100).any(|number| {
        let (more, _) = guess_until_refused(&mut from_address(&server, number), &wrong);
        checked += more;
        more < ADDRESS_BURST
    });
    assert!(is_held_back && checked >= SERVER_BURST, "{checked}");
    server.linked(&recovery);
    eventually("the short code works", || {
        server.answer_to(json!({"link_code": short})) == "welcome"
    });
}
