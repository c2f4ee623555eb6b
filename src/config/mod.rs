//! What a host can set, by flag or by variable.

use std::net::IpAddr;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{Args, Parser};
use ipnet::IpNet;
use sha2::{Digest, Sha256};

use crate::limits::Rate;
use crate::protocol::Limited;

#[derive(Clone, Debug, Parser)]
pub struct Config {
    /// Addresses to listen on, separated by commas [default: loopback, IPv4 and IPv6]
    #[arg(
        long,
        env = "PARLOR_HOST",
        value_delimiter = ',',
        value_name = "ADDRESS"
    )]
    pub host: Vec<String>,

    /// Port of the web app, the WebSocket and the HTTP routes; 0 picks a free one
    #[arg(
        long,
        env = "PARLOR_HTTP_PORT",
        default_value_t = 8080,
        value_name = "PORT"
    )]
    pub http_port: u16,

    /// Port for telnet and bots
    #[arg(
        long,
        env = "PARLOR_TCP_PORT",
        default_value_t = 10006,
        value_name = "PORT"
    )]
    pub tcp_port: u16,

    /// Port of the classic protocol's WebSocket
    #[arg(
        long,
        env = "PARLOR_CLASSIC_PORT",
        default_value_t = 10007,
        value_name = "PORT"
    )]
    pub classic_port: u16,

    /// Turn the classic protocol off
    #[arg(long, env = "PARLOR_NO_CLASSIC", value_parser = BoolishValueParser::new())]
    pub no_classic: bool,

    /// Where players and games are kept: a SQLite file, or a postgres:// URL
    #[arg(
        long,
        env = "PARLOR_DB",
        default_value = "parlor.db",
        hide_env_values = true
    )]
    pub db: String,

    /// NATS servers, separated by commas, through which nodes on one PostgreSQL database talk
    #[arg(
        long,
        env = "PARLOR_NATS",
        value_delimiter = ',',
        hide_env_values = true,
        value_name = "URL"
    )]
    pub nats: Vec<String>,

    /// Where invitation links point, such as https://parlor.example.org
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_parser = public_url, value_name = "URL")]
    pub public_url: Option<String>,

    /// Proxies whose X-Forwarded-For is believed: addresses or networks, separated by commas
    #[arg(long, env = "PARLOR_TRUSTED_PROXY", value_delimiter = ',', value_parser = network, value_name = "NETWORK")]
    pub trusted_proxy: Vec<IpNet>,

    /// The most that a bot thinks about one decision
    #[arg(
        long,
        env = "PARLOR_THINK_MS",
        default_value_t = 500,
        value_name = "MS"
    )]
    pub think_ms: u32,

    /// Turns the routes under /api/admin on, for those who show this secret
    #[arg(long, env = "PARLOR_ADMIN_TOKEN", hide_env_values = true, value_parser = admin_token, value_name = "SECRET")]
    pub admin_token: Option<AdminToken>,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,

    #[command(flatten, next_help_heading = "Times, such as 90s, 5m or 7d")]
    pub times: Times,
}

#[derive(Clone, Debug, Args)]
pub struct Limits {
    /// Requests a second on one connection; 0 lifts every rate and per-address limit
    #[arg(
        long,
        env = "PARLOR_RATE_LIMIT",
        default_value_t = 100,
        value_name = "N"
    )]
    pub rate_limit: u32,

    /// Connections in all
    #[arg(
        long,
        env = "PARLOR_MAX_CONNECTIONS",
        default_value_t = 50_000,
        value_name = "N"
    )]
    pub max_connections: usize,

    /// Connections from one address
    #[arg(
        long,
        env = "PARLOR_MAX_CONNECTIONS_PER_ADDRESS",
        default_value_t = 500,
        value_name = "N"
    )]
    pub max_connections_per_address: usize,

    /// Waiting and running tables in all
    #[arg(
        long,
        env = "PARLOR_MAX_TABLES",
        default_value_t = 20_000,
        value_name = "N"
    )]
    pub max_tables: usize,

    /// Waiting and running tables created from one address
    #[arg(
        long,
        env = "PARLOR_MAX_TABLES_PER_ADDRESS",
        default_value_t = 250,
        value_name = "N"
    )]
    pub max_tables_per_address: usize,

    /// Spectators at one table
    #[arg(
        long,
        env = "PARLOR_MAX_SPECTATORS",
        default_value_t = 5_000,
        value_name = "N"
    )]
    pub max_spectators: usize,
}

impl Limits {
    pub fn limit_addresses(&self) -> bool {
        self.rate_limit != 0
    }

