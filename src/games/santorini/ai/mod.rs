//! The built-in opponents.

mod brain;
mod easy;
pub mod turns;

use super::state::Santorini;
use super::wire::Setup;
use crate::games::ai::RandomBrain;
use crate::games::{Brain, Level, Opponents, Seat};

impl Opponents for Santorini {
    fn brain(level: Level, _seat: Seat, setup: &Setup, seed: u64) -> Box<dyn Brain<Self>> {
        match level {
            Level::Random => Box::new(RandomBrain::new(seed)),
            _ => Box::new(brain::Planner::new(easy::Easy, setup.seats, seed)),
        }
    }
}
