//! The network's inputs for a position.
//!
//! An input is a row of weights. The first rows stand for the blocks and domes, and their sum is
//! updated incrementally. From every further group, a position picks one row for each worker.
//! A worker on level 3 counts as standing on level 2, and a side's only worker counts twice.

use super::power_inputs::{COUNT_VALUES, ENEMY_VALUES, OWN_VALUES, Side, power_inputs};
use super::worker_vector::WorkerVector;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{SQUARES, Square, Squares};

pub const GODS: usize = God::ALL.len();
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

/// A worker of each side: how many rows and columns they are apart, the smaller number first, and
/// each one's level and steps from the centre.
const MEETING: Group<6> = REGION.then([3, 4, 3, 3, 3, 3]);
/// A worker's side and level, and the squares beside its moves that are level with it, one higher
/// and two higher, and how many of its moves up lead beside a still higher square.
const PROSPECTS: Group<6> = MEETING.then([2, 3, 4, 4, 3, 3]);

// The groups below have rows for each god. It is their first index, which keeps a pairing's rows together.

/// A worker's god, side and level, its partner's level, and the enemy's best level.
const RACE: Group<5> = PROSPECTS.then([GODS as u32, 2, 3, 3, 3]);
/// Its god, side and level, what its power can do with it, and whether it can move up.
const POWER: Group<5> = RACE.then([GODS as u32, 2, 3, OWN_VALUES, 2]);
/// Its god and side, its steps from the centre, and how close and high the enemy is.
const PLACE: Group<4> = POWER.then([GODS as u32, 2, 3, 5]);
/// The enemy's god, the worker's side and level, what that god can do to it, and whether it has
/// a move up and one that the enemy cannot build on.
const ENEMY_POWER: Group<5> = PLACE.then([GODS as u32, 2, 3, ENEMY_VALUES, 3]);
/// The enemy's god, the worker's side and level, its partner's level, and its steps from the centre.
const ENEMY_RACE: Group<5> = ENEMY_POWER.then([GODS as u32, 2, 3, 3, 3]);
/// Two facts of each side. One is its god and its power's count. The other is its card, whether it
/// has that card's own power, and whether each side's workers are one, neighbours or apart.
const STATUS: Group<3> = ENEMY_RACE.then([GODS as u32, 2, COUNT_VALUES + 2 * 3 * 3]);
/// Two facts for each side's god. One is the board's free squares on levels 2 and 3, and its domes.
/// The other is how far each side's reach within three moves exceeds the other's.
const BOARD: Group<3> = STATUS.then([GODS as u32, 4, 36]);
/// The enemy's god, the worker's side and level, its moves, and those that the enemy cannot build on.
const MOBILITY: Group<5> = BOARD.then([GODS as u32, 2, 3, 5, 3]);

/// The rows before this one serve every god.
#[cfg(feature = "unstable-internals")]
pub const SHARED_ROWS: usize = PROSPECTS.end() as usize;
pub const ROWS: usize = MOBILITY.end() as usize;
pub const PICKED_ROWS: usize = 14 * 4;

const SIDE: WorkerVector = WorkerVector([0, 0, 1, 1]);
const LANE: WorkerVector = WorkerVector([0, 1, 2, 3]);
const FIRST_OF_SIDE: WorkerVector = WorkerVector([u32::MAX, 0, u32::MAX, 0]);

/// The tower rows of a position, one bit each.
#[inline(always)]
pub fn tower_bits(position: &Position) -> u128 {
    let layers = position.towers.layers().into_iter().rev();
    layers.fold(0, |bits, layer| bits << SQUARES | u128::from(layer.bits()))
}

/// The board as each worker sees it.
struct BoardMasks {
    /// The squares on at least level 1, 2 and 3.
    raised: [WorkerVector; 3],
    /// The free squares on each level. Level 3 has only those on which the worker can win.
    floors: [WorkerVector; 4],
}

impl BoardMasks {
    #[inline(always)]
    fn new(position: &Position, no_wins: WorkerVector) -> Self {
        let above = |level| WorkerVector::all(position.towers.above(level));
        let free = WorkerVector::all(position.free());
        let (first, second, third) = (free & above(0), free & above(1), free & above(2));
        Self {
            raised: [above(0), above(1), above(2)],
            floors: [
                free - first,
                first - second,
                second - third,
                third - no_wins,
            ],
        }
    }

