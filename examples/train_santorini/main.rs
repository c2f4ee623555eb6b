//! Trains the network of the Santorini bots by self-play. See `docs/santorini-ai.md`.

mod learn;
mod model;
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

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Play {
            out,
            network,
            settings,
        } => {
            let bytes = network.as_deref().map(read_network).transpose()?;
            let network = Network::from_bytes(bytes.as_deref().unwrap_or(&[0; Network::BYTES]));
            let samples = self_play::play(&network, &settings);
            println!("{} positions", samples.len());
            fs::write(
                out,
                samples
                    .iter()
                    .flat_map(|sample| sample.to_bytes())
                    .collect::<Vec<_>>(),
            )?;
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
            fs::write(out, model.to_bytes())?;
        }
    }
    Ok(())
}
