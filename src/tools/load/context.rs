//! What the tasks of a load share.

use std::sync::Arc;

use actix::{Arbiter, ArbiterHandle};
use futures_util::FutureExt;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::{Semaphore, watch};

use super::counts::Counts;
use super::{LoadError, Plan, Target};

/// More tasks connecting at once could overflow the server's queue of new connections.
const MAX_CONNECTING: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    SettingUp,
    Measuring,
    Leaving,
}

pub struct Context {
    pub plan: Plan,
    pub target: Target,
    pub in_flight: Semaphore,
    connecting: Semaphore,
    counts: Mutex<Counts>,
    phase: watch::Sender<Phase>,
    /// A second thread, so that the spectators' reading is not counted as the players' latency.
    background: ArbiterHandle,
}

impl Context {
    pub fn new(plan: Plan, target: Target) -> Arc<Self> {
        Arc::new(Self {
            target,
            in_flight: Semaphore::new(plan.in_flight as usize),
            connecting: Semaphore::new(MAX_CONNECTING),
            counts: Mutex::default(),
            phase: watch::Sender::new(Phase::SettingUp),
            background: Arbiter::new().handle(),
            plan,
        })
    }

    /// Runs a task on the calling thread.
    pub fn spawn<F>(self: &Arc<Self>, task: impl FnOnce(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), LoadError>> + 'static,
    {
        actix::spawn(self.clone().counted(task(self.clone())));
    }

    pub fn spawn_in_background<F>(self: &Arc<Self>, task: impl FnOnce(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), LoadError>> + Send + 'static,
    {
        self.background
            .spawn(self.clone().counted(task(self.clone())));
    }

    /// Counts `task` as running from now until it ends.
    fn counted(
        self: Arc<Self>,
        task: impl Future<Output = Result<(), LoadError>>,
    ) -> impl Future<Output = ()> {
        self.counts().running_tasks += 1;
        task.map(move |result| self.counts().record_task_end(result))
    }

    /// Runs `connect` once few enough others are running. `None` if the load has ended meanwhile.
    pub async fn connect_in_turn<T>(
        &self,
        connect: impl Future<Output = Result<T, LoadError>>,
    ) -> Result<Option<T>, LoadError> {
        let _permit = self.connecting.acquire().await;
        if self.phase() == Phase::Leaving {
            return Ok(None);
        }
        connect.await.map(Some)
    }

    pub fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock()
    }

    pub fn phase(&self) -> Phase {
        *self.phase.borrow()
    }

    pub fn set_phase(&self, phase: Phase) {
        self.phase.send_replace(phase);
    }

    /// Also ends if the load is past `phase`.
    pub async fn wait_for(&self, phase: Phase) {
        // The sender is in `self`, so the wait cannot fail.
        let _ = self.phase.subscribe().wait_for(|now| *now >= phase).await;
    }
}
