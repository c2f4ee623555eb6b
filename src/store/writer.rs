//! The thread that writes. Writes that arrive close to each other share one commit.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::commit_groups::CommitGrouper;
use super::database::Database;
use super::error::{StoreError, StoreResult};
use super::finishing::{self, Finisher};
use super::health::Health;
use super::next_commit::NextCommit;
use super::table_count::TableCount;
use super::uptime;
use crate::metrics::METRICS;
use crate::protocol::TableId;

/// How often a writer that has no work shows that the process runs.
const IDLE_TICK: Duration = Duration::from_millis(500);
const RETRIES_AFTER_A_CONFLICT: usize = 3;

type Task = Box<dyn FnOnce(&mut dyn Database) + Send>;

pub enum Job {
    Write(Box<dyn Write>),
    /// Needs the writer's connection, but no transaction. It sees the writes queued before it.
    BetweenCommits(Task),
    /// The sender is dropped once the connection is closed.
    Close(oneshot::Sender<()>),
}

impl Job {
    /// See `Write::marks`.
    pub fn write<T: Send + 'static>(
        work: impl FnMut(&mut dyn Database) -> StoreResult<T> + Send + 'static,
        marks: Option<TableId>,
        done: oneshot::Sender<StoreResult<T>>,
    ) -> Self {
        Self::Write(Box::new(PendingWrite {
            work,
            marks,
            result: Err(StoreError::Closed),
            done,
            finisher: Finisher::of_this_thread(),
        }))
    }
}

/// Work inside a transaction, whose result is held back until the commit is synced.
pub trait Write: Send {
    /// It is run again if its transaction is undone because of another write.
    fn run(&mut self, db: &mut dyn Database) -> StoreResult<()>;

    /// The table that this marks as loaded or unloaded. That has happened whether it is stored or
    /// not, so an outage does not fail such a write, but keeps it for the next commit.
    fn marks(&self) -> Option<TableId>;

    fn finisher(&self) -> Option<&Finisher>;

    fn finish(self: Box<Self>, commit: StoreResult<()>);
}

struct PendingWrite<F, T> {
    work: F,
    marks: Option<TableId>,
    result: StoreResult<T>,
    done: oneshot::Sender<StoreResult<T>>,
    finisher: Option<Finisher>,
}

impl<T: Send, F: FnMut(&mut dyn Database) -> StoreResult<T> + Send> Write for PendingWrite<F, T> {
    fn run(&mut self, db: &mut dyn Database) -> StoreResult<()> {
        self.result = match (self.work)(db) {
            Err(StoreError::NotOwner) => Err(StoreError::NotOwner),
            result => Ok(result?),
        };
        Ok(())
    }

    fn marks(&self) -> Option<TableId> {
        self.marks
    }

    fn finisher(&self) -> Option<&Finisher> {
        self.finisher.as_ref()
    }

    fn finish(self: Box<Self>, commit: StoreResult<()>) {
        // The caller need not be waiting for it.
        let _ = self.done.send(commit.and(self.result));
    }
}

pub fn start(
    db: Box<dyn Database>,
    health: Arc<Health>,
    table_count: TableCount,
) -> std::io::Result<Sender<Job>> {
    let (sender, jobs) = mpsc::channel();
    let thread = std::thread::Builder::new().name("store-writer".to_owned());
    let writer = Writer {
        db,
        health,
        table_count,
        grouper: CommitGrouper::new(),
        unsaved_marks: HashMap::new(),
        skipped_downtime_at: None,
    };
    thread.spawn(move || writer.run(&jobs))?;
    Ok(sender)
}

struct Writer {
    db: Box<dyn Database>,
    health: Arc<Health>,
    table_count: TableCount,
    grouper: CommitGrouper,
    /// The last mark of each table, during an outage.
    unsaved_marks: HashMap<TableId, Box<dyn Write>>,
    skipped_downtime_at: Option<Instant>,
}

