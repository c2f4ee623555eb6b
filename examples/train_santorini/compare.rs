//! A match between two networks.

use parlor::internals::games::Budget;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::engine::Engine;
use parlor::internals::games::santorini::ai::network::Network;

use crate::game;
use crate::self_play::{Settings, opening};

/// The share of games that the first network wins. Each opening is played from both seats.
pub fn share(networks: [&Network; 2], settings: &Settings) -> f32 {
    let mut engines = networks.map(Engine::new);
    let mut chance = FastChance::new(settings.seed);
    let (openings, budget) = (settings.games.div_ceil(2), Budget::Nodes(settings.nodes));
    let mut wins = 0.0;
    for _ in 0..openings {
        let start = opening(&mut engines[1], settings, &mut chance);
        let mut first_mover_wins = || {
            let game = game::play(&mut engines, start, budget, &mut chance, |_, _| false);
            engines.reverse();
            game.result
        };
        wins += first_mover_wins() + (1.0 - first_mover_wins());
    }
    wins / (2 * openings) as f32
}
