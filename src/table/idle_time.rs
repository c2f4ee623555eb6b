//! How long a thread has had nothing to do.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

#[derive(Default)]
pub struct IdleTime(Mutex<Times>);

#[derive(Default)]
struct Times {
    ended: Duration,
    idle_since: Option<Instant>,
}

impl IdleTime {
    pub fn begin(&self) {
        self.0.lock().idle_since = Some(Instant::now());
    }

    pub fn end(&self) {
        let mut times = self.0.lock();
        if let Some(since) = times.idle_since.take() {
            times.ended += since.elapsed();
        }
    }

    /// Since the last call.
    pub fn take(&self) -> Duration {
        let mut times = self.0.lock();
        let since = times.idle_since.as_mut();
        let ongoing = since.map(|since| std::mem::replace(since, Instant::now()).elapsed());
        std::mem::take(&mut times.ended) + ongoing.unwrap_or_default()
    }
}
