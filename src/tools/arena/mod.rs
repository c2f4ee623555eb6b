//! Bot against bot, many games at once.
//!
//! Built-in bots alone play directly on the rules (`local_game`). Once an outside program takes
//! part or the games are kept, they go through a real server on loopback (`server_game`).

mod client;
mod game;
mod game_report;
mod local_game;
mod output;
mod process;
mod program;
mod proxy;
mod report;
mod server;
mod server_game;
mod win_rate;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use game::{ArenaGame, GameResult, Progress};
pub use program::Program;
pub use report::Report;
use server::ArenaServer;

use crate::games::{Budget, GameModule, Json, Level, Registry};
use crate::store::Lineup;
use crate::tournament::round_robin;

#[derive(Clone, Debug)]
pub enum Player {
    BuiltIn(Level),
    Outside(Program),
}

impl Player {
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(level) => level.name(),
            Self::Outside(program) => &program.name,
        }
    }
}

/// A number of games between the same players.
pub struct Series {
    pub game: &'static dyn GameModule,
    /// Checked, and with the defaults filled in.
    pub options: Json,
    pub players: Vec<Player>,
    /// The players of each game, by their indices. They are played in turn, again and again.
    pub lineups: Vec<Lineup>,
    pub game_count: u64,
    pub seed: u64,
    pub budget: Budget,
    /// How long an outside program may take to join or to act.
    pub timeout: Duration,
    pub threads: usize,
    /// Where the games are kept.
    pub db: Option<String>,
}

/// With more players than seats, a round robin.
pub fn lineups(players: usize, seats: usize) -> Vec<Lineup> {
    match players > seats {
        true => round_robin(players, seats).concat(),
        false => vec![(0..players).collect()],
    }
}

impl Series {
    fn seats(&self) -> usize {
        self.lineups[0].len()
    }

    /// Plays every game. After each, `progress` is given the report so far, and what went wrong.
    pub fn play(
        &self,
        games: &Registry,
        mut progress: impl FnMut(&Report, &[String]),
    ) -> Result<Report, String> {
        let is_outside = |player: &Player| matches!(player, Player::Outside(_));
        let needs_server = self.db.is_some() || self.players.iter().any(is_outside);
        let server = needs_server
            .then(|| ArenaServer::start(self, games.clone()))
            .transpose()?;
        let server = server.as_ref();

        let (began, next_number) = (Instant::now(), AtomicU64::new(0));
        let mut report = Report::new(self);
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; self.threads] {
                let numbers =
                    std::iter::repeat_with(|| next_number.fetch_add(1, Ordering::Relaxed));
                scope.spawn(move || {
                    numbers
                        .take_while(|number| *number < self.game_count)
                        .map(|number| play_game(ArenaGame::new(self, number), server))
                        .try_for_each(|result| sender.send(result).ok())
                });
            }
            for result in results {
                let errors = report.add(&result, began.elapsed());
                progress(&report, &errors);
            }
        });
        report.sort_games();
        Ok(report)
    }
}

fn play_game<'a>(game: ArenaGame<'a>, server: Option<&ArenaServer>) -> GameResult<'a> {
    let mut progress = Progress::default();
    let outcome = catch_unwind(AssertUnwindSafe(|| match server {
        Some(server) => server_game::play(&game, server.address(), &mut progress),
        None => local_game::play(&game, &mut progress),
    }));
    GameResult {
        game,
        progress,
        outcome: outcome.unwrap_or_else(|_| Err("a built-in bot or the rules panicked".to_owned())),
    }
}
