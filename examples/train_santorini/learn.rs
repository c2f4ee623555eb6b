//! Gradient descent with AdamW.

use parlor::internals::games::chance::FastChance;

use crate::model::{Model, limit};
use crate::sample::{SYMMETRIES, Sample, Symmetry};

const BATCH: usize = 4096;
/// This share of the positions, the last ones, is kept for measuring the error.
const HELD_OUT: usize = 40;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
const DECAY: f32 = 0.05;
/// Keeps the rows of rare inputs from taking huge steps.
const LEAST_DEVIATION: f32 = 0.01;
const WARM_UP_STEPS: f32 = 200.0;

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
    fn step(&mut self, model: &mut Model, rate: f32) {
        for (row, weights) in model.0.iter_mut().enumerate() {
            let gradients = std::mem::replace(&mut self.gradient.0[row], [0.0; _]);
            let moments = self.mean.0[row].iter_mut().zip(&mut self.variance.0[row]);
            let limit = limit(row);
            for ((weight, gradient), (mean, variance)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny terms keep idle moments from becoming slow subnormal numbers.
                *mean += (1.0 - MOMENTUM) * (gradient - *mean) + 1e-20;
                *variance += (1.0 - VARIANCE_MEMORY) * (gradient * gradient - *variance) + 1e-20;
                let change = *mean / (variance.sqrt() + LEAST_DEVIATION) + DECAY * *weight;
                *weight = (*weight - rate * change).max(-limit).min(limit);
            }
        }
    }
}

fn squared_error(model: &Model, samples: &[Sample]) -> f32 {
    let errors = samples
        .iter()
        .map(|sample| model.evaluate(&sample.position).chance - sample.target);
    errors.map(|error| error * error).sum::<f32>() / samples.len() as f32
}

pub fn fit(model: &mut Model, mut samples: Vec<Sample>, settings: &Settings) {
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let symmetries: Vec<_> = (0..SYMMETRIES).map(Symmetry::new).collect();
    let mut luck = FastChance::new(settings.seed);
    let mut adam = Adam {
        gradient: Model::zero(),
        mean: Model::zero(),
        variance: Model::zero(),
    };
    let steps = (settings.epochs * samples.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for epoch in 1..=settings.epochs {
        luck.shuffle_long(&mut samples);
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let position = symmetries[luck.index(SYMMETRIES)].apply(&sample.position);
                adam.gradient
                    .add_gradient(&model.evaluate(&position), sample.target);
            }
            step += 1.0;
            adam.step(
                model,
                settings.rate * (step / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps),
            );
        }
        let seen = squared_error(model, &samples[..held_out.len()]);
        let unseen = squared_error(model, &held_out);
        println!("epoch {epoch}: squared error {seen:.5}, and {unseen:.5} on held-out games");
    }
}
