//! The built-in opponents.

mod appraiser;
mod brain;
mod candidates;
mod choices;
mod counting;
mod easy;
mod features;
mod haggling;
#[cfg(feature = "unstable-internals")]
mod learner;
mod lookahead;
mod net;
mod planner;
mod policy;
#[cfg(feature = "unstable-internals")]
mod self_play;
mod survey;

/// What `examples/tune_catan.rs` needs.
#[cfg(feature = "unstable-internals")]
pub mod training {
    pub use super::learner::Learner;
    pub use super::net::Net;
    pub use super::self_play::{Lesson, Teacher, duel, play};
}

use self::brain::{NetBrain, Skill};
use self::easy::EasyBrain;
use super::state::Catan;
use super::view::Setup;
use crate::games::ai::{Brain, Level, Opponents, RandomBrain};
use crate::games::seat::Seat;

impl Opponents for Catan {
    fn brain(level: Level, seat: Seat, setup: &Setup, seed: u64) -> Box<dyn Brain<Self>> {
        match level {
            Level::Random => Box::new(RandomBrain::new(seed)),
            Level::Easy => Box::new(EasyBrain::new(seat, setup, seed)),
            Level::Medium => Box::new(NetBrain::new(Skill::MEDIUM, seat, setup, seed)),
            Level::Hard => Box::new(NetBrain::new(Skill::HARD, seat, setup, seed)),
        }
    }
}
