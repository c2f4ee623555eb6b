//! The lobby's list of every node's tables. It comes from the database, so that NATS need not
//! tell every node about every table.
//!
//! The column `attendance` holds who is connected at a table, as its owner last saved it.

use super::NodeId;
use super::connection::Postgres;
use crate::games::GameId;
use crate::protocol::{Json, TableId, TableInfo};
use crate::store::ListQuery;
use crate::store::database::Row;
use crate::store::error::StoreResult;
use crate::store::meta::TableMeta;

/// It need not be synced, because a crash of the database ends all ownership.
pub fn save_presence(db: &mut Postgres, node: NodeId, tables: &[TableInfo]) -> StoreResult<()> {
    let (ids, infos): (Vec<_>, Vec<_>) = tables
        .iter()
        .map(|info| (info.table.as_str(), Json::of(info).text().to_owned()))
        .unzip();
    let sql = "UPDATE ownership SET attendance = info
               FROM unnest($2::text[], $3::text[]) AS saved (id, info), set_config('synchronous_commit', 'off', true)
               WHERE table_id = id AND node = $1";
    db.execute_values(sql, &[&node.0, &ids, &infos]).map(drop)
}

pub fn list(db: &mut Postgres, query: ListQuery, limit: usize) -> StoreResult<Vec<TableInfo>> {
    let (started, age, table) = query.start();
    let (game, protocol) = (
        query.game.as_ref().map(GameId::as_str),
        query.protocol.number(),
    );
    let rows = db.query_values(
        "SELECT sheet, attendance FROM tables LEFT JOIN ownership ON table_id = id
         WHERE asleep_since IS NULL AND NOT private AND game = coalesce($1, game) AND (started, age, id) > ($2, $3, $4)
         AND protocol <= $6 ORDER BY started, age, id LIMIT $5",
        &[&game, &started, &age, &table, &(limit as i64), &protocol],
    )?;
    rows.iter().map(with_presence).collect()
}

pub fn describe(db: &mut Postgres, tables: &[TableId]) -> StoreResult<Vec<TableInfo>> {
    let sql = "SELECT sheet, attendance FROM tables LEFT JOIN ownership ON table_id = id
               WHERE id = ANY ($1) ORDER BY array_position($1, id)";
    let ids: Vec<_> = tables.iter().map(TableId::as_str).collect();
    db.query_values(sql, &[&ids])?
        .iter()
        .map(with_presence)
        .collect()
}

/// The `TableMeta` is always current, but the presence may be a moment behind it.
fn with_presence(row: &Row) -> StoreResult<TableInfo> {
    let mut info = row.json::<TableMeta>(0)?.info();
    if row.is_null(1) {
        return Ok(info);
    }
    let saved: TableInfo = row.json(1)?;
    for (seat, saved) in info.seats.iter_mut().zip(&saved.seats) {
        if let Some((seat, saved)) = seat
            .as_mut()
            .zip(saved.as_ref())
            .filter(|(seat, saved)| seat.player == saved.player)
        {
            (seat.connected, seat.stand_in) = (saved.connected, seat.stand_in || saved.stand_in);
        }
    }
    Ok(TableInfo {
        spectators: saved.spectators,
        paused: saved.paused,
        ..info
    })
}
