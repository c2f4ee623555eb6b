//! Games of the search against itself.

use std::ops::ControlFlow::Continue;

use parlor::internals::games::Budget;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::engine::{Engine, MAX_DEPTH};
use parlor::internals::games::santorini::ai::network::{Network, SCORE_ONE};
use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::position::Position;
use parlor::internals::games::santorini::square::{Square, Squares};

use crate::model::sigmoid;
use crate::sample::Sample;

/// The share of a position's target that comes from how the game went on, not from its search.
const RESULT_WEIGHT: f32 = 0.6;
/// One turn in this many is random, because a search must also score the positions after bad turns.
const TURNS_PER_RANDOM_TURN: usize = 12;
const MAX_RANDOM_OPENING_TURNS: usize = 4;

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Positions searched for each turn
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// The percentage of games with gods
    #[arg(long, default_value_t = 25)]
    gods: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Played {
    sample: Sample,
    by_search: bool,
}

pub fn play(network: &Network, settings: &Settings) -> Vec<Sample> {
    let mut engine = Engine::new(network);
    let mut chance = FastChance::new(settings.seed);
    let mut samples = Vec::new();
    for _ in 0..settings.games {
        let with_gods = chance.index(100) < settings.gods;
        let start = opening(with_gods, &mut chance);
        let game = play_game(
            &mut engine,
            start,
            Budget::Nodes(settings.nodes),
            &mut chance,
        );
        samples.extend(mix_in_results(game));
    }
    samples
}

fn opening(with_gods: bool, chance: &mut FastChance) -> Position {
    let mut position = Position::default();
    for _ in 0..2 {
        if with_gods {
            let left: Vec<_> = God::ALL[..=God::SIMPLE.len()]
                .iter()
                .filter(|god| **god != position.enemy_god || **god == God::None)
                .collect();
            position.god = *left[chance.index(left.len())];
        }
        for _ in 0..2 {
            // The most central of a few random squares, because players prefer the centre.
            let free: Vec<_> = position.free().iter().collect();
            let draws = (0..=chance.index(6)).map(|_| free[chance.index(free.len())]);
            position.own |= draws
                .min_by_key(|at| at.distance(Square::CENTRE))
                .into_iter()
                .collect::<Squares>();
        }
        position = position.passed(false);
    }
    position
}

fn play_game(
    engine: &mut Engine,
    mut position: Position,
    budget: Budget,
    chance: &mut FastChance,
) -> Vec<Played> {
    let random_turns = chance.index(MAX_RANDOM_OPENING_TURNS + 1);
    let mut game = Vec::new();
    loop {
        let mut options = Vec::new();
        let _ = position.each_turn(|turn| {
            options.extend(Some(position.after(turn)).filter(|next| !next.can_win()));
            Continue(())
        });
        if options.is_empty() {
            let sample = Sample {
                position,
                target: 0.0,
            };
            game.push(Played {
                sample,
                by_search: false,
            });
            return game;
        }
        let result = engine.rank(&options, budget, MAX_DEPTH);
        let by_search = game.len() >= random_turns && chance.index(TURNS_PER_RANDOM_TURN) != 0;
        let target = sigmoid(result.score as f32 / SCORE_ONE as f32);
        game.push(Played {
            sample: Sample { position, target },
            by_search,
        });
        position = options[if by_search {
            result.ranking[0]
        } else {
            chance.index(options.len())
        }];
    }
}

/// Mixes later results into each target, and drops the positions under a threat, which the search
/// never evaluates.
fn mix_in_results(game: Vec<Played>) -> impl Iterator<Item = Sample> {
    let mut next_target = 0.0;
    let samples = game.into_iter().rev().map(move |played| {
        let mut sample = played.sample;
        if played.by_search {
            sample.target += RESULT_WEIGHT * (1.0 - next_target - sample.target);
        }
        next_target = sample.target;
        sample
    });
    samples.filter(|sample| !sample.position.passed(false).can_win())
}
