//! Players. Only the hash of a token is stored.

use super::database::Param::{Blob, Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use crate::protocol::{Name, PlayerId, Timestamp};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub token_hash: [u8; 32],
    pub seen_at: Timestamp,
}

pub fn save(db: &mut dyn Sql, player: &Player) -> StoreResult<()> {
    db.execute(
        "INSERT INTO players (id, name, token_hash, seen_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (id) DO UPDATE SET name = $2, seen_at = $4",
        &[
            Text(player.id.as_str()),
            Text(player.name.as_str()),
            Blob(&player.token_hash),
            Int(player.seen_at.0),
        ],
    )?;
    Ok(())
}

pub fn find(db: &mut dyn Sql, token_hash: [u8; 32]) -> StoreResult<Option<Player>> {
    let sql = "SELECT id, name, seen_at FROM players WHERE token_hash = $1";
    let Some(row) = db.query_one(sql, &[Blob(&token_hash)])? else {
        return Ok(None);
    };
    let (id, name) = (row.parsed(0)?, Name::trusted(row.text(1)?));
    Ok(Some(Player {
        id,
        name,
        token_hash,
        seen_at: Timestamp(row.int(2)?),
    }))
}

pub fn replace_token(db: &mut dyn Sql, player: PlayerId, token_hash: [u8; 32]) -> StoreResult<u64> {
    let sql = "UPDATE players SET token_hash = $2 WHERE id = $1";
    db.execute(sql, &[Text(player.as_str()), Blob(&token_hash)])
}