impl Writer {
    fn run(mut self, jobs: &Receiver<Job>) {
        let mut close = None;
        while close.is_none()
            && let Some(first) = self.next_job(jobs)
        {
            let (mut writes, mut tasks) = (Vec::new(), Vec::new());
            for job in self.grouper.next_group(first, jobs, self.table_count.get()) {
                match job {
                    Job::Write(write) => writes.push(write),
                    Job::BetweenCommits(task) => tasks.push(task),
                    Job::Close(done) => close = Some(done),
                }
            }
            // A task may read a slow game's clock.
            if !writes.is_empty() || self.has_downtime_to_skip() && !self.health.is_failing() {
                self.commit(writes);
            }
            for task in tasks {
                task(self.db.as_mut());
                self.health.on_writer_ready();
            }
        }
        drop(self);
        drop(close);
    }

    fn next_job(&self, jobs: &Receiver<Job>) -> Option<Job> {
        self.grouper.sleep_as_announced();
        loop {
            let received = jobs.recv_timeout(IDLE_TICK);
            self.health.on_writer_ready();
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                return received.ok();
            }
        }
    }

    /// If one write is at fault, the group is halved until that write fails alone.
    fn commit(&mut self, writes: Vec<Box<dyn Write>>) {
        let marks = self.unsaved_marks.drain().map(|(_, mark)| mark);
        let mut parts = vec![Vec::from_iter(marks.chain(writes))];
        while let Some(mut part) = parts.pop() {
            let began = Instant::now();
            let result = self.run_with_retries(&mut part);
            match &result {
                Err(error) if error.is_outage() => part.extend(parts.drain(..).rev().flatten()),
                Err(_) if part.len() > 1 => {
                    let later = part.split_off(part.len() / 2);
                    parts.extend([later, part]);
                    continue;
                }
                _ => {}
            }
            self.report(&result, began.elapsed());
            let next = parts.is_empty().then(|| self.grouper.announce()).flatten();
            self.finish(part, &result, next);
        }
        if !self.health.is_failing()
            && let Err(error) = self.db.scale_to(self.table_count.get())
        {
            log::warn!("the database's cache and log could not be sized: {error}");
        }
    }

    fn finish(
        &mut self,
        writes: Vec<Box<dyn Write>>,
        result: &StoreResult<()>,
        next: Option<NextCommit>,
    ) {
        let is_outage = result.as_ref().is_err_and(StoreError::is_outage);
        let unless_kept = |write: Box<dyn Write>| match write.marks().filter(|_| is_outage) {
            Some(table) => {
                self.unsaved_marks.insert(table, write);
                None
            }
            None => Some(write),
        };
        finishing::finish_all(writes.into_iter().filter_map(unless_kept), result, next);
    }

    fn run_with_retries(&mut self, writes: &mut [Box<dyn Write>]) -> StoreResult<()> {
        for _ in 0..RETRIES_AFTER_A_CONFLICT {
            match self.run_in_transaction(writes) {
                Err(StoreError::Conflict(cause)) => log::debug!("a commit is tried again: {cause}"),
                result => return result,
            }
        }
        self.run_in_transaction(writes)
    }

    fn run_in_transaction(&mut self, writes: &mut [Box<dyn Write>]) -> StoreResult<()> {
        let mut transaction = || {
            self.db.begin()?;
            // Only now, because `begin` may have waited for the end of an outage.
            let skipped_at = self.has_downtime_to_skip().then(Instant::now);
            let db = self.db.as_mut();
            if skipped_at.is_some() {
                uptime::skip_downtime(db)?;
            }
            writes.iter_mut().try_for_each(|write| write.run(db))?;
            db.commit()?;
            self.skipped_downtime_at = skipped_at.or(self.skipped_downtime_at);
            Ok(())
        };
        transaction().inspect_err(|_| self.db.roll_back())
    }

    fn has_downtime_to_skip(&self) -> bool {
        self.health.last_outage() > self.skipped_downtime_at
    }

    /// Logs an outage once, and not at every move.
    fn report(&self, result: &StoreResult<()>, took: Duration) {
        match result {
            Ok(()) if self.health.record_commit(false) => {
                log::info!("the database can be written again")
            }
            Err(error) if !error.is_outage() => log::error!("a write was refused: {error}"),
            Err(error) if !self.health.record_commit(true) => {
                log::error!("the database cannot be written, so moves are refused: {error}")
            }
            _ => {}
        }
        METRICS.commit_seconds.observe(took.as_secs_f64());
        METRICS.failed_commits.inc_by(result.is_err().into());
    }
}
