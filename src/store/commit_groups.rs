//! Decides which jobs share a commit.
//!
//! A sync costs as much CPU as several moves, so a busy server spaces its commits out. A single
//! write never waits. Neither do writes whose clients send nothing more until they are answered.

use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use super::next_commit::NextCommit;

const MAX_JOBS: usize = 4_096;
/// Beside so many a sync is cheap, and waiting for more would only hold them up.
const ENOUGH_JOBS: u32 = 500;
/// The time from one commit to the next while writes keep coming.
const SHORTEST_PERIOD: Duration = Duration::from_millis(4);
const LONGEST_PERIOD: Duration = Duration::from_millis(10);
/// About the CPU time of a move, so that the period grows only on a busy server.
const PERIOD_PER_JOB: Duration = Duration::from_micros(75);
/// A table makes at most one move in a period, so a long period would slow a few fast tables.
const PERIOD_PER_TABLE: Duration = Duration::from_micros(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// While arbiters sleep, every job seems late. So only this many waits in a row are announced.
const ANNOUNCED_WAITS: u32 = 15;
/// Fewer jobs in a commit leave an arbiter nothing to read together.
const FEWEST_JOBS_TO_ANNOUNCE: u32 = 3;

pub struct CommitGrouper {
    announced: Option<Instant>,
    waits_to_announce: u32,
    /// The size of the last group.
    jobs: u32,
    last_began: Instant,
    period: Duration,
    /// After a wait that brought no late job, there is no waiting until this time.
    paused_until: Instant,
    /// It doubles with each such wait in a row.
    pause: Duration,
}

impl CommitGrouper {
    pub fn new() -> Self {
        Self {
            announced: None,
            waits_to_announce: 0,
            jobs: 0,
            last_began: Instant::now(),
            period: SHORTEST_PERIOD,
            paused_until: Instant::now(),
            pause: SHORTEST_PERIOD,
        }
    }

    /// After a commit: fixes the time of the next, if waiting has lately paid.
    pub fn announce(&mut self) -> Option<NextCommit> {
        let pays = self.waits_to_announce > 0 && self.jobs >= FEWEST_JOBS_TO_ANNOUNCE;
        let at = Instant::now() + self.time_to_wait().filter(|_| pays)?;
        (self.announced, self.waits_to_announce) = (Some(at), self.waits_to_announce - 1);
        let time_per_job = self.period / self.jobs;
        Some(NextCommit { at, time_per_job })
    }

    /// Call it before waiting for a job, so that none has to wake the thread.
    pub fn sleep_as_announced(&self) {
        if let Some(at) = self.announced {
            thread::sleep(at.saturating_duration_since(Instant::now()));
        }
    }

    /// Returns `first`, and the jobs that share its commit. `tables` is the number in memory.
    pub fn next_group<T>(&mut self, first: T, jobs: &Receiver<T>, tables: u32) -> Vec<T> {
        let mut group = vec![first];
        let mut take_arrivals = || {
            let before = group.len();
            group.extend(jobs.try_iter().take(MAX_JOBS - before));
            group.len() > before
        };
        let was_announced = self.announced.take().is_some();
        if let Some(time_left) = self.time_to_wait().filter(|_| !was_announced) {
            // Early jobs may only be reactions to the last commit. Late ones show that waiting pays.
            thread::sleep(time_left / 3);
            take_arrivals();
            thread::sleep(time_left * 2 / 3);
            self.record_wait(take_arrivals());
        } else {
            take_arrivals();
        }
        (self.last_began, self.jobs) = (Instant::now(), group.len() as u32);
        self.period = period_after(self.jobs, tables);
        group
    }

    /// `None` if the next commit should not wait.
    fn time_to_wait(&self) -> Option<Duration> {
        let now = Instant::now();
        let time_left = self.period.saturating_sub(now - self.last_began);
        (now >= self.paused_until && self.jobs < ENOUGH_JOBS && time_left > SHORTEST_PERIOD / 4)
            .then_some(time_left)
    }

    fn record_wait(&mut self, was_worthwhile: bool) {
        self.waits_to_announce = if was_worthwhile { ANNOUNCED_WAITS } else { 0 };
        if was_worthwhile {
            self.pause = SHORTEST_PERIOD;
        } else {
            self.paused_until = Instant::now() + self.pause;
            self.pause = LONGEST_PAUSE.min(2 * self.pause);
        }
    }
}

fn period_after(jobs: u32, tables: u32) -> Duration {
    let longest = (PERIOD_PER_TABLE * tables).clamp(SHORTEST_PERIOD, LONGEST_PERIOD);
    longest.min(SHORTEST_PERIOD + PERIOD_PER_JOB * jobs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_many_moves_at_many_tables_lengthen_the_period() {
        let micros = |(jobs, tables)| period_after(jobs, tables).as_micros();
        let loads = [
            (100, 100),
            (8, 8_000),
            (100, 600),
            (100, 1_000),
            (4_096, 20_000),
        ];
        assert_eq!(loads.map(micros), [4_000, 4_600, 6_000, 10_000, 10_000]);
    }

    #[test]
    fn jobs_keep_their_order_in_groups_of_bounded_size() {
        let (sender, jobs) = std::sync::mpsc::channel();
        (0..2 * MAX_JOBS + 1).for_each(|job| sender.send(job).unwrap());
        let (mut grouper, mut groups) = (CommitGrouper::new(), Vec::new());
        while let Ok(first) = jobs.try_recv() {
            groups.push(grouper.next_group(first, &jobs, 1));
        }
        let sizes: Vec<_> = groups.iter().map(Vec::len).collect();
        assert_eq!(sizes, [MAX_JOBS, MAX_JOBS, 1]);
        assert!(groups.concat().into_iter().eq(0..2 * MAX_JOBS + 1));
    }
}
