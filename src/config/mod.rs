//! What the server's operator can set, by flag or by variable.

mod admin_token;
mod join_code;
mod limits;
mod public_address;
mod times;

use std::net::IpAddr;
use std::path::PathBuf;

use clap::Parser;
use clap::builder::BoolishValueParser;
use ipnet::IpNet;

pub use admin_token::AdminToken;
pub use join_code::JoinCode;
pub use limits::Limits;
pub use public_address::PublicUrl;
pub use times::{Retention, Times, age, time};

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

    /// Give no hints in games against bots
    #[arg(long, env = "PARLOR_NO_HINTS", value_parser = BoolishValueParser::new())]
    pub no_hints: bool,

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

    /// A .creds file with which to sign in to NATS
    #[arg(
        long,
        env = "PARLOR_NATS_CREDS",
        hide_env_values = true,
        value_name = "FILE"
    )]
    pub nats_creds: Option<PathBuf>,

    /// Where people reach the web app, such as https://parlor.example.org or https://example.org/games
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,

    /// The port that invitations name for telnet, if a proxy or Docker changes it; 0 leaves telnet out
    #[arg(long, env = "PARLOR_PUBLIC_TCP_PORT", value_name = "PORT")]
    pub public_tcp_port: Option<u16>,

    /// Known once `host` is resolved.
    #[arg(skip)]
    pub listens_beyond_loopback: bool,

    /// Proxies whose X-Forwarded-For and PROXY headers are believed: addresses or networks, separated by commas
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

    /// Turns the routes under /api/admin on, for requests that carry this secret
    #[arg(
        long,
        env = "PARLOR_ADMIN_TOKEN",
        hide_env_values = true,
        value_name = "SECRET"
    )]
    pub admin_token: Option<AdminToken>,

    /// Makes the server members-only: a new player needs this word
    #[arg(
        long,
        env = "PARLOR_JOIN_CODE",
        hide_env_values = true,
        action = clap::ArgAction::Append,
        value_name = "WORD"
    )]
    pub join_code: Option<JoinCode>,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,

    #[command(flatten, next_help_heading = "Times, such as 90s, 5m or 7d")]
    pub times: Times,
}

impl Config {
    pub fn is_members_only(&self) -> bool {
        self.join_code.is_some()
    }

    /// Whether `peer` is a proxy whose word on a client's address is believed.
    pub fn trusts_proxy(&self, peer: IpAddr) -> bool {
        let peer = peer.to_canonical();
        self.trusted_proxy
            .iter()
            .any(|network| network.contains(&peer))
    }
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

fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| {
            "write an address such as 127.0.0.1, or a network such as 10.0.0.0/8".to_owned()
        })
}
