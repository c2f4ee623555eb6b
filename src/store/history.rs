//! The games that a player has finished, newest first.

use super::database::Param::{Int, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use super::meta::TableMeta;
use crate::protocol::{PastGame, PlayerId, TableId, Timestamp};

const GAMES_PER_PAGE: usize = 20;

pub struct HistoryQuery {
    pub player: PlayerId,
    pub with_private: bool,
    /// The last game of the page before.
    pub after: Option<(Timestamp, TableId)>,
}

pub fn page(db: &mut dyn Sql, query: &HistoryQuery) -> StoreResult<(Vec<PastGame>, bool)> {
    let (before, table) = query
        .after
        .as_ref()
        .map_or((i64::MAX, ""), |(at, table)| (at.0, table.as_str()));
    let rows = db.query(
        "SELECT sheet, results.finished_at, won, rating_change
         FROM results JOIN records ON records.id = results.table_id
         WHERE player = $1 AND private <= $2 AND (results.finished_at, table_id) < ($3, $4)
         ORDER BY results.finished_at DESC, table_id DESC LIMIT $5",
        &[
            Text(query.player.as_str()),
            Int(query.with_private.into()),
            Int(before),
            Text(table),
            Int(GAMES_PER_PAGE as i64 + 1),
        ],
    )?;
    let past_game = |row: &Row| {
        Ok(PastGame {
            table: row.json::<TableMeta>(0)?.info(),
            finished_at: Timestamp(row.int(1)?),
            won: row.int(2)? != 0,
            rating_change: row.maybe_int(3)?,
        })
    };
    let games = rows
        .iter()
        .take(GAMES_PER_PAGE)
        .map(past_game)
        .collect::<StoreResult<_>>()?;
    Ok((games, rows.len() > GAMES_PER_PAGE))
}
