//! The built-in opponents. `docs/santorini-ai.md` tells how they work.

pub(super) mod analysis;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod brain;
mod cards;
mod draws;
mod easy;
pub mod engine;
pub mod features;
mod history;
mod levels;
pub mod network;
mod placement;
mod power_inputs;
mod queue;
mod score_cache;
mod search;
mod tactics;
mod transposition;
pub mod turns;
pub mod worker_vector;

use super::state::Santorini;
use super::view::Setup;
use crate::games::ai::{Analysis, PlayedGame, RandomBrain};
use crate::games::{Brain, Level, Opponents, Seat};
use brain::Planner;

impl Opponents for Santorini {
    const HAS_ANALYSIS: bool = true;

    fn brain(level: Level, _seat: Seat, setup: &Setup, seed: u64) -> Box<dyn Brain<Self>> {
        match level {
            Level::Random => Box::new(RandomBrain::new(seed)),
            Level::Easy => Box::new(Planner::new(easy::Easy, setup.seats, seed)),
            Level::Medium => Box::new(Planner::new(levels::Medium, setup.seats, seed)),
            Level::Hard => Box::new(Planner::new(levels::Hard, setup.seats, seed)),
        }
    }

    fn analyse(game: &PlayedGame<Self>, progress: &mut dyn FnMut(f32)) -> Option<Analysis<Self>> {
        Some(analysis::analyse(
            game,
            analysis::NODES_PER_SEARCH,
            progress,
        ))
    }
}
