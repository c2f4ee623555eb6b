//! Tables: a row and a journal while they are unfinished, and one record afterwards.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::{Database, Sql};
use super::error::StoreResult;
use super::meta::{Ending, TableMeta};
use super::results;
use crate::protocol::{PlayerId, TableId};

/// A table's step, its new sheet, or both at once.
#[derive(Debug)]
pub struct Change {
    pub table: TableId,
    /// The `seq` that the step leads to, and the step as JSON.
    pub step: Option<(u64, String)>,
    pub meta: Option<Box<TableMeta>>,
    /// A new table that the sheet names as its rematch.
    pub rematch: Option<Box<TableMeta>>,
}

#[cfg(test)]
impl Change {
    pub fn of_meta(meta: TableMeta) -> Self {
        Self {
            table: meta.table,
            step: None,
            meta: Some(Box::new(meta)),
            rematch: None,
        }
    }
}

#[derive(Debug)]
pub struct StoredTable {
    pub meta: TableMeta,
    /// One step a line.
    pub steps: String,
    /// Whether it left memory because it was deserted.
    pub unloaded: bool,
}

pub fn change(db: &mut dyn Database, change: &Change) -> StoreResult<()> {
    db.guard(change.table);
    if let Some(rematch) = &change.rematch {
        insert_table(db, rematch)?;
    }
    let meta = change.meta.as_deref();
    if let Some((meta, ending)) = meta.and_then(|meta| Some((meta, meta.ending?))) {
        return close(
            db,
            meta,
            ending,
            change.step.as_ref().map(|(_, step)| step.as_str()),
        );
    }
    if let Some((seq, step)) = &change.step {
        db.append(change.table, *seq, step)?;
    }
    meta.map_or(Ok(()), |meta| save(db, meta))
}

pub fn insert_table(db: &mut dyn Database, meta: &TableMeta) -> StoreResult<()> {
    db.own_new(meta.table)?;
    save(db, meta)
}

pub fn save(db: &mut dyn Sql, meta: &TableMeta) -> StoreResult<()> {
    let table = Text(meta.table.as_str());
    db.execute(
        "INSERT INTO tables (id, sheet) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET sheet = $2",
        &[table, Text(&serde_json::to_string(meta)?)],
    )?;
    db.execute("DELETE FROM seats WHERE table_id = $1", &[table])?;
    for player in meta
        .seats
        .iter()
        .filter_map(|(_, occupant)| occupant.holder())
    {
        db.execute(
            "INSERT INTO seats (table_id, player, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            &[table, Text(player.as_str()), Int(meta.created_at.0)],
        )?;
    }
    Ok(())
}

/// Folds a game into its record. Its row goes in the same transaction, so it counts only once.
fn close(
    db: &mut dyn Database,
    meta: &TableMeta,
    ending: Ending,
    last_step: Option<&str>,
) -> StoreResult<()> {
    let table = Text(meta.table.as_str());
    let json = serde_json::to_string(meta)?;
    let mut steps = db.steps(meta.table)?;
    steps.extend(last_step.into_iter().flat_map(|step| [step, "\n"]));
    db.forget_steps(meta.table)?;
    db.execute("DELETE FROM seats WHERE table_id = $1", &[table])?;
    db.execute("DELETE FROM origins WHERE table_id = $1", &[table])?;
    let was_open = db.execute("DELETE FROM tables WHERE id = $1", &[table])? > 0;
    if !was_open {
        db.execute(
            "UPDATE records SET sheet = $2 WHERE id = $1",
            &[table, Text(&json)],
        )?;
    } else if meta.opening.is_some() {
        db.execute(
            "INSERT INTO records (id, finished_at, sheet, steps) VALUES ($1, $2, $3, $4)",
            &[table, Int(ending.at.0), Text(&json), Text(&steps)],
        )?;
        results::count(db, meta, ending)?;
    }
    Ok(())
}

pub fn load(db: &mut dyn Database, table: TableId) -> StoreResult<Option<StoredTable>> {
    let sql = "SELECT sheet, asleep_since FROM tables WHERE id = $1";
    let Some(row) = db.query_one(sql, &[Text(table.as_str())])? else {
        return record(db, table);
    };
    let unloaded = row.maybe_int(1)?.is_some();
    Ok(Some(StoredTable {
        meta: row.json(0)?,
        steps: db.steps(table)?,
        unloaded,
    }))
}

pub fn record(db: &mut dyn Sql, table: TableId) -> StoreResult<Option<StoredTable>> {
    let row = db.query_one(
        "SELECT sheet, steps FROM records WHERE id = $1",
        &[Text(table.as_str())],
    )?;
    row.map(|row| {
        Ok(StoredTable {
            meta: row.json(0)?,
            steps: row.text(1)?.to_owned(),
            unloaded: false,
        })
    })
    .transpose()
}

pub fn held_by(db: &mut dyn Sql, player: PlayerId) -> StoreResult<Vec<TableMeta>> {
    let sql = "SELECT sheet FROM seats JOIN tables ON tables.id = seats.table_id
               WHERE player = $1 ORDER BY seats.created_at DESC LIMIT 100";
    db.query(sql, &[Text(player.as_str())])?
        .iter()
        .map(|row| row.json(0))
        .collect()
}

/// Notes since when a table has been deserted, on the clock that stops while the server is down.
pub fn mark_unloaded(
    db: &mut dyn Database,
    table: TableId,
    deserted_for: Duration,
) -> StoreResult<()> {
    db.guard(table);
    db.execute(
        "UPDATE tables SET asleep_since = (SELECT millis FROM uptime) - $2 WHERE id = $1",
        &[Text(table.as_str()), millis(deserted_for)],
    )?;
    Ok(())
}

pub fn mark_loaded(db: &mut dyn Database, table: TableId) -> StoreResult<()> {
    db.guard(table);
    db.execute(
        "UPDATE tables SET asleep_since = NULL WHERE id = $1",
        &[Text(table.as_str())],
    )?;
    Ok(())
}

/// The tables that were in memory when the server stopped.
pub fn awake(db: &mut dyn Sql) -> StoreResult<Vec<TableId>> {
    let rows = db.query("SELECT id FROM tables WHERE asleep_since IS NULL", &[])?;
    rows.iter().map(|row| row.parsed(0)).collect()
}

/// Adds `elapsed` to the uptime, and returns some tables that have slept for over `longest`.
pub fn overslept(
    db: &mut dyn Database,
    elapsed: Duration,
    longest: Duration,
) -> StoreResult<Vec<TableId>> {
    db.add_uptime(elapsed)?;
    let sql =
        "SELECT id FROM tables WHERE asleep_since < (SELECT millis FROM uptime) - $1 LIMIT 1000";
    db.query(sql, &[millis(longest)])?
        .iter()
        .map(|row| row.parsed(0))
        .collect()
}

fn millis(time: Duration) -> super::database::Param<'static> {
    Int(i64::try_from(time.as_millis()).unwrap_or(i64::MAX))
}
