//! The threads on which bots think. Those that play with people come first.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::games::Budget;
use crate::limits::{Address, Allowances, PoolSize, WorkPool};

const LEAST_BUDGET: Duration = Duration::from_millis(1);
/// Leaves time for the bot's pace within the second that an answer may take.
const MAX_TIME_FOR_AN_ANSWER: Duration = Duration::from_millis(200);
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
    /// Apart, so that an answer to a person never waits for another table's long search.
    answers: WorkPool,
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
        let answers = PoolSize {
            threads: cores,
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
            answers: WorkPool::start("answer", answers, NICENESS_WITH_PEOPLE)?,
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
        is_answer: bool,
        search: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let pools = &self.0;
        let (pool, max_time) = match (scheduling.is_alone, is_answer) {
            (true, _) => (&pools.alone, pools.max_time),
            (false, true) => (&pools.answers, pools.max_time.min(MAX_TIME_FOR_AN_ANSWER)),
            (false, false) => (&pools.with_people, pools.max_time),
        };
        // Under load each thinks less, so that the queue still clears within `max_time`.
        pool.run(scheduling.payer, move |share| {
            search(Budget::Time(max_time.mul_f32(share).max(LEAST_BUDGET)))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn an_answer_has_a_short_budget_and_does_not_wait_for_a_long_search() {
        let pool = SearchPool::start(1, Duration::from_secs(60), Allowances::unlimited()).unwrap();
        let (release, held) = mpsc::channel::<()>();
        let long = pool.search(Scheduling::default(), false, move |_| {
            held.recv_timeout(Duration::from_secs(60))
        });
        let answer = pool.search(Scheduling::default(), true, |budget| budget);
        let budget = answer.blocking_recv().unwrap();
        assert!(matches!(budget, Budget::Time(time) if time.as_millis() < 500));
        release.send(()).unwrap();
        assert_eq!(long.blocking_recv(), Ok(Ok(())));
    }
}
