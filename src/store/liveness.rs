//! Finds outages by silence, because a service or a process that is frozen reports no error.

use std::time::{Duration, Instant};

/// A longer silence is an outage. Signs of life must come several times as often.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Liveness {
    confirmed_at: Instant,
    outage_ended_at: Option<Instant>,
}

impl Default for Liveness {
    fn default() -> Self {
        Self {
            confirmed_at: Instant::now(),
            outage_ended_at: None,
        }
    }
}

impl Liveness {
    /// Something that began at `began` has succeeded just now.
    pub fn confirm(&mut self, began: Instant) {
        self.outage_ended_at = self.last_outage();
        self.confirmed_at = self.confirmed_at.max(began);
    }

    /// For an outage that showed as an error, however short it was.
    pub fn record_outage(&mut self) {
        self.outage_ended_at = Some(Instant::now());
    }

    /// Any outage before this time is known.
    pub fn confirmed_at(&self) -> Instant {
        self.confirmed_at
    }

    pub fn is_silent(&self) -> bool {
        self.confirmed_at.elapsed() > LONGEST_SILENCE
    }

    /// When the last outage ended, or now during a silence.
    pub fn last_outage(&self) -> Option<Instant> {
        self.is_silent().then(Instant::now).or(self.outage_ended_at)
    }
}
