//! Every misbehaving client, each from one address, beside people who play from another.

use std::io::BufReader;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use socket2::{Domain, Socket, Type};

use super::crowd::Crowd;
use super::crowd::Reading::{self, Everything, Never, OnceAndReconnect};
use super::kibibytes;
use crate::support::first_byte::*;
use crate::support::*;

const MEMORY_CAP: u64 = 3 << 30;
/// Nearly all the connections that an address may have.
const CROWD: usize = 490;
const TIME_TO_GATHER: Duration = Duration::from_secs(3);
const TIME_MEASURED: Duration = Duration::from_secs(3);
const CLASSIC_JOIN: &str = r#"{"model":"join","attributes":{"name":"Pest","id":-1}}"#;
const DEFAULTS: [&str; 4] = ["--rate-limit", "100", "--think-ms", "500"];

fn other_address_player(server: &Server) -> Client {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    let [from, to] = [([127, 0, 0, 2], 0), ([127, 0, 0, 1], server.tcp_port)].map(SocketAddr::from);
    socket.bind(&from.into()).unwrap();
    socket.connect(&to.into()).unwrap();
    socket.set_tcp_nodelay(true).unwrap();
    let connection = Connection::Tcp(BufReader::new(socket.into()));
    Client::new(connection, Schemas::Unchecked).hello(json!({"name": "Ada"}))
}

/// Of a person who plays Santorini against the easy bot, in ms: their own move, and the bot's.
fn median_moves(server: &Server) -> [f64; 2] {
    let (mut ada, mut picker) = (other_address_player(server), ActionPicker::new(1));
    let (began, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
    while began.elapsed() < TIME_MEASURED {
        let table = ada.create(santorini());
        ada.join(&table);
        ada.add_bot("easy");
        ada.pushes.clear();
        ada.start();
        let mut state = ada.turn();
        while state["result"].is_null() && began.elapsed() < TIME_MEASURED {
            thread::sleep(Duration::from_millis(20));
            let sent = Instant::now();
            let seq = ada.ok("act", picker.answer(&state))["seq"]
                .as_u64()
                .unwrap();
            let answered = Instant::now();
            times[0].push(answered - sent);
            state = ada.turn_from(seq);
            if state["seq"] != seq {
                times[1].push(answered.elapsed());
            }
        }
        ada.ok("leave", json!({}));
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    })
}

/// In hundredths of a second. `/metrics` may be out of reach for the crowd's address.
fn cpu_time(server: &Server) -> u64 {
    let process = procfs::process::Process::new(server.pid() as i32).unwrap();
    let stat = process.stat().unwrap();
    (stat.utime + stat.stime) * 100 / procfs::ticks_per_second()
}

/// A stopped server's database, with a game of 5,000 turns and a player with many private games.
struct Prepared {
    server: Server,
    long_game: String,
    player: String,
    token: String,
}

impl Prepared {
    fn new() -> Self {
        let mut server = Server::start();
        let mut game = LongGame::start(&server);
        while !game.is_over() {
            game.play_a_move();
        }
        let mut host = server.player("Bo");
        (0..50).for_each(|_| drop(host.create(catan(4))));
        server.terminate();
        let player = game.player.welcome["player"].as_str().unwrap().to_owned();
        let private_games = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
                             INSERT INTO results SELECT ?1, i, printf('%010d', i), 1, 0, NULL FROM n";
        server.sql().execute(private_games, [&player]).unwrap();
        Self {
            server,
            long_game: game.table(),
            player,
            token: game.player.token(),
        }
    }

    /// Prints a row of the table. `misbehave` goes on until its flag is set.
    fn measure(
        &self,
        name: &str,
        connections: usize,
        misbehave: impl Fn(&Server, &AtomicBool) + Sync,
    ) {
        if std::env::var("TEST_ONLY")
            .is_ok_and(|only| !only.split('|').any(|text| name.contains(text)))
        {
            return;
        }
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::copy(self.server.database(), folder.path().join("parlor.db")).unwrap();
        let mut server = Server::in_folder(folder, &DEFAULTS);
        server.schemas = Schemas::Unchecked;
        let _ = server.lower_limit(rustix::process::Resource::As, MEMORY_CAP);
        let (quiet, before) = (median_moves(&server), kibibytes(&server, "VmRSS"));
        let stop = AtomicBool::new(false);
        let (busy, cpu) = thread::scope(|scope| {
            scope.spawn(|| {
                // The machine of a real client is not the server's.
                rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19).unwrap();
                misbehave(&server, &stop);
            });
            thread::sleep(TIME_TO_GATHER);
            let cpu_before = cpu_time(&server);
            let busy =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| median_moves(&server)));
            stop.store(true, Ordering::Relaxed);
            (busy.unwrap(), cpu_time(&server) - cpu_before)
        });
        let memory = kibibytes(&server, "VmHWM") - before;
        println!(
            "| {name} | {:.1} | {:.1} | {}% | {} | (quiet: {:.2} and {:.2} ms)",
            busy[0] / quiet[0],
            busy[1] / quiet[1],
            cpu / TIME_MEASURED.as_secs(),
            memory / connections as i64,
            quiet[0],
            quiet[1],
        );
    }

    fn measure_crowd(&self, name: &str, size: usize, way: Way, reading: Reading) {
        self.measure(name, size, |server, stop| {
            way.crowd(server, size, reading).run_until(stop)
        });
    }

    /// The crowd watches a game whose player moves as fast as the server allows.
    fn measure_audience(&self, name: &str, reading: Reading, way: impl Fn(&str) -> Way + Sync) {
        self.measure(name, CROWD, |server, stop| {
            let mut game = LongGame::start(server);
            let crowd = way(&game.table()).crowd(server, CROWD, reading);
            thread::scope(|scope| {
                scope.spawn(|| crowd.run_until(stop));
                while !stop.load(Ordering::Relaxed) {
                    game.play_a_move();
                }
            });
        });
    }
}

