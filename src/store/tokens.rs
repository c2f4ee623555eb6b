//! A player's tokens, one for each device. Only their hashes are stored.

use super::database::Param::{Blob, Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::players::{self, Player};
use crate::protocol::{PlayerId, Timestamp, Token};

const MAX_TOKENS_PER_PLAYER: i64 = 20;

pub struct TokenOwner {
    pub player: Player,
    /// Whether the player was last seen with this token, and not with another.
    pub used_it_last: bool,
}

pub fn find_owner(db: &mut dyn Sql, token: &Token) -> StoreResult<Option<TokenOwner>> {
    let sql = "SELECT id, name, seen_at, used_at FROM tokens JOIN players ON id = player
               WHERE hash = $1";
    let Some(row) = db.query_one(sql, &[Blob(&token.hash())])? else {
        return Ok(None);
    };
    let player = Player::from_row(&row)?;
    Ok(Some(TokenOwner {
        used_it_last: row.int(3)? == player.seen_at.0,
        player,
    }))
}

pub fn insert(
    db: &mut dyn Sql,
    player: PlayerId,
    token: &Token,
    now: Timestamp,
) -> StoreResult<()> {
    let sql = "INSERT INTO tokens (hash, player, used_at) VALUES ($1, $2, $3)";
    let params = [Blob(&token.hash()), Text(player.as_str()), Int(now.0)];
    db.execute(sql, &params).map(drop)
}

/// Ends the tokens that were used least recently, so that one more fits.
pub fn make_room(db: &mut dyn Sql, player: PlayerId) -> StoreResult<()> {
    let sql = "DELETE FROM tokens WHERE player = $1 AND hash NOT IN
               (SELECT hash FROM tokens WHERE player = $1 ORDER BY used_at DESC LIMIT $2)";
    let params = [Text(player.as_str()), Int(MAX_TOKENS_PER_PLAYER - 1)];
    db.execute(sql, &params).map(drop)
}

/// Returns false if the token has ended. It locks the player, as `players::mark_seen` does.
pub fn mark_used(
    db: &mut dyn Sql,
    player: PlayerId,
    token: &Token,
    now: Timestamp,
) -> StoreResult<bool> {
    players::mark_seen(db, player, now)?;
    let sql = "UPDATE tokens SET used_at = $2 WHERE hash = $1";
    Ok(db.execute(sql, &[Blob(&token.hash()), Int(now.0)])? > 0)
}

pub fn delete_others(db: &mut dyn Sql, player: PlayerId, kept: &Token) -> StoreResult<()> {
    let sql = "DELETE FROM tokens WHERE player = $1 AND hash <> $2";
    db.execute(sql, &[Text(player.as_str()), Blob(&kept.hash())])
        .map(drop)
}

/// Makes `token` the player's only one.
pub fn replace_all(
    db: &mut dyn Sql,
    player: PlayerId,
    token: &Token,
    now: Timestamp,
) -> StoreResult<()> {
    players::mark_seen(db, player, now)?;
    db.execute(
        "DELETE FROM tokens WHERE player = $1",
        &[Text(player.as_str())],
    )?;
    insert(db, player, token, now)
}
