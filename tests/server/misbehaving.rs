//! Clients that do not read, flood, send slowly or send invalid data, on both transports.

use std::io::{ErrorKind, Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::Message;

use crate::support::first_byte::*;
use crate::support::*;

const PING_REQUEST: &str = r#"{"type":"ping"}"#;
const MESSAGE_LIMIT: usize = 64 * 1024;

fn dropped(server: &Server, reason: &str) -> f64 {
    server.metric(&format!(r#"dropped_clients_total{{reason="{reason}"}}"#))
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_its_table_plays_on() {
    for transport in Transport::BOTH {
        let server = Server::start();
        let mut game = LongGame::start(&server);
        let mut not_reading = server.player_on(transport, "Bo");
        not_reading.watch(&game.table());
        eventually("it is dropped", || {
            for _ in 0..50 {
                game.play_a_move();
            }
            dropped(&server, "not_reading") == 1.0
        });
        while not_reading.try_receive().is_some() {}
        eventually("its connection is closed", || {
            server.metric("connections") == 1.0
        });
        game.play_a_move();
    }
}

#[test]
fn a_burst_of_pushes_drops_nobody() {
    const LINES: usize = 1_000;
    let server = Server::start();
    let mut ada = server.solo_game(santorini());
    let mut spectators: Vec<Client> = (0..20)
        .map(|number| server.player_on(Transport::BOTH[number % 2], "Bo"))
        .collect();
    spectators
        .iter_mut()
        .for_each(|client| client.watch(&ada.table));
    let line =
        |number: usize| json!({"type": "chat", "table": ada.table, "text": number.to_string()});
    let burst: String = (0..LINES)
        .map(|number| format!("{}\n", line(number)))
        .collect();
    ada.connection.send_raw(burst.as_bytes());
    for client in [&mut ada].into_iter().chain(&mut spectators) {
        for number in 0..LINES {
            assert_eq!(client.push("chat")["text"], number.to_string());
        }
    }
    assert_eq!(dropped(&server, "not_reading"), 0.0);
}

#[test]
fn a_flood_is_slowed_down_and_answered_in_order() {
    let server = Server::with(&["--rate-limit", "100"]);
    for transport in Transport::BOTH {
        let began = Instant::now();
        let mut flooder = server.connect(transport);
        let requests = (0..150).map(|id| json!({"type": "ping", "id": id}).to_string());
        let flood: Vec<u8> = requests.flat_map(|ping| transport.encode(ping)).collect();
        flooder.connection.send_raw(&flood);
        for id in 0..150 {
            assert_eq!(flooder.receive(), json!({"type": "ok", "id": id}));
        }
        assert!(began.elapsed() > Duration::from_millis(450));
    }
}

#[test]
fn a_flood_whose_answers_are_not_read_is_not_read_either() {
    let server = Server::start();
    let large_ping = json!({"type": "ping", "id": "x".repeat(1000)}).to_string();
    for (transport, message) in [
        (Transport::Tcp, Transport::Tcp.encode(&large_ping)),
        (Transport::WebSocket, frame(TEXT, large_ping.as_bytes())),
        (Transport::WebSocket, frame(PING, &[b'x'; 125])),
    ] {
        let mut flooder = server.connect(transport);
        let socket = flooder.connection.socket();
        let timeout = Duration::from_millis(200);
        socket.set_write_timeout(Some(timeout)).unwrap();
        let piece = message.repeat((1 << 20) / message.len());
        let error = (0..64).find_map(|_| socket.write_all(&piece).err());
        let error = error.expect("the server took 64 MiB");
        let is_blocked = matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
        assert!(is_blocked, "{error}");
        server.play_a_game();
    }
}

#[test]
fn a_request_may_come_byte_by_byte_while_others_play() {
    let server = Server::start();
    for transport in Transport::BOTH {
        let mut slow_client = server.connect(transport);
        let hello = transport.encode(r#"{"type":"hello","name":"Zoë"}"#);
        for (index, byte) in hello.iter().enumerate() {
            slow_client.connection.send_raw(&[*byte]);
            thread::sleep(Duration::from_millis(2));
            if index == hello.len() / 2 {
                server.play_a_game();
            }
        }
        assert_eq!(slow_client.receive()["name"], "Zoë");
    }
}

#[test]
fn an_endless_message_is_refused_before_it_ends_and_the_next_is_read() {
    let server = Server::start();
    let half = vec![b'{'; 1 << 20];
    let length = 2 * half.len() as u64;
    for (transport, start, end) in [
        (Transport::Tcp, vec![], b"\n".to_vec()),
        (Transport::WebSocket, frame_header(TEXT, length), vec![]),
    ] {
        let mut client = server.player_on(transport, "Ada");
        client.connection.send_raw(&[start, half.clone()].concat());
        let refusal = client.receive();
        assert_eq!(refusal["code"], "too_large");
        assert!(refusal["message"].as_str().unwrap().contains("64 KiB"));
        server.play_a_game();
        client.connection.send_raw(&[half.clone(), end].concat());
        client.ok("ping", json!({}));
        assert!(client.pushes.is_empty());
    }
}

#[test]
fn a_message_may_have_exactly_64_kib() {
    let server = Server::start();
    for transport in Transport::BOTH {
        let mut client = server.player_on(transport, "Ada");
        for (size, answer) in [(MESSAGE_LIMIT, "ok"), (MESSAGE_LIMIT + 1, "error")] {
            let padding = " ".repeat(size - PING_REQUEST.len());
            client
                .connection
                .send(&PING_REQUEST.replace(':', &format!(":{padding}")));
            assert_eq!(client.receive()["type"], answer);
        }
    }
}

#[test]
fn fragments_are_joined_within_the_message_limit() {
    let server = Server::start();
    let mut client = server.connect(Transport::WebSocket);
    let hello = r#"{"type":"hello","name":"Zoë"}"#.as_bytes();
    let (start, end) = hello.split_at(hello.len() - 3);
    let split_inside_a_letter = [
        frame(FIRST_FRAGMENT, start),
        frame(PING, b"between"),
        frame(FRAGMENT, b""),
        frame(LAST_FRAGMENT, end),
    ];
    client.connection.send_raw(&split_inside_a_letter.concat());
    assert_eq!(client.receive()["name"], "Zoë");

    client.connection.send_raw(&frame(FIRST_FRAGMENT, b"{"));
    let tiny_fragments = frame(FRAGMENT, b" ").repeat(MESSAGE_LIMIT + 1000);
    client.connection.send_raw(&tiny_fragments);
    assert_eq!(client.receive()["code"], "too_large");
    client.connection.send_raw(&frame(LAST_FRAGMENT, b"}"));
    client.ok("ping", json!({}));
    assert!(client.pushes.is_empty());
}

#[test]
fn a_frame_that_breaks_the_websocket_protocol_closes_the_connection() {
    let server = Server::start();
    let (reserved_bits, unknown_opcode, unmasked) = (TEXT | 0x40, 0x83, [TEXT, 1, b'x']);
    for broken in [
        frame(reserved_bits, b"x"),
        frame(unknown_opcode, b"x"),
        frame(LAST_FRAGMENT, b"x"),
        unmasked.to_vec(),
    ] {
        let mut client = server.connect(Transport::WebSocket);
        client.connection.send_raw(&broken);
        assert_eq!(client.close_code(), Some(1002), "{broken:?}");
    }
    let mut client = server.connect(Transport::WebSocket);
    client.connection.send_raw(&frame_header(TEXT, u64::MAX));
    assert_eq!(client.receive()["code"], "too_large");
    assert_eq!(client.close_code(), Some(1002));
}

#[test]
fn deep_nesting_invalid_utf_8_and_huge_numbers_get_an_error() {
    let server = Server::start();
    let deep = "[".repeat(20_000) + &"]".repeat(20_000);
    let long_number = "9".repeat(5_000);
    for transport in Transport::BOTH {
        let mut ada = server.player_on(transport, "Ada");
        ada.start_solo_game(catan(2));
        let (table, action) = (ada.table.clone(), ada.turn()["legal"][0].take());
        let request = |kind: &str, fields: String| {
            format!(r#"{{"type":"{kind}","table":"{table}","game":"catan",{fields}}}"#).into_bytes()
        };
        let mut messages = vec![
            deep.clone().into_bytes(),
            r#"{"a":"#.repeat(10_000).into_bytes(),
            request("ping", format!(r#""id":{deep}"#)),
            request("list", format!(r#""unknown":{deep}"#)),
            request("act", format!(r#""action":{deep}"#)),
            request("create", format!(r#""options":{deep}"#)),
            b"{\"type\":\"hello\",\"name\":\"\xff\xfe\"}".to_vec(),
            b"{\"type\":\"hello\",\"name\":\"\xed\xa0\x80\"}".to_vec(),
            br#"{"type":"hello","name":"\ud800"}"#.to_vec(),
        ];
        for number in ["-1", "1e999", "18446744073709551616", &long_number] {
            messages.push(request("create", format!(r#""seed":{number}"#)));
        }
        for number in ["-1", "1e999", "18446744073709551615", &long_number] {
            messages.extend([
                request("join", format!(r#""seat":{number}"#)),
                request("resign", format!(r#""seat":{number}"#)),
                request("act", format!(r#""action":{action},"seq":{number}"#)),
                request("act", format!(r#""action":{action},"seat":{number}"#)),
                request("quick", format!(r#""seats":{number}"#)),
                request("create", format!(r#""clock":{{"turn_s":{number}}}"#)),
                request("create", format!(r#""options":{{"max_turns":{number}}}"#)),
            ]);
        }
        ada.ok("ping", json!({}));
        for message in messages {
            ada.connection.send_raw(&transport.encode(&message));
            let shown = String::from_utf8_lossy(&message[..message.len().min(100)]);
            assert_eq!(ada.receive()["code"], "bad_request", "{shown}");
        }
        ada.ok("chat", json!({"text": "\\\"[".repeat(100)}));
        ada.ok("act", json!({"action": action}));
    }
    assert_eq!(server.metric("panics_total"), 0.0);
}

#[test]
fn a_websocket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept() {
    let server = Server::with(&["--heartbeat", "100ms"]);
    let mut dead = server.connect(Transport::WebSocket);
    eventually("it is dropped", || dropped(&server, "no_heartbeat") == 1.0);
    assert_eq!(dead.try_receive(), None);

    // On a slow machine a pong can be late, so one connection that lasts is proof enough.
    eventually("a connection outlasts five pings", || {
        let Connection::WebSocket(mut alive) = server.connect(Transport::WebSocket).connection
        else {
            unreachable!()
        };
        (0..5).all(|_| matches!(alive.read(), Ok(Message::Ping(_))))
    });
}

#[test]
fn a_quiet_connection_is_closed_unless_it_is_at_a_table() {
    let server = Server::with(&["--heartbeat", "100ms", "--idle-timeout", "300ms"]);
    let mut seated = None;
    eventually("a client reaches a table in time", || {
        let client = seated.insert(server.connect(Transport::Tcp));
        client.try_request("hello", json!({"name": "Ada"}));
        client.try_request("create", santorini());
        client.try_request("ping", json!({})).is_some()
    });
    for transport in Transport::BOTH {
        eventually("an idle client is told why it is closed", || {
            let mut idle = server.connect(transport);
            idle.try_request("ping", json!({}));
            let Some(notice) = idle.try_receive() else {
                return false;
            };
            assert!(notice["message"].as_str().unwrap().contains("300ms"));
            idle.try_receive().is_none()
        });
    }
    seated.unwrap().ok("ping", json!({}));
}

#[test]
fn http_requests_may_be_pipelined_but_not_without_end() {
    let server = Server::start();
    let request = "GET /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n";
    let mut within_limit = Connection::tcp(server.http_port);
    for _ in 0..3 {
        within_limit.send_raw(request.repeat(16).as_bytes());
        let lines = std::iter::from_fn(|| within_limit.receive());
        assert_eq!(lines.filter(|line| line == "ok").take(16).count(), 16);
    }
    let mut over_limit = Connection::tcp(server.http_port);
    over_limit.send_raw(request.repeat(200).as_bytes());
    let mut answers = Vec::new();
    let _reset = over_limit.socket().read_to_end(&mut answers);
    let answers = String::from_utf8_lossy(&answers);
    assert!(answers.lines().filter(|line| *line == "ok").count() < 200);
}
