//! How a table ended, and its rematch.

use super::Now;
use crate::games::{EndReason, Outcome, SeatSet};
use crate::protocol::TableId;
use crate::store::Ending;

#[derive(Clone, Copy)]
pub struct TableResult {
    ending: Option<Ending>,
    rematch: Option<TableId>,
}

impl TableResult {
    pub fn new(ending: Option<Ending>, rematch: Option<TableId>) -> Self {
        Self { ending, rematch }
    }

    /// `stand_ins` are the seats that a bot is playing for an absent player.
    pub fn ended(result: Outcome, stand_ins: SeatSet, now: Now) -> Self {
        let at = now.timestamp;
        Self::new(
            Some(Ending {
                result,
                at,
                stand_ins,
            }),
            None,
        )
    }

    pub fn called_off(reason: EndReason, stand_ins: SeatSet, now: Now) -> Self {
        let winners = SeatSet::EMPTY;
        Self::ended(Outcome { winners, reason }, stand_ins, now)
    }

    /// The game ends once fewer than two seats have not resigned.
    pub fn after_resignation(remaining: SeatSet, stand_ins: SeatSet, now: Now) -> Option<Self> {
        let outcome = Outcome {
            winners: remaining,
            reason: EndReason::Resignation,
        };
        (remaining.len() < 2).then(|| Self::ended(outcome, stand_ins, now))
    }

    pub fn with_rematch(self, rematch: TableId) -> Self {
        Self::new(self.ending, Some(rematch))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| ending.result)
    }

    pub fn rematch(&self) -> Option<TableId> {
        self.rematch
    }
}
