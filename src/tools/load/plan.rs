//! What a load consists of.

use std::time::Duration;

use clap::value_parser;
use serde_json::{Value, json};

use super::Transport;
use crate::games::{GameId, Level};

#[derive(Clone, Debug, clap::Args)]
pub struct Plan {
    /// catan or santorini
    #[arg(long, default_value = "santorini")]
    pub game: GameId,

    /// Games at once, with a connection for each seat. A game that ends is replaced
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,

    /// How the clients connect
    #[arg(long, value_enum, default_value = "websocket", ignore_case = true)]
    pub transport: Transport,

    /// How long to measure, such as 30s or 5m
    #[arg(long, default_value = "10s", value_name = "TIME", value_parser = crate::config::time)]
    pub duration: Duration,

    /// Turns a second over all games; 0 leaves them idle [default: as many as the server takes]
    #[arg(long, value_name = "N")]
    pub rate: Option<u32>,

    /// The most turns that await their answer, when no rate is set and while warming up
    #[arg(long, default_value_t = 500, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub in_flight: u32,

    /// Turns that each game plays before its memory is taken and the measuring begins
    #[arg(long, default_value_t = 0, value_name = "TURNS")]
    pub warm_up: u32,

    /// Spectators at each game
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub spectators: u32,

    /// Further tables where built-in bots play without a pause, so that N are always thinking
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub bot_tables: u32,

    /// The level of those bots
    #[arg(long, default_value = "hard", value_name = "LEVEL")]
    pub bot_level: Level,
}

impl Plan {
    pub fn seats(&self) -> usize {
        *self.game.seats().end()
    }

    pub fn connections(&self) -> u64 {
        let per_game = self.seats() as u64 + u64::from(self.spectators);
        u64::from(self.games) * per_game + u64::from(self.bot_tables)
    }

    pub(super) fn create_request(&self) -> Value {
        let options = if self.game == GameId::Santorini {
            json!({"gods": "none"})
        } else {
            json!({})
        };
        json!({"type": "create", "game": self.game, "options": options, "private": true, "pace_ms": 0})
    }
}
