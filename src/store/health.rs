//! Whether the database can be written, for monitors and for the tables' clocks.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::database::Sql;
use super::error::StoreResult;
use super::liveness::Liveness;

/// A writer that is busy with one thing for longer is taken to be stuck.
const LONGEST_WORK: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Health(Mutex<State>);

#[derive(Default)]
struct State {
    failing: bool,
    /// It is silent while a commit hangs or the whole process is frozen, and nobody can move then.
    writer: Liveness,
}

impl Health {
    /// The writer calls it between jobs, and regularly while it has none.
    pub fn on_writer_ready(&self) {
        self.0.lock().writer.confirm(Instant::now());
    }

    /// Returns whether the commit before this one had failed.
    pub fn record_commit(&self, failed: bool) -> bool {
        let mut state = self.0.lock();
        state.writer.confirm(Instant::now());
        if failed || state.failing {
            state.writer.record_outage();
        }
        std::mem::replace(&mut state.failing, failed)
    }

    pub fn is_failing(&self) -> bool {
        let state = self.0.lock();
        state.failing || state.writer.confirmed_at().elapsed() > LONGEST_WORK
    }

    pub fn last_outage(&self) -> Option<Instant> {
        let state = self.0.lock();
        state
            .failing
            .then(Instant::now)
            .or(state.writer.last_outage())
    }
}

/// Changes a row, because a write that changes nothing succeeds even on a full disk.
pub fn probe(db: &mut dyn Sql) -> StoreResult<u64> {
    db.execute("UPDATE uptime SET millis = millis + 1", &[])
}
