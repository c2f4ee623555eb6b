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

/// The turns of the deepest position.
pub struct Batch {
    first: usize,
    /// How many turns were listed to find them.
    pub listed: usize,
}

/// A priority fits in 19 bits, of which a rank keeps the highest.
#[inline(always)]
fn to_rank(priority: i32) -> i32 {
    priority >> (INDEX_BITS + 19 - i32::BITS) << INDEX_BITS
}

impl TurnQueue {
    /// Adds the turns of `position`, or under a threat those that stop it.
    #[inline(never)]
    pub fn push(&mut self, position: &Position, threatened: bool) -> Batch {
        let first = self.turns.len();
        let needed = if threatened {
            position.needed_to_defend()
        } else {
            Squares::ALL
        };
        // A local list lets its length stay in a register.
        let mut turns = std::mem::take(&mut self.turns);
        let _ = position.each_narrow_turn(needed, |turn| {
            turns.push(turn);
            Continue(())
        });
        let listed = turns.len() - first;
        if threatened {
            let mut kept = first;
            for index in first..turns.len() {
                turns[kept] = turns[index];
                kept += usize::from(!position.before_draw(turns[index]).can_win());
            }
            turns.truncate(kept);
        }
        self.turns = turns;
        Batch { first, listed }
    }

    /// Gives each turn of a new batch its priority.
    #[inline(always)]
    pub fn rank(&mut self, batch: &Batch, priority: impl Fn(Turn) -> i32) {
        self.ranks.resize(self.turns.len(), 0);
        let entries = self.ranks[batch.first..]
            .iter_mut()
            .zip(&self.turns[batch.first..]);
        for (index, (rank, turn)) in entries.enumerate() {
            *rank = to_rank(priority(*turn)) | index as i32;
        }
    }

    /// Adds to each turn's priority.
    #[inline(never)]
    pub fn raise(&mut self, batch: &Batch, mut amount: impl FnMut(Turn) -> i32) {
        for (rank, turn) in self.ranks[batch.first..]
            .iter_mut()
            .zip(&self.turns[batch.first..])
        {
            *rank += to_rank(amount(*turn));
        }
    }

    /// Few turns are ever taken, so looking for the best each time beats sorting.
    #[inline(always)]
    pub fn take_best(&mut self, batch: &Batch) -> Option<Turn> {
        let (ranks, turns) = (&mut self.ranks[batch.first..], &self.turns[batch.first..]);
        let mut best = TAKEN;
        for rank in &*ranks {
            best = best.max(*rank);
        }
        if best == TAKEN {
            return None;
        }
        let index = (best & ((1 << INDEX_BITS) - 1)) as usize;
        ranks[index] = TAKEN;
        Some(turns[index])
    }

    #[inline(always)]
    pub fn pop(&mut self, batch: Batch) {
        self.turns.truncate(batch.first);
        self.ranks.truncate(batch.first);
    }
}
