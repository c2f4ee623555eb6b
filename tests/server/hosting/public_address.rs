//! `--public-url` and `--public-tcp-port`. web/tests/browser/proxy.spec.ts has the app's side.

use super::status_of;
use crate::support::*;

#[test]
fn every_route_is_served_with_and_without_the_public_path() {
    let server = Server::with(&["--public-url=https://example.org/club/games/"]);
    for base in ["", "/club/games"] {
        for path in ["/", "/t/a", "/api/tables?game=catan", "/healthz"] {
            assert_eq!(status_of(server.http_port, &format!("{base}{path}")), "200");
        }
        let unknown_game = format!("{base}/api/tables?game=chess");
        assert_eq!(status_of(server.http_port, &unknown_game), "400");
        let handshake = Connection::tcp(server.http_port).handshake(&format!("{base}/ws"), &[]);
        assert_eq!(handshake, "101");
    }
    assert_eq!(status_of(server.http_port, "/club/games"), "200");
    assert_eq!(status_of(server.http_port, "/club/gameshealthz"), "404");
}

/// What a person in telnet is told to pass on: an invitation and a link for another device.
fn told_in_telnet(server: &Server) -> String {
    let mut person = Connection::tcp(server.tcp_port);
    person.send("Ada\nnew santorini\nlink");
    let lines = std::iter::from_fn(|| person.receive());
    let told: Vec<_> = lines
        .take_while(|line| !line.contains("keep it secret"))
        .collect();
    told.join("\n")
}

#[test]
fn invitations_name_telnet_only_where_it_can_be_reached() {
    let public = "--public-url=https://example.org/games";
    for (flags, command, port, is_local) in [
        (&[][..], Some("telnet localhost "), None, true),
        (
            &["--public-url=http://localhost:81"],
            Some("telnet localhost "),
            None,
            true,
        ),
        (&[public], None, None, true),
        (
            &[public, "--public-tcp-port=23"],
            Some("telnet example.org 23"),
            Some(23),
            false,
        ),
        (&["--public-tcp-port=0"], None, Some(0), false),
    ] {
        let server = Server::with(flags);
        let (told, welcome) = (told_in_telnet(&server), server.player("Bo").welcome);
        let commands: Vec<_> = told
            .lines()
            .filter(|line| line.starts_with("  telnet "))
            .collect();
        assert_eq!(commands.len(), command.map_or(0, |_| 2), "{told}");
        assert!(
            commands.iter().all(|line| line.contains(command.unwrap())),
            "{told}"
        );
        assert_eq!(welcome["tcp_port"], port.unwrap_or(server.tcp_port));
        assert_eq!(welcome["tcp_is_local"] == true, is_local);
        if flags.contains(&public) {
            assert!(told.contains("https://example.org/games/t/"), "{told}");
            assert!(told.contains("https://example.org/games/link#"), "{told}");
        }
    }
}
