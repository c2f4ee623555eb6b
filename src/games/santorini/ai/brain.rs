//! Chooses a whole turn, and then plays it one action at a time.

use crate::games::chance::FastChance;
use crate::games::santorini::action::Action;
use crate::games::santorini::position::Position;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::{TurnStep, View};
use crate::games::santorini::whole_turns::Actions;
use crate::games::{Brain, Budget, Seat};

/// How a level chooses.
pub trait Strategy: Send {
    /// The index of the best of `options`: the distinct positions, with the enemy to move, after
    /// each way to finish the turn. There are at least two, and none has ended the game.
    fn choose(
        &self,
        step: TurnStep,
        options: &[Position],
        budget: Budget,
        chance: &mut FastChance,
    ) -> usize;
}

/// Plans a whole turn, and follows the plan while the game matches it.
pub struct Planner<S> {
    strategy: S,
    seats: [Seat; 2],
    chance: FastChance,
    /// Each action, with the game in which it is to be played.
    plan: Vec<(Santorini, Action)>,
}

impl<S: Strategy> Planner<S> {
    pub fn new(strategy: S, seats: [Seat; 2], seed: u64) -> Self {
        Self {
            strategy,
            seats,
            chance: FastChance::new(seed),
            plan: Vec::new(),
        }
    }

    fn best_turn(&mut self, game: &Santorini, budget: Budget) -> Actions {
        let mut turns = Vec::new();
        game.each_whole_turn(&mut |actions, next| {
            let still_open = !next
                .outcome
                .is_some_and(|end| end.winners.contains(game.mover()));
            turns.push((
                (still_open, next.position.key()),
                next.position,
                Actions::from_iter(actions.iter().copied()),
            ));
        });
        // Wins come first, and of the ways to one position the shortest is kept.
        turns.sort_by_key(|(order, _, actions)| (*order, actions.len()));
        turns.dedup_by_key(|(order, ..)| *order);
        let chosen = match turns[..] {
            [] => return Actions::new(),
            [_] | [((false, _), ..), ..] => 0,
            _ => {
                let options: Vec<_> = turns.iter().map(|(_, position, _)| *position).collect();
                self.strategy
                    .choose(game.step, &options, budget, &mut self.chance)
            }
        };
        turns.swap_remove(chosen).2
    }

    fn planned(&self, game: &Santorini) -> Option<Action> {
        let found = self.plan.iter().find(|(expected, _)| expected == game);
        found.map(|(_, action)| *action)
    }
}

impl<S: Strategy> Brain<Santorini> for Planner<S> {
    fn decide(&mut self, view: &View, legal: &[Action], budget: Budget) -> Action {
        let game = Santorini::from_view(self.seats, view);
        if self.planned(&game).is_none() {
            self.plan.clear();
            let mut ahead = game;
            for action in self.best_turn(&game, budget) {
                self.plan.push((ahead, action));
                let accepted = ahead.act(action, &mut |_| ());
                debug_assert_eq!(accepted, Ok(()));
            }
        }
        let planned = self.planned(&game).filter(|action| legal.contains(action));
        planned.unwrap_or(legal[0])
    }
}
