//! Rewrites the rows of format 1 that SQL alone cannot. It runs after the migrations, before the
//! store is used. Each batch commits with its progress, so a start that is killed loses nothing.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::meta::TableMeta;
use super::slow_tables::{self, StoredClock};
use super::{ratings, results, tables};
use crate::protocol::GameResult;

const ROWS_PER_BATCH: usize = if cfg!(test) { 2 } else { 500 };

/// Works out the whole result of a game of format 1 from its `TableMeta` and its steps.
pub type OldResult = Box<dyn Fn(&TableMeta, &str) -> Option<GameResult> + Send>;

type UpgradeRow = fn(&mut dyn Sql, TableMeta, &OldResult) -> StoreResult<()>;

/// Returns whether there may be more to do. Call it inside a transaction.
pub fn next_batch(db: &mut dyn Sql, old_result: &OldResult) -> StoreResult<bool> {
    let sql = "SELECT source, done_through FROM upgrades ORDER BY source LIMIT 1";
    let Some(progress) = db.query_one(sql, &[])? else {
        return Ok(false);
    };
    let (source, upgrade_row): (_, UpgradeRow) = match progress.text(0)? {
        "tables" => ("tables", |db, meta, _| upgrade_table(db, &meta)),
        _ => ("records", upgrade_record),
    };
    let done_through = progress.text(1)?;
    let rows = db.query(
        &format!("SELECT id, sheet FROM {source} WHERE id > $1 ORDER BY id LIMIT $2"),
        &[Text(done_through), Int(ROWS_PER_BATCH as i64)],
    )?;
    if done_through.is_empty() && !rows.is_empty() {
        log::info!("upgrading the stored {source}");
    }
    for row in &rows {
        match row.json(1) {
            Ok(meta) => upgrade_row(db, meta, old_result)?,
            Err(error) => log::warn!("table {} is left as it was: {error}", row.text(0)?),
        }
    }
    match rows.last() {
        Some(last) => db.execute(
            "UPDATE upgrades SET done_through = $2 WHERE source = $1",
            &[Text(progress.text(0)?), Text(last.text(0)?)],
        )?,
        None => db.execute(
            "DELETE FROM upgrades WHERE source = $1",
            &[Text(progress.text(0)?)],
        )?,
    };
    Ok(true)
}

/// A table with a long clock becomes a slow game, with a full clock. It is loaded at the next
/// start, because a bot may be on turn.
fn upgrade_table(db: &mut dyn Sql, meta: &TableMeta) -> StoreResult<()> {
    tables::save_seats(db, meta)?;
    let Some(clock) = meta.settings.clock.filter(|clock| clock.is_slow()) else {
        return Ok(());
    };
    slow_tables::save(db, meta)?;
    if meta.opening.is_some() {
        let left = Duration::from_secs(clock.turn_s.into());
        slow_tables::save_clock(db, meta.table, StoredClock::new(left, true))?;
    }
    let sql = "UPDATE tables SET asleep_since = NULL WHERE id = $1";
    db.execute(sql, &[Text(meta.table.as_str())]).map(drop)
}

/// Ratings stay as they are, and the result gets the changes that the game made at the time.
fn upgrade_record(
    db: &mut dyn Sql,
    mut meta: TableMeta,
    old_result: &OldResult,
) -> StoreResult<()> {
    let table = meta.table;
    let sql = "SELECT steps FROM records WHERE id = $1";
    let steps = db.query(sql, &[Text(table.as_str())])?;
    let steps = steps.iter().map(|row| row.text(0));
    let result = old_result(&meta, &steps.collect::<StoreResult<String>>()?);
    let Some((mut result, mut ending)) = result.zip(meta.ending.take()) else {
        log::warn!("table {table} is left as it was, because its result cannot be worked out");
        return Ok(());
    };
    let mut changes = Vec::new();
    for player in results::players(&meta) {
        let row = db.query_one(
            "SELECT rating_change FROM results
             WHERE player = $1 AND finished_at = $2 AND table_id = $3 AND rating_change IS NOT NULL",
            &[Text(player.as_str()), Int(ending.at.0), Text(table.as_str())],
        )?;
        if let Some(change) = row.map(|row| row.int(0)).transpose()? {
            ratings::record_played(db, meta.settings.game, player, ending.at)?;
            changes.push((player, change));
        }
    }
    result.rating_changes = results::by_seat(&meta, &changes);
    ending.result = result;
    results::save_history(db, &meta, &ending)?;
    meta.ending = Some(ending);
    tables::save_record_meta(db, &meta)
}
