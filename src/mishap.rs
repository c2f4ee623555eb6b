//! Panics on cue, which exist only in the library's tests, and the tests that cue them.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::config::Config;
use crate::net::Server;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// The rules look at an action, which is not stored yet.
    Judging,
    /// The action is stored, and the game in memory does not have it yet.
    Confirming,
    /// The table asks the rules how things stand, as it does after everything that happens.
    Following,
    Thinking,
}

/// A table's seed picks it out. Each entry is good for one panic.
static CUES: Mutex<Vec<(u64, Moment)>> = Mutex::new(Vec::new());

pub fn strike(seed: Option<u64>, moment: Moment) {
    let mut cues = CUES.lock();
    if let Some(index) = cues
        .iter()
        .position(|cue| Some(*cue) == seed.zip(Some(moment)))
    {
        cues.remove(index);
        panic!("on cue, while {moment:?}");
    }
}

fn cue(seed: u64, moment: Moment, times: usize) {
    CUES.lock()
        .extend(std::iter::repeat_n((seed, moment), times));
}

fn cues_left(seed: u64) -> usize {
    CUES.lock().iter().filter(|cue| cue.0 == seed).count()
}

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
            let server = Server::start(config).await.unwrap();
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
        let patience = Duration::from_secs(120);
        socket.set_read_timeout(Some(patience)).unwrap();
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
    cue(101, Moment::Judging, 1);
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
    cue(103, Moment::Confirming, 1);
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
    cue(105, Moment::Judging, 2);
    for kind in ["add_bot", "add_bot", "start"] {
        host.request(json!({"type": kind, "level": "easy"}));
    }
    host.await_turn();
    assert_ne!(host.state["result"]["winners"], json!([]));
    assert_eq!(cues_left(105), 0);
}

#[test]
fn a_bot_that_panics_at_every_thought_still_finishes_its_game() {
    let ada = Player::at_a_table(106);
    cue(106, Moment::Thinking, 1_000);
    ada.finish();
    assert!(cues_left(106) < 1_000);
}

#[test]
fn a_table_that_panics_again_as_it_recovers_stops_trying() {
    let (mut ada, bystander) = (Player::at_a_table(107), Player::at_a_table(108));
    cue(107, Moment::Following, 1_000);
    ada.request(ada.first_legal());
    let refusal = ada.request(json!({"type": "join"}));
    assert_eq!(refusal["code"], "unavailable");
    assert!(refusal["message"].as_str().unwrap().contains("it is kept"));
    bystander.finish();
    assert_eq!(cues_left(107), 998);
}
