//! The only way for chance to enter a game.

use rand::{Rng, RngExt};

/// A source of fair draws. Records store the draws and not a seed, so the number, order and
/// meaning of a game's draws are part of its rules version.
pub trait Chance {
    /// A number from 0 to `bound - 1`. `bound` is at least 1.
    fn below(&mut self, bound: u8) -> u8;

    /// Called before each action of a refereed game, and never by the rules.
    fn begin_action(&mut self) {}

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

/// A small, fast generator (wyrand) for bots and playouts. It is predictable, so it never
/// referees a real game.
#[derive(Clone, Debug)]
pub struct FastChance(u64);

impl FastChance {
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    /// An index into a list of `len` items.
    pub fn index(&mut self, len: usize) -> usize {
        ((u128::from(self.next_u64()) * len as u128) >> 64) as usize
    }
}

impl Chance for FastChance {
    fn below(&mut self, bound: u8) -> u8 {
        self.index(usize::from(bound)) as u8
    }
}
