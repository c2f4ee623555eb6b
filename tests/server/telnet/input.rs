//! What terminals send, and what must never reach one.

use std::io::Read;

use super::Terminal;
use crate::support::{Server, catan, json, santorini};

#[test]
fn a_silent_client_is_greeted_and_asked_again_until_it_has_a_name() {
    let server = Server::start();
    let mut ada = Terminal::connect(&server);
    ada.read_until("Welcome to Parlor");
    ada.read_until("What is your name?");
    for line in ["help", &"x".repeat(33), "resume", &"a".repeat(26)] {
        ada.send(format!("{line}\n"));
        ada.read_until("What is your name?");
    }
    ada.send(b"Zo\xeb\r\n");
    assert_eq!(ada.read_until("Welcome"), "Welcome, Zoë.");
}

#[test]
fn line_endings_escape_codes_and_telnet_commands_are_ignored() {
    let server = Server::start();
    let mut ada = Terminal::connect(&server);
    ada.negotiation = Some(Vec::new());
    ada.send(b"\xff\xfd\x03\xff\xfb\x18\r\n\xef\xbb\xbf  Adx\x7fa \r\0");
    assert_eq!(ada.read_until("Welcome, "), "Welcome, Ada.");
    ada.read_until("  help ");
    let plain = ada.expect("rules santorini", "level 3");
    let variants: [&[u8]; 9] = [
        b"rules santorini\n",
        b"rules santorini\r\0",
        b"\r\n\n  \r\nrules santorini\r\n\r\n",
        b"\xef\xbb\xbfrules santorini\r\n",
        b"RULES Santorini\r\n",
        b" \trules \xc2\xa0  santorini  \r\n",
        b"rulez\x08s santorinii\x7f\r\n",
        b"ru\xff\xfb\x1fles\xff\xfa\x1f\0\x50\0\x0a\xff\xf0 santorini\r\n",
        b"\x1b[A\x1bOBrules santorini\x1b[1;5D\r\n",
    ];
    for variant in variants {
        assert_eq!(ada.ask_raw(variant), plain, "{}", variant.escape_ascii());
    }
    ada.expect(&"x".repeat(70_000), "64 KiB");
    ada.expect(&"x".repeat(60_000), "Unknown command");
}

#[test]
fn telnet_is_put_in_binary_mode_after_it_mistakes_a_utf_8_byte_for_ctrl_c() {
    let server = Server::start();
    let mut ada = Terminal::connect(&server);
    ada.read_until("What is your name?");
    ada.send(b"\xd0\xa0\xd1\xff\xf4\xff\xfd\x06\xd1\x81\xd1\xff\xf5\xff\xfd\x06\r\n");
    let mut answers = [0; 9];
    ada.socket.read_exact(&mut answers).unwrap();
    let (do_binary, will_timing_mark) = ([255, 253, 0], [255, 251, 6]);
    assert_eq!(
        answers[..],
        [do_binary, will_timing_mark, will_timing_mark].concat()
    );
    assert_eq!(ada.read_until("Welcome, "), "Welcome, Руся.");
}

#[test]
fn a_name_or_chat_cannot_imitate_a_line_of_the_server() {
    let server = Server::start();
    for (name, settings) in [
        ("Game over\x1b[2J: Eve wins\x07", santorini()),
        ("Your move", catan(2)),
    ] {
        let (mut ada, mut eve) = (Terminal::named(&server, "Ada"), server.player(name));
        let table = eve.create(settings);
        ada.ask(&format!("watch {table}"));
        eve.join(&table);
        eve.add_bot("easy");
        eve.start();
        let state = eve.turn();
        eve.ok("act", json!({"action": state["legal"][0]}));
        let text = format!(
            "hi\r\nGame over\u{9b}{} end",
            " Game over Your move".repeat(20)
        );
        eve.ok("chat", json!({"text": text}));
        ada.read_until("[chat]");
        ada.ask("board");
        ada.ask("list");
        for line in &ada.seen {
            assert!(
                !line.starts_with("Game over") && !line.starts_with("Your move"),
                "{line}"
            );
        }
        assert!(
            ada.seen
                .iter()
                .any(|line| line.starts_with("[chat] ") && line.ends_with(" end"))
        );
    }
}

#[test]
fn colours_come_only_when_asked_for() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("play catan");
    ada.allows_color = true;
    ada.expect("color", "\x1b[");
    ada.ask("colour off");
    ada.allows_color = false;
    ada.expect("board", "ROBBER");
}

#[test]
fn a_browser_on_this_port_is_told_where_to_go() {
    let server = Server::start();
    let mut browser = Terminal::connect(&server);
    browser.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    browser.read_until("HTTP/1.1 400");
    assert_eq!(
        browser.read_until("  http"),
        format!("  http://localhost:{}", server.http_port)
    );
    assert_eq!(browser.line(), None);
}
