//! What a built-in opponent is given: its seat's views and events, and never the true state.

mod analysis;
#[cfg(test)]
pub mod analysis_checks;
mod budget;
mod level;

pub use analysis::{Analysis, Mistake, PerSeat, PlayedGame, worst_of_each_seat};
pub use budget::{Budget, BudgetTracker};
pub use level::Level;

use super::chance::FastChance;
use super::game::Game;
use super::seat::{Seat, SeatSet};

/// Plays one seat of one game. Thousands exist at once, so large search tables belong to the
/// searching thread and not to the brain.
pub trait Brain<G: Game>: Send {
    /// Given every event of the game once, in order, also those from before it took the seat.
    fn observe(&mut self, _event: &G::Event) {}

    /// `legal` is not empty. The answer may never be played, because others can act in the
    /// meantime, so check a plan against the next view before following it.
    fn decide(&mut self, view: &G::View, legal: &[G::Action], budget: Budget) -> G::Action;

    /// The same decision for a hint, with the actions that it means to follow it with.
    fn plan(&mut self, view: &G::View, legal: &[G::Action], budget: Budget) -> Vec<G::Action> {
        vec![self.decide(view, legal, budget)]
    }
}

/// A game that has built-in opponents.
pub trait Opponents: Game {
    /// Whether `analyse` is implemented.
    const HAS_ANALYSIS: bool = false;

    fn brain(level: Level, seat: Seat, setup: &Self::Setup, seed: u64) -> Box<dyn Brain<Self>>;

    /// The seats that may act only to take back an answer, such as a counter-offer. A bot in one
    /// does nothing, and no bot waits for them.
    fn answered(_view: &Self::View) -> SeatSet {
        SeatSet::EMPTY
    }

    /// Judges a game that is over, with the same result each time. `progress` is told the share of
    /// the work that is done. `None` if this game has no analysis.
    fn analyse(_game: &PlayedGame<Self>, _progress: &mut dyn FnMut(f32)) -> Option<Analysis<Self>> {
        None
    }
}

/// The level `random` of every game.
pub struct RandomBrain(FastChance);

impl RandomBrain {
    pub fn new(seed: u64) -> Self {
        Self(FastChance::new(seed))
    }
}

impl<G: Game> Brain<G> for RandomBrain {
    fn decide(&mut self, _view: &G::View, legal: &[G::Action], _budget: Budget) -> G::Action {
        legal[self.0.index(legal.len())].clone()
    }
}
