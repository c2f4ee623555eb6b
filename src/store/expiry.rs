//! Which tables are out of memory, and since when they have been deserted.
//!
//! `asleep_since` is null while a table is loaded. It is a time on the `uptime` clock, which stops
//! while the server is down, so that downtime expires no game.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::{Database, Param, Sql};
use super::error::StoreResult;
use crate::protocol::TableId;

/// The rest is left for the next call.
const EXPIRED_TABLES_PER_QUERY: i64 = 1_000;

pub fn mark_unloaded(
    db: &mut dyn Database,
    table: TableId,
    deserted_for: Duration,
) -> StoreResult<()> {
    db.require_ownership(table);
    db.execute(
        "UPDATE tables SET asleep_since = (SELECT millis FROM uptime) - $2 WHERE id = $1",
        &[Text(table.as_str()), millis(deserted_for)],
    )?;
    Ok(())
}

pub fn mark_loaded(db: &mut dyn Database, table: TableId) -> StoreResult<()> {
    db.require_ownership(table);
    let sql = "UPDATE tables SET asleep_since = NULL WHERE id = $1";
    db.execute(sql, &[Text(table.as_str())]).map(drop)
}

pub fn loaded_tables(db: &mut dyn Sql) -> StoreResult<Vec<TableId>> {
    let rows = db.query("SELECT id FROM tables WHERE asleep_since IS NULL", &[])?;
    rows.iter().map(|row| row.parsed(0)).collect()
}

pub fn expired_tables(
    db: &mut dyn Database,
    elapsed: Duration,
    longest: Duration,
) -> StoreResult<Vec<TableId>> {
    db.add_uptime(elapsed)?;
    let rows = db.query(
        "SELECT id FROM tables WHERE asleep_since < (SELECT millis FROM uptime) - $1 LIMIT $2",
        &[millis(longest), Int(EXPIRED_TABLES_PER_QUERY)],
    )?;
    rows.iter().map(|row| row.parsed(0)).collect()
}

fn millis(time: Duration) -> Param<'static> {
    Int(i64::try_from(time.as_millis()).unwrap_or(i64::MAX))
}
