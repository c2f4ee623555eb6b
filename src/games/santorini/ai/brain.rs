//! Chooses a whole turn, and then plays it one action at a time.

use std::ops::ControlFlow::Continue;
use std::time::Instant;

use crate::games::chance::FastChance;
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::{TurnStep, View, WinReason};
use crate::games::santorini::whole_turns::Actions;
use crate::games::{Brain, Budget, Game, Seat, Viewer};

/// How a level chooses.
pub trait Strategy: Send {
    /// One of the cards that the mover may offer or choose. There is at least one.
    fn card(&self, game: &Santorini, allowed: &[God], chance: &mut FastChance) -> God;

    /// The index of the best of `options`: the distinct positions after each way to finish the
    /// turn, before Chaos draws. There are at least two, and none has surely won. The enemy is to
    /// move in them, unless the first seat places last.
    fn choose(
        &self,
        game: &Santorini,
        options: &[Position],
        budget: Allowance,
        chance: &mut FastChance,
    ) -> usize;
}

/// A decision's budget, of which all its work takes a share.
#[derive(Clone, Copy)]
pub struct Allowance {
    budget: Budget,
    began: Instant,
}

impl Allowance {
    pub fn left(self) -> Budget {
        match self.budget {
            Budget::Time(time) => Budget::Time(time.saturating_sub(self.began.elapsed())),
            nodes @ Budget::Nodes(_) => nodes,
        }
    }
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

    fn take_card(&mut self, game: &Santorini, legal: &[Action]) -> Option<Action> {
        let card = |action: &Action| match *action {
            Action::Offer { god } | Action::Choose { god } => Some(god),
            _ => None,
        };
        let allowed: Vec<_> = legal.iter().filter_map(card).collect();
        let best = self.strategy.card(game, &allowed, &mut self.chance);
        legal
            .iter()
            .copied()
            .find(|action| card(action) == Some(best))
    }

    fn best_turn(&mut self, game: &Santorini, budget: Budget) -> Option<Actions> {
        let began = Instant::now();
        let Some(mut outcomes) = outcomes_unless_won(game) else {
            return game.find_whole_turn(|next| has_won(game, next));
        };
        outcomes.sort_by_cached_key(|(outcome, _)| outcome.key());
        outcomes.dedup();
        let options: Vec<_> = outcomes.iter().map(|(_, option)| *option).collect();
        let wins =
            |option: &Position| game.step != TurnStep::Place && option.is_surely_stuck(game.pile);
        let chosen = match options.iter().position(wins) {
            Some(winner) => winner,
            None if options.len() < 2 => 0,
            None => {
                let budget = Allowance { budget, began };
                self.strategy
                    .choose(game, &options, budget, &mut self.chance)
            }
        };
        way_to(game, &outcomes.get(chosen)?.0)
    }

    fn planned(&self, game: &Santorini) -> Option<Action> {
        let found = self.plan.iter().find(|(expected, _)| expected == game);
        found.map(|(_, action)| *action)
    }
}

/// Whether the mover of `game` has won in `next`, other than by leaving the enemy stuck.
pub(super) fn has_won(game: &Santorini, next: &Santorini) -> bool {
    next.outcome.is_some_and(|outcome| {
        outcome.winners.contains(game.mover())
            && !matches!(outcome.reason, WinReason::NoMoves | WinReason::TurnLimit)
    })
}

/// The position after each way to finish the turn, with Chaos's old card and as a strategy sees it.
/// It is `None` if one of those ways wins.
pub(super) fn outcomes_unless_won(game: &Santorini) -> Option<Vec<(Position, Position)>> {
    let (position, mut outcomes) = (&game.position, Vec::new());
    // The generator is many times faster than the referee, but knows only whole turns.
    if game.step == TurnStep::Move {
        if position.can_win() {
            return None;
        }
        let _ = position.each_next(|turn, next| {
            outcomes.push((next, position.before_draw(turn)));
            Continue(())
        });
        return Some(outcomes);
    }
    let mut can_win = false;
    game.each_whole_turn(&mut |_, next| {
        can_win |= has_won(game, next);
        let draws =
            game.progress.draw_due || next.position.towers.domes() != position.towers.domes();
        let option = if draws {
            next.position.with_unknown_card()
        } else {
            next.position
        };
        if next
            .outcome
            .is_none_or(|outcome| outcome.reason != WinReason::Towers)
        {
            outcomes.push((next.position, option));
        }
    });
    (!can_win).then_some(outcomes)
}

/// Actions that finish the turn in `target`.
pub(super) fn way_to(game: &Santorini, target: &Position) -> Option<Actions> {
    let is_target = |next: &Santorini| next.position == *target;
    // Most turns begin with the move that the target shows, which saves trying all the others.
    let after_plain_move = || {
        let from = (game.position.own - target.enemy).first()?;
        let to = (target.enemy - game.position.own).first()?;
        let (first, mut moved) = (Action::Move { from, to }, *game);
        moved.act(first, &mut |_| ()).ok()?;
        let rest = (moved.turn == game.turn).then(|| moved.find_whole_turn(is_target))??;
        Some([first].into_iter().chain(rest).collect())
    };
    after_plain_move().or_else(|| game.find_whole_turn(is_target))
}

impl<S: Strategy> Brain<Santorini> for Planner<S> {
    fn decide(&mut self, view: &View, legal: &[Action], budget: Budget) -> Action {
        let game = Santorini::from_view(self.seats, view);
        if matches!(game.step, TurnStep::Offer | TurnStep::Choose) {
            return self.take_card(&game, legal).unwrap_or(legal[0]);
        }
        if self.planned(&game).is_none() {
            self.plan.clear();
            let mut ahead = game;
            for action in self.best_turn(&game, budget).unwrap_or_default() {
                // A view may show less than the state holds, and later games come from views.
                self.plan.push((
                    Santorini::from_view(self.seats, &ahead.view(Viewer::Spectator)),
                    action,
                ));
                let accepted = ahead.act(action, &mut |_| ());
                debug_assert_eq!(accepted, Ok(()));
            }
        }
        let planned = self.planned(&game).filter(|action| legal.contains(action));
        planned.unwrap_or(legal[0])
    }

    fn plan(&mut self, view: &View, legal: &[Action], budget: Budget) -> Vec<Action> {
        let mut actions = vec![self.decide(view, legal, budget)];
        for pair in self.plan.windows(2) {
            let [(before, action), (_, next)] = [pair[0], pair[1]];
            if actions.last() != Some(&action) || before.must_come_last(action) {
                break;
            }
            actions.push(next);
        }
        actions
    }
}
