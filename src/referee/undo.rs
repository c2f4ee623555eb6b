//! The steps that can still be taken back, each with the state before it.

use std::collections::VecDeque;

use crate::games::dynamic::Snapshot;
use crate::games::{Seat, SeatSet};
use crate::protocol::record::Author;

/// Bounds the memory of a game in which nothing is ever hidden or left to chance.
const MAX_CHECKPOINTS: usize = 256;

/// Why a seat's last step cannot be taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Barrier {
    #[default]
    NoStep,
    Chance,
    Secret,
    Timeout,
    SeatGiven,
    /// The person in this seat has acted since.
    OtherPerson(Seat),
}

/// What a log was before a step.
pub struct Checkpoint {
    pub seat: Seat,
    pub by: Author,
    pub game: Snapshot,
    /// It picks a seeded table's dice.
    pub actions_played: u64,
}

#[derive(Default)]
pub struct Checkpoints {
    /// Oldest first.
    steps: VecDeque<Checkpoint>,
    /// What came before the oldest of them.
    barrier: Barrier,
}

impl Checkpoints {
    pub fn push(&mut self, checkpoint: Checkpoint) {
        if self.steps.len() == MAX_CHECKPOINTS {
            self.steps.pop_front();
            self.barrier = Barrier::NoStep;
        }
        self.steps.push_back(checkpoint);
    }

    /// Makes all steps so far final.
    pub fn clear(&mut self, barrier: Barrier) {
        self.steps.clear();
        self.barrier = barrier;
    }

    /// The last step that one of `people` made, if it is by one of `own`. Bots' steps may follow it.
    pub fn last_of(&self, own: SeatSet, people: SeatSet) -> Result<&Checkpoint, Barrier> {
        let mut latest_first = self.steps.iter().rev();
        match latest_first.find(|step| step.by == Author::Seat && people.contains(step.seat)) {
            Some(step) if own.contains(step.seat) => Ok(step),
            Some(step) => Err(Barrier::OtherPerson(step.seat)),
            None => Err(self.barrier),
        }
    }

    /// Drops the last step that `seat` made itself and all after it, and returns what was before.
    pub fn take_back(&mut self, seat: Seat) -> Option<Checkpoint> {
        let is_own = |step: &Checkpoint| step.seat == seat && step.by == Author::Seat;
        let from = self.steps.iter().rposition(is_own)?;
        self.steps.drain(from..).next()
    }
}
