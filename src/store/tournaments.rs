//! Tournaments. No node owns one: a change names the revision that it follows, and a game's result
//! is written in the transaction that ends the game.

use std::time::Duration;

use super::database::Param::{Int, Text};
use super::database::{Database, Row, Sql};
use super::error::StoreResult;
use super::meta::{Ending, TableMeta};
use super::occupants::Occupant;
use super::tournament_meta::{
    GameEnding, Schedule, StoredTournament, TournamentGame, TournamentMeta, TournamentVersion,
};
use super::unregistered::game_in;
use super::{Store, StoreFuture, tables};
use crate::games::GameId;
use crate::protocol::{Forfeit, Json, PlayerId, Status, Timestamp, TournamentId};

const MOST_LISTED: i64 = 50;
/// A tournament that has waited so long without a change is listed only to its own people.
const LISTED_WHILE_WAITING_FOR: Duration = Duration::from_secs(14 * 86_400);

/// A tournament's next state, and any round that begins with it.
pub struct TournamentChange {
    pub meta: TournamentMeta,
    /// The revision that it was worked out from.
    pub follows: i64,
    pub schedule: Option<Schedule>,
    pub games: Vec<TournamentGame>,
    pub tables: Vec<TableMeta>,
}

impl TournamentChange {
    pub fn of(stored: &StoredTournament) -> Self {
        Self {
            meta: stored.meta.clone(),
            follows: stored.revision,
            schedule: None,
            games: Vec::new(),
            tables: Vec::new(),
        }
    }
}

impl Store {
    /// False if its organiser has `limit` unfinished ones already.
    pub fn insert_tournament(&self, meta: TournamentMeta, limit: usize) -> StoreFuture<bool> {
        self.write(move |db| insert(db, &meta, limit))
    }

    /// False if another change has come between.
    pub fn change_tournament(&self, change: TournamentChange) -> StoreFuture<bool> {
        self.write(move |db| apply(db, &change))
    }

    pub fn load_tournament(&self, id: TournamentId) -> StoreFuture<Option<StoredTournament>> {
        self.query(move |db| load(db, id))
    }

    pub fn tournament_schedule(&self, id: TournamentId) -> StoreFuture<Schedule> {
        self.query(move |db| {
            let sql = "SELECT schedule FROM tournaments WHERE id = $1";
            let row = db.query_one(sql, &[Text(id.as_str())])?;
            row.map_or(Ok(Vec::new()), |row| row.json(0))
        })
    }

    pub fn tournament_version(&self, id: TournamentId) -> StoreFuture<Option<TournamentVersion>> {
        self.query(move |db| version(db, id))
    }

    /// The running tournaments whose current games are all over.
    pub fn tournaments_between_rounds(&self) -> StoreFuture<Vec<TournamentId>> {
        self.query(between_rounds)
    }

    /// The unfinished ones that a player organises or has entered, the public ones, and then
    /// the player's that ended lately.
    pub fn list_tournaments(&self, player: PlayerId) -> StoreFuture<Vec<TournamentMeta>> {
        self.query(move |db| list(db, player))
    }
}

fn status_number(status: Status) -> i64 {
    match status {
        Status::Waiting => 0,
        Status::Playing => 1,
        Status::Finished | Status::Abandoned => 2,
    }
}

fn insert(db: &mut dyn Sql, meta: &TournamentMeta, limit: usize) -> StoreResult<bool> {
    let organiser = Text(meta.organiser.as_str());
    let sql = "SELECT id FROM tournaments WHERE status < 2 AND organiser = $1";
    if db.query(sql, &[organiser])?.len() >= limit {
        return Ok(false);
    }
    db.execute(
        "INSERT INTO tournaments (id, organiser, private, status, round, changed_at, revision, sheet)
         VALUES ($1, $2, $3, 0, 0, $4, 0, $5)",
        &[
            Text(meta.tournament.as_str()),
            organiser,
            Int(meta.settings.private.into()),
            Int(meta.created_at.0),
            Text(Json::of(meta).text()),
        ],
    )?;
    Ok(true)
}

fn apply(db: &mut dyn Database, change: &TournamentChange) -> StoreResult<bool> {
    let (meta, id) = (&change.meta, Text(change.meta.tournament.as_str()));
    let changed = db.execute(
        "UPDATE tournaments SET status = $3, round = $4, changed_at = $5, sheet = $6, revision = revision + 1
         WHERE id = $1 AND revision = $2",
        &[
            id,
            Int(change.follows),
            Int(status_number(meta.status)),
            Int(meta.round.into()),
            Int(Timestamp::now().0),
            Text(Json::of(meta).text()),
        ],
    )?;
    if changed == 0 {
        return Ok(false);
    }
    if let Some(schedule) = &change.schedule {
        let sql = "UPDATE tournaments SET schedule = $2 WHERE id = $1";
        db.execute(sql, &[id, Text(Json::of(schedule).text())])?;
    }
    for (number, game) in (0..).zip(&change.games) {
        let ending = game.ending.as_ref().map(Json::of);
        db.execute(
            "INSERT INTO tournament_games (tournament, round, number, table_id, entrants, ending)
             VALUES ($1, $2, $3, nullif($4, ''), $5, nullif($6, ''))",
            &[
                id,
                Int(game.round.into()),
                Int(number),
                Text(game.table.as_ref().map_or("", |table| table.as_str())),
                Text(Json::of(&game.entrants).text()),
                Text(ending.as_ref().map_or("", Json::text)),
            ],
        )?;
    }
    for table in &change.tables {
        tables::insert(db, table)?;
    }
    Ok(true)
}

