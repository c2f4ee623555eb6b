//! A player's unfinished tables, with whose turn it is at those that are out of memory.

use std::cmp::Reverse;
use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use super::list_query::ListPosition;
use super::meta::TableMeta;
use crate::protocol::{PlayerId, Turn};

pub struct OwnTable {
    pub meta: TableMeta,
    /// `None` if only the table itself knows.
    pub turn: Option<Turn>,
    /// On a slow game's clock, while it runs.
    pub time_left: Option<Duration>,
}

/// Newest first. Whether `after` had started does not matter.
pub fn page(
    db: &mut dyn Sql,
    player: PlayerId,
    after: Option<ListPosition>,
    limit: usize,
) -> StoreResult<Vec<OwnTable>> {
    let (created_at, table) = match &after {
        Some(ListPosition {
            newest_first: Reverse(at),
            table,
            ..
        }) => (at.0, table.as_str()),
        None => (i64::MAX, ""),
    };
    let rows = db.query(
        "SELECT sheet, due, asked, due_at - (SELECT millis FROM uptime_now)
         FROM seats JOIN tables ON tables.id = seats.table_id
         LEFT JOIN turns ON turns.table_id = tables.id LEFT JOIN slow_tables ON slow_tables.id = tables.id
         WHERE player = $1 AND resigned = 0 AND created_at <= $2 AND (created_at < $2 OR seats.table_id > $3)
         ORDER BY created_at DESC, seats.table_id LIMIT $4",
        &[Text(player.as_str()), Int(created_at), Text(table), Int(limit as i64)],
    )?;
    rows.iter().map(read).collect()
}

fn read(row: &Row) -> StoreResult<OwnTable> {
    let turn = match row.is_null(1) {
        true => None,
        false => Some(Turn {
            due: row.json(1)?,
            asked: row.json(2)?,
        }),
    };
    Ok(OwnTable {
        meta: row.json(0)?,
        turn,
        time_left: row.maybe_int(3)?.map(super::uptime::duration),
    })
}
