//! The threads on which bots think, apart from the arbiters and at a lower priority.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::games::Budget;

const LEAST_BUDGET: Duration = Duration::from_millis(1);

type Thought = Box<dyn FnOnce(Budget) + Send>;

/// Its queue holds one thought for each bot at most.
#[derive(Clone)]
pub struct Thinkers {
    queue: mpsc::Sender<Thought>,
    unfinished: Arc<AtomicU32>,
}

impl Thinkers {
    pub fn start(threads: usize, most: Duration) -> std::io::Result<Self> {
        let (queue, thoughts) = mpsc::channel::<Thought>();
        let (thoughts, unfinished) = (Arc::new(Mutex::new(thoughts)), Arc::new(AtomicU32::new(0)));
        for _ in 0..threads {
            let (thoughts, unfinished) = (thoughts.clone(), unfinished.clone());
            std::thread::Builder::new()
                .name("thinker".to_owned())
                .spawn(move || {
                    yield_to_people();
                    for thought in std::iter::from_fn(|| thoughts.lock().recv().ok()) {
                        // Under load each thinks less, so that the queue still clears within `most`.
                        let share =
                            most * threads as u32 / unfinished.load(Ordering::Relaxed).max(1);
                        thought(Budget::Time(share.min(most).max(LEAST_BUDGET)));
                        unfinished.fetch_sub(1, Ordering::Relaxed);
                    }
                })?;
        }
        Ok(Self { queue, unfinished })
    }

    /// A thought that nobody waits for any more is skipped. One that panics gives no answer.
    pub fn think<T: Send + 'static>(
        &self,
        thought: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (done, answer) = oneshot::channel();
        self.unfinished.fetch_add(1, Ordering::Relaxed);
        let _ = self.queue.send(Box::new(move |budget| {
            if !done.is_closed()
                && let Ok(value) =
                    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| thought(budget)))
            {
                let _ = done.send(value);
            }
        }));
        answer
    }
}

/// Only on Linux does a thread have a niceness of its own.
fn yield_to_people() {
    #[cfg(target_os = "linux")]
    if let Err(fault) = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10) {
        log::debug!("bots think at normal priority: {fault}");
    }
}
