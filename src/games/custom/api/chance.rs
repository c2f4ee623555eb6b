//! Dice, shuffles and draws, made of the small draws that a record stores.

use std::fmt;

use crate::games::chance::{Chance as Draws, FastChance};

/// A record's draws are below 255, so a larger number is drawn digit by digit.
const DIGIT: u8 = 128;

/// The only source of chance for a game.
///
/// At a table the draws come from a cryptographic generator and are stored. Their number, order
/// and bounds are therefore part of the [rules' version](crate::Game::RULES_VERSION).
pub struct Chance<'a> {
    source: Source<'a>,
    fingerprint: u64,
}

enum Source<'a> {
    Borrowed(&'a mut dyn Draws),
    Seeded(FastChance),
}

impl<'a> Chance<'a> {
    /// Predictable draws, for tests.
    pub fn seeded(seed: u64) -> Self {
        Self {
            source: Source::Seeded(FastChance::new(seed)),
            fingerprint: 0,
        }
    }

    pub(crate) fn drawing_from(draws: &'a mut dyn Draws) -> Self {
        Self {
            source: Source::Borrowed(draws),
            fingerprint: 0,
        }
    }

    /// A number from 0 to `bound - 1`, each as likely.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[track_caller]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "there is no number below 0 to draw");
        let (mut top, mut digits) = (bound, 0);
        while top > usize::from(u8::MAX) {
            (top, digits) = (top.div_ceil(DIGIT.into()), digits + 1);
        }
        loop {
            let mut number = u128::from(self.draw(top as u8));
            for _ in 0..digits {
                number = number * u128::from(DIGIT) + u128::from(self.draw(DIGIT));
            }
            if number < bound as u128 {
                return number as usize;
            }
        }
    }

    /// Rolls a die, and gives a number from 1 to `sides`.
    ///
    /// # Panics
    /// If `sides` is 0.
    #[track_caller]
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.below(sides as usize) as u32 + 1
    }

    /// Puts any number of `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A hash of the draws since the last call, which is 0 if there were none.
    pub(crate) fn take_fingerprint(&mut self) -> u64 {
        std::mem::take(&mut self.fingerprint)
    }

    fn draw(&mut self, bound: u8) -> u8 {
        let draw = match &mut self.source {
            Source::Borrowed(draws) => draws.below(bound),
            Source::Seeded(draws) => draws.below(bound),
        };
        self.fingerprint = (self.fingerprint.wrapping_mul(257)).wrapping_add(u64::from(draw) + 1);
        draw
    }
}

impl fmt::Debug for Chance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chance").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Scripted(Vec<(u8, u8)>);

    impl Draws for Scripted {
        fn below(&mut self, bound: u8) -> u8 {
            let (expected, draw) = self.0.remove(0);
            assert_eq!(bound, expected);
            draw
        }
    }

    /// Stored games depend on it.
    #[test]
    fn the_draws_behind_a_number_and_a_shuffle_never_change() {
        let wide = [(8, 7), (128, 104), (8, 7), (128, 103)];
        let mut draws = Scripted([&[(6, 5), (255, 254)][..], &wide, &[(3, 0), (2, 1)]].concat());
        let mut chance = Chance::drawing_from(&mut draws);
        let numbers = (chance.roll(6), chance.below(255), chance.below(1000));
        let mut items = ['a', 'b', 'c'];
        chance.shuffle(&mut items);
        assert_eq!((numbers, items), ((6, 254, 999), ['c', 'b', 'a']));
        assert_eq!(draws.0, []);
    }

    #[test]
    fn wide_draws_are_even() {
        let mut chance = Chance::seeded(1);
        for bound in [256, 300, 32_768, 1_000_000, usize::MAX] {
            let mut quarters = [0; 4];
            for _ in 0..8000 {
                quarters[(chance.below(bound) as u128 * 4 / bound as u128) as usize] += 1;
            }
            let is_even = quarters.iter().all(|count| (1850..2150).contains(count));
            assert!(is_even, "{bound}: {quarters:?}");
        }
    }
}
