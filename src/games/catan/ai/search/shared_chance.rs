//! Gives each turn the same dice in all games with one seed, whatever else was drawn before.

use crate::games::catan::{Catan, Phase};
use crate::games::chance::FastChance;

pub struct SharedChance {
    seed: u64,
    turn: u16,
    dice: FastChance,
    cards: FastChance,
}

impl SharedChance {
    pub fn new(seed: u64, state: &Catan) -> Self {
        let mut source = FastChance::new(seed ^ u64::from(state.turn) << 48);
        Self {
            seed,
            turn: state.turn,
            dice: FastChance::new(source.next_u64()),
            cards: FastChance::new(source.next_u64()),
        }
    }

    pub fn for_next(&mut self, state: &Catan) -> &mut FastChance {
        if state.turn != self.turn {
            *self = Self::new(self.seed, state);
        }
        match state.phase {
            Phase::Roll => &mut self.dice,
            _ => &mut self.cards,
        }
    }
}
