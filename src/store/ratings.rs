//! Each player's rating in each game, and the leaderboard.

use super::database::Param::{Int, MaybeInt, Real, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use super::results::RatingRule;
use crate::games::GameId;
use crate::protocol::{Name, PlayerId, Standing, Timestamp};

const LEADERBOARD_LENGTH: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
    /// When the last rated game ended, if that is known.
    pub played_at: Option<Timestamp>,
}

/// Locks a player's rating until the commit. A player who has none gets `initial`.
pub fn read_for_update(
    db: &mut dyn Sql,
    game: GameId,
    player: PlayerId,
    initial: Rating,
) -> StoreResult<Rating> {
    let row = db.query_one(
        "INSERT INTO ratings (game, player, rating, uncertainty, games, wins)
         VALUES ($1, $2, $3, $4, 0, 0)
         ON CONFLICT (game, player) DO UPDATE SET games = ratings.games
         RETURNING rating, uncertainty, played_at",
        &[
            Text(game.as_str()),
            Text(player.as_str()),
            Real(initial.skill),
            Real(initial.uncertainty),
        ],
    )?;
    row.map_or(Ok(initial), |row| {
        Ok(Rating {
            skill: row.real(0)?,
            uncertainty: row.real(1)?,
            played_at: row.maybe_int(2)?.map(Timestamp),
        })
    })
}

/// Sets a rating after one more game.
pub fn update(
    db: &mut dyn Sql,
    game: GameId,
    player: PlayerId,
    rating: Rating,
    won: bool,
) -> StoreResult<()> {
    db.execute(
        "UPDATE ratings SET rating = $3, uncertainty = $4, games = games + 1, wins = wins + $5,
         played_at = $6 WHERE game = $1 AND player = $2",
        &[
            Text(game.as_str()),
            Text(player.as_str()),
            Real(rating.skill),
            Real(rating.uncertainty),
            Int(won.into()),
            MaybeInt(rating.played_at.map(|at| at.0)),
        ],
    )?;
    Ok(())
}

/// Sets `played_at`, unless a later game is known.
pub fn record_played(
    db: &mut dyn Sql,
    game: GameId,
    player: PlayerId,
    at: Timestamp,
) -> StoreResult<()> {
    db.execute(
        "UPDATE ratings SET played_at = $3
         WHERE game = $1 AND player = $2 AND (played_at IS NULL OR played_at < $3)",
        &[Text(game.as_str()), Text(player.as_str()), Int(at.0)],
    )?;
    Ok(())
}

/// Either people or programs. Provisional players come after all others.
pub fn leaderboard(
    db: &mut dyn Sql,
    game: GameId,
    player: PlayerId,
    of_programs: bool,
    rule: RatingRule,
) -> StoreResult<(Vec<Standing>, Option<Standing>)> {
    let kind = match of_programs {
        true => "player IN (SELECT player FROM programs)",
        false => "NOT EXISTS (SELECT 1 FROM programs WHERE programs.player = ratings.player)",
    };
    let standings = format!(
        "SELECT player, name, rating, games, wins
         FROM ratings JOIN players ON players.id = player WHERE game = $1 AND {kind}"
    );
    let enough = rule.games_to_establish;
    let standing = |row: Row| {
        Ok(Standing {
            player: row.parsed(0)?,
            name: Name::trusted(row.text(1)?),
            rating: (rule.points)(row.real(2)?),
            games: row.int(3)?,
            wins: row.int(4)?,
            provisional: row.int(3)? < enough,
        })
    };
    let game = Text(game.as_str());
    let mut best = Vec::new();
    // The number is part of the text, because only then is the index `established_ratings` used.
    for group in [format!("games >= {enough}"), format!("games < {enough}")] {
        best.extend(db.query(
            &format!("{standings} AND {group} ORDER BY rating DESC LIMIT $2"),
            &[game, Int(LEADERBOARD_LENGTH - best.len() as i64)],
        )?);
    }
    let own = db.query_one(
        &format!("{standings} AND player = $2"),
        &[game, Text(player.as_str())],
    )?;
    Ok((
        best.into_iter().map(standing).collect::<StoreResult<_>>()?,
        own.map(standing).transpose()?,
    ))
}
