//! Bare arrays at the telnet prompt, and a table that all kinds of players share.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::TcpStream;
use std::thread::scope;

use super::client::ClassicClient;
use super::strategy::{build, trade_and_build};
use super::{IdlePlayer, create_table};
use crate::support::{Client, Server, Value, json};

/// A telnet user in seat 0 who types only command arrays, and sees the game as a spectator does.
struct TelnetPlayer {
    socket: TcpStream,
    setup: Value,
    /// What the last array answered. Other seats' discards bring states that ask nothing new.
    answered: Value,
    /// The events that the arrays have led to.
    events_seen: BTreeSet<String>,
}

impl TelnetPlayer {
    fn join(server: &Server, host: &mut Client) -> Self {
        let mut socket = TcpStream::connect(("127.0.0.1", server.tcp_port)).unwrap();
        write!(socket, "Tess\r\njoin {}\r\n", host.table).unwrap();
        let mut screen = socket.try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
        host.push_where("table", |table| table["seats"][0]["name"] == "Tess");
        Self {
            socket,
            setup: Value::Null,
            answered: Value::Null,
            events_seen: BTreeSet::new(),
        }
    }

    fn on_state(&mut self, state: &Value) {
        if !state["setup"].is_null() {
            self.setup = state["setup"].clone();
        }
        let events =
            list(&state["events"]).filter(|event| event["seat"] == 0 && event["free"] != true);
        self.events_seen
            .extend(events.map(|event| text(&event["event"]).to_owned()));
        let view = &state["view"];
        let situation = json!([view["turn"], view["phase"], view["players"][0]]);
        if list(&state["due"]).any(|seat| seat == 0) && situation != self.answered {
            self.answered = situation;
            let array = self.array(view);
            write!(self.socket, "{array}\r\n").unwrap();
        }
    }

    fn array(&self, view: &Value) -> Value {
        let hand = view["players"][0]["hand"].as_object().unwrap();
        match text(&view["phase"]) {
            "setup_settlement" => {
                let is_open = |node: &&str| {
                    pieces(view, "settlements").all(|other| shared_tiles(node, other) < 2)
                };
                let node = list(&self.setup["nodes"])
                    .skip(18)
                    .map(text)
                    .find(is_open)
                    .unwrap();
                json!([
                    self.street_at([node].into_iter(), view),
                    build("village", node)
                ])
            }
            "discard" => (hand.iter())
                .map(|(kind, count)| json!({"type": kind, "value": count}))
                .collect(),
            "robber" => {
                let mut tiles = list(&self.setup["tiles"]).map(|tile| &tile["at"]);
                json!([{"location": tiles.find(|tile| **tile != view["robber"])}])
            }
            // Cards are hoarded until there has been a discard.
            "main"
                if self.events_seen.contains("discarded")
                    && !self.events_seen.contains("bought_card") =>
            {
                let count = |kind: &&String| hand[*kind].as_u64().unwrap();
                let (most, least) = (hand.keys().max_by_key(count), hand.keys().min_by_key(count));
                let homes = list(&view["players"][0]["settlements"]).map(text);
                match (
                    most.map(|kind| count(&kind)),
                    least.map(|kind| count(&kind)),
                ) {
                    (Some(5..), _) => json!([{"from": most, "to": least}]),
                    (_, Some(1..)) if self.events_seen.contains("traded_bank") => {
                        json!([{"structure": "development_card"}, self.street_at(homes, view)])
                    }
                    _ => json!([]),
                }
            }
            _ => json!([]),
        }
    }

    fn street_at<'a>(&self, nodes: impl Iterator<Item = &'a str> + Clone, view: &Value) -> Value {
        let mut edges = list(&self.setup["edges"]).map(text);
        let edge = edges.find(|edge| {
            nodes.clone().any(|node| shared_tiles(edge, node) == 2)
                && pieces(view, "roads").all(|taken| taken != *edge)
        });
        build("street", edge.unwrap())
    }
}

fn list(value: &Value) -> std::slice::Iter<'_, Value> {
    value.as_array().unwrap().iter()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn pieces<'a>(view: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a str> {
    list(&view["players"]).flat_map(move |player| list(&player[kind]).map(text))
}

fn shared_tiles(key: &str, other: &str) -> usize {
    let tiles = key.match_indices('[').map(|(at, _)| &key[at..at + 5]);
    tiles.filter(|tile| other.contains(tile)).count()
}

#[test]
fn every_form_of_array_works_at_the_telnet_prompt() {
    let server = Server::start();
    let mut host = create_table(&server, 2, json!({"discard_limit": 12}));
    let mut tess = TelnetPlayer::join(&server, &mut host);
    let _idler = IdlePlayer::join(&server, &host.table);
    host.start();
    let wanted_events = [
        "robber_moved",
        "discarded",
        "traded_bank",
        "bought_card",
        "built_road",
    ];
    while !wanted_events
        .iter()
        .all(|event| tess.events_seen.contains(*event))
    {
        let state = host.push("state");
        assert!(state["result"].is_null(), "only {:?}", tess.events_seen);
        tess.on_state(&state);
    }
}

#[test]
fn classic_json_telnet_and_built_in_players_share_a_table_to_its_end() {
    let server = Server::start();
    let mut host = create_table(&server, 4, json!({"points_to_win": 5, "discard_limit": 20}));
    let mut tess = TelnetPlayer::join(&server, &mut host);
    let (mut ada, mut bo) = (ClassicClient::tcp(&server), server.player("Bo"));
    ada.join_at("Ada", &host.table);
    bo.join(&host.table);
    host.add_bot("easy");
    host.start();
    scope(|threads| {
        let classic = threads.spawn(|| ada.play_to_the_end(trade_and_build).clone());
        let json = threads.spawn(|| bo.play_to_the_end(1));
        let result = loop {
            let state = host.push("state");
            tess.on_state(&state);
            if !state["result"].is_null() {
                break state["result"].clone();
            }
        };
        let last = classic.join().unwrap();
        assert_eq!(last.names(), ["Tess", "Ada", "Bo", "Easy bot"]);
        assert_eq!(
            json!([result["winners"], result["reason"]]),
            json!([[last.win().unwrap().0], "points"])
        );
        assert_eq!(json.join().unwrap()["result"], result);
    });
}
