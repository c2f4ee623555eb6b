//! `history`: a page of a player's games that are over, and those that go on without the player.

use crate::protocol::request::History;
use crate::protocol::{ErrorReason, Failure, PlayerId, Reply, TableId, Timestamp, Version};
use crate::store::{HistoryQuery, Store, TableMeta};

pub async fn page(
    store: &Store,
    requester: PlayerId,
    history: History,
    protocol: Version,
) -> Result<Reply, Failure> {
    fn read_cursor(text: &str) -> Option<(Timestamp, TableId)> {
        let (at, table) = text.split_once('-')?;
        Some((Timestamp(at.parse().ok()?), table.parse().ok()?))
    }

    let player = history.player.unwrap_or(requester);
    let after = history
        .after
        .map(|after| read_cursor(&after).ok_or(ErrorReason::BadCursor))
        .transpose()?;
    let mut resigned = Vec::new();
    if player == requester && after.is_none() {
        resigned = store.tables_resigned_by(player).await?;
        resigned.retain(|meta| meta.settings.protocol <= protocol);
    }
    let (games, has_more) = store
        .history(HistoryQuery {
            player,
            with_private: player == requester,
            protocol,
            after,
        })
        .await?;
    let next = games
        .last()
        .filter(|_| has_more)
        .map(|last| format!("{}-{}", last.finished_at.0, last.table.table));
    // A game may have ended between the two queries.
    resigned.retain(|meta| games.iter().all(|game| game.table.table != meta.table));
    Ok(Reply::History {
        games,
        next,
        running: resigned.iter().map(TableMeta::info).collect(),
    })
}
