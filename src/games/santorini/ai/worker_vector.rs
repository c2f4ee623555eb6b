//! Four bitboards or numbers worked on at once, one for each worker.
//!
//! Every operation is the same on each lane, so the compiler makes it one vector instruction.

use std::ops::{BitAnd, BitOr, Sub};

use crate::games::santorini::square::Squares;

/// The lanes of the mover's two workers, then of the enemy's.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct WorkerVector(pub [u32; 4]);

impl WorkerVector {
    pub const ZERO: Self = Self([0; 4]);

    #[inline(always)]
    pub fn all(squares: Squares) -> Self {
        Self([squares.bits(); 4])
    }

    #[inline(always)]
    pub fn of_sides(own: u32, enemy: u32) -> Self {
        Self([own, own, enemy, enemy])
    }

    #[inline(always)]
    pub fn of_workers([a, b]: [u32; 2], [c, d]: [u32; 2]) -> Self {
        Self([a, b, c, d])
    }

    #[inline(always)]
    pub fn of_sets([a, b]: [Squares; 2], [c, d]: [Squares; 2]) -> Self {
        Self([a.bits(), b.bits(), c.bits(), d.bits()])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(u32) -> u32) -> Self {
        let [a, b, c, d] = self.0;
        Self([change(a), change(b), change(c), change(d)])
    }

    #[inline(always)]
    pub fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }

    /// For each worker, the lane of the other worker of its side.
    #[inline(always)]
    pub fn partners(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([b, a, d, c])
    }

    /// For each worker, the union of the two lanes of its side.
    #[inline(always)]
    pub fn by_side(self) -> Self {
        self | self.partners()
    }

    /// For each worker, a lane of the other side.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([c, d, a, b])
    }

    #[inline(always)]
    pub fn with_neighbours(self) -> Self {
        self.map(Squares::bits_with_neighbours)
    }

    #[inline(always)]
    pub fn count(self) -> Self {
        self.map(u32::count_ones)
    }

    /// All bits set in the lanes that are not empty, and none in the others.
    #[inline(always)]
    pub fn any(self) -> Self {
        self.map(|bits| if bits == 0 { 0 } else { u32::MAX })
    }

    /// `set` where this mask has its bits set, and else `clear`.
    #[inline(always)]
    pub fn select(self, set: Self, clear: Self) -> Self {
        (set & self) | (clear - self)
    }

    /// Adds 1 in the lanes where `mask` has its bits set.
    #[inline(always)]
    pub fn increment_where(self, mask: Self) -> Self {
        self.zip(mask, u32::wrapping_sub)
    }
}

impl BitAnd for WorkerVector {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u32::bitand)
    }
}

impl BitOr for WorkerVector {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u32::bitor)
    }
}

/// The difference of sets.
impl Sub for WorkerVector {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |bits, removed| bits & !removed)
    }
}
