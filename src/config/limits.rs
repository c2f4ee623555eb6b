//! The flags that set caps and rates.

use clap::Args;

use crate::limits::Rate;
use crate::protocol::{Limited, PlayerId};

const LINKS_PER_MINUTE: u32 = 10;
const LINK_BURST: u32 = 20;

#[derive(Clone, Debug, Args)]
pub struct Limits {
    /// Requests a second on one connection; 0 lifts every rate and per-address limit, but those on wrong codes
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

    /// Slower, because each player is stored. The burst allows for many people behind one address.
    pub fn new_players(&self) -> Rate {
        let times = |factor| self.rate_limit.saturating_mul(factor);
        Rate::new(Limited::NewPlayers, times(6), times(10))
    }

    /// A player's `link` and `sign_out_others` together. Each is a write.
    pub fn links(&self) -> Rate<PlayerId> {
        let per_minute = if self.rate_limit == 0 {
            0
        } else {
            LINKS_PER_MINUTE
        };
        Rate::new(Limited::Links, per_minute, LINK_BURST)
    }
}
