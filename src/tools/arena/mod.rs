//! Bot against bot, many games at once.
//!
//! Built-in bots alone play straight on the rules (`direct`). Once an outside program takes part,
//! games go through a real server on loopback (`hosted`).

mod direct;
mod host;
mod hosted;
mod program;
mod report;
mod venue;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use program::Program;
pub use report::Report;

use crate::games::{
    Budget, GameId, Level, MAX_SEATS, Opponents, Outcome, Seat, SeatSet, with_game,
};
use crate::protocol::Json;
use venue::Venue;

/// A game that is longer has stalled: no rules let one last this long.
const MOST_ACTIONS: u64 = 500_000;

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

pub struct Tournament {
    pub game: GameId,
    pub options: Json,
    /// As many as the game can seat.
    pub players: Vec<Player>,
    pub games: u64,
    pub seed: u64,
    pub budget: Budget,
    /// How long an outside program may take to join or to act.
    pub patience: Duration,
    pub threads: usize,
}

/// One game of a tournament. All that is random in it follows from the seed and its number.
struct Fixture<'a> {
    tournament: &'a Tournament,
    number: u64,
    luck_seed: u64,
    brain_seeds: [u64; MAX_SEATS],
}

impl<'a> Fixture<'a> {
    fn new(tournament: &'a Tournament, number: u64) -> Self {
        let mut seeds = ChaCha8Rng::seed_from_u64(tournament.seed);
        seeds.set_stream(number);
        Self {
            tournament,
            number,
            luck_seed: seeds.next_u32().into(),
            brain_seeds: std::array::from_fn(|_| seeds.next_u64()),
        }
    }

    fn seats(&self) -> SeatSet {
        SeatSet::first_n(self.tournament.players.len())
    }

    /// Who has `seat`, as a place in the list of players. Each game moves everyone on by one.
    fn entrant(&self, seat: Seat) -> usize {
        let count = self.tournament.players.len();
        (seat.index() + (self.number % count as u64) as usize) % count
    }

    fn player(&self, seat: Seat) -> &'a Player {
        &self.tournament.players[self.entrant(seat)]
    }

    /// A sentence about what went wrong in a seat.
    fn blame(&self, seat: Seat, error: impl std::fmt::Display) -> String {
        format!("{} in seat {seat} {error}", self.player(seat).name())
    }
}

/// Lets the seats that may answer, but block nothing, speak before the game goes on without them.
#[derive(Default)]
struct Floor {
    /// Those who have had their say since a due seat last acted.
    heard: SeatSet,
}

impl Floor {
    fn unheard(&self, to_act: SeatSet, due: SeatSet) -> SeatSet {
        to_act.minus(due).minus(self.heard)
    }

    fn note(&mut self, speaker: Seat, due: SeatSet) {
        self.heard = if due.contains(speaker) {
            SeatSet::EMPTY
        } else {
            self.heard.with(speaker)
        };
    }
}

impl Tournament {
    /// Plays every game. After each, `progress` is given the standings, and why the game did not
    /// finish if it did not.
    pub fn play(&self, progress: impl FnMut(&Report, Option<&str>)) -> Result<Report, String> {
        with_game!(self.game, G => self.play_as::<G>(progress))
    }

    fn play_as<G: Opponents>(
        &self,
        mut progress: impl FnMut(&Report, Option<&str>),
    ) -> Result<Report, String> {
        let read_options = || self.options.parse::<G::Options>();
        let options = Json::of(&read_options().map_err(|error| error.describe("options"))?);
        let needs_server = self
            .players
            .iter()
            .any(|player| matches!(player, Player::Outside(_)));
        let venue = needs_server.then(Venue::open).transpose()?;
        let play = |fixture: &Fixture, actions: &mut u64| match &venue {
            Some(venue) => hosted::play::<G>(fixture, venue.address(), actions),
            None => direct::play::<G>(
                fixture,
                &read_options().map_err(|error| error.describe("options"))?,
                actions,
            ),
        };

        let (began, next_game) = (Instant::now(), AtomicU64::new(0));
        let mut report = Report::new(self, options);
        let (results, finished) = mpsc::channel();
        std::thread::scope(|scope| {
            for results in vec![results; self.threads] {
                let numbers = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
                let fixtures = numbers
                    .take_while(|number| *number < self.games)
                    .map(|number| Fixture::new(self, number));
                scope.spawn(move || {
                    fixtures
                        .map(|fixture| Played::by(fixture, play))
                        .try_for_each(|played| results.send(played).ok())
                });
            }
            for played in finished {
                report.add(&played, began.elapsed());
                let number = played.fixture.number + 1;
                let error = played
                    .ending
                    .err()
                    .map(|error| format!("game {number}: {error}"));
                progress(&report, error.as_deref());
            }
        });
        Ok(report)
    }
}

struct Played<'a> {
    fixture: Fixture<'a>,
    actions: u64,
    ending: Result<Outcome, String>,
}

impl<'a> Played<'a> {
    fn by(
        fixture: Fixture<'a>,
        play: impl Fn(&Fixture, &mut u64) -> Result<Outcome, String>,
    ) -> Self {
        let mut actions = 0;
        let ending = catch_unwind(AssertUnwindSafe(|| play(&fixture, &mut actions)));
        let ending =
            ending.unwrap_or_else(|_| Err("a built-in bot or the rules panicked".to_owned()));
        Self {
            fixture,
            actions,
            ending,
        }
    }
}

fn check_length(actions: u64) -> Result<(), String> {
    if actions < MOST_ACTIONS {
        Ok(())
    } else {
        Err(format!("it was still going after {MOST_ACTIONS} actions"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_asked_seat_is_heard_once_before_the_due_seat_goes_on() {
        let [offerer, first, second] = [0, 1, 2].map(Seat::new);
        let (all, due) = (SeatSet::first_n(3), SeatSet::only(offerer));
        let mut floor = Floor::default();
        assert_eq!(floor.unheard(all, due), all.without(offerer));
        floor.note(first, due);
        assert_eq!(floor.unheard(all, due), SeatSet::only(second));
        floor.note(second, due);
        assert_eq!(floor.unheard(all, due), SeatSet::EMPTY);
        floor.note(offerer, due);
        assert_eq!(floor.unheard(all, due), all.without(offerer));
    }
}
