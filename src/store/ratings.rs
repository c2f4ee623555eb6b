//! Each player's rating in each game, and the leaderboard.

use super::database::Param::{Int, Real, Text};
use super::database::{Row, Sql};
use super::error::StoreResult;
use crate::games::GameId;
use crate::protocol::{Name, PlayerId, Standing};

const LEADERBOARD_LENGTH: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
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
         RETURNING rating, uncertainty",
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
        "UPDATE ratings SET rating = $3, uncertainty = $4, games = games + 1, wins = wins + $5
         WHERE game = $1 AND player = $2",
        &[
            Text(game.as_str()),
            Text(player.as_str()),
            Real(rating.skill),
            Real(rating.uncertainty),
            Int(won.into()),
        ],
    )?;
    Ok(())
}

pub fn leaderboard(
    db: &mut dyn Sql,
    game: GameId,
    player: PlayerId,
    points: fn(f64) -> i64,
) -> StoreResult<(Vec<Standing>, Option<Standing>)> {
    const STANDINGS: &str = "SELECT player, name, rating, games, wins
                             FROM ratings JOIN players ON players.id = player WHERE game = $1";
    let standing = |row: Row| {
        Ok(Standing {
            player: row.parsed(0)?,
            name: Name::trusted(row.text(1)?),
            rating: points(row.real(2)?),
            games: row.int(3)?,
            wins: row.int(4)?,
            provisional: false,
        })
    };
    let game = Text(game.as_str());
    let best = db.query(
        &format!("{STANDINGS} ORDER BY rating DESC LIMIT $2"),
        &[game, Int(LEADERBOARD_LENGTH)],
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
