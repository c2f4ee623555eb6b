//! A real server on a thread of the test's process, and a client for it. The tests in `tests/`
//! run the binary, and so can neither register a game nor inject a panic.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::config::Config;
use crate::games::Registry;
use crate::server::Server;

/// It only ends a test that hangs.
const READ_TIMEOUT: Duration = Duration::from_secs(120);

pub struct TestServer {
    config: Config,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl TestServer {
    pub fn start(folder: &Path, games: Registry) -> Self {
        Self::start_with(folder, games, |_| ())
    }

    pub fn start_with(folder: &Path, games: Registry, adjust: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config {
            db: folder.join("parlor.db").display().to_string(),
            http_port: 0,
            tcp_port: 0,
            no_classic: true,
            think_ms: 5,
            ..Config::default()
        };
        adjust(&mut config);
        let ((started, bound), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
        let thread = std::thread::spawn(move || {
            actix::System::new().block_on(async {
                let server = Server::start(config, games).await.unwrap();
                started.send(server.config().clone()).unwrap();
                let _ = stopped.await;
                server.stop().await;
            });
        });
        let config = bound.recv().unwrap();
        Self {
            config,
            stop,
            thread,
        }
    }

    pub fn stop(self) {
        self.stop.send(()).unwrap();
        self.thread.join().unwrap();
    }

    /// A connection that has said nothing yet.
    pub fn connect(&self) -> TestClient {
        TestClient {
            socket: BufReader::new(connect(self.config.tcp_port)),
            table: Value::Null,
            state: Value::Null,
        }
    }

    pub fn get_json(&self, path: &str) -> Value {
        self.http(&format!("GET {path} HTTP/1.0"))
    }

    /// For a server whose admin token is `secret`.
    pub fn admin(&self, method: &str, path: &str) -> Value {
        let headers = "Authorization: Bearer secret\r\nContent-Length: 0";
        let answer = self.http(&format!("{method} {path} HTTP/1.0\r\n{headers}"));
        assert_ne!(answer["type"], "error", "{answer}");
        answer
    }

    fn http(&self, head: &str) -> Value {
        let (mut socket, mut response) = (connect(self.config.http_port), String::new());
        write!(socket, "{head}\r\n\r\n").unwrap();
        socket.read_to_string(&mut response).unwrap();
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

fn connect(port: u16) -> TcpStream {
    let socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
    socket.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
    socket
}

pub struct TestClient {
    socket: BufReader<TcpStream>,
    /// It is added to every request.
    pub table: Value,
    /// The last one that was received.
    pub state: Value,
}

impl TestClient {
    pub fn send_line(&mut self, line: &str) {
        self.socket
            .get_mut()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
    }

    pub fn read_line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(self.socket.read_line(&mut line).unwrap(), 0, "closed");
        line
    }

    pub fn receive(&mut self) -> Value {
        let message: Value = serde_json::from_str(&self.read_line()).unwrap_or_default();
        if message["type"] == "state" {
            self.state = message.clone();
        }
        message
    }

    pub fn request(&mut self, mut request: Value) -> Value {
        (request["id"], request["table"]) = (json!(1), self.table.clone());
        self.send_line(&request.to_string());
        std::iter::repeat_with(|| self.receive())
            .find(|message| message["id"] == 1)
            .unwrap()
    }

    /// Sends `create`, takes the first seat, and starts against a bot.
    pub fn start_against_a_bot(&mut self, create: Value) {
        self.table = self.request(create)["table"].take();
        for kind in ["join", "add_bot", "start"] {
            let reply = self.request(json!({"type": kind, "level": "medium"}));
            assert_eq!(reply["type"], "ok", "{reply}");
        }
        self.await_turn();
    }

    /// Waits for a state in which this client may act, or for the end.
    pub fn await_turn(&mut self) {
        self.state = Value::Null;
        while self.state["legal"][0].is_null() && self.state["result"].is_null() {
            self.receive();
        }
    }

    pub fn await_state(&mut self) {
        while self.receive()["type"] != "state" {}
    }

    pub fn first_legal(&self) -> Value {
        json!({"type": "act", "seq": self.state["seq"], "action": self.state["legal"][0]})
    }

    pub fn play_a_move(&mut self) {
        let reply = self.request(self.first_legal());
        assert_eq!(reply["type"], "ok", "{reply}");
        self.await_turn();
    }

    pub fn finish(&mut self) {
        while self.state["result"].is_null() {
            self.play_a_move();
        }
        assert_ne!(self.state["result"]["winners"], json!([]));
    }
}
