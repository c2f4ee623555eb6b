//! Every misbehaving client, as a row of the table in docs/limits.md.

use std::sync::atomic::Ordering;
use std::thread;

use super::beside_people::{CROWD, Prepared};
use super::crowd::Reading::{Everything, Never, OnceAndReconnect};
use super::crowd::{Crowd, Way, handshake};
use crate::support::first_byte::*;
use crate::support::*;

const CLASSIC_JOIN: &str = r#"{"model":"join","attributes":{"name":"Pest","id":-1}}"#;

fn at(table: &str, kind: &str) -> Value {
    json!({"type": kind, "table": table})
}

fn get(path: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nhost: a\r\n\r\n")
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
