//! What the network is told about a position.
//!
//! An input is a row of weights. The first rows stand for the blocks and domes, and their sum is
//! kept up incrementally. Of every further group, a position picks one row for each lane.
//! A worker that was forced onto level 3 counts as standing on level 2.

use super::lanes::Lanes;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::SQUARES;

pub const GODS: usize = God::ALL.len();
/// One row for each square of each layer of the skyline.
pub const TOWER_ROWS: usize = 4 * SQUARES;

/// A table of rows with one dimension for each thing that it tells apart.
struct Group<const N: usize> {
    first_row: u32,
    sizes: [u32; N],
}

impl<const N: usize> Group<N> {
    const fn end(&self) -> u32 {
        let (mut rows, mut dimension) = (1, 0);
        while dimension < N {
            rows *= self.sizes[dimension];
            dimension += 1;
        }
        self.first_row + rows
    }

    const fn then<const M: usize>(&self, sizes: [u32; M]) -> Group<M> {
        Group {
            first_row: self.end(),
            sizes,
        }
    }

    /// A value past the end of its dimension counts as the last.
    #[inline(always)]
    fn rows(&self, values: [Lanes; N]) -> Lanes {
        let mut rows = Lanes::ZERO;
        for (size, value) in self.sizes.iter().zip(&values) {
            rows = rows.zip(*value, |row, value| {
                row.wrapping_mul(*size).wrapping_add(value.min(size - 1))
            });
        }
        rows.map(|row| row.wrapping_add(self.first_row))
    }
}

/// A worker's side, level and square.
const STANDING: Group<3> = Group {
    first_row: TOWER_ROWS as u32,
    sizes: [2, 3, SQUARES as u32],
};
/// Its side and level, and its free neighbours that are lower, level, one higher and two higher.
const SURROUNDINGS: Group<6> = STANDING.then([2, 3, 3, 4, 4, 3]);
/// Its side and level, how close and high the enemy is, its steps up and its other steps that
/// the enemy cannot build on in one turn, and its room within three moves, in fives.
const PRESSURE: Group<6> = SURROUNDINGS.then([2, 3, 5, 3, 3, 3]);
/// Two regions of each side: what it reaches before the enemy, and what it reaches in two moves
/// and the enemy cannot build on in two turns. The side's best level, then the region's pairs of
/// squares on level 0 and its squares on levels 1, 2 and 3.
const REGION: Group<6> = PRESSURE.then([4, 3, 4, 4, 3, 2]);
/// A worker's side, god and level, its partner's level, and the enemy's best level.
const RACE: Group<5> = REGION.then([2, GODS as u32 + 1, 3, 3, 3]);

pub const ROWS: usize = RACE.end() as usize;
pub const PICKED_ROWS: usize = 5 * 4;

const SIDE: Lanes = Lanes([0, 0, 1, 1]);
const LANE: Lanes = Lanes([0, 1, 2, 3]);
const FIRST_OF_SIDE: Lanes = Lanes([u32::MAX, 0, u32::MAX, 0]);

/// The tower rows of a position, one bit each.
#[inline(always)]
pub fn tower_bits(position: &Position) -> u128 {
    let layers = position.towers.skyline().into_iter().rev();
    layers.fold(0, |bits, layer| bits << SQUARES | u128::from(layer.bits()))
}

/// The board, the same in every lane.
struct Ground {
    /// The squares on level 1 or higher, and on level 2 or higher.
    raised: [Lanes; 2],
    /// The free squares on each level.
    floors: [Lanes; 4],
}

impl Ground {
    #[inline(always)]
    fn new(position: &Position) -> Self {
        let above = |level| Lanes::all(position.towers.above(level));
        let free = Lanes::all(position.free());
        let (first, second, third) = (free & above(0), free & above(1), free & above(2));
        Self {
            raised: [above(0), above(1)],
            floors: [free - first, first - second, second - third, third],
        }
    }

