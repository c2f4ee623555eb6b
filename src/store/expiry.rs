//! Which tables are out of memory, and since when they have been deserted.
//!
//! `asleep_since` is null while a table is loaded. It is a time on the `uptime` clock, and lies in
//! the future for a table that is to wait longer than others.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::{Database, Sql};
use super::error::StoreResult;
use super::uptime::millis;
use crate::protocol::{Json, TableId, Turn};

/// The rest is left for the next call.
const EXPIRED_TABLES_PER_QUERY: i64 = 1_000;

/// What is kept of a table as it leaves memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unloading {
    pub deserted_for: Duration,
    /// How much longer than other tables it waits for its players.
    pub extra_wait: Duration,
    pub turn: Turn,
}

pub fn mark_unloaded(db: &mut dyn Database, table: TableId, state: Unloading) -> StoreResult<()> {
    db.require_ownership(table)?;
    let table = Text(table.as_str());
    db.execute(
        "UPDATE tables SET asleep_since = (SELECT millis FROM uptime_now) - $2 + $3 WHERE id = $1",
        &[table, millis(state.deserted_for), millis(state.extra_wait)],
    )?;
    let (due, asked) = (Json::of(&state.turn.due), Json::of(&state.turn.asked));
    db.execute(
        "INSERT INTO turns (table_id, due, asked) VALUES ($1, $2, $3)
         ON CONFLICT (table_id) DO UPDATE SET due = $2, asked = $3",
        &[table, Text(due.text()), Text(asked.text())],
    )?;
    Ok(())
}

pub fn mark_loaded(db: &mut dyn Database, table: TableId) -> StoreResult<()> {
    db.require_ownership(table)?;
    let table = [Text(table.as_str())];
    db.execute(
        "UPDATE tables SET asleep_since = NULL WHERE id = $1",
        &table,
    )?;
    db.execute("DELETE FROM turns WHERE table_id = $1", &table)?;
    Ok(())
}

pub fn loaded_tables(db: &mut dyn Sql) -> StoreResult<Vec<TableId>> {
    let rows = db.query("SELECT id FROM tables WHERE asleep_since IS NULL", &[])?;
    rows.iter().map(|row| row.parsed(0)).collect()
}

pub fn expired_tables(db: &mut dyn Sql, longest: Duration) -> StoreResult<Vec<TableId>> {
    let rows = db.query(
        "SELECT id FROM tables WHERE asleep_since < (SELECT millis FROM uptime) - $1 LIMIT $2",
        &[millis(longest), Int(EXPIRED_TABLES_PER_QUERY)],
    )?;
    rows.iter().map(|row| row.parsed(0)).collect()
}
