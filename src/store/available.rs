//! The players that hosts may seat. They are stored only so that every node knows them.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::uptime::millis;
use super::{Store, StoreFuture};
use crate::games::GameId;
use crate::protocol::{AvailableBot, Json, Name, PlayerId, TableId};

/// A server that has not renewed its players for so long has gone.
pub const AVAILABLE_FOR: Duration = Duration::from_secs(15);
const MOST_LISTED: i64 = 100;

/// Tells one run of a server from the others.
#[derive(Clone, Copy)]
pub struct ServerKey(TableId);

impl ServerKey {
    pub fn random() -> Self {
        Self(TableId::random())
    }
}

#[derive(Clone)]
pub struct Availability {
    pub player: PlayerId,
    pub games: Vec<GameId>,
    pub max_tables: usize,
}

impl Store {
    pub fn save_availability(&self, server: ServerKey, own: Availability) -> StoreFuture<()> {
        self.write(move |db| save(db, server, &own))
    }

    pub fn end_availability(&self, server: ServerKey, player: PlayerId) -> StoreFuture<u64> {
        let sql = "DELETE FROM available WHERE player = $1 AND server = $2";
        self.write(move |db| db.execute(sql, &[Text(player.as_str()), Text(server.0.as_str())]))
    }

    /// Renews `all` that a server has, and stores them again if a write has been lost.
    pub fn renew_availability(&self, server: ServerKey, all: Vec<Availability>) -> StoreFuture<()> {
        self.write(move |db| renew(db, server, &all))
    }

    /// For a server that has its database to itself, as it starts.
    pub fn end_all_availability(&self) -> StoreFuture<u64> {
        self.write(|db| db.execute("DELETE FROM available", &[]))
    }

    /// Those of one game, or of any.
    pub fn available_bots(&self, game: Option<GameId>) -> StoreFuture<Vec<AvailableBot>> {
        let pattern = game.map_or("%".to_owned(), |game| format!("%\"{game}\"%"));
        self.query(move |db| list(db, "games LIKE $3", &pattern))
    }

    pub fn available_bot(&self, player: PlayerId) -> StoreFuture<Option<AvailableBot>> {
        self.query(move |db| Ok(list(db, "player = $3", player.as_str())?.pop()))
    }
}

fn save(db: &mut dyn Sql, server: ServerKey, own: &Availability) -> StoreResult<()> {
    db.execute(
        "INSERT INTO available (player, server, games, max_tables, seen_at)
         VALUES ($1, $2, $3, $4, (SELECT millis FROM uptime_now))
         ON CONFLICT (player, server) DO UPDATE SET games = $3, max_tables = $4, seen_at = excluded.seen_at",
        &[
            Text(own.player.as_str()),
            Text(server.0.as_str()),
            Text(Json::of(&own.games).text()),
            Int(own.max_tables as i64),
        ],
    )
    .map(drop)
}

fn renew(db: &mut dyn Sql, server: ServerKey, all: &[Availability]) -> StoreResult<()> {
    let key = Text(server.0.as_str());
    let sql = "UPDATE available SET seen_at = (SELECT millis FROM uptime_now) WHERE server = $1";
    if db.execute(sql, &[key])? != all.len() as u64 {
        db.execute("DELETE FROM available WHERE server = $1", &[key])?;
        all.iter().try_for_each(|own| save(db, server, own))?;
    }
    let sql = "DELETE FROM available WHERE seen_at < (SELECT millis FROM uptime_now) - $1";
    db.execute(sql, &[millis(AVAILABLE_FOR)]).map(drop)
}

/// A table that is out of memory keeps no bot busy.
fn list(db: &mut dyn Sql, condition: &str, value: &str) -> StoreResult<Vec<AvailableBot>> {
    let sql = format!(
        "SELECT player, name, games, max_tables - (
             SELECT count(*) FROM seats JOIN tables ON tables.id = table_id
             WHERE seats.player = available.player AND resigned = 0 AND asleep_since IS NULL
         )
         FROM available JOIN players ON players.id = player
         WHERE available.seen_at >= (SELECT millis FROM uptime_now) - $1 AND {condition}
         ORDER BY lower(name), player, available.seen_at DESC LIMIT $2"
    );
    let rows = db.query(
        &sql,
        &[millis(AVAILABLE_FOR), Int(MOST_LISTED), Text(value)],
    )?;
    let bots = rows.iter().map(|row| {
        Ok(AvailableBot {
            player: row.parsed(0)?,
            name: Name::trusted(row.text(1)?),
            games: row.json(2)?,
            free: row.int(3)?.max(0) as usize,
        })
    });
    let mut bots = bots.collect::<StoreResult<Vec<_>>>()?;
    bots.dedup_by_key(|bot| bot.player);
    Ok(bots)
}
