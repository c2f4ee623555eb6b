//! One token bucket. Unlike `Rate`, it is charged after the fact and in
//! fractions, so it can go into debt.

use std::time::{Duration, Instant};

pub struct Pacer {
    /// What one unit costs. Zero lifts the limit.
    period: Duration,
    burst: Duration,
    /// When all that was spent will have been earned.
    paid_off_at: Instant,
}

impl Pacer {
    pub fn new(per_second: u32, burst: u32) -> Self {
        let period = Duration::from_secs(1)
            .checked_div(per_second)
            .unwrap_or_default();
        Self::with_period(period, burst, Instant::now())
    }

    pub fn with_period(period: Duration, burst: u32, now: Instant) -> Self {
        Self {
            period,
            burst: period * burst.saturating_sub(1),
            paid_off_at: now,
        }
    }

    pub fn spend(&mut self, units: f32, now: Instant) {
        self.paid_off_at = self.paid_off_at.max(now) + self.period.mul_f32(units);
    }

    /// Spends one unit, and returns how long it is until its turn comes.
    pub fn reserve(&mut self, now: Instant) -> Option<Duration> {
        let wait = self.wait(now);
        self.spend(1.0, now);
        wait
    }

    /// Undoes an earlier `spend` of one unit.
    pub fn give_one_back(&mut self) {
        self.paid_off_at = (self.paid_off_at.checked_sub(self.period)).unwrap_or(self.paid_off_at);
    }

    /// Whether it is as good as new.
    pub fn is_paid_off(&self, now: Instant) -> bool {
        self.paid_off_at <= now
    }

    /// How long it is until more may be spent.
    pub fn wait(&self, now: Instant) -> Option<Duration> {
        self.paid_off_at
            .checked_duration_since(now + self.burst)
            .filter(|wait| !wait.is_zero())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_free_and_the_rest_is_paced() {
        let (mut pacer, now) = (Pacer::new(2, 3), Instant::now());
        for _ in 0..3 {
            assert_eq!(pacer.wait(now), None);
            pacer.spend(1.0, now);
        }
        assert_eq!(pacer.wait(now), Some(Duration::from_millis(500)));
        assert_eq!(pacer.wait(now + Duration::from_millis(500)), None);
    }

    #[test]
    fn a_rate_of_zero_is_no_limit() {
        let (mut pacer, now) = (Pacer::new(0, 0), Instant::now());
        pacer.spend(1e6, now);
        assert_eq!(pacer.wait(now), None);
    }
}
