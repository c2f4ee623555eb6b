//! What injected panics do to a real server.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use serde_json::{Value, json};

use crate::config::Config;
use crate::fault_injection::{PanicPoint, inject, panics_left};
use crate::games::Registry;
use crate::server::Server;

/// The tests share one server, so each also shows that the others' panics do it no harm.
static TCP_PORT: LazyLock<u16> = LazyLock::new(|| {
    let (started, port) = mpsc::channel();
    std::thread::spawn(move || {
        actix::System::new().block_on(async {
            let folder = tempfile::tempdir().unwrap();
            let config = Config {
                db: folder.path().join("parlor.db").display().to_string(),
                http_port: 0,
                tcp_port: 0,
                no_classic: true,
                think_ms: 5,
                ..Config::default()
            };
            let server = Server::start(config, Registry::built_in()).await.unwrap();
            // The files stay open, and nothing is left behind when the process ends.
            drop(folder);
            started.send(server.config().tcp_port).unwrap();
            std::future::pending::<()>().await;
        })
    });
    port.recv().unwrap()
});

/// The host of a game of Santorini against a bot, who moves first.
struct Player {
    socket: BufReader<TcpStream>,
    table: Value,
    state: Value,
}

impl Player {
    fn at_a_table(seed: u64) -> Self {
        let socket = TcpStream::connect(("127.0.0.1", *TCP_PORT)).unwrap();
        let timeout = Duration::from_secs(120);
        socket.set_read_timeout(Some(timeout)).unwrap();
        let mut player = Self {
            socket: BufReader::new(socket),
            table: Value::Null,
            state: Value::Null,
        };
        player.request(json!({"type": "hello", "name": "Ada"}));
        let create = json!({
            "type": "create", "game": "santorini", "options": {"gods": "none"},
            "pace_ms": 0, "seed": seed,
        });
        player.table = player.request(create)["table"].take();
        for kind in ["join", "add_bot", "start"] {
            let reply = player.request(json!({"type": kind, "level": "medium"}));
            assert_eq!(reply["type"], "ok", "{reply}");
        }
        player.await_turn();
        player
    }

    fn receive(&mut self) -> Value {
        let mut line = String::new();
        assert_ne!(self.socket.read_line(&mut line).unwrap(), 0, "closed");
        let message: Value = serde_json::from_str(&line).unwrap_or_default();
        if message["type"] == "state" {
            self.state = message.clone();
        }
        message
    }

    fn request(&mut self, mut request: Value) -> Value {
        (request["id"], request["table"]) = (json!(1), self.table.clone());
        let line = format!("{request}\n");
        self.socket.get_mut().write_all(line.as_bytes()).unwrap();
        std::iter::repeat_with(|| self.receive())
            .find(|message| message["id"] == 1)
            .unwrap()
    }

    fn await_turn(&mut self) {
        self.state = Value::Null;
        while self.state["legal"][0].is_null() && self.state["result"].is_null() {
            self.receive();
        }
    }

    fn first_legal(&self) -> Value {
        json!({"type": "act", "seq": self.state["seq"], "action": self.state["legal"][0]})
    }

    fn finish(mut self) {
        while self.state["result"].is_null() {
            let reply = self.request(self.first_legal());
            assert_eq!(reply["type"], "ok", "{reply}");
            self.await_turn();
        }
        assert_ne!(self.state["result"]["winners"], json!([]));
    }
}

#[test]
fn a_panic_in_the_rules_costs_one_request_and_harms_no_other_table() {
    let (mut ada, bystander) = (Player::at_a_table(101), Player::at_a_table(102));
    let before = ada.state.clone();
    inject(101, PanicPoint::CheckingMove, 1);
    assert_eq!(ada.request(ada.first_legal())["code"], "unavailable");
    ada.await_turn();
    assert_eq!(ada.state, before);
    bystander.finish();
    ada.finish();
}

#[test]
fn a_move_that_was_stored_before_a_panic_comes_back_from_the_journal() {
    let mut ada = Player::at_a_table(103);
    let (act, seq) = (ada.first_legal(), ada.state["seq"].as_u64().unwrap());
    inject(103, PanicPoint::ApplyingMove, 1);
    assert_eq!(ada.request(act.clone())["code"], "unavailable");
    ada.await_turn();
    assert!(ada.state["seq"].as_u64().unwrap() > seq);
    assert_eq!(ada.request(act)["code"], "stale");
    ada.finish();
}

#[test]
fn a_bot_whose_move_makes_the_rules_panic_plays_on() {
    let mut host = Player::at_a_table(104);
    let create = json!({"type": "create", "game": "santorini", "pace_ms": 0, "seed": 105});
    host.table = host.request(create)["table"].take();
    inject(105, PanicPoint::CheckingMove, 2);
    for kind in ["add_bot", "add_bot", "start"] {
        host.request(json!({"type": kind, "level": "easy"}));
    }
    host.await_turn();
    assert_ne!(host.state["result"]["winners"], json!([]));
    assert_eq!(panics_left(105), 0);
}

#[test]
fn a_bot_that_panics_at_every_search_still_finishes_its_game() {
    let ada = Player::at_a_table(106);
    inject(106, PanicPoint::BotThinking, 1_000);
    ada.finish();
    assert!(panics_left(106) < 1_000);
}

#[test]
fn a_table_that_panics_again_as_it_recovers_stops_trying() {
    let (mut ada, bystander) = (Player::at_a_table(107), Player::at_a_table(108));
    inject(107, PanicPoint::ReadingGame, 1_000);
    ada.request(ada.first_legal());
    let refusal = ada.request(json!({"type": "join"}));
    assert_eq!(refusal["code"], "unavailable");
    assert!(refusal["message"].as_str().unwrap().contains("it is kept"));
    bystander.finish();
    assert_eq!(panics_left(107), 998);
}
