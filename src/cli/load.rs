//! `parlor load`

use std::error::Error;
use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use clap::value_parser;

use super::game_args::game_parser;
use super::join_code::ClientArgs;
use super::signals::stop_signal;
use super::{CommandResult, open_files};
use crate::config::time;
use crate::games::{GameModule, Level, Registry};
use crate::tools::load::{self, DEFAULT_GAME, Plan, ServerProcess, Target, Transport};

/// The open files that a load needs besides its connections.
const OTHER_FILES: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A server of yours that runs with --rate-limit 0, with the port of the transport
    /// [default: one that is started for the load, with its database under the current folder]
    #[arg(long, value_name = "HOST:PORT", value_parser = parse_address)]
    connect: Option<SocketAddr>,

    /// That server's HTTP port, for its CPU and memory [default: the WebSocket's]
    #[arg(long, value_name = "HOST:PORT", value_parser = parse_address, requires = "connect")]
    metrics: Option<SocketAddr>,

    #[command(flatten)]
    client: ClientArgs,

    #[arg(long, default_value = DEFAULT_GAME.as_str(), value_parser = game_parser(Registry::default()))]
    game: &'static dyn GameModule,

    /// Games at once, with a connection for each seat. A game that ends is replaced
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,

    /// How the clients connect
    #[arg(long, value_enum, default_value = "websocket", ignore_case = true)]
    transport: Transport,

    /// How long to measure, such as 30s or 5m
    #[arg(long, default_value = "10s", value_name = "TIME", value_parser = time)]
    duration: Duration,

    /// Turns a second over all games; 0 leaves them idle [default: as many as the server takes]
    #[arg(long, value_name = "N")]
    rate: Option<u32>,

    /// The most turns that await their answer, when no rate is set and while warming up
    #[arg(long, default_value_t = 500, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    in_flight: u32,

    /// Turns that each game plays before its memory is taken and the measuring begins
    #[arg(long, default_value_t = 0, value_name = "TURNS")]
    warm_up: u32,

    /// Spectators at each game
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    spectators: u32,

    /// Further tables where built-in bots play without a pause, so that N are always thinking
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    bot_tables: u32,

    /// The level of those bots
    #[arg(long, default_value = "hard", value_name = "LEVEL")]
    bot_level: Level,

    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    fn plan(&self) -> Plan {
        Plan {
            game: self.game,
            games: self.games,
            duration: self.duration,
            rate: self.rate,
            in_flight: self.in_flight,
            warm_up: self.warm_up,
            spectators: self.spectators,
            bot_tables: self.bot_tables,
            bot_level: self.bot_level,
        }
    }
}

pub fn run(args: &Args) -> CommandResult {
    let plan = args.plan();
    let (transport, connections) = (args.transport, plan.connections());
    if let Some(files) =
        open_files::raise_limit().filter(|files| *files < connections + OTHER_FILES)
    {
        return Err(format!(
            "{connections} connections do not fit the limit of {files} open files: \
             ask for fewer, or raise it with ulimit -n"
        )
        .into());
    }
    let (target, _server) = match args.connect {
        Some(address) => {
            let http = (transport == Transport::WebSocket).then_some(address);
            let target = Target {
                address,
                transport,
                metrics: args.metrics.or(http),
                join_code: args.client.join_code.clone(),
            };
            (target, None)
        }
        None => {
            let mut server = ServerProcess::start(&plan)
                .map_err(|error| format!("cannot start a server in this folder: {error}"))?;
            (server.target(transport)?, Some(server))
        }
    };
    let report = actix::System::new().block_on(async {
        let report = load::run(plan, target, stop_signal()?).await?;
        Ok::<_, Box<dyn Error>>(report)
    })?;
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else {
        write!(io::stdout(), "{report}")?;
    }
    match report.first_error {
        Some(error) => Err(format!("the first error: {error}").into()),
        None => Ok(()),
    }
}

fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().to_lowercase();
    let schemes = ["ws://", "http://", "tcp://"];
    let bare = schemes.iter().find_map(|scheme| text.strip_prefix(scheme));
    let bare = bare.unwrap_or(&text);
    let advice = "write a host and a port without TLS, such as localhost:8080";
    let authority = bare.split_once('/').map_or(bare, |(before, _)| before);
    let found = authority
        .to_socket_addrs()
        .map_err(|error| format!("{error}: {advice}"))?;
    let address = found.min_by_key(SocketAddr::is_ipv6);
    address.ok_or_else(|| advice.to_owned())
}
