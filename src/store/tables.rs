//! Tables: a row and a journal while they are unfinished, and one record afterwards.
//!
//! The column `sheet` holds the `TableMeta`.

use super::chat::{self, ChatLine};
use super::database::Param::{Int, Text};
use super::database::{Database, Sql};
use super::error::{StoreError, StoreResult};
use super::meta::{Ending, TableMeta};
use super::results::{self, RatingRule};
use super::slow_tables::{self, StoredClock};
use super::tournaments;
use crate::protocol::{PlayerId, TableId};

const MAX_TABLES_LISTED_PER_PLAYER: i64 = 100;
const TABLES_PER_PAGE: usize = 200;

/// A table's new lines in the journal, its new `TableMeta`, or both at once.
#[derive(Debug)]
pub struct Change {
    pub table: TableId,
    /// Steps and notes as JSON, each with its number in the table's journal, from 1.
    pub entries: Vec<(u64, String)>,
    pub meta: Option<Box<TableMeta>>,
    /// A new table that `meta` names as its rematch.
    pub rematch: Option<Box<TableMeta>>,
    /// A slow game's clock, if it was refilled, started or stopped.
    pub clock: Option<StoredClock>,
}

#[derive(Debug)]
pub struct StoredTable {
    pub meta: TableMeta,
    /// One step or note a line.
    pub steps: String,
    /// Whether it left memory because it was deserted.
    pub unloaded: bool,
    pub chat: Vec<ChatLine>,
    /// Only a slow game's is stored.
    pub clock: Option<StoredClock>,
}

impl StoredTable {
    /// A table that has nothing else stored.
    pub fn new(meta: TableMeta, steps: String) -> Self {
        Self {
            meta,
            steps,
            unloaded: false,
            chat: Vec::new(),
            clock: None,
        }
    }
}

/// Returns each seat's change of rating, if this ends a rated game.
pub fn change(
    db: &mut dyn Database,
    change: &Change,
    rule: RatingRule,
) -> StoreResult<Vec<Option<i64>>> {
    db.require_ownership(change.table)?;
    if let Some(rematch) = &change.rematch {
        insert(db, rematch)?;
    }
    let meta = change.meta.as_deref();
    if let Some((meta, ending)) = meta.and_then(|meta| Some((meta, meta.ending.as_ref()?))) {
        return move_to_records(db, meta, ending, &change.entries, rule);
    }
    for (number, entry) in &change.entries {
        db.append(change.table, *number, entry)?;
    }
    if let Some(meta) = meta {
        save(db, meta)?;
        // Until the start, the host can change the clock.
        if meta.opening.is_none() && !meta.settings.is_slow() {
            slow_tables::delete(db, meta.table)?;
        }
    }
    if let Some(clock) = change.clock {
        slow_tables::save_clock(db, change.table, clock)?;
    }
    Ok(Vec::new())
}

pub fn insert(db: &mut dyn Database, meta: &TableMeta) -> StoreResult<()> {
    db.claim_new(meta.table)?;
    save(db, meta)
}

pub fn save(db: &mut dyn Sql, meta: &TableMeta) -> StoreResult<()> {
    let table = Text(meta.table.as_str());
    db.execute(
        "INSERT INTO tables (id, sheet) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET sheet = $2",
        &[table, Text(&serde_json::to_string(meta)?)],
    )?;
    slow_tables::save(db, meta)?;
    save_seats(db, meta)
}

pub fn save_seats(db: &mut dyn Sql, meta: &TableMeta) -> StoreResult<()> {
    let table = Text(meta.table.as_str());
    db.execute("DELETE FROM seats WHERE table_id = $1", &[table])?;
    for player in results::players(meta) {
        let resigned = meta.seats.held_by(player).is_empty();
        db.execute(
            "INSERT INTO seats (table_id, player, created_at, resigned) VALUES ($1, $2, $3, $4)",
            &[
                table,
                Text(player.as_str()),
                Int(meta.created_at.0),
                Int(resigned.into()),
            ],
        )?;
    }
    Ok(())
}

