//! The figures of docs/durability.md and docs/limits.md. They are printed, and never asserted.

use std::io::Write;
use std::thread;
use std::time::{Duration, Instant};

use crate::slow_games::{deserted_game, wait_until_unloaded};
use crate::support::first_byte::*;
use crate::support::*;

/// `field` is `VmRSS` for the resident memory, or `VmHWM` for its peak.
fn kibibytes(server: &Server, field: &str) -> i64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

const CLIENTS: i64 = 20;

/// Prints by how much the server's peak memory rises for each misbehaving client.
fn measure_cost(name: &str, flags: &[&str], misbehave: impl FnOnce(&Server)) {
    let server = Server::with(flags);
    server.play_a_game();
    let before = kibibytes(&server, "VmRSS");
    misbehave(&server);
    let cost = (kibibytes(&server, "VmHWM") - before) / CLIENTS;
    println!("{name}: {cost} KiB each");
}

/// Each client sends `start`, repeats `piece` for two seconds, reads nothing and stays connected.
fn flood(server: &Server, connect: impl Fn() -> Connection, start: &[u8], piece: &[u8]) {
    let mut connections: Vec<Connection> = (0..CLIENTS).map(|_| connect()).collect();
    let end = Instant::now() + Duration::from_secs(2);
    thread::scope(|scope| {
        for connection in &mut connections {
            scope.spawn(move || {
                connection.send_raw(start);
                let socket = connection.socket();
                let timeout = Duration::from_secs(1);
                socket.set_write_timeout(Some(timeout)).unwrap();
                while Instant::now() < end && socket.write_all(piece).is_ok() {
                    thread::sleep(Duration::from_millis(1));
                }
            });
        }
    });
    server.play_a_game();
}

fn stop_reading(server: &Server, transport: Transport) {
    let mut ada = server.solo_game(santorini());
    let _not_reading: Vec<Client> = (0..CLIENTS)
        .map(|_| {
            let mut spectator = server.player_on(transport, "Bo");
            spectator.watch(&ada.table);
            spectator
        })
        .collect();
    while server.metric("connections") > 1.0 {
        ada.ok("chat", json!({"text": "🎲".repeat(500)}));
        ada.pushes.clear();
    }
}