/// What each connection of a crowd sends first, and then again and again.
struct Way {
    is_http: bool,
    start: Vec<u8>,
    repeated: Vec<u8>,
}

impl Way {
    fn tcp(start: impl Into<Vec<u8>>, repeated: impl Into<Vec<u8>>) -> Self {
        Self {
            is_http: false,
            start: start.into(),
            repeated: repeated.into(),
        }
    }

    fn http(start: impl Into<Vec<u8>>, repeated: impl Into<Vec<u8>>) -> Self {
        Self {
            is_http: true,
            ..Self::tcp(start, repeated)
        }
    }

    fn websocket(start: &[u8], repeated: Vec<u8>) -> Self {
        Self::http([handshake("/ws").as_bytes(), start].concat(), repeated)
    }

    /// A new player makes the first request, and repeats the second.
    fn player(first: Value, repeated: Option<Value>) -> Self {
        let repeated = repeated.map(|request| format!("{request}\n").repeat(4));
        let hello = json!({"type": "hello", "name": "Pest"});
        Self::tcp(format!("{hello}\n{first}\n"), repeated.unwrap_or_default())
    }

    fn repeating(request: Value) -> Self {
        Self::player(request.clone(), Some(request))
    }

    fn crowd(&self, server: &Server, size: usize, reading: Reading) -> Crowd {
        Crowd {
            port: [server.tcp_port, server.http_port][usize::from(self.is_http)],
            size,
            start: self.start.clone(),
            repeated: self.repeated.clone(),
            reading,
        }
    }
}

fn at(table: &str, kind: &str) -> Value {
    json!({"type": kind, "table": table})
}

fn get(path: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nhost: a\r\n\r\n")
}

