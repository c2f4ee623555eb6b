//! The built-in opponents. `docs/catan-ai.md` tells how they work.

pub(super) mod analysis;
mod brain;
mod counting;
mod easy;
mod scoring;
mod search;
mod settings;
mod trading;
#[cfg(any(test, feature = "unstable-internals"))]
#[cfg_attr(not(feature = "unstable-internals"), allow(unused))]
pub mod training;

use self::brain::NetBrain;
use self::easy::EasyBrain;
use self::scoring::net::Net;
use self::settings::Settings;
use super::state::Catan;
use super::view::{Setup, View};
use crate::games::ai::{Analysis, Brain, Level, Opponents, PlayedGame, RandomBrain};
use crate::games::seat::{Seat, SeatSet};

impl Opponents for Catan {
    const HAS_ANALYSIS: bool = true;

    fn brain(level: Level, seat: Seat, setup: &Setup, seed: u64) -> Box<dyn Brain<Self>> {
        let with = |settings| NetBrain::new(settings, Net::trained(), seat, setup, seed);
        match level {
            Level::Random => Box::new(RandomBrain::new(seed)),
            Level::Easy => Box::new(EasyBrain::new(seat, setup, seed)),
            Level::Medium => Box::new(with(Settings::MEDIUM)),
            Level::Hard => Box::new(with(Settings::HARD)),
        }
    }

    fn answered(view: &View) -> SeatSet {
        let is_asked = |seat: &Seat| view.offers.iter().any(|open| open.waiting.contains(*seat));
        let makers = view.offers.iter().map(|open| open.from);
        (makers.filter(|seat| *seat != view.on_turn && !is_asked(seat))).collect()
    }

    fn analyse(game: &PlayedGame<Self>, progress: &mut dyn FnMut(f32)) -> Option<Analysis<Self>> {
        Some(analysis::analyse(game, analysis::ROLLOUTS, progress))
    }
}
