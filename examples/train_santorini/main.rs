//! Trains the network of the Santorini bots by self-play. See `docs/santorini-ai.md`.

mod compare;
mod game;
mod learn;
mod model;
mod opening;
mod pairings;
mod sample;
mod self_play;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use parlor::internals::games::santorini::ai::network::Network;

use model::Model;
use sample::Sample;

#[derive(Parser)]
#[command(about = "Trains the network of the Santorini bots by self-play")]
enum Command {
    /// Plays games and writes their positions, each with its probability of winning
    Play {
        /// Where to write the positions
        out: PathBuf,
        /// The network that plays [default: all weights zero]
        #[arg(long)]
        network: Option<PathBuf>,
        #[command(flatten)]
        settings: self_play::Settings,
    },
    /// Fits a network to positions
    Learn {
        /// Where to write the network
        out: PathBuf,
        /// Files that `play` wrote
        #[arg(required = true)]
        positions: Vec<PathBuf>,
        /// The network to start from [default: random weights]
        #[arg(long)]
        network: Option<PathBuf>,
        #[command(flatten)]
        settings: learn::Settings,
    },
    /// Plays two networks against each other
    Compare {
        new: PathBuf,
        old: PathBuf,
        #[command(flatten)]
        settings: self_play::Settings,
    },
    /// Plays every pairing of gods from both seats, and writes how each fares
    Pairings {
        /// Where to write the table
        out: PathBuf,
        /// The network that plays [default: the built-in one]
        #[arg(long)]
        network: Option<PathBuf>,
        /// Where to write the games' positions too, as `play` does
        #[arg(long)]
        positions: Option<PathBuf>,
        #[command(flatten)]
        settings: pairings::Settings,
    },
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

fn read_network(path: &Path) -> Result<Box<[u8; Network::BYTES]>, String> {
    let wrong_size = |_| {
        format!(
            "{} is no network of {} bytes",
            path.display(),
            Network::BYTES
        )
    };
    read(path)?.try_into().map_err(wrong_size)
}

fn load_network(path: &Path) -> Result<Network, String> {
    Ok(Network::from_bytes(&*read_network(path)?))
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn write_samples(path: &Path, samples: &[Sample]) -> Result<(), String> {
    println!("{} positions", samples.len());
    let bytes = samples.iter().flat_map(|sample| sample.to_bytes());
    write(path, bytes.collect::<Vec<_>>())
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Play {
            out,
            network,
            settings,
        } => {
            let network = match network {
                Some(path) => load_network(&path)?,
                None => Network::from_bytes(&[0; Network::BYTES]),
            };
            write_samples(&out, &self_play::play(&network, &settings))?;
        }
        Command::Learn {
            out,
            positions,
            network,
            settings,
        } => {
            let mut samples = Vec::new();
            for path in &positions {
                let parsed = Sample::parse_all(&read(path)?);
                samples.extend(parsed.ok_or(format!("{} holds no positions", path.display()))?);
            }
            let mut model = match network {
                Some(path) => Model::from_bytes(&*read_network(&path)?),
                None => Model::random(settings.seed),
            };
            learn::fit(&mut model, samples, &settings);
            write(&out, model.to_bytes())?;
        }
        Command::Compare { new, old, settings } => {
            let share = compare::share([&load_network(&new)?, &load_network(&old)?], &settings);
            println!("{} won {:.1}%", new.display(), 100.0 * share);
        }
        Command::Pairings {
            out,
            network,
            positions,
            settings,
        } => {
            let network = network.as_deref().map(load_network).transpose()?;
            let network = network.as_ref().unwrap_or(Network::built_in());
            let (table, samples) = pairings::table(network, &settings);
            write(&out, table)?;
            if let Some(path) = positions {
                write_samples(&path, &samples)?;
            }
        }
    }
    Ok(())
}
