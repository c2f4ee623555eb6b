//! The network's inputs for a position.
//!
//! An input is a row of weights. The first rows stand for the blocks and domes, and their sum is
//! updated incrementally. From every further group, a position picks one row for each worker.
//! A worker that was forced onto level 3 counts as standing on level 2.

use super::worker_vector::WorkerVector;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::SQUARES;

/// The gods that the network has rows for. It takes the others for no god.
pub const GODS: usize = God::SIMPLE.len() + 1;
/// One row for each square of each of the four layers of the towers.
pub const TOWER_ROWS: usize = 4 * SQUARES;

/// A table of rows, indexed by `N` small numbers.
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
    fn rows(&self, values: [WorkerVector; N]) -> WorkerVector {
        let mut rows = WorkerVector::ZERO;
        for (size, value) in self.sizes.iter().zip(&values) {
            rows = rows.zip(*value, |row, value| {
                row.wrapping_mul(*size).wrapping_add(value.min(size - 1))
            });
        }
        rows.map(|row| row.wrapping_add(self.first_row))
    }
}

/// A worker's side, level and square.
const LOCATION: Group<3> = Group {
    first_row: TOWER_ROWS as u32,
    sizes: [2, 3, SQUARES as u32],
};
/// Its side and level, and its free neighbours that are lower, level, one higher and two higher.
const SURROUNDINGS: Group<6> = LOCATION.then([2, 3, 3, 4, 4, 3]);
/// Its side and level, how close and high the enemy is, its moves up and its other moves that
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

const SIDE: WorkerVector = WorkerVector([0, 0, 1, 1]);
const LANE: WorkerVector = WorkerVector([0, 1, 2, 3]);
const FIRST_OF_SIDE: WorkerVector = WorkerVector([u32::MAX, 0, u32::MAX, 0]);

/// The tower rows of a position, one bit each.
#[inline(always)]
pub fn tower_bits(position: &Position) -> u128 {
    let layers = position.towers.layers().into_iter().rev();
    layers.fold(0, |bits, layer| bits << SQUARES | u128::from(layer.bits()))
}

/// The board, the same in every lane.
struct BoardMasks {
    /// The squares on level 1 or higher, and on level 2 or higher.
    raised: [WorkerVector; 2],
    /// The free squares on each level.
    floors: [WorkerVector; 4],
}

impl BoardMasks {
    #[inline(always)]
    fn new(position: &Position) -> Self {
        let above = |level| WorkerVector::all(position.towers.above(level));
        let free = WorkerVector::all(position.free());
        let (first, second, third) = (free & above(0), free & above(1), free & above(2));
        Self {
            raised: [above(0), above(1)],
            floors: [free - first, first - second, second - third, third],
        }
    }

    /// The highest level among `squares`, up to 2.
    #[inline(always)]
    fn level(&self, squares: WorkerVector) -> WorkerVector {
        WorkerVector::ZERO
            .increment_where((squares & self.raised[0]).any())
            .increment_where((squares & self.raised[1]).any())
    }

    /// `squares` and wherever a plain move from one of them leads.
    #[inline(always)]
    fn one_move_from(&self, squares: WorkerVector) -> WorkerVector {
        let [ground, first, second, third] = self.floors;
        squares
            | (squares.with_neighbours() & (ground | first))
            | ((squares & self.raised[0]).with_neighbours() & second)
            | ((squares & self.raised[1]).with_neighbours() & third)
    }

    /// The free squares that are lower than each worker, level, one higher and two higher.
    #[inline(always)]
    fn seen_from(&self, workers: WorkerVector) -> [WorkerVector; 4] {
        let [ground, first, second, third] = self.floors;
        let (past_0, past_1) = (
            (workers & self.raised[0]).any(),
            (workers & self.raised[1]).any(),
        );
        let by_level = |on_0, on_1, on_2| past_1.select(on_2, past_0.select(on_1, on_0));
        [
            by_level(WorkerVector::ZERO, ground, ground | first),
            by_level(ground, first, second),
            by_level(first, second, third),
            by_level(second, third, WorkerVector::ZERO),
        ]
    }
}

/// The rows that a position picks besides its towers.
#[inline(always)]
pub fn picked_rows(position: &Position) -> [WorkerVector; PICKED_ROWS / 4] {
    let board = BoardMasks::new(position);
    let ([a, b], [c, d]) = (position.own.ends(), position.enemy.ends());
    let squares = WorkerVector([
        a.index() as u32,
        b.index() as u32,
        c.index() as u32,
        d.index() as u32,
    ]);
    let workers = squares.map(|index| 1_u32.wrapping_shl(index));
    let (level, best) = (board.level(workers), board.level(workers.by_side()));

    let around = workers.with_neighbours();
    let [lower, flat, up, high] = board.seen_from(workers);
    let (lower, flat, up, high) = (lower & around, flat & around, up & around, high & around);
    let in_one = workers | lower | flat | up;
    let in_two = board.one_move_from(in_one);
    let in_three = board.one_move_from(in_two);

    let enemies = workers.by_side().opposite();
    let touching = around & enemies;
    let closeness = board
        .level(touching)
        .increment_where(touching.any())
        .increment_where((around & enemies.with_neighbours()).any());
    let exposed = in_one.by_side().opposite().with_neighbours();
    let (safe_up, safe_other) = (up - exposed, (lower | flat) - exposed);
    let room = in_three
        .count()
        .map(|squares| u32::from(squares >= 5) + u32::from(squares >= 10));

    let ahead = |reach: WorkerVector| reach.by_side() - reach.by_side().opposite();
    let safe_area = in_two.by_side() - in_two.by_side().opposite().with_neighbours();
    let region = FIRST_OF_SIDE.select(ahead(in_one) | ahead(in_two) | ahead(in_three), safe_area);
    let on = |level: usize| (region & board.floors[level]).count();

    let row_of = |god: God| if god.is_advanced() { 0 } else { god as u32 };
    // An Athena who bars the mover counts as one more god.
    let (god, enemy_god) = (
        row_of(position.god),
        if position.barred {
            GODS as u32
        } else {
            row_of(position.enemy_god)
        },
    );
    [
        LOCATION.rows([SIDE, level, squares]),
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
            WorkerVector([god, god, enemy_god, enemy_god]),
            level,
            level.partners(),
            best.opposite(),
        ]),
    ]
}
