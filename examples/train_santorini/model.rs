//! The network in floating point, with its gradient.

use arrayvec::ArrayVec;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::features::{
    GODS, PICKED_ROWS, ROWS, TOWER_ROWS, picked_rows, tower_bits,
};
use parlor::internals::games::santorini::ai::network::{HIDDEN, Network, OUTPUT_ONE, ROW_ONE};
use parlor::internals::games::santorini::position::Position;

pub type Row = [f32; HIDDEN];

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

fn add(sums: &mut Row, row: &Row) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight;
    }
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; ALL_ROWS])
    }

    pub fn random(seed: u64) -> Self {
        let mut chance = FastChance::new(seed);
        let mut noise = || 2.0 * chance.fraction() - 1.0;
        let mut model = Self::zero();
        let (inputs, outputs) = model.0.split_at_mut(ROWS);
        inputs
            .as_flattened_mut()
            .fill_with(|| 0.008 + 0.03 * noise());
        // Every god starts with the same output weights, so that they share the hidden units.
        outputs.fill(std::array::from_fn(|unit| {
            if unit % 2 == 0 { 0.25 } else { -0.25 }
        }));
        model
    }

    pub fn from_bytes(bytes: &[u8; Network::BYTES]) -> Self {
        let rows = bytes.as_chunks::<HIDDEN>().0.iter().enumerate();
        Self(
            rows.map(|(index, row)| row.map(|byte| f32::from(byte.cast_signed()) / unit(index)))
                .collect(),
        )
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(index, row)| {
            row.map(|weight| ((weight * unit(index)).round() as i8).cast_unsigned())
        })
        .collect()
    }

    pub fn evaluate(&self, position: &Position) -> ForwardPass {
        let mut inputs =
            ArrayVec::from_iter(picked_rows(position).iter().flat_map(|vector| vector.0));
        let mut towers = tower_bits(position);
        while towers != 0 {
            inputs.push(towers.trailing_zeros());
            towers &= towers - 1;
        }
        let mut sums = [0.0; HIDDEN];
        for row in &inputs {
            add(&mut sums, &self.0[*row as usize]);
        }
        let hidden = sums.map(|sum| sum.clamp(0.0, 1.0));
        let outputs = [
            ROWS + position.god as usize,
            ROWS + GODS + position.enemy_god as usize,
        ];
        let mut weights = self.0[outputs[0]];
        add(&mut weights, &self.0[outputs[1]]);
        // Eight running sums, because one would keep the loop from being vectorised.
        let mut lanes = [0.0; 8];
        for unit in 0..HIDDEN {
            lanes[unit % 8] += hidden[unit] * hidden[unit] * weights[unit];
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
    pub fn add_gradient(&mut self, pass: &ForwardPass, target: f32) {
        let error = pass.probability - target;
        let by_weight = pass.hidden.map(|active| error * active * active);
        for row in pass.outputs {
            add(&mut self.0[row], &by_weight);
        }
        let mut by_sum = [0.0; HIDDEN];
        for ((slope, active), weight) in by_sum.iter_mut().zip(pass.hidden).zip(pass.weights) {
            *slope = if active < 1.0 {
                error * 2.0 * active * weight
            } else {
                0.0
            };
        }
        for row in &pass.inputs {
            add(&mut self.0[*row as usize], &by_sum);
        }
    }
}
