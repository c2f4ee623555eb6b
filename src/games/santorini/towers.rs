//! The buildings on the board.

use super::square::{Square, Squares};

/// The level that wins, and on which a build is a dome.
pub const TOP: u8 = 3;

/// The buildings: the squares with at least one, two and three blocks, and then the domes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Towers([Squares; 4]);

impl Towers {
    pub fn new(level: impl Fn(Square) -> u8, domes: Squares) -> Self {
        let above = |floor| {
            Squares::ALL
                .iter()
                .filter(|at| level(*at) > floor)
                .collect()
        };
        Self([above(0), above(1), above(2), domes])
    }

    #[cfg(feature = "unstable-internals")]
    pub fn from_layers(layers: [Squares; 4]) -> Self {
        Self(layers)
    }

    #[inline]
    pub fn domes(&self) -> Squares {
        self.0[3]
    }

    /// The domes on three blocks.
    #[inline]
    pub fn complete(&self) -> Squares {
        self.0[2] & self.domes()
    }

    /// The blocks on a square. A dome adds nothing.
    #[inline]
    pub fn level(&self, at: Square) -> u8 {
        let block = |layer: usize| u8::from(self.0[layer].contains(at));
        block(0) + block(1) + block(2)
    }

    /// The squares higher than `level`. Above the top there are only domes.
    #[inline]
    pub fn above(&self, level: u8) -> Squares {
        self.0[usize::from(level.min(TOP))]
    }

    #[inline]
    pub fn at_level(&self, level: u8) -> Squares {
        let high_enough = level
            .checked_sub(1)
            .map_or(Squares::ALL, |below| self.above(below));
        high_enough - self.above(level)
    }

    /// Adds a block, or a dome on the top level.
    #[inline]
    pub fn build(&mut self, at: Square) {
        let [first, second, third, domes] = self.0;
        let site = at.only();
        self.0 = [
            first | site,
            second | (first & site),
            third | (second & site),
            domes | (third & site),
        ];
    }

    #[inline]
    pub fn build_dome(&mut self, at: Square) {
        self.0[3] |= at.only();
    }

    /// Takes the top block off a square that has no dome.
    #[inline]
    pub fn remove_block(&mut self, at: Square) {
        let [first, second, third, domes] = self.0;
        let site = at.only();
        self.0 = [
            first - (site - second),
            second - (site - third),
            third - site,
            domes,
        ];
    }

    /// The four layers as they are.
    #[inline]
    pub fn exact_layers(&self) -> [Squares; 4] {
        self.0
    }

    /// The four layers, with every dome on a full tower. Only Chronus can tell the difference.
    #[inline]
    pub fn layers(&self) -> [Squares; 4] {
        self.0.map(|layer| layer | self.domes())
    }
}
