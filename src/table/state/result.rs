//! How a table ended, and its rematch.

use crate::protocol::{GameResult, PlayerId, TableId};
use crate::store::{Ending, RematchOffer};

#[derive(Clone)]
pub struct TableResult {
    ending: Option<Box<Ending>>,
    rematch: Option<TableId>,
    offer: Option<RematchOffer>,
}

impl TableResult {
    pub fn new(
        ending: Option<Ending>,
        rematch: Option<TableId>,
        offer: Option<RematchOffer>,
    ) -> Self {
        Self {
            ending: ending.map(Box::new),
            rematch,
            offer,
        }
    }

    pub fn ended(ending: Ending) -> Self {
        Self::new(Some(ending), None, None)
    }

    pub fn with_rematch(&self, rematch: TableId, by: PlayerId) -> Self {
        Self::new(
            self.ending().cloned(),
            Some(rematch),
            Some(RematchOffer::MadeBy(by)),
        )
    }

    pub fn without_rematch(&self, cancelled_by: Option<PlayerId>) -> Self {
        Self::new(
            self.ending().cloned(),
            None,
            cancelled_by.map(RematchOffer::CancelledBy),
        )
    }

    /// The store works these out in the transaction that ends a rated game.
    pub fn set_rating_changes(&mut self, changes: Vec<Option<i64>>) {
        if let Some(ending) = self.ending.as_mut().filter(|_| !changes.is_empty()) {
            ending.result.rating_changes = changes;
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_deref()
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.ending().map(|ending| &ending.result)
    }

    pub fn rematch(&self) -> Option<TableId> {
        self.rematch
    }

    pub fn offer(&self) -> Option<RematchOffer> {
        self.offer
    }
}
