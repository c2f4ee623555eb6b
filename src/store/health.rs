//! Whether the database can be written, for monitors and for the tables' clocks.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::database::Sql;
use super::error::StoreResult;

/// A commit that takes longer counts as an outage, because nobody could move meanwhile.
const SLOW_COMMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Health(Mutex<State>);

#[derive(Default)]
struct State {
    failing: bool,
    outage_ended_at: Option<Instant>,
}

impl Health {
    /// Returns whether the commit before this one had failed.
    pub fn record_commit(&self, failed: bool, took: Duration) -> bool {
        let mut state = self.0.lock();
        if failed || state.failing || took > SLOW_COMMIT {
            state.outage_ended_at = Some(Instant::now());
        }
        std::mem::replace(&mut state.failing, failed)
    }

    pub fn is_failing(&self) -> bool {
        self.0.lock().failing
    }

    pub fn last_outage(&self) -> Option<Instant> {
        let state = self.0.lock();
        state.failing.then(Instant::now).or(state.outage_ended_at)
    }
}

/// Changes a row, because a write that changes nothing succeeds even on a full disk.
pub fn probe(db: &mut dyn Sql) -> StoreResult<u64> {
    db.execute("UPDATE uptime SET millis = millis + 1", &[])
}