/// The same transaction deletes the table's row, so a game is rated only once.
fn move_to_records(
    db: &mut dyn Database,
    meta: &TableMeta,
    ending: &Ending,
    last_entries: &[(u64, String)],
    rule: RatingRule,
) -> StoreResult<Vec<Option<i64>>> {
    let table = Text(meta.table.as_str());
    let mut steps = db.steps(meta.table)?;
    if let Some((number, _)) = last_entries.first()
        && *number != steps.lines().count() as u64 + 1
    {
        return Err(StoreError::JournalGap);
    }
    steps.extend(last_entries.iter().flat_map(|(_, entry)| [entry, "\n"]));
    db.delete_steps(meta.table)?;
    db.execute("DELETE FROM seats WHERE table_id = $1", &[table])?;
    db.execute("DELETE FROM origins WHERE table_id = $1", &[table])?;
    db.execute("DELETE FROM chat WHERE table_id = $1", &[table])?;
    db.execute("DELETE FROM turns WHERE table_id = $1", &[table])?;
    if meta.settings.is_slow() {
        slow_tables::delete(db, meta.table)?;
    }
    let was_unfinished = db.execute("DELETE FROM tables WHERE id = $1", &[table])? > 0;
    if !was_unfinished {
        save_record_meta(db, meta)?;
    }
    if !was_unfinished || meta.opening.is_none() {
        return Ok(Vec::new());
    }
    if meta.settings.rated {
        db.lock_ratings()?;
    }
    let mut ending = ending.clone();
    ending.result.rating_changes = results::rate(db, meta, &ending, rule)?;
    results::save_history(db, meta, &ending)?;
    tournaments::save_ending(db, meta, &ending)?;
    let json = serde_json::to_string(&TableMeta {
        ending: Some(ending.clone()),
        ..meta.clone()
    })?;
    db.execute(
        "INSERT INTO records (id, finished_at, sheet, steps) VALUES ($1, $2, $3, $4)",
        &[table, Int(ending.at.0), Text(&json), Text(&steps)],
    )?;
    Ok(ending.result.rating_changes)
}

pub fn save_record_meta(db: &mut dyn Sql, meta: &TableMeta) -> StoreResult<()> {
    db.execute(
        "UPDATE records SET sheet = $2 WHERE id = $1",
        &[
            Text(meta.table.as_str()),
            Text(&serde_json::to_string(meta)?),
        ],
    )?;
    Ok(())
}

pub fn load(db: &mut dyn Database, table: TableId) -> StoreResult<Option<StoredTable>> {
    let sql = "SELECT sheet, asleep_since FROM tables WHERE id = $1";
    let Some(row) = db.query_one(sql, &[Text(table.as_str())])? else {
        return load_record(db, table);
    };
    let meta: TableMeta = row.json(0)?;
    Ok(Some(StoredTable {
        steps: db.steps(table)?,
        unloaded: row.maybe_int(1)?.is_some(),
        chat: chat::load(db, table)?,
        clock: match meta.settings.is_slow() {
            true => slow_tables::load_clock(db, table)?,
            false => None,
        },
        meta,
    }))
}

pub fn load_record(db: &mut dyn Sql, table: TableId) -> StoreResult<Option<StoredTable>> {
    let row = db.query_one(
        "SELECT sheet, steps FROM records WHERE id = $1",
        &[Text(table.as_str())],
    )?;
    row.map(|row| Ok(StoredTable::new(row.json(0)?, row.text(1)?.to_owned())))
        .transpose()
}

pub fn held_by(db: &mut dyn Sql, player: PlayerId) -> StoreResult<Vec<TableMeta>> {
    of_player(db, player, false)
}

pub fn resigned_by(db: &mut dyn Sql, player: PlayerId) -> StoreResult<Vec<TableMeta>> {
    of_player(db, player, true)
}

fn of_player(db: &mut dyn Sql, player: PlayerId, resigned: bool) -> StoreResult<Vec<TableMeta>> {
    let sql = "SELECT sheet FROM seats JOIN tables ON tables.id = seats.table_id
               WHERE player = $1 AND resigned = $2 ORDER BY seats.created_at DESC LIMIT $3";
    db.query(
        sql,
        &[
            Text(player.as_str()),
            Int(resigned.into()),
            Int(MAX_TABLES_LISTED_PER_PLAYER),
        ],
    )?
    .iter()
    .map(|row| row.json(0))
    .collect()
}

pub fn unfinished(db: &mut dyn Sql, after: Option<TableId>) -> StoreResult<(Vec<TableMeta>, bool)> {
    let after = after.as_ref().map_or("", TableId::as_str);
    let rows = db.query(
        "SELECT sheet FROM tables WHERE id > $1 ORDER BY id LIMIT $2",
        &[Text(after), Int(TABLES_PER_PAGE as i64)],
    )?;
    let metas = rows.iter().map(|row| row.json(0));
    Ok((
        metas.collect::<StoreResult<_>>()?,
        rows.len() == TABLES_PER_PAGE,
    ))
}
