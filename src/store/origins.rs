//! The addresses from which players took their seats, if their protocol has no tokens.
//!
//! Such a player comes back by address and name. An address is kept until the game is over.

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::meta::TableMeta;
use crate::protocol::{Name, PlayerId, TableId};

/// Each is read and described for every `join` that quotes an id.
const MAX_TABLES_PER_ORIGIN: i64 = 20;

pub fn insert(
    db: &mut dyn Sql,
    table: TableId,
    player: PlayerId,
    address: &str,
) -> StoreResult<u64> {
    db.execute(
        "INSERT INTO origins (table_id, player, address)
         SELECT id, $2, $3 FROM tables WHERE id = $1 ON CONFLICT DO NOTHING",
        &[Text(table.as_str()), Text(player.as_str()), Text(address)],
    )
}

pub fn tables_joined_from(
    db: &mut dyn Sql,
    address: &str,
    name: &Name,
    only: Option<TableId>,
) -> StoreResult<Vec<(PlayerId, TableMeta)>> {
    let rows = db.query(
        "SELECT player, sheet FROM origins JOIN seats USING (table_id, player)
         JOIN players ON players.id = player JOIN tables ON tables.id = table_id
         WHERE address = $1 AND name = $2 AND resigned = 0 AND $4 IN ('', table_id)
         ORDER BY created_at DESC LIMIT $3",
        &[
            Text(address),
            Text(name.as_str()),
            Int(MAX_TABLES_PER_ORIGIN),
            Text(only.as_ref().map_or("", TableId::as_str)),
        ],
    )?;
    let tables = rows.iter().map(|row| Ok((row.parsed(0)?, row.json(1)?)));
    tables.collect()
}
