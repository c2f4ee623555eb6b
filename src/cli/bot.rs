//! `parlor bot`

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;

use super::CommandResult;
use super::join_code::ClientArgs;
use crate::config::time;
use crate::games::{Level, Registry};
use crate::net::dialects::telnet::result_in_words;
use crate::protocol::{Status, TableId};
use crate::tools::outside_bot::{Job, OutsideBot, TokenFile};

#[derive(clap::Args)]
pub struct Args {
    /// The server's port for telnet and bots
    #[arg(long, default_value = "localhost:10006", value_name = "HOST:PORT")]
    connect: String,

    #[command(flatten)]
    client: ClientArgs,

    /// The table to sit down at: its id or its link
    #[arg(long, required_unless_present = "stay", value_name = "ID")]
    table: Option<TableId>,

    /// Stay on the server, for hosts to seat and for organisers to enter in tournaments
    #[arg(long, conflicts_with = "table")]
    stay: bool,

    /// With --stay: the most tables at which hosts may seat it [default: 10]
    #[arg(long, requires = "stay", value_name = "N")]
    max_tables: Option<usize>,

    /// With --stay: keeps its token there, so that it is the same player each time it is started
    #[arg(long, requires = "stay", value_name = "FILE")]
    token_file: Option<PathBuf>,

    /// random, easy, medium or hard
    #[arg(long, default_value = "medium")]
    level: Level,

    /// What the others see [default: such as "Medium outside bot"]
    #[arg(long)]
    name: Option<String>,

    /// The most that it thinks about one decision
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..), value_name = "MS")]
    think_ms: u32,

    /// The least time that a move takes, so that people can follow
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=10_000), value_name = "MS")]
    pace_ms: u32,

    /// How long it tries to get back to a server that it has lost [default: 2m, and for ever with --stay]
    #[arg(long, value_parser = time, value_name = "TIME")]
    retry_for: Option<Duration>,
}

pub fn run(args: Args, games: &Registry) -> CommandResult {
    let default_name = || format!("{} outside bot", args.level.title());
    let max_tables = args.max_tables;
    let (job, retry_for) = match args.table {
        Some(table) => (Job::Table(table), Duration::from_secs(120)),
        None => (Job::Stay { max_tables }, Duration::MAX),
    };
    let bot = OutsideBot {
        games: games.clone(),
        address: args.connect,
        job,
        level: args.level,
        name: args.name.unwrap_or_else(default_name),
        join_code: args.client.join_code,
        token_file: args.token_file.map(TokenFile),
        think_time: Duration::from_millis(args.think_ms.into()),
        pace: Duration::from_millis(args.pace_ms.into()),
        retry_for: args.retry_for.unwrap_or(retry_for),
    };
    let table = actix::System::new().block_on(bot.play())?;
    let words = result_in_words(games, &table);
    if table.status == Status::Abandoned {
        return Err(words.into());
    }
    println!("Game over: {words}");
    Ok(())
}
