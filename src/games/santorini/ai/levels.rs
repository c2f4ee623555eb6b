//! The levels `medium` and `hard`, which search.

use std::cell::RefCell;

use super::brain::Strategy;
use super::engine::{Engine, MAX_DEPTH};
use super::network::Network;
use super::opening;
use crate::games::Budget;
use crate::games::chance::FastChance;
use crate::games::santorini::position::Position;
use crate::games::santorini::view::TurnStep;

thread_local! {
    static ENGINE: RefCell<Engine<'static>> = RefCell::new(Engine::new(Network::built_in()));
}

/// Looks two turns ahead, at a random quarter of its options.
pub struct Medium;

/// Looks as far ahead as its budget allows.
pub struct Hard;

impl Strategy for Medium {
    fn choose(
        &self,
        step: TurnStep,
        options: &[Position],
        budget: Budget,
        chance: &mut FastChance,
    ) -> usize {
        const DEPTH: i32 = 2;
        /// It searches one option in this many, unless it must answer a threat.
        const SAMPLE_ONE_IN: usize = 4;
        let threatened = options.iter().any(Position::can_win);
        let mut sampled: Vec<_> = (0..options.len())
            .filter(|_| threatened || chance.index(SAMPLE_ONE_IN) == 0)
            .collect();
        if sampled.is_empty() {
            sampled.extend(0..options.len());
        }
        let options: Vec<_> = sampled.iter().map(|index| options[*index]).collect();
        sampled[ranking(step, &options, budget, DEPTH, chance)[0]]
    }
}

impl Strategy for Hard {
    fn choose(
        &self,
        step: TurnStep,
        options: &[Position],
        budget: Budget,
        chance: &mut FastChance,
    ) -> usize {
        if matches!(step, TurnStep::Offer | TurnStep::Choose | TurnStep::Place) {
            return ranking(step, options, budget, MAX_DEPTH, chance)[0];
        }
        // The search prunes and may be cut short, so wins and losses are also checked exactly.
        if let Some(winner) = options.iter().position(Position::loses_next_turn) {
            return winner;
        }
        let ranking = ranking(step, options, budget, MAX_DEPTH, chance);
        let safe = ranking
            .iter()
            .find(|index| !options[**index].wins_at_once());
        *safe.unwrap_or(&ranking[0])
    }
}

/// The indices of one or more of `options`, best first.
fn ranking(
    step: TurnStep,
    options: &[Position],
    budget: Budget,
    depth: i32,
    chance: &mut FastChance,
) -> Vec<usize> {
    ENGINE.with_borrow_mut(|engine| {
        // Entries from earlier searches help, but would make a node budget unrepeatable.
        if matches!(budget, Budget::Nodes(_)) {
            engine.clear();
        }
        match step {
            TurnStep::Offer => vec![chance.index(options.len())],
            TurnStep::Choose => vec![opening::choose_god(engine, options, chance)],
            TurnStep::Place if options[0].own.is_empty() => {
                vec![opening::place_first(engine, options, chance)]
            }
            _ => engine.rank(options, budget, depth).ranking,
        }
    })
}
