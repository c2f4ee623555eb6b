//! The level `easy`: it takes a win, stops one if it can, and otherwise prefers high squares.

use super::brain::{Allowance, Strategy};
use crate::games::chance::FastChance;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;

const PER_WORKER: i32 = 100;
const PER_LEVEL: i32 = 30;
const PER_WAY_UP: i32 = 6;
const PER_STEP_FROM_CENTRE: i32 = -4;
const ENEMY_CAN_WIN: i32 = -1000;
/// The most that is added at random to a turn's score.
const NOISE: usize = 16;

pub struct Easy;

impl Strategy for Easy {
    fn card(&self, _: &Santorini, allowed: &[God], chance: &mut FastChance) -> God {
        allowed[chance.index(allowed.len())]
    }

    fn choose(
        &self,
        game: &Santorini,
        options: &[Position],
        _: Allowance,
        chance: &mut FastChance,
    ) -> usize {
        let places_and_moves = game.step == TurnStep::Place
            && game.is_first_seats_turn()
            && !game.position.enemy.is_empty();
        let sign = if places_and_moves { -1 } else { 1 };
        let best = (0..options.len())
            .max_by_key(|index| sign * score(&options[*index]) + chance.index(NOISE) as i32);
        best.unwrap_or(0)
    }
}

/// The score of `after` for the player who has just moved.
fn score(after: &Position) -> i32 {
    let danger = if after.can_win() { ENEMY_CAN_WIN } else { 0 };
    workers_score(after, after.enemy) - workers_score(after, after.own) + danger
}

fn workers_score(position: &Position, workers: Squares) -> i32 {
    let of_worker = |at: Square| {
        let level = position.towers.level(at);
        let ways_up = position.sites(at) & position.towers.at_level(level + 1);
        PER_WORKER
            + PER_LEVEL * i32::from(level)
            + PER_WAY_UP * i32::from(level + 1) * ways_up.len().min(2) as i32
            + PER_STEP_FROM_CENTRE * at.distance(Square::CENTRE) as i32
    };
    workers.iter().map(of_worker).sum()
}
