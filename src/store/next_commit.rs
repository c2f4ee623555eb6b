//! Lets the arbiters sleep while the writer waits for more moves anyway.
//!
//! A thread that is woken for each request finds the processor's caches cold each time. Reading
//! several at once is much cheaper, and they still reach the same commit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// What an arbiter needs to wake up and pass its requests on.
const TIME_TO_READ: Duration = Duration::from_micros(600);
/// More would keep it busy past the start of the commit.
const JOBS_PER_SLEEP: u32 = 32;
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);

/// Its clones share one time.
#[derive(Clone, Default)]
pub struct NextCommit(Arc<Mutex<Option<Wait>>>);

#[derive(Clone, Copy)]
struct Wait {
    until: Instant,
    time_per_job: Duration,
}

impl NextCommit {
    pub(super) fn announce(&self, at: Instant, time_per_job: Duration) {
        *self.0.lock() = Some(Wait {
            until: at,
            time_per_job,
        });
    }

    /// For an arbiter that has nothing to do. It returns at once unless the writer is waiting.
    pub fn sleep_while_there_is_time(&self) {
        if let Some(time) = self.time_to_sleep(Instant::now()) {
            std::thread::sleep(time);
        }
    }

    fn time_to_sleep(&self, now: Instant) -> Option<Duration> {
        let wait = (*self.0.lock())?;
        let spare = wait.until.checked_duration_since(now + TIME_TO_READ)?;
        Some(spare.min(JOBS_PER_SLEEP * wait.time_per_job)).filter(|time| *time >= SHORTEST_SLEEP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_ends_before_the_commit_and_is_shorter_when_jobs_come_quickly() {
        let (next, now) = (NextCommit::default(), Instant::now());
        assert_eq!(next.time_to_sleep(now), None);
        let micros = |(left, per_job)| {
            let [left, per_job] = [left, per_job].map(Duration::from_micros);
            next.announce(now + left, per_job);
            next.time_to_sleep(now).map(|time| time.as_micros())
        };
        let waits = [(4_000, 500), (4_000, 50), (4_000, 5), (700, 500), (0, 500)];
        assert_eq!(
            waits.map(micros),
            [Some(3_400), Some(1_600), None, None, None]
        );
    }
}
