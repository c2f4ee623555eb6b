//! What a load consists of, and where it goes.

use std::net::SocketAddr;
use std::time::Duration;

use super::Transport;
use crate::games::{GameModule, Level};

pub struct Plan {
    pub game: &'static dyn GameModule,
    /// Games at once.
    pub games: u32,
    pub duration: Duration,
    /// Turns a second over all games. `None` is as many as the server takes.
    pub rate: Option<u32>,
    /// The most turns that await their reply, with no rate and during the warm-up.
    pub in_flight: u32,
    /// Turns that each game plays before the measuring begins.
    pub warm_up: u32,
    /// At each game.
    pub spectators: u32,
    /// Further tables, where built-in bots play.
    pub bot_tables: u32,
    pub bot_level: Level,
}

impl Plan {
    pub fn seats(&self) -> usize {
        self.game.default_seats()
    }

    pub fn connections(&self) -> u64 {
        let per_game = self.seats() as u64 + u64::from(self.spectators);
        u64::from(self.games) * per_game + u64::from(self.bot_tables)
    }
}

/// The server under load.
pub struct Target {
    pub address: SocketAddr,
    pub transport: Transport,
    /// Where `/metrics` is.
    pub metrics: Option<SocketAddr>,
    pub join_code: Option<String>,
}
