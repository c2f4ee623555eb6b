//! Training the net by self-play, and comparing two nets.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::value_parser;
use parlor::internals::games::catan::training::{
    Example, Learner, Mean, Net, Policy, compare, play,
};
use parlor::internals::games::chance::FastChance;

use crate::load;

const GAMES_PER_ROUND: u32 = 50;
const ROUNDS_PER_REPORT: u32 = 100;
/// An untrained net first learns from this many rounds played by the level `easy`.
const WARM_UP_ROUNDS: u32 = 120;

#[derive(clap::Args)]
pub struct Training {
    /// Where the weights are written, at every report.
    output: PathBuf,
    /// Weights to continue from. Without them it starts from nothing.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 100_000)]
    games: u32,
    /// The learning rate at the start. It falls in a straight line to zero.
    #[arg(long, default_value_t = 0.0008)]
    rate: f32,
    /// From 0 to 1: how much a position learns from the result, and not from the next estimate.
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut chance = FastChance::new(self.seed);
        let (mut learner, warm_up_rounds) = match &self.from {
            Some(path) => (Learner::new(load(path)?), 0),
            None => (Learner::new(Net::untrained(&mut chance)), WARM_UP_ROUNDS),
        };
        let rounds = self.games.div_ceil(GAMES_PER_ROUND);
        let mut errors = Vec::new();
        for round in 1..=rounds {
            let (policy, lambda) = if round <= warm_up_rounds {
                (Policy::Easy, 0.95)
            } else {
                (Policy::Net, self.lambda)
            };
            let games =
                (0..GAMES_PER_ROUND).map(|_| play(&learner.net, policy, lambda, &mut chance));
            let examples: Vec<Example> = games.flatten().collect();
            let rate = self.rate * (rounds - round + 1) as f32 / rounds as f32;
            errors.push(learner.learn(examples, rate, &mut chance));
            if round % ROUNDS_PER_REPORT == 0 || round == rounds {
                let error = Mean::of(errors.drain(..)).value;
                println!(
                    "{} games: squared error {error:.5}",
                    round * GAMES_PER_ROUND
                );
                fs::write(&self.output, learner.net.to_text())
                    .map_err(|error| format!("{}: {error}", self.output.display()))?;
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Comparison {
    /// The weights of one seat.
    challenger: PathBuf,
    /// The weights of the others.
    baseline: PathBuf,
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(2..=6))]
    players: u8,
    #[arg(long, default_value_t = 4000, value_parser = value_parser!(u32).range(2..))]
    games: u32,
}

impl Comparison {
    pub fn run(&self) -> Result<(), String> {
        let (challenger, baseline) = (load(&self.challenger)?, load(&self.baseline)?);
        let results = compare(&challenger, &baseline, self.players.into(), self.games);
        println!("{}", Mean::of(results));
        Ok(())
    }
}