fn handshake(path: &str) -> String {
    format!(
        "GET {path} HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
         sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
}

fn start_games_of_bots(server: &Server, level: &str) {
    for _ in 0..24 {
        let mut pest = server.player("Pest");
        for _ in 0..10 {
            let endless = json!({"points_to_win": 15, "max_turns": 5000});
            pest.create(with(catan(4), json!({"options": endless})));
            (0..4).for_each(|_| pest.add_bot(level));
            pest.start();
            pest.ok("leave", json!({}));
        }
    }
}

fn measure_games(prepared: &Prepared) {
    for level in ["random", "hard"] {
        let name = format!("Starts 240 games of `{level}` bots, and leaves");
        prepared.measure(&name, 240, |server, _| start_games_of_bots(server, level));
    }
    let watch = |table: &str| Way::player(at(table, "watch"), None);
    prepared.measure_audience("Watches its own quick game", Everything, watch);
    prepared.measure_audience("Watches it, and reads nothing", Never, watch);
    prepared.measure_audience("Watches it in telnet", Everything, |table| {
        Way::tcp(format!("Pest\r\nwatch {table}\r\n"), "")
    });
    prepared.measure_audience("Watches it, and floods chat", Everything, |table| {
        let line = with(at(table, "chat"), json!({"text": "🎲".repeat(500)}));
        Way::player(at(table, "watch"), Some(line))
    });
    prepared.measure_audience(
        "Watches it in telnet, and floods `board`",
        Everything,
        |table| Way::tcp(format!("Pest\r\nwatch {table}\r\n"), "board\r\n".repeat(4)),
    );
    let join = &*format!("{CLASSIC_JOIN}\r\n");
    prepared.measure_crowd(
        "Floods the classic `join`",
        CROWD,
        Way::tcp(join, join),
        Everything,
    );
    prepared.measure_crowd(
        "Joins a classic table, and reconnects",
        CROWD,
        Way::tcp(join, ""),
        OnceAndReconnect,
    );
}

/// The viewers' table has a player who moves as fast as the server allows.
fn measure_classic_viewers(prepared: &Prepared) {
    prepared.measure("Watches a classic game", CROWD, |server, stop| {
        let viewers = Crowd {
            port: server.classic_port,
            ..Way::http(handshake("/"), "").crowd(server, CROWD, Everything)
        };
        let (mut pest, mut founder) = (server.player("Pest"), Connection::tcp(server.tcp_port));
        founder.send(CLASSIC_JOIN);
        let mut table = Value::Null;
        eventually("there is a classic table", || {
            table = pest.request("list", json!({}))["tables"][0].take();
            table["options"]["open_hands"] == true && table["seats"][0].is_object()
        });
        pest.join(table["table"].as_str().unwrap());
        founder.send(r#"{"model":"leave","attributes":{}}"#);
        let player = pest.welcome["player"].clone();
        pest.push_where("table", |table| table["host"] == player);
        let options = json!({"open_hands": true, "points_to_win": 15, "max_turns": 5000});
        pest.ok("configure", json!({"pace_ms": 0, "options": options}));
        pest.add_bot("random");
        thread::scope(|scope| {
            scope.spawn(|| viewers.run_until(stop));
            pest.push_where("table", |table| table["spectators"] == CROWD);
            pest.start();
            let (mut state, mut picker) = (pest.turn(), ActionPicker::new(1));
            while state["result"].is_null() && !stop.load(Ordering::Relaxed) {
                state = pest.play_one_move(&state, &mut picker);
            }
        });
    });
}

fn measure_long_game(prepared: &Prepared) {
    let table = &prepared.long_game;
    let (watch, record) = (at(table, "watch"), format!("/api/games/{table}"));
    let hello = json!({"type": "hello", "token": prepared.token});
    let rejoin = format!("{hello}\n{}\n", at(table, "join"));
    for (name, size, way, reading) in [
        (
            "Repeats `leave` at a game of 5,000 turns",
            CROWD,
            Way::repeating(at(table, "leave")),
            Everything,
        ),
        (
            "Repeats `watch` there",
            CROWD,
            Way::repeating(watch.clone()),
            Everything,
        ),
        (
            "Watches there, and reconnects",
            CROWD,
            Way::player(watch.clone(), None),
            OnceAndReconnect,
        ),
        (
            "Joins there as its player, and reconnects",
            CROWD,
            Way::tcp(rejoin, ""),
            OnceAndReconnect,
        ),
        (
            "Watches there in telnet",
            CROWD,
            Way::tcp(format!("Pest\r\nwatch {table}\r\n"), ""),
            Everything,
        ),
        (
            "Watches there, and reads nothing",
            100,
            Way::player(watch, None),
            Never,
        ),
        (
            "Asks for its record, and reads nothing",
            100,
            Way::http(get(&record), ""),
            Never,
        ),
        (
            "Asks for the end of its replay, and reconnects",
            CROWD,
            Way::http(get(&format!("{record}/replay?from=10000")), ""),
            OnceAndReconnect,
        ),
    ] {
        prepared.measure_crowd(name, size, way, reading);
    }
}

fn measure_floods(prepared: &Prepared) {
    let large = json!({"type": "ping", "id": "x".repeat(65_000)});
    let nearly_whole = large.to_string()[..62_000].to_owned();
    let history = json!({"type": "history", "player": prepared.player});
    let subscribe = json!({"type": "lobby", "subscribe": true});
    let create = with(santorini(), json!({"type": "create"}));
    for (name, way, reading) in [
        (
            "Floods `ping`",
            Way::repeating(json!({"type": "ping"})),
            Everything,
        ),
        (
            "Floods `list`",
            Way::repeating(json!({"type": "list"})),
            Everything,
        ),
        ("Floods `lobby`", Way::repeating(subscribe), Everything),
        ("Floods `create`", Way::repeating(create), Everything),
        (
            "Floods `history` of a player with 200,000 private games",
            Way::repeating(history),
            Everything,
        ),
        (
            "Floods the largest requests, and reads nothing",
            Way::repeating(large),
            Never,
        ),
        (
            "Slowly sends a message of nearly 64 KiB",
            Way::tcp(nearly_whole, "x"),
            Never,
        ),
        (
            "Sends an endless line",
            Way::tcp("{", vec![b'x'; 1 << 14]),
            Never,
        ),
        (
            "Connects, says `hello` and hangs up",
            Way::player(json!({"type": "ping"}), None),
            OnceAndReconnect,
        ),
        (
            "Floods WebSocket pings",
            Way::websocket(b"", frame(PING, &[0; 125]).repeat(40)),
            Never,
        ),
        (
            "Floods tiny WebSocket fragments",
            Way::websocket(
                &frame(FIRST_FRAGMENT, b"{"),
                frame(FRAGMENT, b" ").repeat(40),
            ),
            Never,
        ),
        (
            "Floods HTTP requests",
            Way::http("", get("/api/tables")),
            Everything,
        ),
        (
            "Floods `/metrics`",
            Way::http("", get("/metrics")),
            Everything,
        ),
        (
            "Sends an endless HTTP head",
            Way::http("GET /", vec![b'x'; 1 << 12]),
            Never,
        ),
    ] {
        prepared.measure_crowd(name, CROWD, way, reading);
    }
}

/// `TEST_ONLY` picks the rows whose names hold its text, or one of several with `|` between them.
#[test]
#[ignore = "a measurement"]
fn the_cost_of_each_misbehaving_client() {
    let prepared = Prepared::new();
    prepared.measure("Nothing", 1, |_, _| ());
    measure_games(&prepared);
    measure_classic_viewers(&prepared);
    measure_long_game(&prepared);
    measure_floods(&prepared);
}
