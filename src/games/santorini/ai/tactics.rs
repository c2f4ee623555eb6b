//! Exact checks for a win or loss in the next two turns. No budget applies to them.

use std::ops::ControlFlow::{Break, Continue};

use super::turns::Turn;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::Squares;

/// A turn that forces nobody takes at most this many level or lower squares from the enemy: one
/// for each worker that arrives and each build.
const MAX_SQUARES_CLOSED: usize = 3;

impl Position {
    /// Whether the player to move wins in this turn, by a move or by leaving the enemy stuck.
    pub fn wins_at_once(&self) -> bool {
        self.can_win()
            || (self.enemy_may_get_stuck() && self.any_turn(|turn| self.after(turn).is_stuck()))
    }

    /// Whether the player to move cannot win in this turn, and the enemy then wins in its next.
    pub fn loses_next_turn(&self) -> bool {
        !self.can_win() && !self.any_turn(|turn| !self.after(turn).wins_at_once())
    }

    fn any_turn(&self, mut test: impl FnMut(Turn) -> bool) -> bool {
        self.each_turn(|turn| if test(turn) { Break(()) } else { Continue(()) })
            .is_break()
    }

    fn enemy_may_get_stuck(&self) -> bool {
        let barred_enemy = self.passed(true);
        let plain_moves = self.enemy.iter().map(|from| barred_enemy.plain_moves(from));
        let room = plain_moves.fold(Squares::NONE, |all, some| all | some);
        room.len() <= MAX_SQUARES_CLOSED || self.may_take_many_moves()
    }
}
