//! Fits the net to examples: cross-entropy of the softmax, minimised with Adam.

use std::collections::VecDeque;
use std::fmt::Write;

use arrayvec::ArrayVec;
use wide::f32x8;

use super::self_play::Example;
use crate::games::catan::ai::scoring::net::{
    FirstLayer, LANES, NO_SUMS, Net, SecondLayer, dot, for_each_active,
};
use crate::games::chance::FastChance;
use crate::games::seat::MAX_SEATS;

const BATCH: usize = 256;
/// How many of the latest examples are kept, and how often each is learnt from on average.
const KEPT_EXAMPLES: usize = 100_000;
const USES: usize = 2;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;

impl Net {
    pub fn untrained(chance: &mut FastChance) -> Self {
        let mut net = Self::zeroed();
        for (layer, scale) in net.layers().into_iter().zip([0.12, 0.2, 0.05, 0.3]) {
            for weight in layer.iter_mut().flat_map(f32x8::as_mut_array) {
                *weight = scale * (2.0 * chance.fraction() - 1.0);
            }
        }
        net
    }

    /// What `parse` reads.
    pub fn to_text(&self) -> String {
        let rows = self.first.iter().map(|row| &row[..]);
        let rows = rows.chain(self.second.iter().map(|row| &row[..]));
        let mut text = String::new();
        for row in rows.chain([&self.second_bias[..], &self.output[..]]) {
            let weights = row.iter().flat_map(f32x8::as_array);
            let numbers: Vec<String> = weights.map(|weight| format!("{weight:.4}")).collect();
            let _ = writeln!(text, "{}", numbers.join(" "));
        }
        text
    }
}

pub struct Learner {
    pub net: Net,
    examples: VecDeque<Example>,
    gradient: Net,
    mean: Net,
    mean_square: Net,
    updates: i32,
}

impl Learner {
    pub fn new(net: Net) -> Self {
        Self {
            net,
            examples: VecDeque::new(),
            gradient: Net::zeroed(),
            mean: Net::zeroed(),
            mean_square: Net::zeroed(),
            updates: 0,
        }
    }

    /// Keeps `examples`, and learns from a random choice of all that are kept. Returns the mean
    /// of the squared errors in a position.
    pub fn learn(&mut self, examples: Vec<Example>, rate: f32, chance: &mut FastChance) -> f32 {
        let batches = (USES * examples.len()).div_ceil(BATCH);
        let mut kept = std::mem::take(&mut self.examples);
        kept.extend(examples);
        kept.drain(..kept.len().saturating_sub(KEPT_EXAMPLES));
        let mut error = 0.0;
        for _ in 0..batches {
            for _ in 0..BATCH {
                error += self.add_gradient(&kept[chance.index(kept.len())]);
            }
            self.update(rate);
        }
        self.examples = kept;
        error / (batches * BATCH) as f32
    }

    fn add_gradient(&mut self, example: &Example) -> f32 {
        let forward = |(_, inputs): &(_, Vec<_>)| {
            let sums = self.net.add(&NO_SUMS, inputs);
            let second = self.net.second_layer(&sums);
            (sums, second, dot(&second, &self.net.output).exp())
        };
        let passes: ArrayVec<_, MAX_SEATS> = example.players.iter().map(forward).collect();
        let total: f32 = passes.iter().map(|(.., strength)| strength).sum();
        let mut squared_errors = 0.0;
        for ((seat, inputs), (sums, second, strength)) in example.players.iter().zip(&passes) {
            let error = strength / total - example.win_probabilities[seat.index()];
            squared_errors += error * error;
            self.propagate(inputs, sums, second, error);
        }
        squared_errors
    }

    fn propagate(
        &mut self,
        inputs: &[(u16, f32)],
        sums: &FirstLayer,
        second: &SecondLayer,
        error: f32,
    ) {
        let (net, gradient) = (&self.net, &mut self.gradient);
        add_scaled(&mut gradient.output, second, error);
        let second_errors: SecondLayer = std::array::from_fn(|block| {
            second[block].simd_gt(f32x8::ZERO) & (net.output[block] * error)
        });
        add_scaled(&mut gradient.second_bias, &second_errors, 1.0);
        let mut first_errors = NO_SUMS;
        for_each_active(sums, |unit, sum| {
            add_scaled(&mut gradient.second[unit], &second_errors, sum);
            first_errors[unit / LANES].as_mut_array()[unit % LANES] =
                dot(&net.second[unit], &second_errors);
        });
        for &(input, amount) in inputs {
            let row = &mut gradient.first[usize::from(input)];
            add_scaled(row, &first_errors, amount);
        }
    }

    fn update(&mut self, rate: f32) {
        self.updates += 1;
        let warm_up = (1.0 - SQUARE_DECAY.powi(self.updates)).sqrt();
        let layers = (self.net.layers().into_iter().zip(self.gradient.layers()))
            .zip((self.mean.layers().into_iter()).zip(self.mean_square.layers()));
        for ((weights, gradients), (means, squares)) in layers {
            let all = (weights.iter_mut().zip(gradients)).zip(means.iter_mut().zip(squares));
            for ((weight, gradient), (mean, square)) in all {
                // The tiny addend keeps unused weights' averages from becoming slow denormals.
                let slope = std::mem::take(gradient) + 1e-12;
                *mean = *mean * MEAN_DECAY + slope * (1.0 - MEAN_DECAY);
                *square = *square * SQUARE_DECAY + slope * slope * (1.0 - SQUARE_DECAY);
                let change = *mean * warm_up / (square.sqrt() + 1e-4) + *weight * WEIGHT_DECAY;
                *weight -= change * rate;
            }
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32x8; N], row: &[f32x8; N], factor: f32) {
    for (sum, weights) in sums.iter_mut().zip(row) {
        *sum += *weights * factor;
    }
}
