//! Exact checks for a win or loss in the next two turns. They have a limit of their own, because
//! they must work at any budget.

use std::ops::ControlFlow::{Break, Continue};

use super::turns::{MAX_SPENT, Turn};
use crate::games::santorini::gods::GodSet;
use crate::games::santorini::position::{Position, TOP};
use crate::games::santorini::square::Squares;

/// The most turns that one `Tactics` looks at. Past it, it finds only wins by the very next move.
const MAX_TURNS_CHECKED: u32 = 300_000;

pub struct Tactics {
    turns_left: u32,
    /// The last defence that worked, which is likely to work in a similar position.
    defence: Turn,
}

impl Tactics {
    pub fn new() -> Self {
        Self {
            turns_left: MAX_TURNS_CHECKED,
            defence: Turn::default(),
        }
    }

    /// After how many of Chaos's possible draws the player to move wins in this turn. With no draw
    /// due, that is 0 or 1.
    pub fn winning_draws(&mut self, position: &Position, pile: GodSet) -> usize {
        let draws = position.draws(pile);
        draws
            .filter(|(drawn, pile)| self.wins_at_once(drawn, *pile))
            .count()
    }

    /// Whether the player to move cannot win in this turn, and the enemy then wins in its next,
    /// whatever Chaos draws.
    pub fn loses_next_turn(&mut self, position: &Position, pile: GodSet) -> bool {
        let mut draws = position.draws(pile);
        draws.all(|(drawn, pile)| !drawn.can_win() && !self.has_defence(&drawn, pile))
    }

    /// Whether the player to move wins in this turn, also by leaving the enemy with no turn.
    fn wins_at_once(&mut self, position: &Position, pile: GodSet) -> bool {
        if position.can_win() {
            return true;
        }
        let Some(needed) = position.needed_to_leave_enemy_stuck() else {
            return false;
        };
        let found = self.find_turn(position, needed, |_, turn| {
            position.before_draw(turn).is_surely_stuck(pile)
        });
        found == Some(true)
    }

    fn has_defence(&mut self, position: &Position, pile: GodSet) -> bool {
        let defends = |tactics: &mut Self, turn: Turn| {
            let mut draws = position.before_draw(turn).draws(pile);
            let works = !draws.all(|(next, pile)| tactics.wins_at_once(&next, pile));
            if works {
                tactics.defence = turn;
            }
            works
        };
        if position.allows_plain(self.defence) && defends(self, self.defence) {
            return true;
        }
        // Any dome can take a power from Chaos, and with it his threat.
        let needed = if pile.is_empty() {
            position.needed_to_defend()
        } else {
            Squares::ALL
        };
        self.find_turn(position, needed, defends) != Some(false)
    }

    /// Whether a turn that touches `needed` is `wanted`, or `None` if the limit is reached first.
    fn find_turn(
        &mut self,
        position: &Position,
        needed: Squares,
        mut wanted: impl FnMut(&mut Self, Turn) -> bool,
    ) -> Option<bool> {
        let mut found = Some(false);
        let _ = position.each_turn_touching(needed, |turn| {
            found = self.turns_left.checked_sub(1).map(|left| {
                self.turns_left = left;
                wanted(self, turn)
            });
            if found == Some(false) {
                Continue(())
            } else {
                Break(())
            }
        });
        found
    }
}

impl Position {
    /// Whether the player to move has no turn, whatever Chaos draws.
    pub fn is_surely_stuck(&self, pile: GodSet) -> bool {
        // No simple god takes a turn of the base game away, so the unknown card is tried first.
        self.is_stuck() && !self.can_win() && self.draws(pile).all(|(drawn, _)| drawn.is_stuck())
    }

    /// Squares of which a turn must touch one to stop the enemy's threats, unless it hinders.
    #[inline]
    pub(super) fn needed_to_defend(&self) -> Squares {
        match self.passed(false).plain_wins() {
            Squares::NONE => Squares::ALL,
            winning_squares => winning_squares,
        }
    }

    /// Squares of which a turn must touch one to leave the enemy with no turn, or `None` if no turn can.
    fn needed_to_leave_enemy_stuck(&self) -> Option<Squares> {
        let power = self.god.hooks();
        if power.hinders() || self.card.hooks().hinders() {
            return Some(Squares::ALL);
        }
        // To close one of these takes a worker, a low dome or two builds.
        let barred_enemy = Position {
            barred: true,
            ..self.swapped()
        };
        let moves = self.enemy.iter().map(|from| barred_enemy.plain_moves(from));
        let room = moves.collect::<Squares>() - self.towers.above(TOP - 1);
        let most_closed = if power.repeats_steps() {
            1 + MAX_SPENT / 2
        } else {
            2
        };
        (room.len() <= usize::from(most_closed))
            .then(|| room.first().map_or(Squares::ALL, |at| at.only()))
    }
}
