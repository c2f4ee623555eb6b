//! The network in floating point, with its gradient.

use arrayvec::ArrayVec;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::features::{
    GODS, PICKED_ROWS, ROWS, SHARED_ROWS, TOWER_ROWS, picked_rows, tower_bits,
};
use parlor::internals::games::santorini::ai::network::{HIDDEN, Network, OUTPUT_ONE, ROW_ONE};
use parlor::internals::games::santorini::position::Position;

/// Aligned so that no vector load crosses a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; HIDDEN]);

impl Row {
    pub const ZERO: Self = Self([0.0; HIDDEN]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, weight) in self.0.iter_mut().zip(&other.0) {
            *sum += weight;
        }
    }
}

const ALL_ROWS: usize = ROWS + 2 * GODS;

/// The rows in the order of the network's file.
#[derive(Clone)]
pub struct Model(pub Vec<Row>);

/// One evaluation, with what its gradient needs.
pub struct ForwardPass {
    inputs: ArrayVec<u32, { TOWER_ROWS + PICKED_ROWS }>,
    outputs: [usize; 2],
    hidden: Row,
    weights: Row,
    pub probability: f32,
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The integer for 1.0 in the file.
fn unit(row: usize) -> f32 {
    f32::from(if row < ROWS { ROW_ONE } else { OUTPUT_ONE })
}

/// The largest weight that the file can hold.
pub fn limit(row: usize) -> f32 {
    f32::from(i8::MAX) / unit(row)
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![Row::ZERO; ALL_ROWS])
    }

    pub fn random(seed: u64) -> Self {
        let mut chance = FastChance::new(seed);
        let mut model = Self::zero();
        for row in &mut model.0[..SHARED_ROWS] {
            row.0.fill_with(|| 0.06 * chance.fraction() - 0.022);
        }
        // Every god starts with the same weights, so that they share the hidden units.
        let outputs = std::array::from_fn(|unit| if unit % 2 == 0 { 0.125 } else { -0.125 });
        model.0[ROWS..].fill(Row(outputs));
        model
    }

    pub fn from_bytes(bytes: &[u8; Network::BYTES]) -> Self {
        let rows = bytes.as_chunks::<HIDDEN>().0.iter().enumerate();
        let scaled = rows
            .map(|(index, row)| Row(row.map(|byte| f32::from(byte.cast_signed()) / unit(index))));
        Self(scaled.collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(index, row)| {
            row.0
                .map(|weight| ((weight * unit(index)).round() as i8).cast_unsigned())
        })
        .collect()
    }

    #[inline(always)]
    pub fn evaluate(&self, position: &Position) -> ForwardPass {
        let mut inputs =
            ArrayVec::from_iter(picked_rows(position).iter().flat_map(|vector| vector.0));
        let mut towers = tower_bits(position);
        while towers != 0 {
            inputs.push(towers.trailing_zeros());
            towers &= towers - 1;
        }
        let mut hidden = Row::ZERO;
        for row in &inputs {
            hidden.add(&self.0[*row as usize]);
        }
        for sum in &mut hidden.0 {
            *sum = sum.clamp(0.0, 1.0);
        }
        let outputs = [
            ROWS + position.god as usize,
            ROWS + GODS + position.enemy_god as usize,
        ];
        let mut weights = self.0[outputs[0]];
        weights.add(&self.0[outputs[1]]);
        // Several running sums, because one would keep the loop from being vectorised.
        let mut lanes = [0.0; 16];
        for (active, weights) in hidden
            .0
            .as_chunks::<16>()
            .0
            .iter()
            .zip(weights.0.as_chunks::<16>().0)
        {
            for lane in 0..16 {
                lanes[lane] += active[lane] * active[lane] * weights[lane];
            }
        }
        ForwardPass {
            inputs,
            outputs,
            hidden,
            weights,
            probability: sigmoid(lanes.iter().sum()),
        }
    }

    /// Adds the gradient of the cross entropy between a pass and its target.
    #[inline(always)]
    pub fn add_gradient(&mut self, pass: &ForwardPass, target: f32) {
        let error = pass.probability - target;
        let (mut by_weight, mut by_sum) = (Row::ZERO, Row::ZERO);
        for unit in 0..HIDDEN {
            let active = pass.hidden.0[unit];
            let slope = error * 2.0 * active * pass.weights.0[unit];
            by_weight.0[unit] = error * active * active;
            by_sum.0[unit] = if active < 1.0 { slope } else { 0.0 };
        }
        for row in pass.outputs {
            self.0[row].add(&by_weight);
        }
        for row in &pass.inputs {
            self.0[*row as usize].add(&by_sum);
        }
    }
}
