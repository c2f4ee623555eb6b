//! The command line: a file for each subcommand, which parses its arguments and prints its result.

mod arena;
mod backup;
mod bot;
mod copy_db;
mod game_args;
mod inspect;
mod join_code;
mod load;
mod open_files;
mod passwords;
mod serve;
mod signals;
mod variables;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::config::Config;
use crate::games::Registry;
use crate::games::custom::Games;

/// The error is shown to the user as it is.
type CommandResult = Result<(), Box<dyn std::error::Error>>;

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
    /// Write a checked copy of a SQLite database, also while its server runs
    Backup(backup::BackupArgs),
    /// Put a backup in place of a stopped server's SQLite database, which is kept beside it
    Restore(backup::RestoreArgs),
    /// Copy a SQLite database into PostgreSQL
    CopyDb(copy_db::Args),
    /// Play bots against each other, and report how often each wins
    Arena(arena::Args),
    /// Play many games against a server, and report its speed and cost
    Load(load::Args),
}

/// Runs the `parlor` command with the arguments of this process, and the built-in games.
pub fn run() -> ExitCode {
    run_with(Games::built_in())
}

/// Runs the `parlor` command with the arguments of this process, for `games`.
///
/// Without a subcommand it serves until it is stopped. It sets up logging and handles signals, so
/// call it once, from `main`, and return what it returns.
pub fn run_with(games: Games) -> ExitCode {
    let registry = games.into_registry().map_err(Into::into);
    match registry.and_then(|games| run_command(&games)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlor: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run_command(games: &Registry) -> CommandResult {
    let command = game_args::fill_in(Cli::command(), games);
    let matches = variables::ignore_empty(command).try_get_matches();
    let matches = matches.unwrap_or_else(|error| passwords::hide_in(error).exit());
    if let Err(cause) = join_code::check_repeats(&matches) {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, cause)
            .exit();
    }
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // The program around Parlor may have a logger of its own.
    let _ = env_logger::Builder::new()
        .parse_filters(&variables::log_filter())
        .parse_write_style(&std::env::var("RUST_LOG_STYLE").unwrap_or_default())
        .try_init();
    match cli.command {
        None => serve::run(cli.config, games),
        Some(Command::Serve(config)) => serve::run(*config, games),
        Some(Command::Arena(args)) => arena::run(&args, games),
        Some(Command::Bot(args)) => bot::run(args, games),
        Some(Command::Inspect(args)) => inspect::run(&args),
        Some(Command::Load(args)) => load::run(&args),
        Some(Command::Backup(args)) => backup::back_up(&args),
        Some(Command::Restore(args)) => backup::restore(&args),
        Some(Command::CopyDb(args)) => copy_db::run(&args, games),
    }
}