    /// The highest level among `squares`, up to 2.
    #[inline(always)]
    fn level(&self, squares: Lanes) -> Lanes {
        Lanes::ZERO
            .tally((squares & self.raised[0]).any())
            .tally((squares & self.raised[1]).any())
    }

    /// `squares` and wherever a plain move from one of them leads.
    #[inline(always)]
    fn one_move_from(&self, squares: Lanes) -> Lanes {
        let [ground, first, second, third] = self.floors;
        squares
            | (squares.spread() & (ground | first))
            | ((squares & self.raised[0]).spread() & second)
            | ((squares & self.raised[1]).spread() & third)
    }

    /// The free squares that are lower than each worker, level, one higher and two higher.
    #[inline(always)]
    fn seen_from(&self, workers: Lanes) -> [Lanes; 4] {
        let [ground, first, second, third] = self.floors;
        let (past_0, past_1) = (
            (workers & self.raised[0]).any(),
            (workers & self.raised[1]).any(),
        );
        let by_level = |on_0, on_1, on_2| past_1.select(on_2, past_0.select(on_1, on_0));
        [
            by_level(Lanes::ZERO, ground, ground | first),
            by_level(ground, first, second),
            by_level(first, second, third),
            by_level(second, third, Lanes::ZERO),
        ]
    }
}

/// The rows that a position picks besides its towers.
#[inline(always)]
pub fn picked_rows(position: &Position) -> [Lanes; PICKED_ROWS / 4] {
    let ground = Ground::new(position);
    let ([a, b], [c, d]) = (position.own.ends(), position.enemy.ends());
    let squares = Lanes([
        a.index() as u32,
        b.index() as u32,
        c.index() as u32,
        d.index() as u32,
    ]);
    let workers = squares.map(|index| 1_u32.wrapping_shl(index));
    let (level, best) = (ground.level(workers), ground.level(workers.by_side()));

    let around = workers.spread();
    let [lower, flat, up, high] = ground.seen_from(workers);
    let (lower, flat, up, high) = (lower & around, flat & around, up & around, high & around);
    let in_one = workers | lower | flat | up;
    let in_two = ground.one_move_from(in_one);
    let in_three = ground.one_move_from(in_two);

    let enemies = workers.by_side().opposite();
    let touching = around & enemies;
    let closeness = ground
        .level(touching)
        .tally(touching.any())
        .tally((around & enemies.spread()).any());
    let exposed = in_one.by_side().opposite().spread();
    let (safe_up, safe_other) = (up - exposed, (lower | flat) - exposed);
    let room = in_three
        .count()
        .map(|squares| u32::from(squares >= 5) + u32::from(squares >= 10));

    let ahead = |reach: Lanes| reach.by_side() - reach.by_side().opposite();
    let refuge = in_two.by_side() - in_two.by_side().opposite().spread();
    let region = FIRST_OF_SIDE.select(ahead(in_one) | ahead(in_two) | ahead(in_three), refuge);
    let on = |level: usize| (region & ground.floors[level]).count();

    // An Athena who bars the mover counts as one more god.
    let (god, enemy_god) = (
        position.god as u32,
        if position.barred {
            GODS as u32
        } else {
            position.enemy_god as u32
        },
    );
    [
        STANDING.rows([SIDE, level, squares]),
        SURROUNDINGS.rows([
            SIDE,
            level,
            lower.count(),
            flat.count(),
            up.count(),
            high.count(),
        ]),
        PRESSURE.rows([
            SIDE,
            level,
            closeness,
            safe_up.count(),
            safe_other.count(),
            room,
        ]),
        REGION.rows([
            LANE,
            best,
            on(0).map(|squares| squares.div_ceil(2)),
            on(1),
            on(2),
            on(3),
        ]),
        RACE.rows([
            SIDE,
            Lanes([god, god, enemy_god, enemy_god]),
            level,
            level.partners(),
            best.opposite(),
        ]),
    ]
}
