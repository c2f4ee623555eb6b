//! Pages of the list. The cursor to the next page is the `ListPosition` of a page's last table,
//! so it still works when that table has gone.

use std::cmp::Reverse;

use crate::protocol::{ErrorReason, Page, Status, TableInfo, Timestamp};
use crate::store::ListPosition;

pub const PAGE_SIZE: usize = 50;

pub fn position_of(info: &TableInfo) -> ListPosition {
    ListPosition {
        started: info.status != Status::Waiting,
        newest_first: Reverse(info.created_at),
        table: info.table,
    }
}

/// Takes one table more than a page holds, to see whether another page follows.
pub fn first_page_of(mut tables: Vec<TableInfo>) -> Page {
    let next = (tables.len() > PAGE_SIZE).then(|| cursor_after(&tables[PAGE_SIZE - 1]));
    tables.truncate(PAGE_SIZE);
    Page { tables, next }
}

pub fn cursor_after(last: &TableInfo) -> String {
    let position = position_of(last);
    let Reverse(Timestamp(created_at)) = position.newest_first;
    let started = u8::from(position.started);
    format!("{started}-{created_at}-{}", position.table)
}

pub fn parse_cursor(text: &str) -> Result<ListPosition, ErrorReason> {
    let mut parts = text.splitn(3, '-');
    let mut parse = || {
        Some(ListPosition {
            started: parts.next()? == "1",
            newest_first: Reverse(Timestamp(parts.next()?.parse().ok()?)),
            table: parts.next()?.parse().ok()?,
        })
    };
    parse().ok_or(ErrorReason::BadCursor)
}
