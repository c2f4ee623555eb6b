//! Gradient descent with AdamW.

use parlor::internals::games::chance::FastChance;

use crate::model::{Model, limit};
use crate::sample::{SYMMETRIES, Sample, Symmetry};

const BATCH: usize = 4096;
/// One position in this many, taken from the end, is kept for measuring the error.
const HOLD_OUT_ONE_IN: usize = 40;
const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.05;
/// Keeps the rows of rare inputs from changing too much at once.
const MIN_DEVIATION: f32 = 0.01;
const WARM_UP_UPDATES: f32 = 200.0;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The first learning rate, which falls evenly to zero
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

struct Adam {
    gradient: Model,
    mean: Model,
    variance: Model,
}

impl Adam {
    fn update(&mut self, model: &mut Model, rate: f32) {
        for (row, weights) in model.0.iter_mut().enumerate() {
            let gradients = std::mem::replace(&mut self.gradient.0[row], [0.0; _]);
            let moments = self.mean.0[row].iter_mut().zip(&mut self.variance.0[row]);
            let limit = limit(row);
            for ((weight, gradient), (mean, variance)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny terms keep idle moments from becoming slow subnormal numbers.
                *mean += (1.0 - MOMENTUM) * (gradient - *mean) + 1e-20;
                *variance += (1.0 - VARIANCE_DECAY) * (gradient * gradient - *variance) + 1e-20;
                let change = *mean / (variance.sqrt() + MIN_DEVIATION) + WEIGHT_DECAY * *weight;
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
    let held_out = samples.split_off(samples.len() - samples.len() / HOLD_OUT_ONE_IN);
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
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let position = symmetries[chance.index(SYMMETRIES)].apply(&sample.position);
                adam.gradient
                    .add_gradient(&model.evaluate(&position), sample.target);
            }
            update += 1.0;
            adam.update(
                model,
                settings.rate * (update / WARM_UP_UPDATES).min(1.0) * (1.0 - update / updates),
            );
        }
        let training_error = squared_error(model, &samples[..held_out.len()]);
        let held_out_error = squared_error(model, &held_out);
        println!(
            "epoch {epoch}: squared error {training_error:.5}, and {held_out_error:.5} on held-out games"
        );
    }
}
