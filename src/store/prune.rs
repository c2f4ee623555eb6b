//! Deletes old records and tournaments, and players who have not been seen for long.

use std::time::Duration;

use serde::Serialize;

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::unregistered::game_in;
use super::{Store, StoreFuture, StoreResult, TableMeta, clock_jumps, results, tournaments};
use crate::games::{GameId, Registry};
use crate::protocol::{PlayerId, Timestamp};

/// A player who was seen more recently may be connected to another node, and so is never pruned.
const SHORTEST_PLAYER_ABSENCE: Duration = Duration::from_secs(7 * 86_400);
const MARK_AGAIN_AFTER: Duration = Duration::from_secs(86_400);
// A batch shares its commit with moves, so it must be about as quick as they are.
const RECORDS_PER_BATCH: i64 = 20;
const PLAYERS_PER_BATCH: i64 = 200;
const PLAYERS_PER_MARK: usize = 100;
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(2);

#[derive(Serialize)]
pub struct Pruned {
    records: u64,
    players: u64,
}

/// The records and tournaments of a game that is not in `games` are kept for a server that has it.
pub async fn prune(
    store: &Store,
    games: &Registry,
    now: Timestamp,
    older_than: Duration,
) -> StoreResult<Pruned> {
    let before_now = |age: Duration| Timestamp(now.0 - age.as_millis() as i64);
    let (games, cutoff) = (games.clone(), before_now(older_than));
    let keeps = move |game| games.get(game).is_err();
    let records = prune_records(store, cutoff, keeps.clone()).await?;
    let mut next = Some(String::new());
    while let Some(after) = next {
        let keeps = keeps.clone();
        next =
            (store.write(move |db| tournaments::delete_next(db, cutoff, &after, &keeps))).await?;
        tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
    }
    let absent_since = before_now(older_than.max(SHORTEST_PLAYER_ABSENCE));
    let players = prune_players(store, absent_since).await?;
    if records + players > 0 {
        log::info!("pruned {records} records and {players} players");
    }
    Ok(Pruned { records, players })
}

/// Call it regularly. It gives 0 if the clock has never jumped.
pub fn clock_steady_since(store: &Store, now: Timestamp) -> StoreFuture<Timestamp> {
    store.write(move |db| clock_jumps::steady_since(db, now))
}

/// Keeps these players from being pruned, for nearly `SHORTEST_PLAYER_ABSENCE`.
pub async fn mark_seen(store: &Store, players: Vec<PlayerId>) -> StoreResult<()> {
    for batch in players.chunks(PLAYERS_PER_MARK) {
        let batch = batch.to_vec();
        store.write(move |db| mark_batch_seen(db, &batch)).await?;
        tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
    }
    Ok(())
}

fn mark_batch_seen(db: &mut dyn Sql, players: &[PlayerId]) -> StoreResult<()> {
    let mut params = vec![
        Int(Timestamp::now().0),
        Int(Timestamp::ago(MARK_AGAIN_AFTER).0),
    ];
    // A short batch repeats its players, so that one prepared statement serves all.
    let ids = players.iter().cycle().take(PLAYERS_PER_MARK);
    params.extend(ids.map(|player| Text(player.as_str())));
    let ids: Vec<_> = (3..=params.len())
        .map(|index| format!("${index}"))
        .collect();
    let sql = format!(
        "UPDATE players SET seen_at = $1 WHERE seen_at < $2 AND id IN ({})",
        ids.join(", ")
    );
    db.execute(&sql, &params).map(drop)
}

/// Deletes the games that ended before `cutoff`, and returns how many.
pub(super) async fn prune_records(
    store: &Store,
    cutoff: Timestamp,
    keeps: impl Fn(GameId) -> bool + Clone + Send + 'static,
) -> StoreResult<u64> {
    let (mut pruned, mut after) = (0, (i64::MIN, String::new()));
    loop {
        let keeps = keeps.clone();
        let batch = store.write(move |db| delete_batch_of_records(db, cutoff, &after, &keeps));
        match batch.await? {
            None => return Ok(pruned),
            Some((batch, last)) => (pruned, after) = (pruned + batch, last),
        }
        tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
    }
}

