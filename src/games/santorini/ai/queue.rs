//! The untried turns of every position on the line that is being searched.

use std::ops::ControlFlow::Continue;

use super::turns::{MAX_TURNS, Turn};
use crate::games::santorini::position::Position;
use crate::games::santorini::square::Squares;

const INDEX_BITS: u32 = MAX_TURNS.ilog2();
const TAKEN: i32 = i32::MIN;

#[derive(Default)]
pub struct TurnQueue {
    turns: Vec<Turn>,
    /// For each of `turns`: its priority in the high bits, and its index in its batch in the low.
    ranks: Vec<i32>,
}

/// Where the turns of the deepest position begin.
pub struct Batch(usize);

impl TurnQueue {
    /// Adds the turns that touch `needed`. A priority must fit in 19 bits, and its lowest two are dropped.
    #[inline(always)]
    pub fn push(
        &mut self,
        position: &Position,
        needed: Squares,
        mut priority: impl FnMut(Turn) -> i32,
    ) -> Batch {
        let first = self.ranks.len();
        // A local list lets its length stay in a register.
        let mut turns = std::mem::take(&mut self.turns);
        let _ = position.each_turn_touching(needed, |turn| {
            turns.push(turn);
            Continue(())
        });
        let indexed = turns[first..].iter().enumerate();
        self.ranks
            .extend(indexed.map(|(index, turn)| priority(*turn) >> 2 << INDEX_BITS | index as i32));
        self.turns = turns;
        Batch(first)
    }

    /// Few turns are ever taken, so looking for the best each time beats sorting.
    #[inline(always)]
    pub fn take_best(&mut self, batch: &Batch) -> Option<Turn> {
        let ranks = &mut self.ranks[batch.0..];
        let best = ranks.iter().copied().max().filter(|best| *best != TAKEN)?;
        let index = (best & ((1 << INDEX_BITS) - 1)) as usize;
        ranks[index] = TAKEN;
        Some(self.turns[batch.0 + index])
    }

    #[inline(always)]
    pub fn pop(&mut self, batch: Batch) {
        self.turns.truncate(batch.0);
        self.ranks.truncate(batch.0);
    }
}
