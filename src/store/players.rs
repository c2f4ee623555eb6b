//! Players, without their tokens and link codes.

use super::database::Param::{Int, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use crate::protocol::{Name, PlayerId, Timestamp};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub seen_at: Timestamp,
}

impl Player {
    /// From a row that begins with `id, name, seen_at`.
    pub(super) fn from_row(row: &Row) -> StoreResult<Self> {
        Ok(Self {
            id: row.parsed(0)?,
            name: Name::trusted(row.text(1)?),
            seen_at: Timestamp(row.int(2)?),
        })
    }
}

pub fn insert(db: &mut dyn Sql, player: &Player) -> StoreResult<()> {
    let sql = "INSERT INTO players (id, name, seen_at) VALUES ($1, $2, $3)";
    let (id, name) = (Text(player.id.as_str()), Text(player.name.as_str()));
    db.execute(sql, &[id, name, Int(player.seen_at.0)])
        .map(drop)
}

/// Returns whether the player was missing.
pub fn insert_if_missing(db: &mut dyn Sql, player: &Player) -> StoreResult<bool> {
    let sql = "INSERT INTO players (id, name, seen_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let (id, name) = (Text(player.id.as_str()), Text(player.name.as_str()));
    Ok(db.execute(sql, &[id, name, Int(player.seen_at.0)])? > 0)
}

pub fn mark_as_program(db: &mut dyn Sql, player: PlayerId) -> StoreResult<()> {
    let sql = "INSERT INTO programs (player) VALUES ($1) ON CONFLICT DO NOTHING";
    db.execute(sql, &[Text(player.as_str())]).map(drop)
}

pub fn is_program(db: &mut dyn Sql, player: PlayerId) -> StoreResult<bool> {
    let sql = "SELECT player FROM programs WHERE player = $1";
    Ok(db.query_one(sql, &[Text(player.as_str())])?.is_some())
}

pub fn rename(db: &mut dyn Sql, player: PlayerId, name: &Name) -> StoreResult<()> {
    let sql = "UPDATE players SET name = $2 WHERE id = $1";
    db.execute(sql, &[Text(player.as_str()), Text(name.as_str())])
        .map(drop)
}

/// It locks the player's row until the commit. Every change of a player's tokens and link codes
/// begins with it, so that nodes make such changes one after the other.
pub fn mark_seen(db: &mut dyn Sql, player: PlayerId, now: Timestamp) -> StoreResult<()> {
    let sql = "UPDATE players SET seen_at = $2 WHERE id = $1";
    db.execute(sql, &[Text(player.as_str()), Int(now.0)])
        .map(drop)
}
