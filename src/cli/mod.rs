//! The command line.

mod arena;
mod bot;
mod copy_db;
mod inspect;
mod load;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::Config;

/// What a subcommand stops with. It is shown to the user as it is.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A lobby server for Catan and Santorini. Without a command it serves.
#[derive(Parser)]
#[command(name = "parlor", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<Config>),
    /// Play at a table of any server, as a built-in opponent
    Bot(bot::Args),
    /// Answer questions about positions, given as JSON Lines
    Inspect(inspect::Args),
    /// Copy a SQLite database into PostgreSQL
    CopyDb(copy_db::Args),
    /// Play bots against each other, and report how often each wins
    Arena(arena::Args),
    /// Play many games against a server, and report its speed and cost
    Load(load::Args),
}

/// Runs the `parlor` command with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("parlor=info"));
    let outcome = match cli.command {
        None => serve::run(cli.config),
        Some(Command::Serve(config)) => serve::run(*config),
        Some(Command::Arena(args)) => arena::run(&args),
        Some(Command::Bot(args)) => bot::run(&args),
        Some(Command::Inspect(args)) => inspect::run(&args),
        Some(Command::Load(args)) => load::run(args),
        Some(Command::CopyDb(args)) => copy_db::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlor: {error}");
            ExitCode::FAILURE
        }
    }
}
