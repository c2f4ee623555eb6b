//! Chaos's next card, which nobody knows when a turn is chosen.
//!
//! After a turn that makes him draw, a position has `God::Chaos` itself in place of the drawn
//! power. That allows only the turns of the base game, and the network has learned what it is worth.

use super::turns::Turn;
use crate::games::santorini::gods::{God, GodSet};
use crate::games::santorini::position::Position;

impl Position {
    /// The position after a turn that does not win, but before any card that it draws.
    #[inline(always)]
    pub fn before_draw(&self, turn: Turn) -> Self {
        let next = self.after(turn);
        if next.towers.domes() == self.towers.domes() {
            next
        } else {
            next.after_dome(self.enemy_god)
        }
    }

    /// `had` is the power that the player to move had as the turn with the dome ended.
    #[inline]
    fn after_dome(self, had: God) -> Self {
        // Towers win for Circe before she gives their power back.
        if had != self.god && self.towers_win_for(had) {
            return Self { god: had, ..self };
        }
        self.with_unknown_card()
    }

    /// The position while Chaos, if he is in the game, has yet to draw.
    #[inline]
    pub fn with_unknown_card(self) -> Self {
        if !self.has_card(God::Chaos) {
            return self;
        }
        let mut unknown = self.with_drawn(God::Chaos);
        unknown.barred &= unknown.enemy_god == self.enemy_god;
        unknown
    }

    #[inline]
    pub fn awaits_draw(&self) -> bool {
        self.god == God::Chaos || self.enemy_god == God::Chaos
    }

    /// Each equally likely position after the draw that is due, with the pile that it leaves. If
    /// none is due, that is this position alone.
    pub fn draws(self, pile: GodSet) -> impl Iterator<Item = (Self, GodSet)> {
        let is_due = self.awaits_draw();
        let cards = is_due.then(|| pile.iter()).into_iter().flatten();
        let drawn = cards.map(move |god| match pile.without(god) {
            GodSet::EMPTY => (self.with_drawn(god), self.full_pile()),
            rest => (self.with_drawn(god), rest),
        });
        drawn.chain((!is_due).then_some((self, pile)))
    }
}
