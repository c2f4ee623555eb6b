//! Bot against bot, many games at once.
//!
//! Built-in bots alone play directly on the rules (`local_game`). Once an outside program takes
//! part, games go through a real server on loopback (`server_game`).

mod client;
mod game;
mod local_game;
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

use game::{ArenaGame, GameResult};
pub use program::Program;
pub use report::Report;
use server::ArenaServer;

use crate::games::{Budget, GameModule, Json, Level, Registry};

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
    /// One for each seat.
    pub players: Vec<Player>,
    pub game_count: u64,
    pub seed: u64,
    pub budget: Budget,
    /// How long an outside program may take to join or to act.
    pub timeout: Duration,
    pub threads: usize,
}

impl Series {
    /// Plays every game. After each, `progress` is given the report so far, and why the game did
    /// not finish if it did not.
    pub fn play(
        &self,
        games: &Registry,
        mut progress: impl FnMut(&Report, Option<&str>),
    ) -> Result<Report, String> {
        let is_outside = |player: &Player| matches!(player, Player::Outside(_));
        let needs_server = self.players.iter().any(is_outside);
        let server = needs_server
            .then(|| ArenaServer::start(games.clone()))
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
                report.add(&result, began.elapsed());
                let number = result.game.number + 1;
                let error = result.outcome.err();
                let error = error.map(|error| format!("game {number}: {error}"));
                progress(&report, error.as_deref());
            }
        });
        Ok(report)
    }
}

fn play_game<'a>(game: ArenaGame<'a>, server: Option<&ArenaServer>) -> GameResult<'a> {
    let mut actions = 0;
    let outcome = catch_unwind(AssertUnwindSafe(|| match server {
        Some(server) => server_game::play(&game, server.address(), &mut actions),
        None => local_game::play(&game, &mut actions),
    }));
    GameResult {
        game,
        actions,
        outcome: outcome.unwrap_or_else(|_| Err("a built-in bot or the rules panicked".to_owned())),
    }
}
