//! The only way for luck to enter a game.

use rand::{Rng, RngExt};

/// A source of fair draws. Records store the draws and not a seed, so the number, order and
/// meaning of a game's draws are part of its rules version.
pub trait Chance {
    /// A number from 0 to `bound - 1`. `bound` is at least 1.
    fn below(&mut self, bound: u8) -> u8;

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, usize::from(self.below(last as u8 + 1)));
        }
    }
}

/// Draws from a random generator.
pub struct Luck<R>(pub R);

impl<R: Rng> Chance for Luck<R> {
    fn below(&mut self, bound: u8) -> u8 {
        self.0.random_range(0..bound)
    }
}

/// Draws from a random generator, and notes each draw for the record.
pub struct Noted<'a> {
    pub generator: &'a mut dyn Rng,
    pub draws: &'a mut Vec<u8>,
}

impl Chance for Noted<'_> {
    fn below(&mut self, bound: u8) -> u8 {
        let draw = Luck(&mut *self.generator).below(bound);
        self.draws.push(draw);
        draw
    }
}

/// Repeats the draws of a record.
pub struct Repeated<'a> {
    draws: std::slice::Iter<'a, u8>,
    misfit: bool,
}

impl<'a> Repeated<'a> {
    pub fn new(draws: &'a [u8]) -> Self {
        Self {
            draws: draws.iter(),
            misfit: false,
        }
    }

    /// Whether the rules asked for exactly the draws that the record holds.
    pub fn fitted(&self) -> bool {
        !self.misfit && self.draws.len() == 0
    }
}

impl Chance for Repeated<'_> {
    fn below(&mut self, bound: u8) -> u8 {
        let draw = self.draws.next().copied().filter(|draw| *draw < bound);
        self.misfit |= draw.is_none();
        draw.unwrap_or(0)
    }
}

/// Always draws 0, for trying out an action whose outcome is thrown away.
pub struct NoLuck;

impl Chance for NoLuck {
    fn below(&mut self, _bound: u8) -> u8 {
        0
    }
}

/// A small, fast generator (wyrand) for bots and playouts. It is predictable, so it never
/// referees a real game.
#[derive(Clone, Debug)]
pub struct QuickLuck(u64);

impl QuickLuck {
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

impl Chance for QuickLuck {
    fn below(&mut self, bound: u8) -> u8 {
        self.index(usize::from(bound)) as u8
    }
}