#[test]
#[ignore = "a measurement"]
fn the_cost_of_each_misbehaving_client() {
    let limited = ["--rate-limit", "100"];
    let large_ping = json!({"type": "ping", "id": "x".repeat(65_000)}).to_string();
    for transport in Transport::BOTH {
        measure_cost(&format!("{transport:?}, stops reading"), &[], |server| {
            stop_reading(server, transport)
        });
        let endless = match transport {
            Transport::Tcp => b"{".to_vec(),
            Transport::WebSocket => frame_header(TEXT, 1 << 40),
        };
        let small_pings = transport.encode(r#"{"type":"ping"}"#).repeat(1000);
        let almost_all = transport.encode(&large_ping)[..62_000].to_vec();
        for (name, start, piece) in [
            ("floods small requests", vec![], small_pings),
            (
                "floods large requests",
                vec![],
                transport.encode(&large_ping),
            ),
            ("dribbles", almost_all, b"x".to_vec()),
            ("sends an endless message", endless, vec![b'x'; 1 << 16]),
        ] {
            measure_cost(&format!("{transport:?}, {name}"), &limited, |server| {
                flood(
                    server,
                    || server.connect(transport).connection,
                    &start,
                    &piece,
                )
            });
        }
    }
    for (name, start, piece) in [
        ("pings", vec![], frame(PING, &[0; 125])),
        (
            "tiny fragments",
            frame(FIRST_FRAGMENT, b"{"),
            frame(FRAGMENT, b" "),
        ),
    ] {
        measure_cost(&format!("WebSocket, floods {name}"), &[], |server| {
            let connect = || server.connect(Transport::WebSocket).connection;
            flood(server, connect, &start, &piece.repeat(1000))
        });
    }
    let typed = b"Ada\r\nplay catan\r\n";
    let joined = br#"{"model":"join","attributes":{"name":"Ada","id":-1}}"#;
    let joined = [&joined[..], b"\r\n"].concat();
    for (name, start, piece) in [
        ("Telnet, floods `board`", &typed[..], &b"board\r\n"[..]),
        ("Classic, floods `join`", &joined, &joined),
    ] {
        measure_cost(name, &limited, |server| {
            let connect = || Connection::tcp(server.tcp_port);
            flood(server, connect, start, &piece.repeat(1000))
        });
    }
    measure_cost("HTTP, asks for replays", &limited, |server| {
        let mut ada = server.player("Ada");
        let table = ada.create(with(catan(4), json!({"options": {}})));
        (0..4).for_each(|_| ada.add_bot("random"));
        ada.start();
        ada.push_where("state", |state| state["result"].is_object());
        let request = format!("GET /api/games/{table}/replay?from=300 HTTP/1.1\r\nhost: a\r\n\r\n");
        let connect = || Connection::tcp(server.http_port);
        flood(server, connect, request.repeat(20).as_bytes(), b"")
    });
    let request = b"GET /metrics HTTP/1.1\r\nhost: localhost\r\n\r\n";
    for (name, start, piece) in [
        ("floods requests", &b""[..], request.repeat(20)),
        ("sends an endless head", b"GET /", vec![b'x'; 1 << 14]),
    ] {
        measure_cost(&format!("HTTP, {name}"), &limited, |server| {
            flood(server, || Connection::tcp(server.http_port), start, &piece)
        });
    }
}

/// Plays a bot. Half of the games are left unfinished, and the rest are resigned or played out.
fn play_or_disconnect(server: &Server, number: usize) {
    let mut player = server.player_on(Transport::BOTH[number / 2 % 2], "Ada");
    player.schemas = Schemas::Unchecked;
    let is_catan = number % 20 < 2;
    let table = player.create(if is_catan { catan(2) } else { santorini() });
    player.join(&table);
    player.add_bot("random");
    player.start();
    if number % 50 == 2 {
        player.play_to_the_end(number as u64);
    } else {
        player.play_moves(1);
        if number.is_multiple_of(2) {
            player.ok("resign", json!({}));
        }
    }
    // Closes with a reset, because sockets in TIME_WAIT would use up the ports.
    let socket = socket2::SockRef::from(&*player.connection.socket());
    socket.set_linger(Some(Duration::ZERO)).unwrap();
}

fn median_start_time(server: &mut Server) -> Duration {
    let mut times = [(); 5].map(|()| {
        server.terminate();
        let began = Instant::now();
        server.restart();
        began.elapsed()
    });
    times.sort();
    times[2]
}

fn play_many(server: &Server, games: usize) {
    const PLAYERS: usize = 40;
    thread::scope(|scope| {
        for _ in 0..PLAYERS {
            scope.spawn(|| (0..games / PLAYERS).for_each(|game| play_or_disconnect(server, game)));
        }
    });
    eventually("every count is back at zero", || {
        let counts = ["tables", "bots", "connections"].map(|name| server.metric(name));
        counts == [0.0; 3] && server.count("tables") == 0
    });
}

#[test]
#[ignore = "a measurement"]
fn memory_and_start_up_over_twenty_thousand_games() {
    let mut server = Server::with(&["--unload-after", "100ms", "--expire-after", "1s"]);
    println!("start with no games: {:?}", median_start_time(&mut server));
    for round in 1..=10 {
        play_many(&server, 2_000);
        let (memory, moves) = (kibibytes(&server, "VmRSS"), server.metric("moves_total"));
        println!("{} games, {moves} moves: {memory} KiB", round * 2_000);
    }
    server.flags.clear();
    for _ in 0..3 {
        let time = median_start_time(&mut server);
        let size = server.database().metadata().unwrap().len() >> 20;
        println!(
            "start with {} records, {size} MiB: {time:?}",
            server.count("records")
        );
        let copy = "INSERT INTO records SELECT hex(randomblob(10)), finished_at, sheet, steps
                    FROM records, (VALUES (1), (2))";
        server.sql().execute(copy, []).unwrap();
    }
}

#[test]
#[ignore = "a measurement"]
fn the_time_that_sigterm_takes() {
    let mut server = Server::with(&["--heartbeat", "1h"]);
    let _never_close: Vec<Client> = (0..200)
        .map(|number| {
            let mut host = server.player_on(Transport::BOTH[number % 2], "Ada");
            host.create(with(santorini(), json!({"pace_ms": 2000})));
            host.add_bot("easy");
            host.add_bot("easy");
            host.start();
            host
        })
        .collect();
    let began = Instant::now();
    assert!(server.terminate().success());
    println!("SIGTERM with 200 games: {:?}", began.elapsed());
}

#[test]
#[ignore = "a measurement"]
fn what_100_000_slow_games_cost() {
    let mut server = Server::start();
    let (ada, _) = deserted_game(&server);
    wait_until_unloaded(&server);
    let measure = |server: &mut Server, name: &str| {
        let mut starts = [(); 5].map(|()| {
            server.kill();
            let began = Instant::now();
            server.restart();
            began.elapsed()
        });
        starts.sort();
        let mut visitor = server.returning(Transport::Tcp, &ada.token());
        visitor.ok("lobby", json!({"subscribe": true}));
        visitor.request("list", json!({"game": "catan"}));
        visitor.request("mine", json!({"subscribe": true}));
        thread::sleep(Duration::from_secs(12));
        println!(
            "{name}: a start takes {:?}, and the peak is {} KiB",
            starts[2],
            kibibytes(server, "VmHWM")
        );
    };
    measure(&mut server, "1 slow game");
    server.kill();
    let copies = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 99999)
                  SELECT printf('%010d', n) AS new FROM numbers";
    let sql = format!(
        "CREATE TEMP TABLE copies AS {copies};
         INSERT INTO tables (id, asleep_since, sheet) SELECT new, asleep_since, replace(sheet, id, new) FROM copies, tables;
         INSERT INTO seats SELECT new, player, created_at, resigned FROM copies, seats;
         INSERT INTO turns SELECT new, due, asked FROM copies, turns;
         INSERT INTO slow_tables SELECT new, game, private, started, age, owner, due_at, millis_left, left_at_last_act FROM copies, slow_tables;"
    );
    server.sql().execute_batch(&sql).unwrap();
    let name = format!("{} slow games", server.count("slow_tables"));
    measure(&mut server, &name);
}
