//! What finished games add up to: each player's history, and the ratings.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::database::Param::{Int, MaybeInt, Real, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use super::meta::{Ending, TableMeta};
use crate::games::GameId;
use crate::protocol::{Name, PastGame, PlayerId, Standing, Status, TableId, Timestamp};

const HISTORY_PAGE: usize = 20;

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Won = 1,
    Lost,
    /// Resigned, or finished under a stand-in.
    Forfeited,
}

/// Weng-Lin's scale, which starts at 25, put on the one that players know from chess.
fn shown(rating: f64) -> i64 {
    (rating * 60.0).round() as i64
}

/// Enters a game that has just ended in its players' histories and ratings.
pub fn count(db: &mut dyn Sql, meta: &TableMeta, ending: Ending) -> StoreResult<()> {
    if meta.status() != Status::Finished {
        return Ok(());
    }
    let places = places(meta, ending);
    let changes = if meta.settings.rated {
        rate(db, meta.settings.game, &places)?
    } else {
        BTreeMap::new()
    };
    for (player, place) in places {
        db.execute(
            "INSERT INTO results (player, finished_at, table_id, private, won, rating_change)
             VALUES ($1, $2, $3, $4, $5, $6)",
            &[
                Text(player.as_str()),
                Int(ending.at.0),
                Text(meta.table.as_str()),
                Int(meta.settings.private.into()),
                Int((place == Place::Won).into()),
                MaybeInt(changes.get(&player).copied()),
            ],
        )?;
    }
    Ok(())
}

/// A player with several seats has the place of the best.
fn places(meta: &TableMeta, ending: Ending) -> BTreeMap<PlayerId, Place> {
    let mut places = BTreeMap::new();
    for (seat, occupant) in meta.seats.iter() {
        let Some(player) = occupant.player() else {
            continue;
        };
        let place = if occupant.has_resigned() || ending.stand_ins.contains(seat) {
            Place::Forfeited
        } else if ending.result.winners.contains(seat) {
            Place::Won
        } else {
            Place::Lost
        };
        let best = places.entry(player).or_insert(place);
        *best = place.min(*best);
    }
    places
}

/// Updates the ratings, and returns by how much each changed.
fn rate(
    db: &mut dyn Sql,
    game: GameId,
    places: &BTreeMap<PlayerId, Place>,
) -> StoreResult<BTreeMap<PlayerId, i64>> {
    let before: Vec<_> = places
        .keys()
        .map(|player| rating(db, game, *player))
        .collect::<StoreResult<_>>()?;
    let ranks = places
        .values()
        .map(|place| MultiTeamOutcome::new(*place as usize));
    let teams: Vec<_> = before.iter().map(std::slice::from_ref).zip(ranks).collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig::new()).concat();

    let mut changes = BTreeMap::new();
    for ((player, place), (before, after)) in places.iter().zip(before.iter().zip(after)) {
        db.execute(
            "UPDATE ratings SET rating = $3, uncertainty = $4, games = games + 1, wins = wins + $5
             WHERE game = $1 AND player = $2",
            &[
                Text(game.as_str()),
                Text(player.as_str()),
                Real(after.rating),
                Real(after.uncertainty),
                Int((*place == Place::Won).into()),
            ],
        )?;
        changes.insert(*player, shown(after.rating) - shown(before.rating));
    }
    Ok(changes)
}

/// Reads by writing, which makes the row if it is missing and locks it until the commit.
fn rating(db: &mut dyn Sql, game: GameId, player: PlayerId) -> StoreResult<WengLinRating> {
    let new = WengLinRating::new();
    let row = db.query_one(
        "INSERT INTO ratings (game, player, rating, uncertainty, games, wins) VALUES ($1, $2, $3, $4, 0, 0)
         ON CONFLICT (game, player) DO UPDATE SET games = ratings.games RETURNING rating, uncertainty",
        &[Text(game.as_str()), Text(player.as_str()), Real(new.rating), Real(new.uncertainty)],
    )?;
    row.map_or(Ok(new), |row| {
        Ok(WengLinRating {
            rating: row.real(0)?,
            uncertainty: row.real(1)?,
        })
    })
}

pub struct HistoryQuery {
    pub player: PlayerId,
    pub with_private: bool,
    /// The last game of the page before.
    pub after: Option<(Timestamp, TableId)>,
}

/// Returns a page, and whether another follows it.
pub fn history(db: &mut dyn Sql, query: &HistoryQuery) -> StoreResult<(Vec<PastGame>, bool)> {
    let (before, table) = query
        .after
        .as_ref()
        .map_or((i64::MAX, ""), |(at, table)| (at.0, table.as_str()));
    let rows = db.query(
        "SELECT sheet, results.finished_at, won, rating_change
         FROM results JOIN records ON records.id = results.table_id
         WHERE player = $1 AND private <= $2 AND (results.finished_at, table_id) < ($3, $4)
         ORDER BY results.finished_at DESC, table_id DESC LIMIT $5",
        &[
            Text(query.player.as_str()),
            Int(query.with_private.into()),
            Int(before),
            Text(table),
            Int(HISTORY_PAGE as i64 + 1),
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
        .take(HISTORY_PAGE)
        .map(past_game)
        .collect::<StoreResult<_>>()?;
    Ok((games, rows.len() > HISTORY_PAGE))
}

/// Returns the best players, and the standing of `player`.
pub fn leaderboard(
    db: &mut dyn Sql,
    game: GameId,
    player: PlayerId,
) -> StoreResult<(Vec<Standing>, Option<Standing>)> {
    const STANDINGS: &str = "SELECT player, name, rating, games, wins
                             FROM ratings JOIN players ON players.id = ratings.player WHERE game = $1";
    let standing = |row: Row| {
        Ok(Standing {
            player: row.parsed(0)?,
            name: Name::trusted(row.text(1)?),
            rating: shown(row.real(2)?),
            games: row.int(3)?,
            wins: row.int(4)?,
        })
    };
    let game = Text(game.as_str());
    let best = db.query(
        &format!("{STANDINGS} ORDER BY rating DESC LIMIT 50"),
        &[game],
    )?;
    let own = db.query_one(
        &format!("{STANDINGS} AND player = $2"),
        &[game, Text(player.as_str())],
    )?;
    Ok((
        best.into_iter().map(standing).collect::<StoreResult<_>>()?,
        own.map(standing).transpose()?,
    ))
}
