//! Stores what a game that has ended means for each player. The `RatingRule` decides what that is.

use super::database::Param::{Int, MaybeInt, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::meta::{Ending, TableMeta};
use super::ratings::{self, Rating};
use crate::protocol::PlayerId;

/// Reads a player's rating and locks it. Call it in the order of the ids, to avoid a deadlock.
pub type ReadRating<'a> = dyn FnMut(PlayerId) -> StoreResult<Rating> + 'a;

#[derive(Clone, Copy)]
pub struct RatingRule {
    /// The rating of a player before the first game.
    pub initial: Rating,
    /// Runs once for each game, inside the transaction that ends it.
    pub results: fn(&TableMeta, &mut ReadRating) -> StoreResult<Vec<PlayerResult>>,
    /// Turns a rating's `skill` into the number that players see.
    pub points: fn(f64) -> i64,
}

/// One line of a player's history.
#[derive(Debug, PartialEq)]
pub struct PlayerResult {
    pub player: PlayerId,
    pub won: bool,
    /// Set only for a player whose rating the rule has read.
    pub rating: Option<RatingChange>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub after: Rating,
    pub points_gained: i64,
}

pub fn insert(
    db: &mut dyn Sql,
    meta: &TableMeta,
    ending: &Ending,
    rule: RatingRule,
) -> StoreResult<()> {
    let game = meta.settings.game;
    let mut read_rating = |player| ratings::read_for_update(db, game, player, rule.initial);
    for result in (rule.results)(meta, &mut read_rating)? {
        if let Some(change) = result.rating {
            ratings::update(db, game, result.player, change.after, result.won)?;
        }
        db.execute(
            "INSERT INTO results (player, finished_at, table_id, private, won, rating_change)
             VALUES ($1, $2, $3, $4, $5, $6)",
            &[
                Text(result.player.as_str()),
                Int(ending.at.0),
                Text(meta.table.as_str()),
                Int(meta.settings.private.into()),
                Int(result.won.into()),
                MaybeInt(result.rating.map(|change| change.points_gained)),
            ],
        )?;
    }
    Ok(())
}
