//! Threads for long work, apart from the arbiters and at a lower priority. Addresses take turns, so
//! one with many jobs delays another by one job at most.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::Address;

/// Whose work a job is. `None` stands for everybody who is not known.
type Payer = Option<Address>;
/// It is given the part of one thread that it would have if all unfinished jobs ran at once.
type Job = Box<dyn FnOnce(f32) + Send>;

#[derive(Clone, Copy)]
pub struct PoolSize {
    pub threads: usize,
    pub threads_per_address: usize,
}

/// Its queues need no bound, because a bot, a table or a connection has one job at most.
#[derive(Clone)]
pub struct WorkPool(Arc<StopOnDrop>);

struct StopOnDrop(Arc<Shared>);

struct Shared {
    size: PoolSize,
    queues: Mutex<Queues>,
    changed: Condvar,
}

#[derive(Default)]
struct Queues {
    unfinished: HashMap<Payer, Unfinished>,
    /// Those with a waiting job, the next first.
    order: VecDeque<Payer>,
    is_stopped: bool,
}

#[derive(Default)]
struct Unfinished {
    waiting: VecDeque<Job>,
    running: usize,
}

impl WorkPool {
    pub fn start(name: &str, size: PoolSize, niceness: i32) -> std::io::Result<Self> {
        let (queues, changed) = Default::default();
        let shared = Arc::new(Shared {
            size,
            queues,
            changed,
        });
        let pool = Self(Arc::new(StopOnDrop(shared.clone())));
        for _ in 0..size.threads {
            let shared = shared.clone();
            (std::thread::Builder::new().name(name.to_owned())).spawn(move || {
                lower_priority(niceness);
                shared.work();
            })?;
        }
        Ok(pool)
    }

    /// A job that nobody waits for any more is skipped. One that panics gives no answer.
    pub fn run<T: Send + 'static>(
        &self,
        payer: Payer,
        job: impl FnOnce(f32) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (done, answer) = oneshot::channel();
        let job = move |share| {
            if !done.is_closed()
                && let Ok(value) = catch_unwind(AssertUnwindSafe(|| job(share)))
            {
                let _ = done.send(value);
            }
        };
        let shared = &self.0.0;
        shared.queues.lock().add(payer, Box::new(job));
        shared.changed.notify_one();
        answer
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.queues.lock().is_stopped = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn work(&self) {
        let mut queues = self.queues.lock();
        while !queues.is_stopped {
            let Some((payer, job, share)) = queues.take(self.size) else {
                self.changed.wait(&mut queues);
                continue;
            };
            parking_lot::MutexGuard::unlocked(&mut queues, || job(share));
            queues.finish(payer);
        }
    }
}

impl Queues {
    fn add(&mut self, payer: Payer, job: Job) {
        let waiting = &mut self.unfinished.entry(payer).or_default().waiting;
        if waiting.is_empty() {
            self.order.push_back(payer);
        }
        waiting.push_back(job);
    }

    fn take(&mut self, size: PoolSize) -> Option<(Payer, Job, f32)> {
        let has_room = |payer: &Payer| self.unfinished[payer].running < size.threads_per_address;
        let payer = self.order.remove(self.order.iter().position(has_room)?)?;
        let threads = (size.threads as f32 / self.unfinished.len() as f32)
            .min(size.threads_per_address as f32);
        let Unfinished { waiting, running } = self.unfinished.get_mut(&payer)?;
        let share = threads / (waiting.len() + *running) as f32;
        let job = waiting.pop_front()?;
        *running += 1;
        if !waiting.is_empty() {
            self.order.push_back(payer);
        }
        Some((payer, job, share.min(1.0)))
    }

    fn finish(&mut self, payer: Payer) {
        if let Some(unfinished) = self.unfinished.get_mut(&payer) {
            unfinished.running -= 1;
            if unfinished.running == 0 && unfinished.waiting.is_empty() {
                self.unfinished.remove(&payer);
            }
        }
    }
}

/// Only on Linux does a thread have a niceness of its own.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) =
        rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness)
    {
        log::debug!("long work runs at normal priority: {error}");
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn queues_of(jobs: &[(u8, usize)]) -> Queues {
        let mut queues = Queues::default();
        for (address, count) in jobs {
            (0..*count).for_each(|_| queues.add(payer(*address), Box::new(drop)));
        }
        queues
    }

    fn payer(number: u8) -> Payer {
        Some(IpAddr::from([number; 4]).into())
    }

    #[test]
    fn a_late_address_does_not_queue_behind_a_busy_one_and_gets_its_whole_time() {
        let mut queues = queues_of(&[(1, 100), (2, 1)]);
        let size = PoolSize {
            threads: 4,
            threads_per_address: 2,
        };
        let taken = std::iter::from_fn(|| queues.take(size));
        let taken: Vec<_> = taken.map(|(payer, _, share)| (payer, share)).collect();
        assert_eq!(taken, [(payer(1), 0.02), (payer(2), 1.0), (payer(1), 0.02)]);
        queues.finish(payer(1));
        assert!(queues.take(size).is_some());
    }

    #[test]
    fn a_panic_ends_only_its_own_job() {
        let size = PoolSize {
            threads: 1,
            threads_per_address: 1,
        };
        let pool = WorkPool::start("test", size, 0).unwrap();
        let failed = pool.run::<()>(None, |_| panic!("on purpose"));
        assert!(failed.blocking_recv().is_err());
        assert_eq!(pool.run(None, |_| 7).blocking_recv(), Ok(7));
    }
}
