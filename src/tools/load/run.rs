//! What the clients of a load share.

use std::sync::Arc;
use std::time::Duration;

use actix::{Arbiter, ArbiterHandle};
use hdrhistogram::Histogram;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::{Semaphore, watch};

use super::{Fault, Plan, Target, bystanders, party};
use crate::protocol::TableId;

/// More clients arriving at once could overflow the server's queue of new connections.
const DOOR_WIDTH: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Arriving,
    Measuring,
    Leaving,
}

pub struct Run {
    pub plan: Plan,
    pub target: Target,
    pub tally: Tally,
    pub in_flight: Semaphore,
    door: Semaphore,
    phase: watch::Sender<Phase>,
    /// A thread apart, so that a crowd's reading is not counted as the players' latency.
    bystanders: ArbiterHandle,
}

impl Run {
    /// The players run on the calling thread.
    pub fn start(plan: Plan, target: Target) -> Arc<Self> {
        let run = Arc::new(Self {
            target,
            tally: Tally::default(),
            in_flight: Semaphore::new(plan.in_flight as usize),
            door: Semaphore::new(DOOR_WIDTH),
            phase: watch::Sender::new(Phase::Arriving),
            bystanders: Arbiter::new().handle(),
            plan,
        });
        for nth in 0..run.plan.games {
            let run = run.enlist();
            actix::spawn(async move { run.discharge(party::play(&run, nth).await) });
        }
        for _ in 0..run.plan.bot_tables {
            let host = run.enlist();
            run.bystanders
                .spawn(async move { host.discharge(bystanders::host_bots(&host).await) });
        }
        run
    }

    pub fn add_spectator(
        self: &Arc<Self>,
        tables: watch::Receiver<TableId>,
        watching: Arc<Semaphore>,
    ) {
        let run = self.enlist();
        self.bystanders.spawn(async move {
            run.discharge(bystanders::spectate(&run, tables, &watching).await)
        });
    }

    fn enlist(self: &Arc<Self>) -> Arc<Self> {
        self.tally.counts().running += 1;
        self.clone()
    }

    fn discharge(&self, outcome: Result<(), Fault>) {
        let mut counts = self.tally.counts();
        counts.running -= 1;
        if let Err(error) = outcome {
            counts.errors += 1;
            counts.first_error.get_or_insert(error);
        }
    }

    /// `None` if the load has been called off meanwhile.
    pub async fn let_in<T>(
        &self,
        arrival: impl Future<Output = Result<T, Fault>>,
    ) -> Result<Option<T>, Fault> {
        let _place = self.door.acquire().await;
        if self.phase() == Phase::Leaving {
            return Ok(None);
        }
        arrival.await.map(Some)
    }

    pub fn phase(&self) -> Phase {
        *self.phase.borrow()
    }

    pub fn enter(&self, phase: Phase) {
        self.phase.send_replace(phase);
    }

    pub async fn reaches(&self, phase: Phase) {
        // The sender is in `self`, so the wait cannot fail.
        let _ = self.phase.subscribe().wait_for(|now| *now >= phase).await;
    }
}

#[derive(Default)]
pub struct Tally(Mutex<Counts>);

pub struct Counts {
    /// Parties, with their spectators, and hosts of bots that are in place.
    pub arrived: u64,
    /// Those that have neither left nor failed.
    pub running: u64,
    pub finished_games: u64,
    /// In microseconds, one for each turn.
    pub latencies: Histogram<u64>,
    pub errors: u64,
    pub first_error: Option<Fault>,
}

impl Default for Counts {
    fn default() -> Self {
        Self {
            arrived: 0,
            running: 0,
            finished_games: 0,
            latencies: Histogram::new(3).expect("three significant digits are supported"),
            errors: 0,
            first_error: None,
        }
    }
}

impl Tally {
    pub fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock()
    }

    pub fn count_arrival(&self) {
        self.counts().arrived += 1;
    }

    pub fn count_finished_game(&self) {
        self.counts().finished_games += 1;
    }

    pub fn count_turn(&self, latency: Duration) {
        self.counts().latencies += latency.as_micros() as u64;
    }
}
