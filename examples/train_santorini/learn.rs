//! Gradient descent with AdamW.

use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::features::{ROWS, SHARED_ROWS};

use crate::model::{Model, Row, limit};
use crate::sample::{SYMMETRIES, Sample, Symmetry};

const BATCH: usize = 16_384;
/// One position in this many, taken from the end, is kept for measuring the error.
const HOLD_OUT_ONE_IN: usize = 40;
const MOST_HELD_OUT: usize = 60_000;
const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.99;
const SHARED_WEIGHT_DECAY: f32 = 0.05;
/// Keeps the rows of rare inputs from changing too much at once.
const MIN_DEVIATION: f32 = 0.1;
const WARM_UP_UPDATES: f32 = 40.0;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// The first learning rate, which falls evenly to zero
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// The weight decay of the rows that belong to one god, which have less data than the others
    #[arg(long, default_value_t = 0.5)]
    decay: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

struct Adam {
    gradient: Model,
    mean: Model,
    variance: Model,
}

impl Adam {
    fn update(&mut self, model: &mut Model, rate: f32, god_decay: f32) {
        for (row, weights) in model.0.iter_mut().enumerate() {
            let gradients = std::mem::replace(&mut self.gradient.0[row], Row::ZERO).0;
            let moments = self.mean.0[row]
                .0
                .iter_mut()
                .zip(&mut self.variance.0[row].0);
            let limit = limit(row);
            let decay = if (SHARED_ROWS..ROWS).contains(&row) {
                god_decay
            } else {
                SHARED_WEIGHT_DECAY
            };
            for ((weight, gradient), (mean, variance)) in
                weights.0.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny terms keep idle moments from becoming slow subnormal numbers.
                *mean += (1.0 - MOMENTUM) * (gradient - *mean) + 1e-20;
                *variance += (1.0 - VARIANCE_DECAY) * (gradient * gradient - *variance) + 1e-20;
                let change = *mean / (variance.sqrt() + MIN_DEVIATION) + decay * *weight;
                *weight = (*weight - rate * change).max(-limit).min(limit);
            }
        }
    }
}

fn squared_error(model: &Model, samples: &[Sample]) -> f32 {
    let errors = samples
        .iter()
        .map(|sample| model.evaluate(&sample.position).probability - sample.target);
    errors.map(|error| error * error).sum::<f32>() / samples.len() as f32
}

pub fn fit(model: &mut Model, mut samples: Vec<Sample>, settings: &Settings) {
    let held_out =
        samples.split_off(samples.len() - (samples.len() / HOLD_OUT_ONE_IN).min(MOST_HELD_OUT));
    let symmetries: Vec<_> = (0..SYMMETRIES).map(Symmetry::new).collect();
    let mut chance = FastChance::new(settings.seed);
    let mut adam = Adam {
        gradient: Model::zero(),
        mean: Model::zero(),
        variance: Model::zero(),
    };
    let updates = (settings.epochs * samples.len().div_ceil(BATCH)) as f32;
    let mut update = 0.0;
    for epoch in 1..=settings.epochs {
        chance.shuffle_long(&mut samples);
        for batch in samples.chunks_mut(BATCH) {
            // In this order the rows of one god stay in the processor's cache.
            batch.sort_unstable_by_key(|Sample { position, .. }| {
                let gods = [position.god as u8, position.enemy_god as u8];
                (gods[0].min(gods[1]), gods[0].max(gods[1]))
            });
            for sample in batch {
                let position = symmetries[chance.index(SYMMETRIES)].apply(&sample.position);
                adam.gradient
                    .add_gradient(&model.evaluate(&position), sample.target);
            }
            update += 1.0;
            adam.update(
                model,
                settings.rate * (update / WARM_UP_UPDATES).min(1.0) * (1.0 - update / updates),
                settings.decay,
            );
        }
        let training_error = squared_error(model, &samples[..held_out.len()]);
        let held_out_error = squared_error(model, &held_out);
        println!(
            "epoch {epoch}: squared error {training_error:.5}, and {held_out_error:.5} on held-out games"
        );
    }
}
