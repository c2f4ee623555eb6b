//! The thread that writes. Writes that arrive close to each other share one commit.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::commit_groups::CommitGrouper;
use super::database::Database;
use super::error::{StoreError, StoreResult};
use super::health::Health;
use super::table_count::TableCount;
use crate::metrics::METRICS;

type Task = Box<dyn FnOnce(&mut dyn Database) + Send>;

pub enum Job {
    Write(Box<dyn Write>),
    /// Needs the writer's connection, but no transaction. It sees the writes queued before it.
    BetweenCommits(Task),
    /// The sender is dropped once the connection is closed.
    Close(oneshot::Sender<()>),
}

impl Job {
    pub fn write<T: Send + 'static>(
        work: impl FnMut(&mut dyn Database) -> StoreResult<T> + Send + 'static,
        done: oneshot::Sender<StoreResult<T>>,
    ) -> Self {
        let value = None;
        Self::Write(Box::new(PendingWrite { work, value, done }))
    }
}

/// Work inside a transaction, whose result is held back until the commit is synced.
pub trait Write: Send {
    fn run(&mut self, db: &mut dyn Database) -> StoreResult<()>;
    fn finish(self: Box<Self>, commit: StoreResult<()>);
}

struct PendingWrite<F, T> {
    work: F,
    value: Option<T>,
    done: oneshot::Sender<StoreResult<T>>,
}

impl<T: Send, F: FnMut(&mut dyn Database) -> StoreResult<T> + Send> Write for PendingWrite<F, T> {
    fn run(&mut self, db: &mut dyn Database) -> StoreResult<()> {
        self.value = Some((self.work)(db)?);
        Ok(())
    }

    fn finish(self: Box<Self>, commit: StoreResult<()>) {
        let result = commit.and(self.value.ok_or(StoreError::Closed));
        // The caller need not be waiting for it.
        let _ = self.done.send(result);
    }
}

pub fn start(
    db: Box<dyn Database>,
    health: Arc<Health>,
    table_count: TableCount,
) -> std::io::Result<Sender<Job>> {
    let (sender, jobs) = mpsc::channel();
    let thread = std::thread::Builder::new().name("store-writer".to_owned());
    thread.spawn(move || Writer { db, health }.run(&jobs, &table_count))?;
    Ok(sender)
}

struct Writer {
    db: Box<dyn Database>,
    health: Arc<Health>,
}

impl Writer {
    fn run(mut self, jobs: &Receiver<Job>, table_count: &TableCount) {
        let mut grouper = CommitGrouper::new();
        let mut close = None;
        while close.is_none()
            && let Ok(first) = jobs.recv()
        {
            let (mut writes, mut tasks) = (Vec::new(), Vec::new());
            for job in grouper.next_group(first, jobs, table_count.get()) {
                match job {
                    Job::Write(write) => writes.push(write),
                    Job::BetweenCommits(task) => tasks.push(task),
                    Job::Close(done) => close = Some(done),
                }
            }
            if !writes.is_empty() {
                self.commit(writes);
            }
            tasks.into_iter().for_each(|task| task(self.db.as_mut()));
        }
        drop(self);
        drop(close);
    }

    fn commit(&mut self, mut writes: Vec<Box<dyn Write>>) {
        let began = Instant::now();
        let result = self.run_in_transaction(&mut writes);
        self.report(&result, began.elapsed());
        for write in writes {
            write.finish(result.clone());
        }
        if result.is_ok()
            && let Err(error) = self.db.trim_journal()
        {
            log::warn!("the journal could not be trimmed: {error}");
        }
    }

    fn run_in_transaction(&mut self, writes: &mut [Box<dyn Write>]) -> StoreResult<()> {
        let db = self.db.as_mut();
        db.begin()
            .and_then(|()| writes.iter_mut().try_for_each(|write| write.run(db)))
            .and_then(|()| db.commit())
            .inspect_err(|_| db.roll_back())
    }

    /// Logs an outage once, and not at every move.
    fn report(&self, result: &StoreResult<()>, took: Duration) {
        let was_failing = self.health.record_commit(result.is_err(), took);
        match result {
            Err(error) if !was_failing => {
                log::error!("the database cannot be written, so moves are refused: {error}")
            }
            Ok(()) if was_failing => log::info!("the database can be written again"),
            _ => {}
        }
        METRICS.commit_seconds.observe(took.as_secs_f64());
        METRICS.failed_commits.inc_by(result.is_err().into());
    }
}
