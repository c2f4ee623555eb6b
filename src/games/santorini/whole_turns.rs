//! Whole turns, found by playing one legal action after another.

use arrayvec::ArrayVec;

use super::action::Action;
use super::state::Santorini;
use super::view::{TurnStep, WinReason};

/// The actions of one turn.
pub type Actions = ArrayVec<Action, 3>;

impl Santorini {
    /// Calls `visit` with each way to finish the turn, and the game after it.
    pub fn each_whole_turn(&self, visit: &mut dyn FnMut(&[Action], &Self)) {
        self.extend_turn(&mut Actions::new(), visit);
    }

    fn extend_turn(&self, actions: &mut Actions, visit: &mut dyn FnMut(&[Action], &Self)) {
        self.each_action(&mut |action| {
            let mut next = *self;
            let accepted = next.act(action, &mut |_| ());
            debug_assert_eq!(accepted, Ok(()));
            actions.push(action);
            if next.turn != self.turn || next.step == TurnStep::Over {
                visit(actions, &next);
            } else {
                next.extend_turn(actions, visit);
            }
            actions.pop();
        });
    }

    /// Whether a move won the game, as opposed to a player being stuck.
    pub fn was_won_by_a_move(&self) -> bool {
        self.outcome
            .is_some_and(|outcome| outcome.reason != WinReason::NoMoves)
    }

    /// Counts the lines of `depth` turns. A winning move is one line at any depth, and a stuck
    /// player adds none.
    pub fn perft(&self, depth: usize) -> u64 {
        if depth == 0 || self.was_won_by_a_move() {
            return 1;
        }
        let mut lines = 0;
        self.each_whole_turn(&mut |_, next| lines += next.perft(depth - 1));
        lines
    }
}
