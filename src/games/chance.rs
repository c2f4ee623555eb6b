//! The only way for chance to enter a game.

use rand::{Rng, RngExt};

/// A source of fair draws. Records store the draws and not a seed, so the number, order and
/// meaning of a game's draws are part of its rules version.
pub trait Chance {
    /// A number from 0 to `bound - 1`. `bound` is at least 1.
    fn below(&mut self, bound: u8) -> u8;

    /// One of `allowed`, which has 1 to 255 numbers below `bound`. The record keeps the number and
    /// not its place, so `allowed` may change within a rules version. The rules must then cope
    /// with any number below `bound`.
    fn one_of(&mut self, allowed: &[u8], _bound: u8) -> u8 {
        allowed[usize::from(self.below(allowed.len() as u8))]
    }

    /// The referee calls this before each action. The rules never do.
    fn begin_action(&mut self) {}

    /// There are at most 255 `items`.
    fn shuffle<T>(&mut self, items: &mut [T])
    where
        Self: Sized,
    {
        for last in (1..items.len()).rev() {
            items.swap(last, usize::from(self.below(last as u8 + 1)));
        }
    }
}

impl Chance for &mut dyn Chance {
    fn below(&mut self, bound: u8) -> u8 {
        (**self).below(bound)
    }

    fn one_of(&mut self, allowed: &[u8], bound: u8) -> u8 {
        (**self).one_of(allowed, bound)
    }

    fn begin_action(&mut self) {
        (**self).begin_action();
    }
}

/// Draws from a random generator.
pub struct RngChance<R>(pub R);

impl<R: Rng> Chance for RngChance<R> {
    fn below(&mut self, bound: u8) -> u8 {
        self.0.random_range(0..bound)
    }
}

/// Always draws 0, for trying out an action whose outcome is thrown away.
pub struct NoChance;

impl Chance for NoChance {
    fn below(&mut self, _bound: u8) -> u8 {
        0
    }
}

/// A fast generator for bots and playouts. It is predictable, so real games never draw from it.
#[derive(Clone, Debug)]
pub struct FastChance(fastrand::Rng);

impl FastChance {
    pub const fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.u64(..)
    }

    /// An index into a list of `len` items, or 0 if it is empty, where `Rng::usize` would panic.
    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        ((u128::from(self.next_u64()) * len as u128) >> 64) as usize
    }

    /// A number from 0 to 1.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        self.0.f32_inclusive()
    }

    /// Shuffles a list that may be too long for `Chance::shuffle`.
    #[cfg(feature = "unstable-internals")]
    pub fn shuffle_long<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }
}

impl Chance for FastChance {
    #[inline]
    fn below(&mut self, bound: u8) -> u8 {
        self.index(usize::from(bound)) as u8
    }
}
