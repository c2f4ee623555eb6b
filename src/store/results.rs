//! Stores what a game that has ended means for each player: a line of history, and a new rating.

use std::collections::BTreeSet;

use super::database::Param::{Int, MaybeInt, Text};
use super::database::Sql;
use super::error::StoreResult;
use super::meta::{Ending, TableMeta};
use super::ratings::{self, Rating};
use crate::games::Seat;
use crate::protocol::PlayerId;

/// Reads a player's rating and locks it. Call it in the order of the ids, to avoid a deadlock.
pub type ReadRating<'a> = dyn FnMut(PlayerId) -> StoreResult<Rating> + 'a;

#[derive(Clone, Copy)]
pub struct RatingRule {
    /// The rating of a player before the first game.
    pub initial: Rating,
    /// Runs once for each game, inside the transaction that ends it.
    pub changes: fn(&TableMeta, &mut ReadRating) -> StoreResult<Vec<RatingChange>>,
    /// Turns a rating's `skill` into the number that players see.
    pub points: fn(f64) -> i64,
    /// A rating is provisional until it rests on this many games.
    pub games_to_establish: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    /// The rule must have read this player's rating.
    pub player: PlayerId,
    pub after: Rating,
    pub points_gained: i64,
}

/// Changes the ratings, and returns the points that each seat gained.
pub fn rate(
    db: &mut dyn Sql,
    meta: &TableMeta,
    ending: &Ending,
    rule: RatingRule,
) -> StoreResult<Vec<Option<i64>>> {
    let game = meta.settings.game;
    let mut read_rating = |player| ratings::read_for_update(db, game, player, rule.initial);
    let mut gains = Vec::new();
    for change in (rule.changes)(meta, &mut read_rating)? {
        let won = has_won(meta, ending, change.player);
        ratings::update(db, game, change.player, change.after, won)?;
        gains.push((change.player, change.points_gained));
    }
    Ok(by_seat(meta, &gains))
}

/// Empty if no rating changed.
pub fn by_seat(meta: &TableMeta, gains: &[(PlayerId, i64)]) -> Vec<Option<i64>> {
    if gains.is_empty() {
        return Vec::new();
    }
    let gain_of = |index| {
        let player = meta.seats.get(Seat::new(index))?.player()?;
        let (_, gain) = gains.iter().find(|(other, _)| *other == player)?;
        Some(*gain)
    };
    (0..meta.seats.size()).map(gain_of).collect()
}

/// Gives each player a line of history that agrees with the result.
pub fn save_history(db: &mut dyn Sql, meta: &TableMeta, ending: &Ending) -> StoreResult<()> {
    for player in players(meta) {
        let mut seats = meta.seats.seats_of(player).iter();
        let rating_change =
            seats.find_map(|seat| *ending.result.rating_changes.get(seat.index())?);
        db.execute(
            "INSERT INTO results (player, finished_at, table_id, private, won, rating_change, protocol)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (player, finished_at, table_id) DO UPDATE SET won = $5",
            &[
                Text(player.as_str()),
                Int(ending.at.0),
                Text(meta.table.as_str()),
                Int(meta.settings.private.into()),
                Int(has_won(meta, ending, player).into()),
                MaybeInt(rating_change),
Int(meta.settings.protocol.number()),
            ],
        )?;
    }
    Ok(())
}

/// Everyone who has a seat or forfeited one.
pub fn players(meta: &TableMeta) -> BTreeSet<PlayerId> {
    let seated = meta.seats.people().map(|(_, person)| person.player);
    let former = meta.former_players.iter().filter(|former| former.resigned);
    seated.chain(former.map(|former| former.player)).collect()
}

fn has_won(meta: &TableMeta, ending: &Ending, player: PlayerId) -> bool {
    let seats = meta.seats.seats_of(player);
    !seats.intersection(ending.result.winners).is_empty()
}
