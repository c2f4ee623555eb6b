//! The games that a player has finished, newest first.

use super::database::Param::{Int, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use super::meta::TableMeta;
use crate::protocol::{PastGame, PlayerId, TableId, Timestamp, Version};

const GAMES_PER_PAGE: usize = 20;

pub struct HistoryQuery {
    pub player: PlayerId,
    pub with_private: bool,
    /// The latest that the reader knows.
    pub protocol: Version,
    /// The last game of the page before.
    pub after: Option<(Timestamp, TableId)>,
}

/// The condition is part of the text, because only then is the index `public_results` used.
fn sql(with_private: bool) -> String {
    let only_public = if with_private { "" } else { "AND private = 0" };
    format!(
        "SELECT sheet, results.finished_at, won, rating_change
         FROM results JOIN records ON records.id = results.table_id
         WHERE player = $1 {only_public} AND protocol <= $5 AND (results.finished_at, table_id) < ($2, $3)
         ORDER BY results.finished_at DESC, table_id DESC LIMIT $4"
    )
}

pub fn page(db: &mut dyn Sql, query: &HistoryQuery) -> StoreResult<(Vec<PastGame>, bool)> {
    let (before, table) = query
        .after
        .as_ref()
        .map_or((i64::MAX, ""), |(at, table)| (at.0, table.as_str()));
    let rows = db.query(
        &sql(query.with_private),
        &[
            Text(query.player.as_str()),
            Int(before),
            Text(table),
            Int(GAMES_PER_PAGE as i64 + 1),
            Int(query.protocol.number()),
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

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::*;

    #[test]
    fn another_players_history_does_not_read_the_private_games() {
        let db = rusqlite::Connection::open_in_memory().unwrap();
        db.execute_batch(include_str!("sqlite/format-1.sql"))
            .unwrap();
        db.execute_batch(include_str!("sqlite/format-2.sql"))
            .unwrap();
        db.execute_batch(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
             INSERT INTO results SELECT 'ada', i, i, i > 1, 0, NULL, 1 FROM n;
             INSERT INTO records VALUES ('1', 1, '', '')",
        )
        .unwrap();
        let mut query = db.prepare(&sql(false)).unwrap();
        let rows = query.query_map(("ada", i64::MAX, "", 21, 2), |_| Ok(()));
        assert_eq!(rows.unwrap().count(), 1);
        assert!(query.get_status(StatementStatus::VmStep) < 100);
    }
}
