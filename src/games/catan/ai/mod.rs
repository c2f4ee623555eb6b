//! The built-in opponents.

mod easy;

use super::state::Catan;
use super::view::Setup;
use crate::games::ai::{Brain, Level, Opponents, RandomBrain};
use crate::games::seat::Seat;

impl Opponents for Catan {
    fn brain(level: Level, seat: Seat, setup: &Setup, seed: u64) -> Box<dyn Brain<Self>> {
        match level {
            Level::Random => Box::new(RandomBrain::new(seed)),
            Level::Easy | Level::Medium | Level::Hard => {
                Box::new(easy::EasyBrain::new(seat, setup, seed))
            }
        }
    }
}