    /// The highest level among `squares`, up to 2.
    #[inline(always)]
    fn level(&self, squares: WorkerVector) -> WorkerVector {
        WorkerVector::ZERO
            .increment_where((squares & self.raised[0]).any())
            .increment_where((squares & self.raised[1]).any())
    }

    #[inline(always)]
    fn higher_than(&self, workers: WorkerVector) -> WorkerVector {
        let [first, second, third] = self.raised;
        (workers & second)
            .any()
            .select(third, (workers & first).any().select(second, first))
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

/// The lanes are the four pairs of a worker of the mover and one of the enemy.
#[inline(always)]
fn meeting_rows(squares: WorkerVector, level: WorkerVector, ring: WorkerVector) -> WorkerVector {
    let mover = |WorkerVector([a, b, ..])| WorkerVector([a, b, a, b]);
    let enemy = |WorkerVector([.., c, d])| WorkerVector([c, d, d, c]);
    let apart = |lines| mover(lines).zip(enemy(lines), u32::abs_diff);
    // This divides every square's index by 5, and is cheaper in a vector.
    let row = squares.map(|index| (index * 13) >> 6);
    let column = squares.zip(row, |index, row| index - 5 * row);
    let (rows, columns) = (apart(row), apart(column));
    MEETING.rows([
        rows.zip(columns, u32::min),
        rows.zip(columns, u32::max).map(|far| far.wrapping_sub(1)),
        mover(level),
        enemy(level),
        mover(ring),
        enemy(ring),
    ])
}

#[inline(always)]
fn prospect_rows(
    board: &BoardMasks,
    workers: WorkerVector,
    level: WorkerVector,
    moves: WorkerVector,
    climbs: WorkerVector,
) -> WorkerVector {
    let next = moves.with_neighbours();
    let [_, flat, up, high] = board.seen_from(workers);
    PROSPECTS.rows([
        SIDE,
        level,
        (next & flat).count().map(|squares| squares.div_ceil(2)),
        (next & up).count(),
        (next & high).count(),
        (climbs & high.with_neighbours()).count(),
    ])
}

/// `lead` is what each side reaches before the other.
#[inline(always)]
fn board_rows(
    position: &Position,
    board: &BoardMasks,
    god: WorkerVector,
    lead: WorkerVector,
) -> WorkerVector {
    let domes = position.towers.domes().len().div_ceil(2).min(2) as u32;
    let [.., second, third] = board.floors;
    let buildings = second.count().zip(third.count(), |second, third| {
        (second.min(3) * 3 + third.min(2)) * 3 + domes
    });
    let lead = lead.count().map(|squares| (squares / 3).min(5));
    let leads = lead.zip(lead.opposite(), |own, enemy| own * 6 + enemy);
    BOARD.rows([god, LANE, FIRST_OF_SIDE.select(buildings, leads)])
}

/// The rows that a position picks besides its towers. Each side has a worker.
#[inline(always)]
pub fn picked_rows(position: &Position) -> [WorkerVector; PICKED_ROWS / 4] {
    let (own, enemy) = (position.own.ends(), position.enemy.ends());
    let mine = power_inputs(
        position,
        Side {
            god: position.god,
            workers: own,
            enemies: enemy,
            tokens: position.tokens,
            bars_enemy: false,
        },
    );
    let theirs = power_inputs(
        position,
        Side {
            god: position.enemy_god,
            workers: enemy,
            enemies: own,
            tokens: position.enemy_tokens.saturating_add(1),
            bars_enemy: position.barred,
        },
    );
    let board = BoardMasks::new(
        position,
        WorkerVector::of_sides(theirs.no_wins.bits(), mine.no_wins.bits()),
    );
    let squares = WorkerVector::of_workers(
        [own[0].index() as u32, own[1].index() as u32],
        [enemy[0].index() as u32, enemy[1].index() as u32],
    );
    let workers = squares.map(|index| 1_u32.wrapping_shl(index));
    let (level, best) = (board.level(workers), board.level(workers.by_side()));
    let ring = WorkerVector::ZERO
        .increment_where((workers - WorkerVector::all(Square::CENTRE.only())).any())
        .increment_where((workers & WorkerVector::all(Squares::RIM)).any());

    let around = workers.with_neighbours();
    let [lower, flat, up, high] = board.seen_from(workers);
    let (lower, flat, up, high) = (lower & around, flat & around, up & around, high & around);
    let gained = WorkerVector::of_sets(mine.gained, theirs.gained);
    let allowed = WorkerVector::of_sets(theirs.enemy_confined, mine.enemy_confined);
    let moves = (lower | flat | up | gained) & allowed;
    let in_one = workers | moves;
    let in_two = board.one_move_from(in_one);
    let in_three = board.one_move_from(in_two);

    let enemies = workers.by_side().opposite();
    let touching = around & enemies;
    let closeness = board
        .level(touching)
        .increment_where(touching.any())
        .increment_where((around & enemies.with_neighbours()).any());
    let protected = WorkerVector::of_sides(mine.no_blocks.bits(), theirs.no_blocks.bits());
    let exposed = in_one.by_side().opposite().with_neighbours() - protected;
    let climbs = moves & board.higher_than(workers);
    let (safe_up, safe_other) = (climbs - exposed, moves - climbs - exposed);
    let room = in_three
        .count()
        .map(|squares| u32::from(squares >= 5) + u32::from(squares >= 10));

    let ahead = |reach: WorkerVector| reach.by_side() - reach.by_side().opposite();
    let safe_area = in_two.by_side() - (in_two.by_side().opposite().with_neighbours() - protected);
    let lead = ahead(in_one) | ahead(in_two) | ahead(in_three);
    let region = FIRST_OF_SIDE.select(lead, safe_area);
    let on = |level: usize| (region & board.floors[level]).count();

    let god = WorkerVector::of_sides(position.god as u32, position.enemy_god as u32);
    let card = WorkerVector::of_sides(position.card as u32, position.enemy_card as u32);
    let can_climb = WorkerVector::ZERO.increment_where(climbs.any());
    // A power with no number of its own gets the worker's free neighbours on levels 2 and 3.
    let tall = (around & board.floors[2])
        .count()
        .zip((around & board.floors[3]).any(), |on_second, has_third| {
            on_second.min(2) + (has_third & 3)
        });
    let of_power = WorkerVector::of_workers(
        mine.own.unwrap_or([tall.0[0], tall.0[1]]),
        theirs.own.unwrap_or([tall.0[2], tall.0[3]]),
    );
    let spread = WorkerVector::ZERO
        .increment_where((workers.partners() - workers).any())
        .increment_where((workers.partners() - around).any());
    let borrows = WorkerVector::ZERO.increment_where(god.zip(card, |god, card| god ^ card).any());
    let of_card = borrows
        .zip(spread, |borrows, spread| borrows * 3 + spread)
        .zip(spread.opposite(), |own, enemy| {
            COUNT_VALUES + own * 3 + enemy
        });
    let count = WorkerVector::of_sides(mine.count, theirs.count).map(|n| n.min(COUNT_VALUES - 1));
    [
        meeting_rows(squares, level, ring),
        prospect_rows(&board, workers, level, moves, climbs),
        board_rows(position, &board, god, lead),
        MOBILITY.rows([
            god.opposite(),
            SIDE,
            level,
            moves.count(),
            (moves - exposed).count(),
        ]),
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
        RACE.rows([god, SIDE, level, level.partners(), best.opposite()]),
        POWER.rows([god, SIDE, level, of_power, can_climb]),
        PLACE.rows([god, SIDE, ring, closeness]),
        ENEMY_POWER.rows([
            god.opposite(),
            SIDE,
            level,
            WorkerVector::of_workers(theirs.enemy, mine.enemy),
            can_climb.increment_where(safe_up.any()),
        ]),
        ENEMY_RACE.rows([god.opposite(), SIDE, level, level.partners(), ring]),
        STATUS.rows([
            FIRST_OF_SIDE.select(god, card),
            SIDE,
            FIRST_OF_SIDE.select(count, of_card),
        ]),
    ]
}
