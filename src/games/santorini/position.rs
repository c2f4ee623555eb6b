//! The board as the player to move sees it, and what the base game allows on it.

use super::gods::{God, Power};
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

    /// The four layers, with every dome on a full tower because what lies under it never matters.
    #[inline]
    pub fn layers(&self) -> [Squares; 4] {
        self.0.map(|layer| layer | self.domes())
    }
}

/// The board, the gods and Athena's bar, as the player to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub towers: Towers,
    /// The workers of the player to move.
    pub own: Squares,
    pub enemy: Squares,
    pub god: God,
    pub enemy_god: God,
    /// Whether Athena bars the player to move from moving up.
    pub barred: bool,
}

impl Position {
    /// The squares with no worker and no dome.
    #[inline]
    pub fn free(&self) -> Squares {
        Squares::ALL - (self.own | self.enemy | self.towers.domes())
    }

    /// The neighbours that are low enough for a worker on `from`, whoever stands there.
    #[inline]
    pub fn within_climb(&self, from: Square) -> Squares {
        let highest = self.towers.level(from) + u8::from(!self.barred);
        from.neighbours() - self.towers.above(highest)
    }

    /// Where a worker on `from` can move without a power.
    #[inline]
    pub fn plain_moves(&self, from: Square) -> Squares {
        self.within_climb(from) & self.free()
    }

    /// Where a worker on `from` can build.
    #[inline]
    pub fn sites(&self, from: Square) -> Squares {
        from.neighbours() & self.free()
    }

    /// The squares on which a move from `from` would win, within reach or not.
    #[inline]
    pub fn winning_squares<P: Power>(&self, from: Square) -> Squares {
        let top = self.towers.above(TOP - 1);
        let climbs = if top.contains(from) {
            Squares::NONE
        } else {
            top
        };
        climbs | P::extra_winning_squares(self, from)
    }

    #[inline]
    pub fn with_move(mut self, from: Square, to: Square) -> Self {
        self.own ^= from.only() ^ to.only();
        self
    }

    #[inline]
    pub fn with_enemy_forced(mut self, from: Square, to: Square) -> Self {
        self.enemy ^= from.only() ^ to.only();
        self
    }

    #[inline]
    pub fn with_build(mut self, at: Square) -> Self {
        self.towers.build(at);
        self
    }

    /// The same board with the other player to move.
    #[inline]
    pub fn passed(self, barred: bool) -> Self {
        Self {
            towers: self.towers,
            own: self.enemy,
            enemy: self.own,
            god: self.enemy_god,
            enemy_god: self.god,
            barred,
        }
    }

    /// A hash of the whole position, the gods and Athena's bar included.
    #[inline]
    pub fn key(&self) -> u64 {
        let join =
            |low: Squares, high: Squares| u64::from(low.bits()) | u64::from(high.bits()) << 32;
        let fold = |left: u64, right: u64| {
            let product = u128::from(left) * u128::from(right);
            (product >> 64) as u64 ^ product as u64
        };
        let [first, second, third, domes] = self.towers.layers();
        let rules =
            (self.god as u64) << 25 | (self.enemy_god as u64) << 57 | u64::from(self.barred) << 63;
        let towers = fold(
            join(first, second) ^ 0x9e37_79b9_7f4a_7c15,
            join(third, domes) ^ 0xc2b2_ae3d_27d4_eb4f,
        );
        fold(
            towers ^ join(self.own, self.enemy) ^ rules,
            0xd6e8_feb8_6659_fd93,
        )
    }
}