/// Does nothing for a table of no tournament.
pub fn save_ending(db: &mut dyn Sql, table: &TableMeta, ending: &Ending) -> StoreResult<()> {
    let Some(game) = &table.tournament else {
        return Ok(());
    };
    let forfeit = |occupant: &Occupant| occupant.as_person()?.forfeit;
    let ending = GameEnding {
        result: ending.result.clone(),
        at: ending.at,
        stayed_away: (table.seats)
            .seats_where(|occupant| forfeit(occupant) == Some(Forfeit::StayedAway)),
    };
    db.execute(
        "UPDATE tournament_games SET ending = $4 WHERE tournament = $1 AND round = $2 AND number = $3",
        &[
            Text(game.tournament.as_str()),
            Int(game.round.into()),
            Int(game.number.into()),
            Text(Json::of(&ending).text()),
        ],
    )
    .map(drop)
}

fn load(db: &mut dyn Sql, id: TournamentId) -> StoreResult<Option<StoredTournament>> {
    let id = Text(id.as_str());
    let sql = "SELECT sheet, revision FROM tournaments WHERE id = $1";
    let Some(row) = db.query_one(sql, &[id])? else {
        return Ok(None);
    };
    let meta: TournamentMeta = row.json(0)?;
    // Another round may have begun since that query.
    let games = db.query(
        "SELECT round, table_id, entrants, ending FROM tournament_games
         WHERE tournament = $1 AND round <= $2 ORDER BY round, number",
        &[id, Int(meta.round.into())],
    )?;
    Ok(Some(StoredTournament {
        meta,
        revision: row.int(1)?,
        games: games.iter().map(read_game).collect::<StoreResult<_>>()?,
    }))
}

fn read_game(row: &Row) -> StoreResult<TournamentGame> {
    Ok(TournamentGame {
        round: row.int(0)? as u32,
        table: (!row.is_null(1)).then(|| row.parsed(1)).transpose()?,
        entrants: row.json(2)?,
        ending: (!row.is_null(3)).then(|| row.json(3)).transpose()?,
    })
}

fn version(db: &mut dyn Sql, id: TournamentId) -> StoreResult<Option<TournamentVersion>> {
    let sql = "SELECT revision, (
                   SELECT count(ending) FROM tournament_games
                   WHERE tournament = tournaments.id AND round = tournaments.round
               ) FROM tournaments WHERE id = $1";
    let Some(row) = db.query_one(sql, &[Text(id.as_str())])? else {
        return Ok(None);
    };
    Ok(Some(TournamentVersion {
        revision: row.int(0)?,
        games_over: row.int(1)?,
    }))
}

fn between_rounds(db: &mut dyn Sql) -> StoreResult<Vec<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE status = 1 AND NOT EXISTS (
                   SELECT 1 FROM tournament_games
                   WHERE tournament = tournaments.id AND round = tournaments.round AND ending IS NULL
               )";
    db.query(sql, &[])?
        .iter()
        .map(|row| row.parsed(0))
        .collect()
}

fn list(db: &mut dyn Sql, player: PlayerId) -> StoreResult<Vec<TournamentMeta>> {
    // A name cannot pass for this, because its quotes are escaped.
    let as_entrant = format!(r#"%"player":"{player}"%"#);
    let rows = db.query(
        "SELECT sheet FROM (
             SELECT sheet, private, status, changed_at, organiser = $1 OR sheet LIKE $2 AS is_own
             FROM tournaments WHERE status < 2 OR status = 2 AND changed_at > $3
         ) AS recent
         WHERE is_own OR private = 0 AND (status = 1 OR status = 0 AND changed_at > $3)
         ORDER BY status = 2, is_own DESC, status, changed_at DESC LIMIT $4",
        &[
            Text(player.as_str()),
            Text(&as_entrant),
            Int(Timestamp::ago(LISTED_WHILE_WAITING_FOR).0),
            Int(MOST_LISTED),
        ],
    )?;
    rows.iter().map(|row| row.json(0)).collect()
}

/// Finds the next id of one that does not run and was last changed before `cutoff`, and deletes it
/// unless its game is kept.
pub fn delete_next(
    db: &mut dyn Sql,
    cutoff: Timestamp,
    after: &str,
    keeps: &dyn Fn(GameId) -> bool,
) -> StoreResult<Option<String>> {
    // Records may be kept for so short a time that a tournament could not fill up in it.
    let waiting_cutoff = cutoff.min(Timestamp::ago(LISTED_WHILE_WAITING_FOR));
    let sql = "SELECT id, sheet FROM tournaments
               WHERE (status = 2 AND changed_at < $1 OR status = 0 AND changed_at < $2) AND id > $3
               ORDER BY id LIMIT 1";
    let Some(row) = db.query_one(sql, &[Int(cutoff.0), Int(waiting_cutoff.0), Text(after)])? else {
        return Ok(None);
    };
    if !game_in(&row, 1).is_some_and(keeps) {
        let id = [Text(row.text(0)?)];
        db.execute("DELETE FROM tournament_games WHERE tournament = $1", &id)?;
        db.execute("DELETE FROM tournaments WHERE id = $1", &id)?;
    }
    Ok(Some(row.text(0)?.to_owned()))
}
