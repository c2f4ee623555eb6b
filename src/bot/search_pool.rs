//! The threads on which bots think, apart from the arbiters and at a lower priority.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::games::Budget;

const LEAST_BUDGET: Duration = Duration::from_millis(1);

type Job = Box<dyn FnOnce(Budget) + Send>;

/// Its queue holds one search for each bot at most.
#[derive(Clone)]
pub struct SearchPool {
    queue: mpsc::Sender<Job>,
    unfinished: Arc<AtomicU32>,
}

impl SearchPool {
    pub fn start(threads: usize, max_time: Duration) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Job>();
        let (jobs, unfinished) = (Arc::new(Mutex::new(jobs)), Arc::new(AtomicU32::new(0)));
        for _ in 0..threads {
            let (jobs, unfinished) = (jobs.clone(), unfinished.clone());
            std::thread::Builder::new()
                .name("thinker".to_owned())
                .spawn(move || {
                    lower_priority();
                    for search in std::iter::from_fn(|| jobs.lock().recv().ok()) {
                        // Under load each thinks less, so that the queue still clears within `max_time`.
                        let share =
                            max_time * threads as u32 / unfinished.load(Ordering::Relaxed).max(1);
                        search(Budget::Time(share.min(max_time).max(LEAST_BUDGET)));
                        unfinished.fetch_sub(1, Ordering::Relaxed);
                    }
                })?;
        }
        Ok(Self { queue, unfinished })
    }

    /// A search that nobody waits for any more is skipped. One that panics gives no answer.
    pub fn search<T: Send + 'static>(
        &self,
        search: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (done, answer) = oneshot::channel();
        self.unfinished.fetch_add(1, Ordering::Relaxed);
        let _ = self.queue.send(Box::new(move |budget| {
            if !done.is_closed()
                && let Ok(value) =
                    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| search(budget)))
            {
                let _ = done.send(value);
            }
        }));
        answer
    }
}

/// Only on Linux does a thread have a niceness of its own.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10) {
        log::debug!("bots think at normal priority: {error}");
    }
}
