//! `history`: a page of a player's finished games.

use crate::protocol::request::History;
use crate::protocol::{ErrorReason, Failure, PlayerId, Reply, TableId, Timestamp};
use crate::store::{HistoryQuery, Store};

pub async fn page(store: &Store, requester: PlayerId, history: History) -> Result<Reply, Failure> {
    fn read_cursor(text: &str) -> Option<(Timestamp, TableId)> {
        let (at, table) = text.split_once('-')?;
        Some((Timestamp(at.parse().ok()?), table.parse().ok()?))
    }

    let player = history.player.unwrap_or(requester);
    let after = history
        .after
        .map(|after| read_cursor(&after).ok_or(ErrorReason::BadCursor))
        .transpose()?;
    let (games, has_more) = store
        .history(HistoryQuery {
            player,
            with_private: player == requester,
            after,
        })
        .await?;
    let next = games
        .last()
        .filter(|_| has_more)
        .map(|last| format!("{}-{}", last.finished_at.0, last.table.table));
    Ok(Reply::History {
        games,
        next,
        running: Vec::new(),
    })
}
