//! Unfinished slow games: their clocks, and what the list needs to find them while they are unloaded.
//!
//! A running clock has `due_at`, a time on the `uptime` clock. A stopped one has `millis_left`.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::list_query::ListQuery;
use super::meta::TableMeta;
use super::uptime::{duration, millis};
use crate::games::{Json, MAX_SEATS};
use crate::protocol::{PlayerId, TableId};

/// The rest is left for the next call.
const DUE_TABLES_PER_QUERY: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredClock {
    pub left: Duration,
    pub is_running: bool,
    /// For each seat, the seconds that it had when it last acted, which an undo gives back.
    pub left_at_last_act: [Option<u32>; MAX_SEATS],
}

impl StoredClock {
    pub fn new(left: Duration, is_running: bool) -> Self {
        Self {
            left,
            is_running,
            left_at_last_act: [None; MAX_SEATS],
        }
    }
}

/// Keeps the row in step with the table's settings.
pub fn save(db: &mut dyn Sql, meta: &TableMeta) -> StoreResult<()> {
    if !meta.settings.is_slow() {
        return Ok(());
    }
    let owner = meta.owner.map(|owner| owner.player);
    db.execute(
        "INSERT INTO slow_tables (id, game, private, started, age, owner, protocol)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (id) DO UPDATE SET private = $3, started = $4, protocol = $7",
        &[
            Text(meta.table.as_str()),
            Text(meta.settings.game.as_str()),
            Int(meta.settings.private.into()),
            Int(meta.opening.is_some().into()),
            Int(-meta.created_at.0),
            Text(owner.as_ref().map_or("", PlayerId::as_str)),
            Int(meta.settings.protocol.number()),
        ],
    )?;
    Ok(())
}

pub fn delete(db: &mut dyn Sql, table: TableId) -> StoreResult<()> {
    let sql = "DELETE FROM slow_tables WHERE id = $1";
    db.execute(sql, &[Text(table.as_str())]).map(drop)
}

pub fn save_clock(db: &mut dyn Sql, table: TableId, clock: StoredClock) -> StoreResult<()> {
    let sql = if clock.is_running {
        "UPDATE slow_tables SET due_at = (SELECT millis FROM uptime_now) + $2, millis_left = NULL,
         left_at_last_act = $3 WHERE id = $1"
    } else {
        "UPDATE slow_tables SET due_at = NULL, millis_left = $2, left_at_last_act = $3 WHERE id = $1"
    };
    let earlier = Json::of(&clock.left_at_last_act);
    db.execute(
        sql,
        &[
            Text(table.as_str()),
            millis(clock.left),
            Text(earlier.text()),
        ],
    )
    .map(drop)
}

/// `None` unless the table is a slow game that has started.
pub fn load_clock(db: &mut dyn Sql, table: TableId) -> StoreResult<Option<StoredClock>> {
    let sql = "SELECT coalesce(due_at - (SELECT millis FROM uptime_now), millis_left), due_at, left_at_last_act
               FROM slow_tables WHERE id = $1 AND coalesce(due_at, millis_left) IS NOT NULL";
    let Some(row) = db.query_one(sql, &[Text(table.as_str())])? else {
        return Ok(None);
    };
    // A list, because a later version may have more seats.
    let earlier: Vec<Option<u32>> = row.json(2)?;
    Ok(Some(StoredClock {
        left: duration(row.int(0)?),
        is_running: !row.is_null(1),
        left_at_last_act: std::array::from_fn(|seat| *earlier.get(seat)?),
    }))
}

/// The tables whose time has run out, the earliest first.
pub fn due(db: &mut dyn Sql) -> StoreResult<Vec<TableId>> {
    let rows = db.query(
        "SELECT id FROM slow_tables WHERE due_at <= (SELECT millis FROM uptime_now)
         ORDER BY due_at LIMIT $1",
        &[Int(DUE_TABLES_PER_QUERY)],
    )?;
    rows.iter().map(|row| row.parsed(0)).collect()
}

/// The public ones, in the order of the lobby's list.
pub fn list(db: &mut dyn Sql, query: ListQuery, limit: usize) -> StoreResult<Vec<TableMeta>> {
    let (started, age, table) = query.start();
    let mut params = vec![
        Int(started),
        Int(age),
        Text(table),
        Int(limit as i64),
        Int(query.protocol.number()),
    ];
    params.extend(query.game.as_ref().map(|game| Text(game.as_str())));
    // Each form has an index of its own.
    let of_game = query.game.map_or("", |_| "AND slow.game = $6");
    let sql = format!(
        "SELECT sheet FROM slow_tables AS slow JOIN tables ON tables.id = slow.id
         WHERE slow.private = 0 AND slow.protocol <= $5 {of_game}
         AND (slow.started, slow.age, slow.id) > ($1, $2, $3)
         ORDER BY slow.started, slow.age, slow.id LIMIT $4"
    );
    let rows = db.query(&sql, &params)?;
    rows.iter().map(|row| row.json(0)).collect()
}

pub fn count_owned_by(
    db: &mut dyn Sql,
    player: PlayerId,
    except: Option<TableId>,
) -> StoreResult<usize> {
    let row = db.query_one(
        "SELECT count(*) FROM slow_tables WHERE owner = $1 AND id <> $2",
        &[
            Text(player.as_str()),
            Text(except.as_ref().map_or("", TableId::as_str)),
        ],
    )?;
    Ok(row.map_or(Ok(0), |row| row.int(0))? as usize)
}
