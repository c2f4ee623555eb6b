//! The lobby's list of every node's tables. It comes from here, and not over NATS, so that a
//! node hears nothing of tables that are not its business.

use super::NodeId;
use super::connection::Postgres;
use crate::games::GameId;
use crate::protocol::{Json, TableId, TableInfo, Timestamp};
use crate::store::database::{Cell, Row};
use crate::store::error::StoreResult;
use crate::store::meta::TableMeta;

/// Like a claim, it need not be synced: a crash of the database ends all ownership.
pub fn note_attendance(db: &mut Postgres, node: NodeId, tables: &[TableInfo]) -> StoreResult<()> {
    let (ids, infos): (Vec<_>, Vec<_>) = tables
        .iter()
        .map(|info| (info.table.as_str(), Json::of(info).text().to_owned()))
        .unzip();
    let sql = "UPDATE ownership SET attendance = info
               FROM unnest($2::text[], $3::text[]) AS noted (id, info), set_config('synchronous_commit', 'off', true)
               WHERE table_id = id AND node = $1";
    db.change(sql, &[&node.0, &ids, &infos]).map(drop)
}

/// `after` is whether the last table of the page before had started, its creation and its id.
pub fn list(
    db: &mut Postgres,
    game: Option<GameId>,
    after: Option<(bool, Timestamp, TableId)>,
    most: usize,
) -> StoreResult<Vec<TableInfo>> {
    let (started, age, table) = match &after {
        Some((started, created_at, table)) => (
            i64::from(*started),
            created_at.0.saturating_neg(),
            table.as_str(),
        ),
        None => (-1, 0, ""),
    };
    let rows = db.rows(
        "SELECT sheet, attendance FROM tables LEFT JOIN ownership ON table_id = id
         WHERE asleep_since IS NULL AND NOT private AND game = coalesce($1, game) AND (started, age, id) > ($2, $3, $4)
         ORDER BY started, age, id LIMIT $5",
        &[&game.map(GameId::name), &started, &age, &table, &(most as i64)],
    )?;
    rows.iter().map(with_attendance).collect()
}

pub fn describe(db: &mut Postgres, tables: &[TableId]) -> StoreResult<Vec<TableInfo>> {
    let sql = "SELECT sheet, attendance FROM tables LEFT JOIN ownership ON table_id = id 
               WHERE id = ANY ($1) ORDER BY array_position($1, id)";
    let ids: Vec<_> = tables.iter().map(TableId::as_str).collect();
    db.rows(sql, &[&ids])?.iter().map(with_attendance).collect()
}

/// The sheet is always current. The attendance may be a moment behind it.
fn with_attendance(row: &Row) -> StoreResult<TableInfo> {
    let mut info = row.json::<TableMeta>(0)?.info();
    if row.0.get(1) == Some(&Cell::Null) {
        return Ok(info);
    }
    let noted: TableInfo = row.json(1)?;
    for (seat, noted) in info.seats.iter_mut().zip(&noted.seats) {
        if let Some((seat, noted)) = seat
            .as_mut()
            .zip(noted.as_ref())
            .filter(|(seat, noted)| seat.player == noted.player)
        {
            (seat.connected, seat.stand_in) = (noted.connected, seat.stand_in || noted.stand_in);
        }
    }
    Ok(TableInfo {
        spectators: noted.spectators,
        paused: noted.paused,
        ..info
    })
}
