//! What one client's requests may cost, and that the others do not pay for them.

mod bots;
mod caps;
mod long_games;
mod slow_readers;

use crate::support::*;

/// The games that a test needs are made without limits, and the server then starts with some.
fn restart_with(server: &mut Server, flags: &[&str]) {
    server.flags = flags.iter().map(|flag| flag.to_string()).collect();
    server.restart();
}

#[track_caller]
fn assert_limit(error: &Value, reason: &str, of: &str) {
    assert_eq!(
        (&error["reason"], &error["params"]["of"]),
        (&json!(reason), &json!(of)),
        "{error}"
    );
}
