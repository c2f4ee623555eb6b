//! The waiting and running tables that are in memory, in the order of the list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::ops::Bound;
use std::str::FromStr;
use std::sync::Arc;

use crate::games::GameId;
use crate::protocol::{ErrorReason, Failure, Page, Status, TableId, TableInfo, Timestamp};

pub const PAGE_SIZE: usize = 50;

#[derive(Default)]
pub struct Catalog {
    all: HashMap<TableId, Arc<TableInfo>>,
    public: BTreeMap<Rank, Arc<TableInfo>>,
}

/// A table's place in the list. As text it is the cursor between pages, and stays good when
/// that table has gone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    started: bool,
    newest_first: Reverse<Timestamp>,
    table: TableId,
}

impl Rank {
    pub fn parts(self) -> (bool, Timestamp, TableId) {
        (self.started, self.newest_first.0, self.table)
    }

    fn of(info: &TableInfo) -> Self {
        Self {
            started: info.status != Status::Waiting,
            newest_first: Reverse(info.created_at),
            table: info.table,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}-{}-{}",
            u8::from(self.started),
            self.newest_first.0.0,
            self.table
        )
    }
}

impl FromStr for Rank {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self, Failure> {
        let mut parts = text.splitn(3, '-');
        let mut read = || {
            let started = parts.next()? == "1";
            let newest_first = Reverse(Timestamp(parts.next()?.parse().ok()?));
            Some(Self {
                started,
                newest_first,
                table: parts.next()?.parse().ok()?,
            })
        };
        read().ok_or_else(|| ErrorReason::BadCursor.into())
    }
}

impl Catalog {
    /// Returns whether the public list changed, as `remove` does.
    pub fn update(&mut self, info: Arc<TableInfo>) -> bool {
        let was_listed = self.remove(info.table);
        if info.status.is_over() {
            return was_listed;
        }
        let is_listed = !info.settings.private;
        if is_listed {
            self.public.insert(Rank::of(&info), info.clone());
        }
        self.all.insert(info.table, info);
        is_listed
    }

    pub fn remove(&mut self, table: TableId) -> bool {
        self.all
            .remove(&table)
            .is_some_and(|info| self.public.remove(&Rank::of(&info)).is_some())
    }

    pub fn get(&self, table: TableId) -> Option<&TableInfo> {
        self.all.get(&table).map(Arc::as_ref)
    }

    pub fn page(&self, game: Option<GameId>, after: Option<Rank>) -> Page {
        let rest = self.public.range((
            after.map_or(Bound::Unbounded, Bound::Excluded),
            Bound::Unbounded,
        ));
        let rest = rest.map(|(_, info)| info.as_ref());
        page_of(rest.filter(|info| game.is_none_or(|game| info.settings.game == game)))
    }
}

pub fn page_of<'a>(mut listed: impl Iterator<Item = &'a TableInfo>) -> Page {
    let tables: Vec<_> = listed.by_ref().take(PAGE_SIZE).cloned().collect();
    let next = listed
        .next()
        .and(tables.last())
        .map(|last| Rank::of(last).to_string());
    Page { tables, next }
}
