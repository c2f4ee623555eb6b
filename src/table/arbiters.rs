//! The threads on which tables run, and which of them each table should be on.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use actix::ArbiterHandle;

use super::balance::{self, Load};
use super::idle_time::IdleTime;
use crate::store;

const BALANCE_INTERVAL: Duration = Duration::from_millis(100);

thread_local! {
    static CURRENT: Cell<Option<ArbiterId>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ArbiterId(u32);

pub struct Arbiters {
    all: Vec<Arbiter>,
    for_new_tables: AtomicUsize,
}

struct Arbiter {
    handle: ArbiterHandle,
    idle: Arc<IdleTime>,
    /// One bit for each group of tables that should go to `destination`.
    leaving_groups: AtomicU64,
    destination: AtomicUsize,
}

/// Where a table runs.
#[derive(Clone, Copy)]
pub struct Placement {
    pub arbiter: ArbiterId,
    /// Drawn at random, so that a share of the groups is about that share of the work.
    group: u32,
}

impl Arbiters {
    pub fn start(count: usize) -> std::io::Result<Arc<Self>> {
        let all = (0..count).map(|index| Arbiter::start(ArbiterId(index as u32)));
        let arbiters = Arc::new(Self {
            all: all.collect::<Result<_, _>>()?,
            for_new_tables: AtomicUsize::new(0),
        });
        if count > 1 {
            actix::spawn(arbiters.clone().balance_regularly());
        }
        Ok(arbiters)
    }

    pub fn handles(&self) -> Vec<ArbiterHandle> {
        Vec::from_iter(self.all.iter().map(|arbiter| arbiter.handle.clone()))
    }

    /// The one that has all tables while the server has little to do.
    pub fn first(&self) -> &ArbiterHandle {
        self.handle(ArbiterId(0))
    }

    pub fn handle(&self, id: ArbiterId) -> &ArbiterHandle {
        &self.all[id.index()].handle
    }

    /// `None` on that arbiter itself.
    pub fn unless_current(&self, id: ArbiterId) -> Option<&ArbiterHandle> {
        (CURRENT.get() != Some(id)).then(|| self.handle(id))
    }

    pub fn place_a_table(&self) -> Placement {
        Placement::on(self.for_new_tables.load(Relaxed))
    }

    /// `None` if the table should stay.
    pub fn better_place(&self, table: Placement) -> Option<Placement> {
        let arbiter = &self.all[table.arbiter.index()];
        let is_leaving = arbiter.leaving_groups.load(Relaxed) >> table.group & 1 == 1;
        is_leaving.then(|| Placement::on(arbiter.destination.load(Relaxed)))
    }

    #[cfg(test)]
    pub fn next_place(&self, table: Placement) -> Placement {
        Placement::on((table.arbiter.index() + 1) % self.all.len())
    }

    async fn balance_regularly(self: Arc<Self>) {
        let (mut loads, mut measured_at) = (vec![Load::default(); self.all.len()], Instant::now());
        loop {
            tokio::time::sleep(BALANCE_INTERVAL).await;
            let time = std::mem::replace(&mut measured_at, Instant::now()).elapsed();
            for (load, arbiter) in loads.iter_mut().zip(&self.all) {
                load.record(1.0 - arbiter.idle.take().div_duration_f32(time));
            }
            (self.for_new_tables).store(balance::for_new_tables(&loads), Relaxed);
            for (arbiter, transfer) in self.all.iter().zip(balance::transfers(&loads)) {
                let share = transfer.map_or(0.0, |transfer| {
                    arbiter.destination.store(transfer.to, Relaxed);
                    transfer.share
                });
                arbiter.leaving_groups.store(random_groups(share), Relaxed);
            }
        }
    }
}

fn random_groups(share: f32) -> u64 {
    let staying = u64::MAX.unbounded_shl((share * u64::BITS as f32) as u32);
    (!staying).rotate_left(rand::random())
}

impl Arbiter {
    fn start(id: ArbiterId) -> std::io::Result<Self> {
        let idle = Arc::<IdleTime>::default();
        let (parking, waking) = (idle.clone(), idle.clone());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .on_thread_park(move || {
                parking.begin();
                store::sleep_while_there_is_time();
            })
            .on_thread_unpark(move || waking.end())
            .build()?;
        let handle = actix::Arbiter::with_tokio_rt(|| runtime).handle();
        handle.spawn_fn(move || {
            CURRENT.set(Some(id));
            store::finish_writes_on_this_thread();
        });
        Ok(Self {
            handle,
            idle,
            leaving_groups: AtomicU64::new(0),
            destination: AtomicUsize::new(id.index()),
        })
    }
}

impl ArbiterId {
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Placement {
    fn on(arbiter: usize) -> Self {
        Self {
            arbiter: ArbiterId(arbiter as u32),
            group: rand::random_range(0..u64::BITS),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_of_the_tables_is_that_share_of_the_groups() {
        let groups = [0.0, 0.25, 1.0].map(|share| random_groups(share).count_ones());
        assert_eq!(groups, [0, 16, 64]);
    }
}
