//! Trains, tunes and measures Catan's bots. See docs/catan-ai.md.

mod measure;
mod train;
mod tune;

use std::error::Error;
use std::fs;
use std::path::Path;

use clap::Parser;
use parlor::internals::games::catan::training::Net;

#[derive(Parser)]
enum Command {
    /// Plays games and learns from them. The same arguments give the same weights.
    Train(train::Training),
    /// Plays one net against copies of another, with open cards and no trades.
    Compare(train::Comparison),
    /// Finds what other settings would add to the wins of `hard`.
    Tune(tune::Tuning),
    /// Counts how each level answers offers of two cards for one.
    Offers(measure::Offers),
    /// Finds what a scripted player gains by making only lopsided offers.
    Lopsided(measure::Matches),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(training) => training.run()?,
        Command::Compare(comparison) => comparison.run()?,
        Command::Tune(tuning) => tuning.run(),
        Command::Offers(offers) => offers.run(),
        Command::Lopsided(matches) => matches.run_lopsided(),
    }
    Ok(())
}

fn load(path: &Path) -> Result<Net, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| Net::parse(&text))
        .map_err(|error| format!("{}: {error}", path.display()))
}
