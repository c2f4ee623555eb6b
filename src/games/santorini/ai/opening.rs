//! The choice of a god and the first placement, which come before there is a position to search.
//! The network scores them, and a little noise keeps games varied.

use super::engine::Engine;
use crate::games::chance::FastChance;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, Squares};

/// The most that is added at random to the score of a god, and of a placement.
const GOD_NOISE: usize = 160;
const PLACEMENT_NOISE: usize = 32;

/// Each of `options` has the chooser's god as the enemy's.
pub fn choose_god(engine: &mut Engine, options: &[Position], chance: &mut FastChance) -> usize {
    best(options, |option| {
        // A rival without a god may be yet to choose, so the god is scored against all.
        let rivals = God::ALL[..=God::SIMPLE.len()]
            .iter()
            .filter(|god| match option.god {
                God::None => **god != option.enemy_god,
                chosen => **god == chosen,
            });
        let (total, count) = rivals.fold((0, 0), |(total, count), rival| {
            (total + matchup(engine, option.enemy_god, *rival), count + 1)
        });
        total / count.max(1) + chance.index(GOD_NOISE) as i32
    })
}

/// The score of `god` against `rival` from an even start, moving first and second.
fn matchup(engine: &mut Engine, god: God, rival: God) -> i32 {
    let start = Position {
        own: Squares::from_iter([Square::at(2, 1), Square::at(2, 3)]),
        enemy: Squares::from_iter([Square::at(1, 2), Square::at(3, 2)]),
        god,
        enemy_god: rival,
        ..Position::default()
    };
    (engine.static_score(&start) - engine.static_score(&start.passed(false))) / 2
}

/// The placement that is best against the best reply. Only the inner nine squares are tried
/// for either side, which keeps this within the smallest budget.
pub fn place_first(engine: &mut Engine, options: &[Position], chance: &mut FastChance) -> usize {
    let inner = Square::CENTRE.only().with_neighbours();
    best(options, |option| {
        if !(option.enemy - inner).is_empty() {
            return i32::MIN;
        }
        let open = inner - option.enemy;
        let pairs = open.iter().flat_map(|one| {
            (open & Squares::before(one))
                .iter()
                .map(move |other| one.only() | other.only())
        });
        let replies =
            pairs.map(|own| engine.static_score(&Position { own, ..*option }.passed(false)));
        replies.min().unwrap_or(0) + chance.index(PLACEMENT_NOISE) as i32
    })
}

fn best(options: &[Position], mut score: impl FnMut(&Position) -> i32) -> usize {
    (0..options.len())
        .max_by_key(|index| score(&options[*index]))
        .unwrap_or(0)
}
