//! Whole turns, found by playing one legal action after another. Extra turns count as part of the
//! turn that earned them, and Chaos draws no card.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::action::Action;
use super::state::{Progress, Santorini};
use super::view::{TurnStep, WinReason};

/// The search for whole turns stops after it has met this many states. That is enough for all of
/// Poseidon's, but not for a large stock of tokens or a long chain of extra turns.
pub const MAX_STATES: usize = 50_000;

/// The actions of one turn.
pub type Actions = Vec<Action>;

type Visitor<'a> = &'a mut dyn FnMut(&[Action], &Santorini) -> ControlFlow<()>;

impl Santorini {
    /// Calls `visit` with each way to finish the turn, and the game after it. Where a step can
    /// repeat, each result comes once, by its shortest way. Returns `false` if `MAX_STATES` has
    /// left the longest ways out.
    pub fn each_whole_turn(&self, visit: &mut dyn FnMut(&[Action], &Self)) -> bool {
        let flow = self.try_whole_turns(&mut |actions, next| {
            visit(actions, next);
            Continue(())
        });
        flow.is_continue()
    }

    /// The first of `each_whole_turn` whose result is `wanted`.
    pub fn find_whole_turn(&self, mut wanted: impl FnMut(&Self) -> bool) -> Option<Actions> {
        let mut found = None;
        let _ = self.try_whole_turns(&mut |actions, next| {
            if !wanted(next) {
                return Continue(());
            }
            found = Some(actions.to_vec());
            Break(())
        });
        found
    }

    fn try_whole_turns(&self, visit: Visitor) -> ControlFlow<()> {
        let is_in_play = !matches!(
            self.step,
            TurnStep::Offer | TurnStep::Choose | TurnStep::Place
        );
        if is_in_play && self.position.god.hooks().repeats_steps() {
            self.shortest_ways(visit)
        } else {
            self.all_ways(&mut Actions::with_capacity(4), visit)
        }
    }

    /// Calls `visit` with each action, the game after it, and whether that has ended the turn.
    fn each_next(
        &self,
        mut visit: impl FnMut(Action, &Self, bool) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut flow = Continue(());
        self.each_action(&mut |action| {
            if flow.is_continue() {
                let mut next = *self;
                next.play(action, None, &mut |_| ());
                let has_passed = next.turn != self.turn && !next.progress.extra_turn;
                flow = visit(action, &next, has_passed || next.step == TurnStep::Over);
            }
        });
        flow
    }

    fn all_ways(&self, actions: &mut Actions, visit: Visitor) -> ControlFlow<()> {
        self.each_next(|action, next, is_whole| {
            actions.push(action);
            let flow = if is_whole {
                visit(actions, next)
            } else {
                next.all_ways(actions, visit)
            };
            actions.pop();
            flow
        })
    }

    /// A breadth-first search, which meets each state once.
    fn shortest_ways(&self, visit: Visitor) -> ControlFlow<()> {
        let mut seen = HashSet::new();
        let mut level = vec![(Actions::new(), *self)];
        while !level.is_empty() {
            for (mut actions, game) in std::mem::take(&mut level) {
                game.each_next(|action, next, is_whole| {
                    let progress = Progress {
                        left: None,
                        built: None,
                        moves: 0,
                        ..next.progress
                    };
                    if !seen.insert((next.position, next.step, next.side, progress)) {
                        return Continue(());
                    }
                    actions.push(action);
                    if is_whole {
                        visit(&actions, next)?;
                    } else {
                        level.push((actions.clone(), *next));
                    }
                    actions.pop();
                    if seen.len() < MAX_STATES {
                        Continue(())
                    } else {
                        Break(())
                    }
                })?;
            }
        }
        Continue(())
    }

    /// Whether the last mover has won by a move or a build of its own, and not because a player is
    /// stuck.
    pub fn was_won_by_a_move(&self) -> bool {
        self.outcome.is_some_and(|outcome| {
            !matches!(outcome.reason, WinReason::NoMoves | WinReason::TurnLimit)
                && outcome.winners.contains(self.mover())
        })
    }

    /// Counts the lines of `depth` turns. A winning move is one line at any depth, and a stuck
    /// player adds none. It is `None` if some turn has too many ways to count.
    pub fn perft(&self, depth: usize) -> Option<u64> {
        if depth == 0 || self.was_won_by_a_move() {
            return Some(1);
        }
        let mut lines = 0;
        let flow = self.try_whole_turns(&mut |_, next| match next.perft(depth - 1) {
            Some(more) => {
                lines += more;
                Continue(())
            }
            None => Break(()),
        });
        flow.is_continue().then_some(lines)
    }
}
