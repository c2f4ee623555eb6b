//! Lets the arbiters sleep while the writer waits for more moves anyway.
//!
//! A thread that is woken for each request finds the processor's caches cold each time. Reading
//! several at once is much cheaper, and they still reach the same commit.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// What an arbiter needs to wake up and pass its requests on.
const TIME_TO_READ: Duration = Duration::from_micros(600);
/// More would keep it busy past the start of the commit.
const JOBS_PER_SLEEP: u32 = 32;
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);

thread_local! {
    static EXPECTED: Cell<Option<NextCommit>> = const { Cell::new(None) };
}

/// The writer's promise that it commits nothing before a time.
#[derive(Clone, Copy)]
pub struct NextCommit {
    pub at: Instant,
    pub time_per_job: Duration,
}

/// For an arbiter that has nothing to do. It returns at once unless the writer is waiting.
pub fn sleep_while_there_is_time() {
    let expected = EXPECTED.get();
    if let Some(time) = expected.and_then(|next| next.time_to_sleep(Instant::now())) {
        std::thread::sleep(time);
    }
}

impl NextCommit {
    /// Call it only once the thread has the results of the commit before, or they would wait too.
    pub fn expect_on_this_thread(next: Option<Self>) {
        EXPECTED.set(next);
    }

    fn time_to_sleep(self, now: Instant) -> Option<Duration> {
        let spare = self.at.checked_duration_since(now + TIME_TO_READ)?;
        Some(spare.min(JOBS_PER_SLEEP * self.time_per_job)).filter(|time| *time >= SHORTEST_SLEEP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_ends_before_the_commit_and_is_shorter_when_jobs_come_quickly() {
        let now = Instant::now();
        let micros = |(left, per_job)| {
            let [left, time_per_job] = [left, per_job].map(Duration::from_micros);
            let next = NextCommit {
                at: now + left,
                time_per_job,
            };
            next.time_to_sleep(now).map(|time| time.as_micros())
        };
        let waits = [(4_000, 500), (4_000, 50), (4_000, 5), (700, 500), (0, 500)];
        assert_eq!(
            waits.map(micros),
            [Some(3_400), Some(1_600), None, None, None]
        );
    }
}
