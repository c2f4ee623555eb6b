//! The threads on which bots think. Those that play with people come first.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::games::Budget;
use crate::limits::{Address, Allowances, PoolSize, WorkPool};

const LEAST_BUDGET: Duration = Duration::from_millis(1);
const NICENESS_WITH_PEOPLE: i32 = 10;
const NICENESS_ALONE: i32 = 19;

/// Whose work a bot's thinking is.
#[derive(Clone, Copy, Default)]
pub struct Scheduling {
    /// The address that the table counts against.
    pub payer: Option<Address>,
    /// Whether bots play every seat, so that nobody waits for them.
    pub is_alone: bool,
}

#[derive(Clone)]
pub struct SearchPool(Arc<Pools>);

struct Pools {
    with_people: WorkPool,
    alone: WorkPool,
    allowances: Arc<Allowances>,
    max_time: Duration,
}

impl SearchPool {
    pub fn start(
        cores: usize,
        max_time: Duration,
        allowances: Arc<Allowances>,
    ) -> std::io::Result<Self> {
        // A search cannot be interrupted, so there are threads to spare for a second address.
        let with_people = PoolSize {
            threads: 2 * cores,
            threads_per_address: cores,
        };
        let threads = match allowances.are_lifted() {
            true => cores,
            false => cores.div_ceil(2),
        };
        let alone = PoolSize {
            threads,
            threads_per_address: threads,
        };
        Ok(Self(Arc::new(Pools {
            with_people: WorkPool::start("search", with_people, NICENESS_WITH_PEOPLE)?,
            alone: WorkPool::start("search-alone", alone, NICENESS_ALONE)?,
            allowances,
            max_time,
        })))
    }

    /// Bots that play alone get only so many moves, because each is stored.
    pub fn wait_for_turn(&self, payer: Option<Address>) -> impl Future<Output = ()> + use<> {
        let allowances = self.0.allowances.clone();
        async move { allowances.wait_for_bot_move(payer).await }
    }

    /// A search that nobody waits for any more is skipped. One that panics gives no answer.
    pub fn search<T: Send + 'static>(
        &self,
        scheduling: Scheduling,
        search: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let pool = match scheduling.is_alone {
            true => &self.0.alone,
            false => &self.0.with_people,
        };
        let max_time = self.0.max_time;
        // Under load each thinks less, so that the queue still clears within `max_time`.
        pool.run(scheduling.payer, move |share| {
            search(Budget::Time(max_time.mul_f32(share).max(LEAST_BUDGET)))
        })
    }
}
