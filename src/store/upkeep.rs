//! What the server's host needs of the store: every open table, and pruning.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::{Store, StoreFuture, StoreResult, TableMeta};
use crate::games::GameId;
use crate::protocol::{TableId, Timestamp};

const TABLES_PER_PAGE: usize = 200;
// A batch shares its commit with moves, so it must be about as quick as they are.
const RECORDS_PER_BATCH: usize = 20;
const PLAYERS_PER_BATCH: i64 = 200;
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(2);

impl Store {
    /// A page of the waiting and running tables, and whether another may follow it.
    pub fn unfinished_tables(&self, after: Option<TableId>) -> StoreFuture<(Vec<TableMeta>, bool)> {
        self.query(move |db| {
            let after = after.as_ref().map_or("", TableId::as_str);
            let rows = db.query(
                "SELECT sheet FROM tables WHERE id > $1 ORDER BY id LIMIT $2",
                &[Text(after), Int(TABLES_PER_PAGE as i64)],
            )?;
            let metas = rows
                .iter()
                .map(|row| row.json(0))
                .collect::<StoreResult<_>>()?;
            Ok((metas, rows.len() == TABLES_PER_PAGE))
        })
    }

    /// Deletes the games that ended before `cutoff`, and returns how many.
    pub async fn prune_records(&self, cutoff: Timestamp) -> StoreResult<u64> {
        let mut pruned = 0;
        loop {
            match self.write(move |db| prune_records(db, cutoff)).await? {
                0 => return Ok(pruned),
                batch => pruned += batch,
            }
            tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
        }
    }

    /// Deletes the players not seen since `cutoff` who have no seat, history or rating.
    pub async fn prune_players(&self, cutoff: Timestamp) -> StoreResult<u64> {
        let (mut pruned, mut after) = (0, String::new());
        while let Some((batch, last)) = self
            .write(move |db| prune_players(db, cutoff, &after))
            .await?
        {
            (pruned, after) = (pruned + batch, last);
            tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
        }
        Ok(pruned)
    }
}

fn prune_records(db: &mut dyn Sql, cutoff: Timestamp) -> StoreResult<u64> {
    let records = db.query(
        "SELECT id, finished_at, sheet FROM records WHERE finished_at < $1
         ORDER BY finished_at LIMIT $2",
        &[Int(cutoff.0), Int(RECORDS_PER_BATCH as i64)],
    )?;
    for record in &records {
        let table = Text(record.text(0)?);
        match record.json(2) {
            Ok(meta) => forget_results(db, &meta, Timestamp(record.int(1)?))?,
            // Slow, for it has no index, but a damaged record must not stop all pruning.
            Err(_) => drop(db.execute("DELETE FROM results WHERE table_id = $1", &[table])?),
        }
        db.execute("DELETE FROM records WHERE id = $1", &[table])?;
    }
    Ok(records.len() as u64)
}

fn forget_results(db: &mut dyn Sql, meta: &TableMeta, finished_at: Timestamp) -> StoreResult<()> {
    for player in meta.seats.iter().filter_map(|(_, seated)| seated.player()) {
        let (player, finished_at) = (Text(player.as_str()), Int(finished_at.0));
        db.execute(
            "DELETE FROM results WHERE player = $1 AND finished_at = $2 AND table_id = $3",
            &[player, finished_at, Text(meta.table.as_str())],
        )?;
        // A bot may play for months on one `hello`, and this game was the only trace of that.
        db.execute(
            "UPDATE players SET seen_at = $2 WHERE id = $1 AND seen_at < $2",
            &[player, finished_at],
        )?;
    }
    Ok(())
}

/// Looks at the players that follow `after`. Returns how many went, and the last one looked at.
fn prune_players(
    db: &mut dyn Sql,
    cutoff: Timestamp,
    after: &str,
) -> StoreResult<Option<(u64, String)>> {
    let Some(last) = db.query_one(
        "SELECT id FROM (SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2) AS batch
         ORDER BY id DESC LIMIT 1",
        &[Text(after), Int(PLAYERS_PER_BATCH)],
    )?
    else {
        return Ok(None);
    };
    // Naming the games lets the look-up use the key of `ratings`.
    let games = GameId::ALL.map(|game| format!("'{game}'")).join(", ");
    let pruned = db.execute(
        &format!(
            "DELETE FROM players WHERE id > $1 AND id <= $2 AND seen_at < $3
             AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)
             AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id)
             AND NOT EXISTS (SELECT 1 FROM ratings WHERE game IN ({games}) AND player = players.id)"
        ),
        &[Text(after), Text(last.text(0)?), Int(cutoff.0)],
    )?;
    Ok(Some((pruned, last.text(0)?.to_owned())))
}
