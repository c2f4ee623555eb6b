//! The choices that come before there is a position to search. The network judges them, and a
//! little luck keeps games varied.

use super::engine::Engine;
use crate::games::chance::FastChance;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, Squares};

/// The most that luck adds to the worth of a god, and of a placement.
const GOD_WHIM: usize = 160;
const PLACEMENT_WHIM: usize = 32;

/// Each of `options` has the chooser's god as the enemy's.
pub fn choose_god(engine: &mut Engine, options: &[Position], luck: &mut FastChance) -> usize {
    best(options, |option| {
        // A rival without a god may be yet to choose, so the god is judged against all.
        let rivals = God::ALL.iter().filter(|god| match option.god {
            God::None => **god != option.enemy_god,
            chosen => **god == chosen,
        });
        let (total, count) = rivals.fold((0, 0), |(total, count), rival| {
            (total + matchup(engine, option.enemy_god, *rival), count + 1)
        });
        total / count + luck.index(GOD_WHIM) as i32
    })
}

/// How `god` fares against `rival` from an even start, moving first and second.
fn matchup(engine: &mut Engine, god: God, rival: God) -> i32 {
    let start = Position {
        own: Squares::from_iter([Square::at(2, 1), Square::at(2, 3)]),
        enemy: Squares::from_iter([Square::at(1, 2), Square::at(3, 2)]),
        god,
        enemy_god: rival,
        ..Position::default()
    };
    (engine.glance(&start) - engine.glance(&start.passed(false))) / 2
}

/// The placement that is best against the best reply. Only the inner nine squares are weighed
/// for either side, which keeps this within the smallest budget.
pub fn place_first(engine: &mut Engine, options: &[Position], luck: &mut FastChance) -> usize {
    let inner = Square::CENTRE.only().spread();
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
        let replies = pairs.map(|own| engine.glance(&Position { own, ..*option }.passed(false)));
        replies.min().unwrap_or(0) + luck.index(PLACEMENT_WHIM) as i32
    })
}

fn best(options: &[Position], mut worth: impl FnMut(&Position) -> i32) -> usize {
    (0..options.len())
        .max_by_key(|index| worth(&options[*index]))
        .unwrap_or(0)
}
