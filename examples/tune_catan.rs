//! Trains the evaluation of Catan's `medium` and `hard` by self-play. See docs/catan-ai.md.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use parlor::internals::games::catan::training::{Example, Learner, Net, Policy, play, win_rate};
use parlor::internals::games::chance::FastChance;

const GAMES_PER_ROUND: u32 = 200;
const ROUNDS_PER_REPORT: u32 = 25;
/// An untrained net first learns from this many rounds played by the level `easy`.
const WARM_UP_ROUNDS: u32 = 30;

#[derive(Parser)]
enum Command {
    /// Plays games and learns from them. The same arguments give the same weights.
    Train(Training),
    /// Plays one net against three copies of another. An equal net wins 25%.
    Compare {
        /// The weights of one seat.
        challenger: PathBuf,
        /// The weights of the other three.
        baseline: PathBuf,
        #[arg(long, default_value_t = 4000)]
        games: u32,
    },
}

#[derive(clap::Args)]
struct Training {
    /// Where the weights are written, at every report.
    output: PathBuf,
    /// Weights to continue from. Without them it starts from nothing.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 100_000)]
    games: u32,
    /// The learning rate at the start. It falls in a straight line to zero.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// From 0 to 1: how much a position learns from the result, and not from the next estimate.
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(training) => train(&training),
        Command::Compare {
            challenger,
            baseline,
            games,
        } => {
            let (challenger, baseline) = (load(&challenger)?, load(&baseline)?);
            let share = win_rate(&challenger, &baseline, games, &mut FastChance::new(0));
            let margin = 1.96 * (share * (1.0 - share) / games as f32).sqrt();
            println!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * margin);
            Ok(())
        }
    }
}

fn load(path: &Path) -> Result<Net, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| Net::parse(&text))
        .map_err(|error| format!("{}: {error}", path.display()))
}

fn train(training: &Training) -> Result<(), Box<dyn Error>> {
    let mut chance = FastChance::new(training.seed);
    let (mut learner, warm_up_rounds) = match &training.from {
        Some(path) => (Learner::new(load(path)?), 0),
        None => (Learner::new(Net::untrained(&mut chance)), WARM_UP_ROUNDS),
    };
    let rounds = training.games.div_ceil(GAMES_PER_ROUND);
    for round in 1..=rounds {
        let (policy, lambda) = if round <= warm_up_rounds {
            (Policy::Easy, 0.95)
        } else {
            (Policy::Net, training.lambda)
        };
        let games = (0..GAMES_PER_ROUND).map(|_| play(&learner.net, policy, lambda, &mut chance));
        let mut examples: Vec<Example> = games.flatten().collect();
        let rate = training.rate * (rounds - round + 1) as f32 / rounds as f32;
        let loss = learner.train_epoch(&mut examples, rate, &mut chance);
        if round % ROUNDS_PER_REPORT == 0 || round == rounds {
            let played = round * GAMES_PER_ROUND;
            let length = examples.len() as f32 / GAMES_PER_ROUND as f32;
            println!("{played} games: loss {loss:.4}, {length:.1} positions a game");
            fs::write(&training.output, learner.net.to_text())?;
        }
    }
    Ok(())
}
