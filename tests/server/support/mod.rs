//! What the tests share: a server process, and clients for it.

mod client;
mod connection;
mod database;
mod frames;
mod games;
mod hosting;
mod long_game;
mod races;
mod schema;
mod server;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

pub use client::{ActionPicker, Client};
pub use connection::{Connection, Transport};
pub use frames::{first_byte, frame, frame_header};
pub use hosting::files_in;
pub use long_game::LongGame;
pub use races::lost_a_race;
pub use schema::Schemas;
pub use serde_json::{Value, json};
pub use server::{Server, error_output, parlor};

/// Only a test that is failing anyway waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(120);

#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The message with which `run` panics, if it does.
pub fn panic_message(run: impl FnOnce()) -> Option<String> {
    let payload = catch_unwind(AssertUnwindSafe(run)).err()?;
    Some(*payload.downcast().unwrap())
}

/// Santorini without gods, with no delay before a bot's move.
pub fn santorini() -> Value {
    json!({"game": "santorini", "seats": 2, "options": {"gods": "none"}, "pace_ms": 0})
}

/// A short game of Catan, with no delay before a bot's move.
pub fn catan(seats: usize) -> Value {
    json!({"game": "catan", "seats": seats, "options": {"points_to_win": 5}, "pace_ms": 0})
}

/// `base` with the fields of `more`.
pub fn with(mut base: Value, more: Value) -> Value {
    let Value::Object(more) = more else {
        panic!("{more} is not an object")
    };
    base.as_object_mut().unwrap().extend(more);
    base
}
