//! Which tables the lobby's list has, and in what order.

use std::cmp::Reverse;

use crate::games::GameId;
use crate::protocol::{Settings, TableId, Timestamp, Version};

#[derive(Clone, Copy)]
pub struct ListQuery {
    pub game: Option<GameId>,
    /// The latest that the reader knows.
    pub protocol: Version,
    pub after: Option<ListPosition>,
}

impl ListQuery {
    pub fn first_page(protocol: Version) -> Self {
        Self {
            game: None,
            protocol,
            after: None,
        }
    }

    pub fn admits(&self, settings: &Settings) -> bool {
        settings.protocol <= self.protocol && self.game.is_none_or(|game| settings.game == game)
    }

    /// The values of the columns `started`, `age` and `id` after which the page begins.
    pub(super) fn start(&self) -> (i64, i64, &str) {
        match &self.after {
            Some(position) => (
                i64::from(position.started),
                position.newest_first.0.0.saturating_neg(),
                position.table.as_str(),
            ),
            None => (-1, 0, ""),
        }
    }
}

/// A table's place in the list, which is sorted by these fields in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListPosition {
    pub started: bool,
    pub newest_first: Reverse<Timestamp>,
    pub table: TableId,
}
