//! The levels `medium` and `hard`, which search.

use std::cell::RefCell;

use super::brain::{Allowance, Strategy};
use super::cards::best_card;
use super::engine::{Engine, Reach};
use super::network::Network;
use super::placement;
use super::tactics::Tactics;
use crate::games::Budget;
use crate::games::chance::FastChance;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::turn_change::MAX_TURNS;
use crate::games::santorini::view::TurnStep;

thread_local! {
    static ENGINE: RefCell<Engine<'static>> = RefCell::new(Engine::new(Network::built_in()));
}

/// Looks two turns ahead, at a random quarter of its options.
pub struct Medium;

/// Looks as far ahead as its budget allows.
pub struct Hard;

impl Strategy for Medium {
    fn card(&self, game: &Santorini, allowed: &[God], chance: &mut FastChance) -> God {
        best_card(game, allowed, chance)
    }

    fn choose(
        &self,
        game: &Santorini,
        options: &[Position],
        budget: Allowance,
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
        sampled[ranking(game, &options, budget, DEPTH, chance)[0]]
    }
}

impl Strategy for Hard {
    fn card(&self, game: &Santorini, allowed: &[God], chance: &mut FastChance) -> God {
        best_card(game, allowed, chance)
    }

    fn choose(
        &self,
        game: &Santorini,
        options: &[Position],
        budget: Allowance,
        chance: &mut FastChance,
    ) -> usize {
        let depth = Reach::UNLIMITED.depth;
        if game.step == TurnStep::Place {
            return ranking(game, options, budget, depth, chance)[0];
        }
        // The search prunes and may be cut short, so wins and losses are also checked exactly.
        let mut tactics = Tactics::new();
        let wins = |option| tactics.loses_next_turn(option, game.pile);
        if let Some(winner) = options.iter().position(wins) {
            return winner;
        }
        let mut tactics = Tactics::new();
        let mut safest = (usize::MAX, 0);
        for index in ranking(game, options, budget, depth, chance) {
            let option = &options[index];
            let draws = if option.awaits_draw() {
                1
            } else {
                game.pile.len().max(1)
            };
            let risk = tactics.winning_draws(option, game.pile) * draws;
            if risk == 0 {
                return index;
            } else if risk < safest.0 {
                safest = (risk, index);
            }
        }
        safest.1
    }
}

/// The indices of one or more of `options`, best first.
fn ranking(
    game: &Santorini,
    options: &[Position],
    budget: Allowance,
    depth: i32,
    chance: &mut FastChance,
) -> Vec<usize> {
    ENGINE.with_borrow_mut(|engine| {
        let budget = budget.left();
        // Entries from earlier searches help, but would make a node budget unrepeatable.
        if matches!(budget, Budget::Nodes(_)) {
            engine.clear();
        }
        let (is_placing, is_first_seat) =
            (game.step == TurnStep::Place, game.is_first_seats_turn());
        if is_placing && game.position.enemy.is_empty() {
            vec![placement::place_first(
                engine,
                options,
                is_first_seat,
                chance,
            )]
        } else if is_placing && is_first_seat {
            vec![placement::place_and_move(engine, options, chance)]
        } else {
            let turns_left = MAX_TURNS.saturating_sub(game.turn) as usize;
            engine
                .rank(options, budget, Reach { depth, turns_left })
                .ranking
        }
    })
}
