//! Card counting: what the events say about the cards that the view hides.

mod development;
mod resources;

pub use resources::ResourceCounter;

use self::development::DevelopmentCounter;
use crate::games::catan::{Catan, Event, View};
use crate::games::chance::FastChance;

#[derive(Default)]
pub struct CardCounter {
    pub resources: ResourceCounter,
    development: DevelopmentCounter,
}

impl CardCounter {
    pub fn observe(&mut self, event: Event) {
        self.resources.observe(event);
        self.development.observe(event);
    }

    /// `game` with the cards that `view` hides sampled by their probabilities.
    pub fn sample(&self, game: &Catan, view: &View, chance: &mut FastChance) -> Catan {
        let mut state = *game;
        self.resources.deal(&mut state, chance);
        self.development.deal(&mut state, view, chance);
        state
    }
}

fn draw_weighted<T>(
    weighted: impl Iterator<Item = (T, f32)> + Clone,
    chance: &mut FastChance,
) -> Option<T> {
    let total: f32 = weighted.clone().map(|(_, weight)| weight).sum();
    let (mut left, mut drawn) = (chance.fraction() * total, None);
    for (item, weight) in weighted {
        drawn = Some(item);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    drawn
}