/// Deletes the players not seen since `cutoff` who have no seat, history, rating or recovery code.
pub(super) async fn prune_players(store: &Store, cutoff: Timestamp) -> StoreResult<u64> {
    let (mut pruned, mut after) = (0, String::new());
    while let Some((batch, last)) = store
        .write(move |db| delete_batch_of_players(db, cutoff, &after))
        .await?
    {
        (pruned, after) = (pruned + batch, last);
        tokio::time::sleep(PAUSE_BETWEEN_BATCHES).await;
    }
    Ok(pruned)
}

/// A record's `finished_at` and id.
type RecordKey = (i64, String);

/// Looks at the records that follow `after`. Returns the number deleted, and the last one seen.
fn delete_batch_of_records(
    db: &mut dyn Sql,
    cutoff: Timestamp,
    (at, id): &RecordKey,
    keeps: &dyn Fn(GameId) -> bool,
) -> StoreResult<Option<(u64, RecordKey)>> {
    let mut records = db.query(
        "SELECT id, finished_at, sheet FROM records
         WHERE finished_at < $1 AND finished_at >= $2 AND (finished_at > $2 OR id > $3)
         ORDER BY finished_at, id LIMIT $4",
        &[Int(cutoff.0), Int(*at), Text(id), Int(RECORDS_PER_BATCH)],
    )?;
    let Some(last) = records.last() else {
        return Ok(None);
    };
    let last = (last.int(1)?, last.text(0)?.to_owned());
    records.retain(|record| !game_in(record, 2).is_some_and(keeps));
    for record in &records {
        let table = Text(record.text(0)?);
        match record.json(2) {
            Ok(meta) => delete_results(db, &meta, Timestamp(record.int(1)?))?,
            // This uses no index and is slow, but a damaged record must not stop all pruning.
            Err(_) => drop(db.execute("DELETE FROM results WHERE table_id = $1", &[table])?),
        }
        db.execute("DELETE FROM analyses WHERE table_id = $1", &[table])?;
        db.execute("DELETE FROM records WHERE id = $1", &[table])?;
    }
    Ok(Some((records.len() as u64, last)))
}

fn delete_results(db: &mut dyn Sql, meta: &TableMeta, finished_at: Timestamp) -> StoreResult<()> {
    for player in results::players(meta) {
        let (player, finished_at) = (Text(player.as_str()), Int(finished_at.0));
        db.execute(
            "DELETE FROM results WHERE player = $1 AND finished_at = $2 AND table_id = $3",
            &[player, finished_at, Text(meta.table.as_str())],
        )?;
        // A bot may play for months on one `hello`, so its games count as having been seen.
        db.execute(
            "UPDATE players SET seen_at = $2 WHERE id = $1 AND seen_at < $2",
            &[player, finished_at],
        )?;
    }
    Ok(())
}

/// Looks at the players that follow `after`. Returns the number deleted, and the last id.
fn delete_batch_of_players(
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
    // The key of `ratings` begins with the game. `rated_games` takes each game from that key with
    // one look-up, so that nothing scans the ratings.
    let pruned = db.execute(
        "WITH RECURSIVE rated_games (game) AS (
             SELECT min(game) FROM ratings
             UNION ALL
             SELECT (SELECT min(game) FROM ratings WHERE game > rated_games.game)
             FROM rated_games WHERE game IS NOT NULL
         )
         DELETE FROM players WHERE id > $1 AND id <= $2 AND seen_at < $3
         AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM link_codes WHERE player = players.id AND lasting = 1)
         AND NOT EXISTS (SELECT 1 FROM rated_games WHERE
             (SELECT 1 FROM ratings WHERE game = rated_games.game AND player = players.id) = 1)",
        &[Text(after), Text(last.text(0)?), Int(cutoff.0)],
    )?;
    if pruned > 0 {
        for belongings in ["tokens", "link_codes", "programs"] {
            let sql = format!(
                "DELETE FROM {belongings} WHERE player > $1 AND player <= $2
                 AND NOT EXISTS (SELECT 1 FROM players WHERE id = player)"
            );
            db.execute(&sql, &[Text(after), Text(last.text(0)?)])?;
        }
    }
    Ok(Some((pruned, last.text(0)?.to_owned())))
}
