//! One game of a series: its seeds, who has which seat, and its result.

use std::fmt::Display;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Player, Series};
use crate::games::dynamic::SeededBot;
use crate::games::{MAX_SEATS, Outcome, Seat, SeatSet};
use crate::protocol::TableId;

/// A game that is longer has stalled: no rules let one last this long.
const MAX_ACTIONS: u64 = 500_000;

/// All that is random in it follows from the series' seed and its own number.
pub struct ArenaGame<'a> {
    pub series: &'a Series,
    /// From 0.
    pub number: u64,
    pub chance_seed: u64,
    bot_seeds: [u64; MAX_SEATS],
}

pub struct GameResult<'a> {
    pub game: ArenaGame<'a>,
    pub progress: Progress,
    pub outcome: Result<Outcome, String>,
}

/// What is known also of a game that did not finish.
#[derive(Default)]
pub struct Progress {
    pub actions: u64,
    /// By seat.
    pub thinking: [Duration; MAX_SEATS],
    /// The seats whose programs failed or resigned, with the cause.
    pub forfeits: Vec<(Seat, String)>,
    pub table: Option<TableId>,
}

impl Progress {
    pub fn forfeited(&self) -> SeatSet {
        self.forfeits.iter().map(|(seat, _)| *seat).collect()
    }
}

impl<'a> ArenaGame<'a> {
    pub fn new(series: &'a Series, number: u64) -> Self {
        let mut seeds = ChaCha8Rng::seed_from_u64(series.seed);
        seeds.set_stream(number);
        Self {
            series,
            number,
            chance_seed: seeds.next_u32().into(),
            bot_seeds: std::array::from_fn(|_| seeds.next_u64()),
        }
    }

    pub fn seats(&self) -> SeatSet {
        SeatSet::first_n(self.series.seats())
    }

    /// Which of the series' players has `seat`. Each time that a lineup plays again, everyone in
    /// it moves on by one seat.
    pub fn player_index(&self, seat: Seat) -> usize {
        let (lineups, count) = (&self.series.lineups, self.series.lineups.len() as u64);
        let lineup = &lineups[(self.number % count) as usize];
        let moves = self.number / count % lineup.len() as u64;
        lineup[(seat.index() + moves as usize) % lineup.len()]
    }

    pub fn player(&self, seat: Seat) -> &'a Player {
        &self.series.players[self.player_index(seat)]
    }

    /// `None` if an outside program has the seat.
    pub fn bot(&self, seat: Seat) -> Option<SeededBot> {
        match *self.player(seat) {
            Player::BuiltIn(level) => Some(SeededBot {
                level,
                seed: self.bot_seeds[seat.index()],
            }),
            Player::Outside(_) => None,
        }
    }

    /// Puts the player and its seat before `error`, which begins with a verb.
    pub fn seat_error(&self, seat: Seat, error: impl Display) -> String {
        format!("{} in seat {seat} {error}", self.player(seat).name())
    }
}

pub fn check_length(actions: u64) -> Result<(), String> {
    if actions < MAX_ACTIONS {
        Ok(())
    } else {
        Err(format!("it was still going after {MAX_ACTIONS} actions"))
    }
}
