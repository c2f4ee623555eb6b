//! The board as the player to move sees it, and what the base game allows on it.

use super::gods::{God, Limits, Power, with_power};
use super::square::{Square, Squares};
pub use super::towers::{TOP, Towers};

/// All that lasts from one turn to the next but Chaos's pile, as the player to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub towers: Towers,
    /// The workers of the player to move.
    pub own: Squares,
    pub enemy: Squares,
    /// The female workers of both sides, in a game where that matters.
    pub female: Squares,
    /// The power that the player to move has now. It differs from `card` with Chaos and Circe.
    pub god: God,
    pub enemy_god: God,
    pub card: God,
    pub enemy_card: God,
    /// Morpheus's tokens. Those of the player to move include this turn's.
    pub tokens: u8,
    pub enemy_tokens: u8,
    /// Whether Athena bars the player to move from moving up.
    pub barred: bool,
}

impl Position {
    /// An empty board, on which each player has the power of its card.
    pub fn with_cards(card: God, enemy_card: God) -> Self {
        Self {
            god: card,
            enemy_god: enemy_card,
            card,
            enemy_card,
            ..Self::default()
        }
    }

    /// The squares with no worker and no dome.
    #[inline]
    pub fn free(&self) -> Squares {
        Squares::ALL - (self.own | self.enemy | self.towers.domes())
    }

    /// The neighbours that are low enough for a worker on `from`, whoever stands there.
    #[inline]
    pub fn within_climb(&self, from: Square) -> Squares {
        let highest = self.towers.level(from) + u8::from(!self.barred);
        from.neighbours() - self.towers.above(highest)
    }

    /// Where a worker on `from` can move without a power.
    #[inline]
    pub fn plain_moves(&self, from: Square) -> Squares {
        self.within_climb(from) & self.free()
    }

    /// Where a worker on `from` can build without a power.
    #[inline]
    pub fn sites(&self, from: Square) -> Squares {
        from.neighbours() & self.free()
    }

    /// What the enemy's power forbids the player to move, if its turn begins here.
    #[inline]
    pub fn limits(&self) -> Limits {
        with_power!(self.enemy_god, power => power.limits(self))
    }

    /// Whether enough complete towers stand for `god` to have won.
    #[inline]
    pub fn towers_win_for(&self, god: God) -> bool {
        with_power!(god, power => power.towers_to_win())
            .is_some_and(|enough| self.towers.complete().len() >= enough)
    }

    /// Where the player to move may place its next worker.
    pub fn placements(&self) -> Squares {
        self.card.hooks().placements(self) & self.free()
    }

    /// The first worker is the female one, if its player can come to have a power that needs one.
    pub fn places_female(&self) -> bool {
        let [card, enemy_card] = [self.card, self.enemy_card].map(God::hooks);
        let needs_female = card.needs_female() || card.takes_powers() && enemy_card.needs_female();
        needs_female && self.own.is_empty()
    }

    pub fn with_placed(mut self, at: Square) -> Self {
        if self.places_female() {
            self.female |= at.only();
        }
        self.own |= at.only();
        self
    }

    #[inline]
    pub fn with_move(mut self, from: Square, to: Square) -> Self {
        let change = from.only() ^ to.only();
        self.own ^= change;
        if self.female.contains(from) {
            self.female ^= change;
        }
        self
    }

    #[inline]
    pub fn with_enemy_forced(mut self, from: Square, to: Square) -> Self {
        let change = from.only() ^ to.only();
        self.enemy ^= change;
        if self.female.contains(from) {
            self.female ^= change;
        }
        self
    }

    /// After the worker on `from` has taken the place of the enemy on `to`, which is on `landing`.
    #[inline]
    pub fn with_forcing_move(self, from: Square, to: Square, landing: Square) -> Self {
        let follow = |at| match at {
            _ if at == from => to,
            _ if at == to => landing,
            _ => at,
        };
        Self {
            female: self.female.iter().map(follow).collect(),
            ..self.with_move(from, to).with_enemy_forced(to, landing)
        }
    }

    #[inline]
    pub fn with_enemy_removed(mut self, at: Square) -> Self {
        self.enemy = self.enemy - at.only();
        self.female = self.female - at.only();
        self
    }

    #[inline]
    pub fn with_build(mut self, at: Square) -> Self {
        self.towers.build(at);
        self
    }

    /// The same board from the other player's side, with no bar. No turn begins.
    #[inline]
    pub fn swapped(self) -> Self {
        Self {
            own: self.enemy,
            enemy: self.own,
            god: self.enemy_god,
            enemy_god: self.god,
            card: self.enemy_card,
            enemy_card: self.card,
            tokens: self.enemy_tokens,
            enemy_tokens: self.tokens,
            barred: false,
            ..self
        }
    }

    /// The same board as the other player's turn begins.
    #[inline(always)]
    pub fn passed(self, barred: bool) -> Self {
        Self {
            barred,
            ..self.swapped()
        }
        .begun()
    }

    /// After what happens by itself as a turn begins: Circe takes or returns a power, and then
    /// Morpheus's power gains a token.
    #[inline(always)]
    pub fn begun(mut self) -> Self {
        if with_power!(self.card, power => power.takes_powers()) {
            self = self.with_power_settled();
        }
        let gains = with_power!(self.god, power => power.builds_with_tokens());
        self.tokens = self.tokens.saturating_add(gains.into());
        self
    }

    /// A hash of the whole position.
    #[inline]
    pub fn key(&self) -> u64 {
        let join =
            |low: Squares, high: Squares| u64::from(low.bits()) | u64::from(high.bits()) << 32;
        let fold = |left: u64, right: u64| {
            let product = u128::from(left) * u128::from(right);
            (product >> 64) as u64 ^ product as u64
        };
        let [first, second, third, domes] = self.towers.exact_layers();
        let powers =
            (self.god as u64) << 25 | (self.enemy_god as u64) << 57 | u64::from(self.barred) << 63;
        let cards = [self.card as u8, self.enemy_card as u8];
        let cards = u32::from_le_bytes([cards[0], cards[1], self.tokens, self.enemy_tokens]);
        let rest = u64::from(self.female.bits()) | u64::from(cards) << 32;
        let towers = fold(
            join(first, second) ^ 0x9e37_79b9_7f4a_7c15,
            join(third, domes) ^ 0xc2b2_ae3d_27d4_eb4f,
        );
        let players = join(self.own, self.enemy) ^ powers ^ fold(rest, 0xa076_1d64_78bd_642f);
        fold(towers ^ players, 0xd6e8_feb8_6659_fd93)
    }
}
