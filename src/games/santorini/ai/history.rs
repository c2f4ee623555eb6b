//! The history heuristic: orders turns by how often similar turns have caused a cutoff.

use super::turns::{Extra, Turn};
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, SquareList, Squares};

/// The ways in which two turns can be similar.
const KINDS: usize = 6;
const SLOTS_PER_KIND: usize = 4096;
/// Counts saturate here.
const MAX_COUNT: i32 = 4096;
const PER_LEVEL_CLIMBED: i32 = 1200;
const FOR_A_REMOVAL: i32 = 20_000;

/// Players with different gods like different turns, so each has its own counts.
pub struct History(Box<[[[i16; SLOTS_PER_KIND]; KINDS]; 2]>);

impl Default for History {
    fn default() -> Self {
        Self(Box::new([[[0; SLOTS_PER_KIND]; KINDS]; 2]))
    }
}

/// What the turns of one position have in common.
pub struct Context {
    /// For each square, four times its level, plus 0 if no enemy touches it and else 1 more than
    /// the level of the highest that does.
    classes: [u8; 32],
    /// Where the enemy has just moved.
    last_arrival: Square,
    /// Whose counts apply.
    player: bool,
}

impl Context {
    #[inline(always)]
    pub fn new(position: &Position, previous: Turn) -> Self {
        let towers = &position.towers;
        let guarded = |level| (position.enemy & towers.above(level)).with_neighbours();
        let levels = count_per_square([towers.above(0), towers.above(1), towers.above(2)]);
        let guards = count_per_square([position.enemy.with_neighbours(), guarded(0), guarded(1)]);
        Self {
            classes: std::array::from_fn(|at| levels[at] << 2 | guards[at]),
            last_arrival: previous.to,
            player: position.card as u8 > position.enemy_card as u8,
        }
    }

    #[inline(always)]
    fn class(&self, at: Square) -> usize {
        usize::from(self.classes[at.index()] % 16)
    }

    #[inline(always)]
    fn level(&self, at: Square) -> usize {
        self.class(at) / 4
    }

    /// One slot for each way in which turns can be similar.
    #[inline(always)]
    fn slots(&self, turn: Turn) -> [usize; KINDS] {
        let pair = |one: Square, other: Square| one.index() * 32 + other.index();
        let Turn {
            from,
            to,
            build,
            extra,
        } = turn;
        // What sort of turn it is, and the square that tells it most from others of that sort.
        let of_list = |squares: SquareList| {
            let last = squares.iter().next();
            (squares.iter().count().min(3), last.unwrap_or(from))
        };
        let (power, detail) = match extra {
            Extra::None | Extra::Win | Extra::Bar => (0, from),
            Extra::Dome | Extra::Force(_) | Extra::Remove(_) | Extra::RemoveAndBuild(..) => {
                (1, from)
            }
            Extra::Build(at) => (2 + usize::from(!self.class(at).is_multiple_of(4)), at),
            Extra::Walk(_, at) => (0, at),
            Extra::ForceFirst(_, at) | Extra::Lower(at) => (1, at),
            Extra::Builds(squares) | Extra::Spend(squares) | Extra::MoreTurns(squares) => {
                of_list(squares)
            }
        };
        [
            ((power * 4 + self.level(from)) * 16 + self.class(to)) * 16 + self.class(build),
            pair(from, to) * 4 + self.level(to),
            pair(detail, build) * 4 + self.level(build),
            pair(to, build) * 4 + self.level(build),
            pair(self.last_arrival, to),
            (((power * 4 + self.level(to)) * 16 + self.class(detail)) * 4 + self.level(build)) * 4
                + usize::from(detail == build) * 2
                + usize::from(detail.neighbours().contains(to)),
        ]
    }
}

/// In how many of `sets` each square is.
#[inline(always)]
fn count_per_square(sets: [Squares; 3]) -> [u8; 32] {
    /// Each bit of a byte as a byte of its own.
    const BITS_TO_BYTES: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | (byte as u64 & 1);
            byte += 1;
        }
        table
    };
    let mut counts = [0; 32];
    for (index, eight) in counts.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let bytes = sets.iter().map(|set| set.bits().to_le_bytes()[index]);
        *eight = bytes
            .map(|byte| BITS_TO_BYTES[usize::from(byte)])
            .sum::<u64>()
            .to_le_bytes();
    }
    counts
}

impl History {
    pub fn clear(&mut self) {
        self.0.as_flattened_mut().as_flattened_mut().fill(0);
    }

    #[inline(always)]
    pub fn priority(&self, context: &Context, turn: Turn) -> i32 {
        let slots = context.slots(turn);
        let count = |kind: usize| {
            i32::from(self.0[usize::from(context.player)][kind][slots[kind] % SLOTS_PER_KIND])
        };
        let climb = context.level(turn.to) as i32 - context.level(turn.from) as i32;
        let removes = matches!(turn.extra, Extra::Remove(_) | Extra::RemoveAndBuild(..));
        (0..KINDS).map(count).sum::<i32>()
            + count(0)
            + PER_LEVEL_CLIMBED * climb
            + FOR_A_REMOVAL * i32::from(removes)
    }

    /// `best` caused a cutoff, after the `failures` did not.
    #[inline]
    pub fn learn(&mut self, context: &Context, best: Turn, failures: &[Turn], depth: i32) {
        let reward = (40 * depth * depth).min(MAX_COUNT / 4);
        self.reward(context, best, reward);
        for failure in failures {
            self.reward(context, *failure, -reward);
        }
    }

    #[inline]
    fn reward(&mut self, context: &Context, turn: Turn, reward: i32) {
        for (counts, slot) in self.0[usize::from(context.player)]
            .iter_mut()
            .zip(context.slots(turn))
        {
            let count = &mut counts[slot % SLOTS_PER_KIND];
            *count += (reward - i32::from(*count) * reward.abs() / MAX_COUNT) as i16;
        }
    }
}
