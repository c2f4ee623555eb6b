//! The placements that cannot be searched. The network scores them, and a little noise keeps games
//! varied.

use super::engine::Engine;
use crate::games::chance::FastChance;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::Squares;

/// The most that is added at random to the score of a placement.
const NOISE: usize = 32;

/// The placement that is best against the best reply. Each of `options` has the enemy to place.
/// Either side keeps off the rim if its card lets it, which keeps this within the smallest budget.
pub fn place_first(
    engine: &mut Engine,
    options: &[Position],
    moves_first: bool,
    chance: &mut FastChance,
) -> usize {
    let on_rim = |option: &Position| (option.enemy & Squares::RIM).len();
    let fewest_on_rim = options.iter().map(on_rim).min();
    best(options, chance, |option| {
        if Some(on_rim(option)) != fewest_on_rim {
            return i32::MIN;
        }
        let replies = with_another_worker(*option).flat_map(with_another_worker);
        let scores = replies.map(|reply| {
            if moves_first {
                engine.static_score(&reply.passed(false))
            } else {
                -engine.static_score(&reply.begun())
            }
        });
        scores.min().unwrap_or(0)
    })
}

/// The best placement for a player who places last and then moves, in each of `options`.
pub fn place_and_move(engine: &mut Engine, options: &[Position], chance: &mut FastChance) -> usize {
    best(options, chance, |option| engine.static_score(option))
}

fn with_another_worker(position: Position) -> impl Iterator<Item = Position> {
    let allowed = position.placements();
    let squares = match allowed - Squares::RIM {
        Squares::NONE => allowed,
        inner => inner,
    };
    squares.iter().map(move |at| position.with_placed(at))
}

fn best(
    options: &[Position],
    chance: &mut FastChance,
    mut score: impl FnMut(&Position) -> i32,
) -> usize {
    (0..options.len())
        .max_by_key(|index| score(&options[*index]) + chance.index(NOISE) as i32)
        .unwrap_or(0)
}
