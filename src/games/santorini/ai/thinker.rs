//! The levels `medium` and `hard`, which search.

use std::cell::RefCell;

use super::brain::Strategy;
use super::engine::{Engine, MOST_DEPTH};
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
        luck: &mut FastChance,
    ) -> usize {
        const DEPTH: i32 = 2;
        /// It notices one option in this many, unless it must answer a threat.
        const NOTICES: usize = 4;
        let threatened = options.iter().any(Position::can_win);
        let mut noticed: Vec<_> = (0..options.len())
            .filter(|_| threatened || luck.index(NOTICES) == 0)
            .collect();
        if noticed.is_empty() {
            noticed.extend(0..options.len());
        }
        let options: Vec<_> = noticed.iter().map(|index| options[*index]).collect();
        noticed[ranking(step, &options, budget, DEPTH, luck)[0]]
    }
}

impl Strategy for Hard {
    fn choose(
        &self,
        step: TurnStep,
        options: &[Position],
        budget: Budget,
        luck: &mut FastChance,
    ) -> usize {
        if matches!(step, TurnStep::Choose | TurnStep::Place) {
            return ranking(step, options, budget, MOST_DEPTH, luck)[0];
        }
        // The search prunes and may be cut short, so these two are never left to it.
        if let Some(winner) = options.iter().position(Position::loses_next_turn) {
            return winner;
        }
        let ranking = ranking(step, options, budget, MOST_DEPTH, luck);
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
    luck: &mut FastChance,
) -> Vec<usize> {
    ENGINE.with_borrow_mut(|engine| {
        // What the thread has learned elsewhere helps, but would make a count of nodes unrepeatable.
        if matches!(budget, Budget::Nodes(_)) {
            engine.forget();
        }
        match step {
            TurnStep::Choose => vec![opening::choose_god(engine, options, luck)],
            TurnStep::Place if options[0].own.is_empty() => {
                vec![opening::place_first(engine, options, luck)]
            }
            _ => engine.rank(options, budget, depth).ranking,
        }
    })
}