    /// An address may make as many as one connection may, and ten seconds' worth at once.
    pub fn http_requests(&self) -> Rate {
        let times = |factor| self.rate_limit.saturating_mul(factor);
        Rate::new(Limited::HttpRequests, times(60), times(10))
    }

    /// Each is stored for good, so they are slower. The burst lets a whole school in at once.
    pub fn new_players(&self) -> Rate {
        let times = |factor| self.rate_limit.saturating_mul(factor);
        Rate::new(Limited::NewPlayers, times(6), times(10))
    }
}

#[derive(Clone, Debug, Args)]
pub struct Times {
    /// How long a player may be away before a bot stands in
    #[arg(long, env = "PARLOR_GRACE", default_value = "60s", value_parser = time, value_name = "TIME")]
    pub grace: Duration,

    /// How long a deserted or finished table stays in memory
    #[arg(long, env = "PARLOR_UNLOAD_AFTER", default_value = "5m", value_parser = time, value_name = "TIME")]
    pub unload_after: Duration,

    /// How long a deserted table waits for its players, not counting downtime
    #[arg(long, env = "PARLOR_EXPIRE_AFTER", default_value = "7d", value_parser = time, value_name = "TIME")]
    pub expire_after: Duration,

    /// How long a connection that is at no table may be silent
    #[arg(long, env = "PARLOR_IDLE_TIMEOUT", default_value = "15m", value_parser = time, value_name = "TIME")]
    pub idle_timeout: Duration,

    /// The time between WebSocket pings and TCP keepalive probes
    #[arg(long, env = "PARLOR_HEARTBEAT", default_value = "45s", value_parser = time, value_name = "TIME")]
    pub heartbeat: Duration,

    /// How long the record of a finished game is kept [default: for ever]
    #[arg(long, env = "PARLOR_KEEP_RECORDS", value_parser = age, value_name = "TIME")]
    pub keep_records: Option<Duration>,
}

/// Only its hash is kept, so no log can show it. An empty variable sets none.
#[derive(Clone, Debug)]
pub struct AdminToken(Option<[u8; 32]>);

impl AdminToken {
    fn hash(text: &str) -> [u8; 32] {
        Sha256::digest(text.trim()).into()
    }

    pub fn is_set(&self) -> bool {
        self.0.is_some()
    }

    /// Takes the same time however much of `shown` is right.
    pub fn matches(&self, shown: &str) -> bool {
        self.0.is_some_and(|hash| {
            let pairs = hash.into_iter().zip(Self::hash(shown));
            pairs.fold(0, |differences, (ours, theirs)| {
                differences | (ours ^ theirs)
            }) == 0
        })
    }
}

fn admin_token(text: &str) -> Result<AdminToken, std::convert::Infallible> {
    let is_set = !text.trim().is_empty();
    Ok(AdminToken(is_set.then(|| AdminToken::hash(text))))
}

impl Default for Config {
    /// The defaults of the flags, whatever the environment holds.
    fn default() -> Self {
        use clap::{CommandFactory, FromArgMatches};
        let matches = Self::command()
            .mut_args(|flag| flag.env(None))
            .get_matches_from(["parlor"]);
        Self::from_arg_matches(&matches).expect("every flag has a valid default")
    }
}

/// A bare number is in seconds.
pub fn time(text: &str) -> Result<Duration, String> {
    const SHORTEST: Duration = Duration::from_millis(10);
    const LONGEST: Duration = Duration::from_secs(100 * 365 * 86_400);
    let text = text.trim();
    // To some 6M is months and to others minutes.
    if text.ends_with('M') {
        return Err("M could be minutes or months: write min or months".to_owned());
    }
    let text = text.to_lowercase();
    let with_unit = if text.parse::<f64>().is_ok() {
        text + "s"
    } else {
        text
    };
    let time = humantime::parse_duration(&with_unit)
        .map_err(|error| format!("{error}: write a time such as 90s, 5m or 7d"))?;
    if (SHORTEST..=LONGEST).contains(&time) {
        Ok(time)
    } else {
        Err("a time must be between 10ms and 100years".to_owned())
    }
}

/// A time past which things are deleted. It needs a unit, for a 30 may well be meant as days.
pub fn age(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(number) => Err(format!("{number} needs a unit: write {number}d for days")),
        Err(_) => time(text),
    }
}

fn public_url(text: &str) -> Result<String, String> {
    let url = text.trim().trim_end_matches('/');
    match url.split_once("://") {
        Some(("http" | "https", host)) if !host.is_empty() => Ok(url.to_owned()),
        _ => Err("write a whole address, such as https://parlor.example.org".to_owned()),
    }
}

fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| {
            "write an address such as 127.0.0.1, or a network such as 10.0.0.0/8".to_owned()
        })
}
