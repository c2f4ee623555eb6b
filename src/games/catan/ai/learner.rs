//! Fits the net to examples: cross-entropy of the softmax, minimised with Adam.

use std::fmt::Write;

use super::net::{FIRST_UNITS, Net, SECOND_UNITS, Sums, add_scaled, dot, rectify};
use super::self_play::Example;
use crate::games::chance::FastChance;

const BATCH: usize = 128;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;

impl Net {
    pub fn untrained(chance: &mut FastChance) -> Self {
        let mut net = Self::zeroed();
        for (layer, scale) in net.layers().into_iter().zip([0.15, 0.3, 0.05, 0.4]) {
            layer.fill_with(|| scale * (2.0 * chance.fraction() - 1.0));
        }
        net
    }

    /// What `parse` reads.
    pub fn to_text(&self) -> String {
        let rows = self.first.iter().map(|row| &row[..]);
        let rows = rows.chain(self.second.iter().map(|row| &row[..]));
        let mut text = String::new();
        for row in rows.chain([&self.second_bias[..], &self.output[..]]) {
            let numbers: Vec<String> = row.iter().map(|weight| format!("{weight:.4}")).collect();
            let _ = writeln!(text, "{}", numbers.join(" "));
        }
        text
    }
}

pub struct Learner {
    pub net: Net,
    gradient: Net,
    mean: Net,
    mean_square: Net,
    updates: i32,
}

impl Learner {
    pub fn new(net: Net) -> Self {
        Self {
            net,
            gradient: Net::zeroed(),
            mean: Net::zeroed(),
            mean_square: Net::zeroed(),
            updates: 0,
        }
    }

    /// Goes through the examples once, in a random order. Returns the mean loss.
    pub fn train_epoch(
        &mut self,
        examples: &mut [Example],
        rate: f32,
        chance: &mut FastChance,
    ) -> f32 {
        chance.shuffle_long(examples);
        let mut loss = 0.0;
        for batch in examples.chunks(BATCH) {
            loss += batch.iter().map(|l| self.add_gradient(l)).sum::<f32>();
            self.update(rate);
        }
        loss / examples.len() as f32
    }

    fn add_gradient(&mut self, example: &Example) -> f32 {
        let forward = |(_, inputs): &(_, Vec<_>)| {
            let sums = self.net.add(&[0.0; FIRST_UNITS], inputs);
            (sums, self.net.score(&sums).exp())
        };
        let passes: Vec<(Sums, f32)> = example.players.iter().map(forward).collect();
        let total: f32 = passes.iter().map(|(_, strength)| strength).sum();
        let mut loss = 0.0;
        for ((seat, inputs), (sums, strength)) in example.players.iter().zip(&passes) {
            let (probability, target) = (strength / total, example.win_probabilities[seat.index()]);
            loss -= target * probability.max(f32::MIN_POSITIVE).ln();
            self.propagate(inputs, sums, probability - target);
        }
        loss
    }

    fn propagate(&mut self, inputs: &[(u16, f32)], sums: &Sums, error: f32) {
        let (net, gradient) = (&self.net, &mut self.gradient);
        let second = net.second_sums(sums).map(rectify);
        add_scaled(&mut gradient.output, &second, error);
        let second_errors: [f32; SECOND_UNITS] =
            std::array::from_fn(|unit| f32::from(second[unit] > 0.0) * error * net.output[unit]);
        add_scaled(&mut gradient.second_bias, &second_errors, 1.0);
        let mut first_errors = [0.0; FIRST_UNITS];
        for (unit, sum) in sums.iter().enumerate() {
            add_scaled(&mut gradient.second[unit], &second_errors, rectify(*sum));
            first_errors[unit] = f32::from(*sum > 0.0) * dot(&net.second[unit], &second_errors);
        }
        for &(input, amount) in inputs {
            add_scaled(
                &mut gradient.first[usize::from(input)],
                &first_errors,
                amount,
            );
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
                *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope;
                *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope;
                let change = warm_up * *mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
                *weight -= rate * change;
            }
        }
    }
}
