//! Games of the search against itself, to learn from.

use parlor::internals::games::Budget;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::engine::Engine;
use parlor::internals::games::santorini::ai::network::{Network, SCORE_ONE};
use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::position::Position;

use crate::model::sigmoid;
use crate::sample::Sample;
use crate::{game, opening};

/// One turn in this many is random, because a search must also score the positions after bad turns.
const TURNS_PER_RANDOM_TURN: usize = 12;
const MAX_RANDOM_OPENING_TURNS: usize = 4;
/// One game with gods in this many gives both sides the same, which is always an even game.
const GAMES_PER_MIRROR: usize = 10;
/// How often the most lopsided opening is played, relative to an even one, which teaches more.
const LOPSIDED_SHARE: f32 = 0.25;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value_t = 10_000)]
    pub games: usize,
    /// Positions searched for each turn
    #[arg(long, default_value_t = 250)]
    pub nodes: u64,
    /// The percentage of games with gods
    #[arg(long, default_value_t = 92)]
    gods: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub fn play(network: &Network, settings: &Settings) -> Vec<Sample> {
    let mut engines = [Engine::new(network)];
    let mut chance = FastChance::new(settings.seed);
    let mut samples = Vec::new();
    for _ in 0..settings.games {
        let start = opening(&mut engines[0], settings, &mut chance);
        let random_turns = chance.index(MAX_RANDOM_OPENING_TURNS + 1);
        let is_random = |turn, chance: &mut FastChance| {
            turn < random_turns || chance.index(TURNS_PER_RANDOM_TURN) == 0
        };
        let budget = Budget::Nodes(settings.nodes);
        samples.extend(game::play(&mut engines, start, budget, &mut chance, is_random).samples());
    }
    samples
}

/// A random pairing and placement, more likely one that `engine` finds even.
pub fn opening(engine: &mut Engine, settings: &Settings, chance: &mut FastChance) -> Position {
    if chance.index(100) >= settings.gods {
        return opening::random(God::None, God::None, chance);
    }
    let mirror = chance.index(GAMES_PER_MIRROR) == 0;
    loop {
        let [first, other] = [(); 2].map(|()| God::ALL[chance.index(God::ALL.len())]);
        // Only one side can have Chaos's pile, or Circe's borrowed power.
        let (second, allowed) = if mirror {
            (first, !matches!(first, God::Chaos | God::Circe))
        } else {
            (other, first.may_meet(other))
        };
        if allowed {
            let start = opening::random(first, second, chance);
            let wins = sigmoid(engine.static_score(&start) as f32 / SCORE_ONE as f32);
            if chance.fraction() <= (4.0 * wins * (1.0 - wins)).powi(2).max(LOPSIDED_SHARE) {
                return start;
            }
        }
    }
}
