use std::collections::VecDeque;

use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::StdRng};
use tungstenite::Message;

use super::{Connection, Schemas, Value, json, with};

/// A client of the JSON protocol. It checks every message that it receives against the schema.
pub struct Client {
    pub connection: Connection,
    pub welcome: Value,
    /// The table that was last created, joined or watched. Requests go to it unless they name one.
    pub table: String,
    /// Pushes that came while a reply was awaited.
    pub pushes: VecDeque<Value>,
    pub schemas: Schemas,
    requests_sent: u64,
}

impl Client {
    pub fn new(connection: Connection, schemas: Schemas) -> Self {
        Self {
            connection,
            welcome: Value::Null,
            table: String::new(),
            pushes: VecDeque::new(),
            schemas,
            requests_sent: 0,
        }
    }

    #[track_caller]
    pub fn hello(mut self, fields: Value) -> Self {
        self.welcome = self.request("hello", fields);
        assert_eq!(self.welcome["type"], "welcome", "{}", self.welcome);
        self
    }

    pub fn token(&self) -> String {
        self.welcome["token"].as_str().unwrap().to_owned()
    }

    /// The next message, or `None` once the connection has closed.
    #[track_caller]
    pub fn try_receive(&mut self) -> Option<Value> {
        loop {
            let line = self.connection.receive()?;
            if line.starts_with('{') {
                return Some(parse(&line, self.schemas));
            }
        }
    }

    /// Reads a WebSocket to its end, and returns the code of its Close frame.
    #[track_caller]
    pub fn close_code(&mut self) -> Option<u16> {
        let Connection::WebSocket(socket) = &mut self.connection else {
            panic!("this is not a WebSocket");
        };
        // The bound is for a server that repeats itself and never closes.
        for _ in 0..100 {
            match socket.read().ok()? {
                Message::Close(close) => return close.map(|close| close.code.into()),
                Message::Text(text) => drop(parse(&text, self.schemas)),
                _ => {}
            }
        }
        None
    }

    #[track_caller]
    pub fn receive(&mut self) -> Value {
        self.try_receive().expect("the connection closed")
    }

    /// The reply, or `None` if the connection closed first.
    #[track_caller]
    pub fn try_request(&mut self, kind: &str, fields: Value) -> Option<Value> {
        self.requests_sent += 1;
        let request = with(
            json!({"type": kind, "id": self.requests_sent, "table": self.table}),
            fields,
        );
        self.connection.send(&request.to_string());
        loop {
            let message = self.try_receive()?;
            if message["id"] == self.requests_sent {
                return Some(message);
            }
            self.pushes.push_back(message);
        }
    }

    #[track_caller]
    pub fn request(&mut self, kind: &str, fields: Value) -> Value {
        self.try_request(kind, fields)
            .expect("the connection closed")
    }

    #[track_caller]
    pub fn ok(&mut self, kind: &str, fields: Value) -> Value {
        let reply = self.request(kind, fields);
        assert_eq!(reply["type"], "ok", "{kind}: {reply}");
        reply
    }

    /// Returns the error's message.
    #[track_caller]
    pub fn fails(&mut self, kind: &str, fields: Value, code: &str) -> String {
        let reply = self.request(kind, fields);
        assert_eq!(reply["code"], code, "{kind}: {reply}");
        reply["message"].as_str().unwrap().to_owned()
    }

    /// Skips pushes until one of this type passes `test`.
    #[track_caller]
    pub fn push_where(&mut self, kind: &str, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            let push = self.pushes.pop_front().unwrap_or_else(|| self.receive());
            if push["type"] == kind && test(&push) {
                return push;
            }
        }
    }

    #[track_caller]
    pub fn push(&mut self, kind: &str) -> Value {
        self.push_where(kind, |_| true)
    }

    /// The next state in which this client may act, or the last of the game.
    #[track_caller]
    pub fn turn(&mut self) -> Value {
        self.push_where("state", |state| {
            state["legal"] != json!([]) || !state["result"].is_null()
        })
    }

    #[track_caller]
    pub fn result(&mut self) -> Value {
        self.push_where("state", |state| !state["result"].is_null())["result"].take()
    }

    #[track_caller]
    pub fn create(&mut self, settings: Value) -> String {
        self.table = self.ok("create", settings)["table"]
            .as_str()
            .unwrap()
            .to_owned();
        self.table.clone()
    }

    /// Returns the seat.
    #[track_caller]
    pub fn join(&mut self, table: &str) -> u64 {
        self.table = table.to_owned();
        self.ok("join", json!({}))["seat"].as_u64().unwrap()
    }

    #[track_caller]
    pub fn watch(&mut self, table: &str) {
        self.table = table.to_owned();
        self.ok("watch", json!({}));
    }

    #[track_caller]
    pub fn add_bot(&mut self, level: &str) {
        self.ok("add_bot", json!({"level": level}));
    }

    #[track_caller]
    pub fn start(&mut self) {
        self.ok("start", json!({}));
    }
}

#[track_caller]
fn parse(text: &str, schemas: Schemas) -> Value {
    let message = serde_json::from_str(text).unwrap();
    schemas.check_message(&message);
    message
}

/// Picks legal actions at random, from a seed.
pub struct ActionPicker(StdRng);

impl ActionPicker {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// The fields of an `act` that answers `state`.
    pub fn answer(&mut self, state: &Value) -> Value {
        let action = state["legal"]
            .as_array()
            .unwrap()
            .choose(&mut self.0)
            .unwrap();
        json!({"table": state["table"], "seat": state["seat"], "seq": state["seq"], "action": action})
    }
}
