//! Chance in a refereed game. Records store the draws, so they replay with any generator.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::games::Chance;

/// Draws from a cryptographic generator, and keeps each draw for the record.
pub struct Recording {
    seed: Option<u64>,
    /// The number of the action that is drawing, with 0 for the set-up. With a seed each action
    /// has a stream of its own, so that the draws are the same after a restart.
    action: u64,
    stream: Option<ChaCha20Rng>,
    draws: Vec<u8>,
}

impl Recording {
    pub fn new(seed: Option<u64>, actions_played: u64) -> Self {
        Self {
            seed,
            action: actions_played,
            stream: None,
            draws: Vec::new(),
        }
    }

    pub fn into_draws(self) -> Vec<u8> {
        self.draws
    }

    fn draw(&mut self, bound: u8) -> u8 {
        match self.seed {
            None => rand::rng().random_range(0..bound),
            Some(seed) => {
                let stream = self.stream.get_or_insert_with(|| {
                    let mut stream = ChaCha20Rng::seed_from_u64(seed);
                    stream.set_stream(self.action);
                    stream
                });
                stream.random_range(0..bound)
            }
        }
    }
}

impl Chance for Recording {
    fn below(&mut self, bound: u8) -> u8 {
        let draw = self.draw(bound);
        self.draws.push(draw);
        draw
    }

    fn one_of(&mut self, allowed: &[u8], _bound: u8) -> u8 {
        let number = allowed[usize::from(self.draw(allowed.len() as u8))];
        self.draws.push(number);
        number
    }

    fn begin_action(&mut self) {
        self.action += 1;
        self.stream = None;
    }
}

/// Repeats the draws of a record.
pub struct Replaying<'a> {
    draws: std::slice::Iter<'a, u8>,
    mismatch: bool,
}

impl<'a> Replaying<'a> {
    pub fn new(draws: &'a [u8]) -> Self {
        Self {
            draws: draws.iter(),
            mismatch: false,
        }
    }

    /// Whether the rules asked for exactly the draws that the record holds.
    pub fn matched(&self) -> bool {
        !self.mismatch && self.draws.len() == 0
    }
}

impl Chance for Replaying<'_> {
    fn below(&mut self, bound: u8) -> u8 {
        let draw = self.draws.next().copied().filter(|draw| *draw < bound);
        self.mismatch |= draw.is_none();
        draw.unwrap_or(0)
    }

    fn one_of(&mut self, _allowed: &[u8], bound: u8) -> u8 {
        self.below(bound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_replays_after_what_is_allowed_has_changed() {
        for seed in 0..20 {
            let mut recording = Recording::new(Some(seed), 0);
            let chosen = (&mut recording as &mut dyn Chance).one_of(&[7, 19, 23], 30);
            assert!([7, 19, 23].contains(&chosen));
            let draws = recording.into_draws();
            let mut replaying = Replaying::new(&draws);
            let mut chance: &mut dyn Chance = &mut replaying;
            assert_eq!(Chance::one_of(&mut chance, &[1, 2], 30), chosen);
            assert!(replaying.matched());
        }
    }
}
