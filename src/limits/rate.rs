//! How often each address, or each player, may do something.

use std::hash::Hash;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Address, MIN_CLEANUP_SIZE};
use crate::protocol::{ErrorReason, Failure, Limited, PlayerId};

/// Whom a rate limits.
pub trait Spender: Copy + Eq + Hash {
    fn refusal(of: Limited, per_minute: u32) -> ErrorReason;
}

impl Spender for Address {
    fn refusal(of: Limited, per_minute: u32) -> ErrorReason {
        ErrorReason::AddressRate { of, per_minute }
    }
}

impl Spender for PlayerId {
    fn refusal(of: Limited, per_minute: u32) -> ErrorReason {
        ErrorReason::PlayerRate { of, per_minute }
    }
}

pub struct Rate<S: Spender = Address> {
    what: Limited,
    per_minute: u32,
    /// `None` if there is no limit.
    limiter: Option<DefaultKeyedRateLimiter<S>>,
    /// The number of remembered spenders at which the next cleanup runs.
    cleanup_size: AtomicUsize,
}

impl<S: Spender> Rate<S> {
    /// A rate or a burst of zero lifts the limit.
    pub fn new(what: Limited, per_minute: u32, burst: u32) -> Self {
        let limiter = NonZero::new(per_minute)
            .zip(NonZero::new(burst))
            .map(|(rate, burst)| RateLimiter::keyed(Quota::per_minute(rate).allow_burst(burst)));
        Self {
            what,
            per_minute,
            limiter,
            cleanup_size: MIN_CLEANUP_SIZE.into(),
        }
    }

    pub fn spend(&self, spender: S) -> Result<(), Failure> {
        let Some(limiter) = &self.limiter else {
            return Ok(());
        };
        // governor forgets no key by itself. Scanning only after the map has doubled keeps the
        // average cost of a call constant.
        if limiter.len() >= self.cleanup_size.load(Ordering::Relaxed) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
            let next_size = MIN_CLEANUP_SIZE.max(2 * limiter.len());
            self.cleanup_size.store(next_size, Ordering::Relaxed);
        }
        (limiter.check_key(&spender)).map_err(|_| S::refusal(self.what, self.per_minute).into())
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn address(number: u32) -> Address {
        IpAddr::from(number.to_be_bytes()).into()
    }

    #[test]
    fn addresses_that_have_their_whole_burst_again_are_forgotten() {
        // At this rate a burst is refilled within nanoseconds.
        let rate = Rate::new(Limited::HttpRequests, u32::MAX, 1_000);
        for number in 0..10_000 {
            rate.spend(address(number)).unwrap();
        }
        assert!(rate.limiter.unwrap().into_state_store().lock().capacity() < 5_000);
    }

    #[test]
    fn an_address_at_its_limit_is_refused_however_many_others_come() {
        let rate = Rate::new(Limited::NewPlayers, 1, 2);
        for number in [0, 0].into_iter().chain(1..5_000) {
            rate.spend(address(number)).unwrap();
        }
        assert_eq!(rate.spend(address(0)).unwrap_err().reason, "address_rate");
    }

    #[test]
    fn a_rate_of_zero_is_no_limit() {
        let rate = Rate::new(Limited::NewPlayers, 0, 0);
        assert!((0..100).all(|_| rate.spend(address(0)).is_ok()));
    }
}
