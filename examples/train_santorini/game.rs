//! One game between searches, from a random opening.

use std::ops::ControlFlow::Continue;

use parlor::internals::games::Budget;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::engine::{Engine, Reach};
use parlor::internals::games::santorini::ai::network::SCORE_ONE;
use parlor::internals::games::santorini::position::Position;
use parlor::internals::games::santorini::square::Squares;

use crate::model::sigmoid;
use crate::sample::Sample;

/// The share of a position's target that comes from how the game went on, not from its search.
const RESULT_WEIGHT: f32 = 0.65;
/// A game that lasts longer counts as shared.
const MAX_TURNS: usize = 200;

struct Played {
    /// The position before Chaos drew the card for this turn, if he did.
    before_draw: Option<Position>,
    sample: Sample,
    by_search: bool,
}

pub struct Game {
    turns: Vec<Played>,
    /// 1 if the player who moved first won, 0 if it lost, and a half if the game was shared.
    pub result: f32,
}

/// Plays to the end. The engines take turns, and `is_random` picks the turns to play at random.
pub fn play(
    engines: &mut [Engine],
    mut position: Position,
    budget: Budget,
    chance: &mut FastChance,
    mut is_random: impl FnMut(usize, &mut FastChance) -> bool,
) -> Game {
    let (mut turns, mut options) = (Vec::new(), Vec::new());
    let mut pile = position.full_pile();
    for turn in 0..MAX_TURNS {
        let before_draw = position.awaits_draw().then_some(position);
        if before_draw.is_some() {
            let draws: Vec<_> = position.draws(pile).collect();
            (position, pile) = draws[chance.index(draws.len())];
        }
        let wins = position.can_win();
        options.clear();
        if !wins {
            let _ = position.each_narrow_turn(Squares::ALL, |turn| {
                options.extend(Some(position.before_draw(turn)).filter(|next| !next.can_win()));
                Continue(())
            });
        }
        let mut played = Played {
            before_draw,
            sample: Sample {
                position,
                target: f32::from(wins),
            },
            by_search: false,
        };
        if options.is_empty() {
            turns.push(played);
            let result = f32::from(wins == (turn % 2 == 0));
            return Game { turns, result };
        }
        let found = engines[turn % engines.len()].rank(&options, budget, Reach::UNLIMITED);
        played.sample.target = sigmoid(found.score as f32 / SCORE_ONE as f32);
        played.by_search = !is_random(turn, chance);
        position = options[if played.by_search {
            found.ranking[0]
        } else {
            chance.index(options.len())
        }];
        turns.push(played);
    }
    Game { turns, result: 0.5 }
}

impl Game {
    /// Mixes later results into each target, and drops the positions that the search never
    /// evaluates: those with a win or a threat, or without a worker.
    pub fn samples(self) -> impl Iterator<Item = Sample> {
        let mut next_target = None;
        let samples = self.turns.into_iter().rev().flat_map(move |played| {
            let Sample {
                position,
                mut target,
            } = played.sample;
            if let Some(next) = next_target.filter(|_| played.by_search) {
                target += RESULT_WEIGHT * (1.0 - next - target);
            }
            next_target = Some(target);
            let positions = played.before_draw.into_iter().chain([position]);
            positions.map(move |position| Sample { position, target })
        });
        samples.filter(|Sample { position, .. }| {
            !position.own.is_empty() && !position.can_win() && !position.passed(false).can_win()
        })
    }
}
