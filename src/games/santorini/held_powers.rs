//! Powers that change hands: Circe takes the enemy's, and Chaos draws his.

use std::mem;

use super::gods::{God, GodSet};
use super::position::Position;
use crate::games::Chance;

impl Position {
    pub fn has_card(&self, god: God) -> bool {
        self.card == god || self.enemy_card == god
    }

    /// Whether a player's power can differ from its card in this game.
    pub fn powers_change(&self) -> bool {
        let cards = [self.card, self.enemy_card].map(God::hooks);
        cards
            .iter()
            .any(|card| card.takes_powers() || card.draws_powers())
    }

    /// The power that the player to move has taken from the enemy.
    pub fn taken_power(&self) -> Option<God> {
        (self.card.hooks().takes_powers() && self.god != self.card).then_some(self.god)
    }

    /// After the player to move, whose card takes powers, has given back the one that it held and
    /// taken it again if it may. Tokens go with the power, and a bar lifts without it.
    #[cold]
    pub(super) fn with_power_settled(mut self) -> Self {
        if self.taken_power().is_some() {
            self.enemy_god = mem::replace(&mut self.god, self.card);
            self.enemy_tokens = mem::take(&mut self.tokens);
        }
        let has_one_to_take = self.enemy_god != God::None && self.enemy_god != self.card;
        if has_one_to_take && self.card.hooks().takes_power_now(&self) {
            self.god = mem::take(&mut self.enemy_god);
            self.tokens = mem::take(&mut self.enemy_tokens);
            self.barred = false;
        }
        self
    }

    /// Whether the player to move, and not the enemy, has the power of the card that draws.
    pub(super) fn holds_drawn_power(&self) -> bool {
        if self.card.hooks().draws_powers() {
            self.swapped().taken_power().is_none()
        } else {
            self.taken_power().is_some()
        }
    }

    /// After `god` has been drawn, in a game with a card that draws.
    pub fn with_drawn(mut self, god: God) -> Self {
        if self.holds_drawn_power() {
            self.god = god;
        } else {
            self.enemy_god = god;
        }
        self
    }

    /// The simple gods that are nobody's card, or none in a game where no card draws.
    pub fn full_pile(&self) -> GodSet {
        let cards = [self.card, self.enemy_card].map(God::hooks);
        let draws = cards.iter().any(|card| card.draws_powers());
        let simple = God::SIMPLE.iter().copied();
        simple.filter(|god| draws && !self.has_card(*god)).collect()
    }
}

/// Takes a card from `pile`, which has no order and so no secret.
pub fn draw(pile: &mut GodSet, chance: &mut dyn Chance) -> God {
    let index = chance.below(pile.len() as u8);
    let god = pile.iter().nth(index.into()).unwrap_or_default();
    *pile = pile.without(god);
    god
}
