//! The built-in opponents. `docs/catan-ai.md` tells how they work.

mod board_summary;
mod brain;
mod candidates;
mod card_counter;
mod choices;
mod easy;
mod features;
#[cfg(feature = "unstable-internals")]
mod learner;
mod lookahead;
mod net;
mod offer_limiter;
mod planner;
mod policy;
mod scorer;
#[cfg(feature = "unstable-internals")]
mod self_play;
mod trader;

/// What `examples/tune_catan.rs` needs.
#[cfg(feature = "unstable-internals")]
pub mod training {
    pub use super::learner::Learner;
    pub use super::net::Net;
    pub use super::self_play::{Example, Policy, play, win_rate};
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
