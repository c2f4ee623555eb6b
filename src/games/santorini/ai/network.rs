//! The learned evaluation: one hidden layer, in integers so that every machine agrees.

use std::hint::black_box;
use std::sync::LazyLock;

use super::features::{GODS, PICKED_ROWS, ROWS, picked_rows, tower_bits};
use crate::games::santorini::position::Position;

pub const HIDDEN: usize = 64;
/// The integer for 1.0 in a row and in a hidden unit.
pub const ROW_ONE: i16 = 127;
/// The integer for 1.0 in an output weight.
pub const OUTPUT_ONE: i16 = 32;
/// The score of odds of e to 1, which is a 73% probability of winning.
pub const SCORE_ONE: i32 = 256;
/// No evaluation is larger.
pub const MAX_SCORE: i32 = 8000;

/// Aligned so that no vector load crosses a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [i8; HIDDEN]);

impl Row {
    #[inline(always)]
    fn add_saturating(&mut self, other: &Self) {
        for (sum, weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.saturating_add(*weight);
        }
    }
}

const _: () = assert!(PICKED_ROWS.is_multiple_of(8), "rows are added in eights");

pub struct Network {
    inputs: Box<[Row]>,
    /// A position's output weights are the row of the mover's god plus that of the enemy's.
    outputs: [[Row; GODS]; 2],
}

static BUILT_IN: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

impl Network {
    pub const BYTES: usize = (ROWS + 2 * GODS) * HIDDEN;

    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Signed bytes: the input rows, the output rows by the mover's god, then by the enemy's.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let rows = bytes.as_chunks::<HIDDEN>().0;
        let row = |index: usize| Row(rows[index].map(u8::cast_signed));
        Self {
            inputs: (0..ROWS).map(row).collect(),
            outputs: [ROWS, ROWS + GODS].map(|first| std::array::from_fn(|god| row(first + god))),
        }
    }
}

/// The hidden layer before its activation, and the arithmetic on it.
pub(super) trait Accumulator: Copy {
    fn add(self, row: &Row) -> Self;
    fn subtract(self, row: &Row) -> Self;
    /// Clamps and squares each unit, and adds them up, weighted by the sum of two rows.
    fn output(self, weights: [&Row; 2]) -> i32;
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PortableAccumulator(pub [i16; HIDDEN]);

impl Accumulator for PortableAccumulator {
    #[inline(always)]
    fn add(mut self, row: &Row) -> Self {
        for (sum, weight) in self.0.iter_mut().zip(row.0) {
            *sum += i16::from(weight);
        }
        self
    }

    #[inline(always)]
    fn subtract(mut self, row: &Row) -> Self {
        for (sum, weight) in self.0.iter_mut().zip(row.0) {
            *sum -= i16::from(weight);
        }
        self
    }

    #[inline(always)]
    fn output(self, [own, enemy]: [&Row; 2]) -> i32 {
        let weights = Self([0; HIDDEN]).add(own).add(enemy).0;
        let squares = self.0.map(|sum| sum.clamp(0, ROW_ONE).pow(2));
        let products = squares.into_iter().zip(weights);
        products
            .map(|(square, weight)| i32::from(square) * i32::from(weight))
            .sum()
    }
}

/// Evaluates positions, fastest when each has nearly the towers of the one before.
pub struct Evaluator<'a> {
    /// The sum of the rows in `towers`.
    pub(super) tower_sums: PortableAccumulator,
    towers: u128,
    network: &'a Network,
    #[cfg(target_arch = "x86_64")]
    pub(super) avx2: Option<super::avx2::Avx2>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            tower_sums: PortableAccumulator([0; HIDDEN]),
            towers: 0,
            network,
            #[cfg(target_arch = "x86_64")]
            avx2: super::avx2::Avx2::detect(),
        }
    }

    /// The log odds that the player to move wins, in units of `SCORE_ONE`.
    #[inline]
    pub fn score(&mut self, position: &Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.score(self, position);
        }
        self.score_portably(position)
    }

    pub fn score_portably(&mut self, position: &Position) -> i32 {
        let score;
        (self.tower_sums, score) = self.score_with(self.tower_sums, position);
        score
    }

    /// Takes `tower_sums` in any form, and returns the new ones with the score.
    #[inline(always)]
    pub(super) fn score_with<S: Accumulator>(
        &mut self,
        mut tower_sums: S,
        position: &Position,
    ) -> (S, i32) {
        // `black_box` makes the compiler compute the rows as vectors, not one by one at each use.
        let rows = black_box(picked_rows(position));
        let Network { inputs, outputs } = self.network;
        let towers = tower_bits(position);
        let mut changed = towers ^ std::mem::replace(&mut self.towers, towers);
        while changed != 0 {
            let index = changed.trailing_zeros();
            let row = &inputs[index as usize];
            tower_sums = if towers >> index & 1 == 1 {
                tower_sums.add(row)
            } else {
                tower_sums.subtract(row)
            };
            changed &= changed - 1;
        }
        let mut sums = tower_sums;
        // Weights are small, so eight rows are added as bytes before they are widened.
        for pair in rows.as_chunks::<2>().0 {
            let mut eight = Row([0; HIDDEN]);
            for vector in pair {
                for row in vector.0 {
                    eight.add_saturating(&inputs[row as usize]);
                }
            }
            sums = sums.add(&eight);
        }
        let total = sums.output([
            &outputs[0][position.god as usize],
            &outputs[1][position.enemy_god as usize],
        ]);
        const DIVISOR: i32 = ROW_ONE as i32 * ROW_ONE as i32 * OUTPUT_ONE as i32 / SCORE_ONE;
        (tower_sums, (total / DIVISOR).clamp(-MAX_SCORE, MAX_SCORE))
    }
}
