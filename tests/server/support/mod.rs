mod client;
mod database;
mod play;
mod raw;
mod server;
mod wire;

use std::time::{Duration, Instant};

pub use client::{Client, Picker};
pub use raw::{frame, frame_head, opening};
pub use serde_json::{Value, json};
pub use server::{Server, parlor};
pub use wire::{Transport, Wire};

/// Only a test that is failing anyway waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Santorini without gods, whose bots do not dawdle.
pub fn santorini() -> Value {
    json!({"game": "santorini", "seats": 2, "options": {"gods": "none"}, "pace_ms": 0})
}

/// A short game of Catan, whose bots do not dawdle.
pub fn catan(seats: usize) -> Value {
    json!({"game": "catan", "seats": seats, "options": {"points_to_win": 5}, "pace_ms": 0})
}

/// `base` with the fields of `more`.
pub fn with(mut base: Value, more: Value) -> Value {
    let Value::Object(more) = more else {
        panic!("{more} is no object")
    };
    base.as_object_mut().unwrap().extend(more);
    base
}
