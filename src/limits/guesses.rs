//! How many wrong guesses at a secret may be made.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::{MIN_CLEANUP_SIZE, Pacer};
use crate::protocol::{ErrorReason, Failure};

/// Counts the wrong guesses of each `K`, such as an address. It does not use governor, which
/// cannot give a right guess back.
pub struct Guesses<K> {
    period: Duration,
    burst: u32,
    guessers: Mutex<Guessers<K>>,
}

struct Guessers<K> {
    pacers: HashMap<K, Pacer>,
    /// The number of remembered guessers at which the next cleanup runs.
    cleanup_size: usize,
}

/// It counts from before it is checked, so that many at once cannot pass the limit. It is given
/// back when it is dropped, unless it was wrong.
pub struct Guess<'a, K: Eq + Hash> {
    guesses: &'a Guesses<K>,
    guesser: Option<K>,
}

impl<K: Copy + Eq + Hash> Guesses<K> {
    /// Allows `burst` at once, and then one in each `period`.
    pub fn new(period: Duration, burst: u32) -> Self {
        let guessers = Guessers {
            pacers: HashMap::new(),
            cleanup_size: MIN_CLEANUP_SIZE,
        };
        Self {
            period,
            burst,
            guessers: Mutex::new(guessers),
        }
    }

    pub fn begin(&self, guesser: K, now: Instant) -> Result<Guess<'_, K>, Failure> {
        let mut guessers = self.guessers.lock();
        if guessers.pacers.len() >= guessers.cleanup_size {
            guessers.pacers.retain(|_, pacer| !pacer.is_paid_off(now));
            guessers.pacers.shrink_to_fit();
            guessers.cleanup_size = MIN_CLEANUP_SIZE.max(2 * guessers.pacers.len());
        }
        let new_pacer = || Pacer::with_period(self.period, self.burst, now);
        let pacer = guessers.pacers.entry(guesser).or_insert_with(new_pacer);
        if let Some(wait) = pacer.wait(now) {
            let wait_ms = wait.as_micros().div_ceil(1000) as u64;
            return Err(ErrorReason::TooManyGuesses { wait_ms }.into());
        }
        pacer.spend(1.0, now);
        Ok(Guess {
            guesses: self,
            guesser: Some(guesser),
        })
    }
}

impl<K: Eq + Hash> Guess<'_, K> {
    pub fn count_as_wrong(mut self) {
        self.guesser = None;
    }
}

impl<K: Eq + Hash> Drop for Guess<'_, K> {
    fn drop(&mut self) {
        if let Some(guesser) = &self.guesser
            && let Some(pacer) = self.guesses.guessers.lock().pacers.get_mut(guesser)
        {
            pacer.give_one_back();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_secs(2);

    fn is_allowed_wrong(guesses: &Guesses<u32>, guesser: u32, now: Instant) -> bool {
        guesses
            .begin(guesser, now)
            .map(Guess::count_as_wrong)
            .is_ok()
    }

    #[test]
    fn only_wrong_guesses_count_and_a_refusal_does_not_prolong_the_wait() {
        let (guesses, now) = (Guesses::new(PERIOD, 2), Instant::now());
        assert!(is_allowed_wrong(&guesses, 0, now));
        assert!((0..100).all(|_| guesses.begin(0, now).is_ok()));
        assert!(is_allowed_wrong(&guesses, 0, now));
        assert!((0..100).all(|_| guesses.begin(0, now).is_err()));
        assert!(is_allowed_wrong(&guesses, 1, now));
        assert!(is_allowed_wrong(&guesses, 0, now + PERIOD));
        assert!(!is_allowed_wrong(&guesses, 0, now + PERIOD));
    }

    #[test]
    fn guesses_that_are_still_being_checked_count() {
        let (guesses, now) = (Guesses::new(PERIOD, 2), Instant::now());
        let open = [(); 2].map(|()| guesses.begin(0, now).unwrap());
        assert!(guesses.begin(0, now).is_err());
        drop(open);
        assert!(guesses.begin(0, now).is_ok());
    }

    #[test]
    fn a_guesser_is_forgotten_only_once_the_wait_is_over() {
        let (guesses, now) = (Guesses::new(PERIOD, 1), Instant::now());
        assert!((0..5_000).all(|guesser| is_allowed_wrong(&guesses, guesser, now)));
        assert!(!is_allowed_wrong(&guesses, 0, now));
        let later = now + PERIOD;
        assert!((5_000..10_000).all(|guesser| is_allowed_wrong(&guesses, guesser, later)));
        assert_eq!(guesses.guessers.lock().pacers.len(), 5_000);
    }
}
