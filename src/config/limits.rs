//! The flags that set caps and rates.

use clap::Args;

use crate::limits::{AllowanceConfig, Rate};
use crate::protocol::{Limited, PlayerId};

const HINTS_PER_MINUTE: u32 = 60;
const LINKS_PER_MINUTE: u32 = 10;
const LINK_BURST: u32 = 20;

#[derive(Clone, Debug, Args)]
pub struct Limits {
    /// Requests a second of one player; 0 lifts every rate and per-address limit, but those on wrong codes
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

    /// Tables in memory
    #[arg(
        long,
        env = "PARLOR_MAX_TABLES",
        default_value_t = 20_000,
        value_name = "N"
    )]
    pub max_tables: usize,

    /// Tables in memory that one address created or asked for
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

    /// MiB that may wait in the buffers of all clients together; one address gets an eighth
    #[arg(
        long,
        env = "PARLOR_MAX_BUFFERED_MIB",
        default_value_t = 256,
        value_name = "N"
    )]
    pub max_buffered_mib: usize,

    /// Moves a second at all tables where only bots play; one address gets a quarter, and 0 lifts the limit
    #[arg(
        long,
        env = "PARLOR_BOT_MOVES",
        default_value_t = 100,
        value_name = "N"
    )]
    pub bot_moves: u32,
}

impl Limits {
    pub fn limit_addresses(&self) -> bool {
        self.rate_limit != 0
    }

    pub fn allowances(&self) -> AllowanceConfig {
        AllowanceConfig {
            rate_limit: self.rate_limit,
            bot_moves: self.bot_moves,
            max_buffered: self.max_buffered_mib.saturating_mul(1 << 20),
        }
    }

    /// A table that is over or out of memory counts against no cap, and is still stored.
    pub fn new_tables(&self) -> Rate {
        let times = |factor| self.rate_limit.saturating_mul(factor);
        Rate::new(Limited::NewTables, times(3), times(10))
    }

    /// Slow games leave memory at once, stay in the list and never expire.
    pub fn new_slow_tables(&self) -> Rate {
        let per_minute = self.rate_limit.div_ceil(100);
        Rate::new(
            Limited::SlowTables,
            per_minute,
            per_minute.saturating_mul(250),
        )
    }

    /// Each can keep many tables running.
    pub fn new_tournaments(&self) -> Rate {
        let per_minute = self.rate_limit.div_ceil(100);
        let burst = per_minute.saturating_mul(50);
        Rate::new(Limited::NewTournaments, per_minute, burst)
    }

    /// However low the rate limit is, it leaves room for any balancer's checks.
    pub fn monitoring_requests(&self) -> Rate {
        let per_second = self.limit_addresses().then(|| self.rate_limit.max(100));
        let times = |factor| per_second.unwrap_or(0).saturating_mul(factor);
        Rate::new(Limited::HttpRequests, times(60), times(10))
    }

    /// An address may make as many as one player may, and ten seconds' worth at once.
    pub fn http_requests(&self) -> Rate {
        let times = |factor| self.rate_limit.saturating_mul(factor);
        Rate::new(Limited::HttpRequests, times(60), times(10))
    }

    /// Slower, because each player is stored. The burst allows for many people behind one address.
    pub fn new_players(&self) -> Rate {
        let times = |factor| self.rate_limit.saturating_mul(factor);
        Rate::new(Limited::NewPlayers, times(6), times(10))
    }

    /// Each is a search.
    pub fn hints(&self) -> Rate<PlayerId> {
        let per_minute = HINTS_PER_MINUTE * self.rate_limit.min(1);
        Rate::new(Limited::Hints, per_minute, per_minute)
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
