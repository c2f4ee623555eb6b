//! Whether the database can be written, for monitors and for the clocks.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Store;

/// A commit that takes this long has held players up as a failed one does.
const STALL: Duration = Duration::from_secs(2);
const PROBE_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Health(Mutex<Record>);

#[derive(Default)]
struct Record {
    failing: bool,
    troubled_at: Option<Instant>,
}

impl Health {
    /// Returns whether the commit before this one had failed.
    pub fn note_commit(&self, failed: bool, took: Duration) -> bool {
        let mut record = self.0.lock();
        if failed || record.failing || took > STALL {
            record.troubled_at = Some(Instant::now());
        }
        std::mem::replace(&mut record.failing, failed)
    }
}

impl Store {
    pub fn is_failing(&self) -> bool {
        self.health.0.lock().failing
    }

    /// When the last outage ended, or now while it lasts.
    pub fn last_outage(&self) -> Option<Instant> {
        let record = self.health.0.lock();
        record.failing.then(Instant::now).or(record.troubled_at)
    }

    /// Finds the end of each outage, also when nobody tries to move.
    pub async fn probe_during_outages(self) {
        loop {
            tokio::time::sleep(PROBE_INTERVAL).await;
            if self.is_failing() {
                // A write that changes nothing would succeed on a full disk.
                let probe = "UPDATE uptime SET millis = millis + 1";
                let _ = self.write(|db| db.execute(probe, &[])).await;
            }
        }
    }
}
