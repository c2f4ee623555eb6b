//! Hands the results of a commit back, in one message for each thread that waits for some.
//!
//! Waking each table from the writer's thread would interrupt an arbiter again and again.

use std::cell::RefCell;
use std::future::poll_fn;
use std::task::Poll;

use tokio::sync::mpsc::{self, UnboundedSender};

use super::error::StoreResult;
use super::next_commit::NextCommit;
use super::writer::Write;

const WRITES_AT_A_TIME: usize = 16;

thread_local! {
    static THIS_THREAD: RefCell<Option<Finisher>> = const { RefCell::new(None) };
}

struct Batch {
    writes: Vec<Box<dyn Write>>,
    commit: StoreResult<()>,
    next_commit: Option<NextCommit>,
}

/// A thread that finishes its own writes.
#[derive(Clone)]
pub struct Finisher(UnboundedSender<Batch>);

/// For an arbiter. The writes of other threads are finished by the writer.
pub fn finish_writes_on_this_thread() {
    let (sender, mut batches) = mpsc::unbounded_channel();
    THIS_THREAD.set(Some(Finisher(sender)));
    actix::spawn(async move {
        while let Some(batch) = batches.recv().await {
            NextCommit::expect_on_this_thread(batch.next_commit);
            batch.finish_few_at_a_time().await;
        }
    });
}

impl Finisher {
    pub fn of_this_thread() -> Option<Self> {
        THIS_THREAD
            .try_with(|finisher| finisher.borrow().clone())
            .ok()?
    }
}

impl Batch {
    /// The pushes of some tables are written before the next are encoded, so they reuse memory
    /// that is still in the processor's cache.
    async fn finish_few_at_a_time(self) {
        for (index, write) in self.writes.into_iter().enumerate() {
            if index > 0 && index % WRITES_AT_A_TIME == 0 {
                let_woken_tasks_run().await;
            }
            write.finish(self.commit.clone());
        }
    }

    fn finish(self) {
        for write in self.writes {
            write.finish(self.commit.clone());
        }
    }
}

pub fn finish_all(
    writes: impl Iterator<Item = Box<dyn Write>>,
    commit: &StoreResult<()>,
    next_commit: Option<NextCommit>,
) {
    let mut by_thread: Vec<(Finisher, Vec<_>)> = Vec::new();
    for write in writes {
        let Some(Finisher(own)) = write.finisher() else {
            write.finish(commit.clone());
            continue;
        };
        match (by_thread.iter_mut()).find(|(Finisher(other), _)| other.same_channel(own)) {
            Some((_, writes)) => writes.push(write),
            None => by_thread.push((Finisher(own.clone()), vec![write])),
        }
    }
    for (Finisher(thread), writes) in by_thread {
        let commit = commit.clone();
        if let Err(stopped) = thread.send(Batch {
            writes,
            commit,
            next_commit,
        }) {
            stopped.0.finish();
        }
    }
}

/// Unlike tokio's `yield_now`, it does not also poll the sockets.
async fn let_woken_tasks_run() {
    let mut has_waited = false;
    poll_fn(|cx| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
