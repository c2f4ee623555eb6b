//! The two threads that touch the database, so that no arbiter ever waits for a disk.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::database::{Database, Sql};
use super::error::{StoreError, StoreResult};
use super::gather::Gatherer;
use super::health::Health;
use super::table_count::TableCount;
use crate::metrics::METRICS;

/// Work inside a transaction, whose result is held back until the commit is synced.
pub trait Write: Send {
    fn run(&mut self, db: &mut dyn Database) -> StoreResult<()>;
    fn finish(self: Box<Self>, commit: StoreResult<()>);
}

pub struct Pending<F, T> {
    pub work: F,
    pub value: Option<T>,
    pub done: oneshot::Sender<StoreResult<T>>,
}

impl<T: Send, F: FnMut(&mut dyn Database) -> StoreResult<T> + Send> Write for Pending<F, T> {
    fn run(&mut self, db: &mut dyn Database) -> StoreResult<()> {
        self.value = Some((self.work)(db)?);
        Ok(())
    }

    fn finish(self: Box<Self>, commit: StoreResult<()>) {
        // Whoever asked may have gone, and the write stands all the same.
        let _ = self
            .done
            .send(commit.and(self.value.ok_or(StoreError::Closed)));
    }
}

type Task<Db> = Box<dyn FnOnce(&mut Db) + Send>;

pub enum Job {
    Write(Box<dyn Write>),
    /// A read that needs the writer's knowledge of the journal. It sees the writes before it.
    Read(Task<dyn Database>),
    Close(oneshot::Sender<()>),
}

pub enum Query {
    Run(Task<dyn Sql>),
    Close(oneshot::Sender<()>),
}

/// Commits the writes that arrive close to each other together.
pub fn write_in_groups(
    db: Box<dyn Database>,
    jobs: &Receiver<Job>,
    health: Arc<Health>,
    table_count: &TableCount,
) {
    let mut writer = Writer { db, health };
    let mut gatherer = Gatherer::new();
    let mut closer = None;
    while closer.is_none()
        && let Ok(first) = jobs.recv()
    {
        let (mut group, mut reads) = (Vec::new(), Vec::new());
        for job in gatherer.gather(first, jobs, table_count.get()) {
            match job {
                Job::Write(write) => group.push(write),
                Job::Read(read) => reads.push(read),
                Job::Close(done) => closer = Some(done),
            }
        }
        if !group.is_empty() {
            writer.commit(group);
        }
        reads.into_iter().for_each(|read| read(writer.db.as_mut()));
    }
    drop(writer);
    drop(closer);
}

struct Writer {
    db: Box<dyn Database>,
    health: Arc<Health>,
}

impl Writer {
    fn commit(&mut self, mut group: Vec<Box<dyn Write>>) {
        let began = Instant::now();
        let result = self.transact(&mut group);
        METRICS
            .commit_seconds
            .observe(began.elapsed().as_secs_f64());
        self.report(&result, began.elapsed());
        for write in group {
            write.finish(result.clone());
        }
        if result.is_ok()
            && let Err(error) = self.db.tidy()
        {
            log::warn!("the journal could not be trimmed: {error}");
        }
    }

    fn transact(&mut self, group: &mut [Box<dyn Write>]) -> StoreResult<()> {
        let db = self.db.as_mut();
        db.begin()
            .and_then(|()| group.iter_mut().try_for_each(|write| write.run(db)))
            .and_then(|()| db.commit())
            .inspect_err(|_| db.roll_back())
    }

    /// An outage is logged once, and not once a move.
    fn report(&self, result: &StoreResult<()>, took: Duration) {
        let was_failing = self.health.note_commit(result.is_err(), took);
        match result {
            Err(error) if !was_failing => {
                log::error!("the database cannot be written, so moves are refused: {error}")
            }
            Ok(()) if was_failing => log::info!("the database can be written again"),
            _ => {}
        }
        METRICS.failed_commits.inc_by(result.is_err().into());
    }
}

pub fn answer_queries(mut db: Box<dyn Sql>, queries: &Receiver<Query>) {
    for query in queries {
        match query {
            Query::Run(run) => run(db.as_mut()),
            Query::Close(done) => return drop((db, done)),
        }
    }
}
