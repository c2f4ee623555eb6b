//! What anyone may know about tables and players.

use std::time::{Duration, SystemTime};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Json;
use super::any_game::AnyOptions;
use super::ids::{PlayerId, TableId};
use super::text::Name;
use crate::games::{EndReason, GameId, Level, Outcome, Seat};

/// Milliseconds since 1970 began, in UTC.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Self {
        Self::ago(Duration::ZERO)
    }

    pub fn ago(age: Duration) -> Self {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self(elapsed.saturating_sub(age).as_millis() as i64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    /// Aborted or expired.
    Abandoned,
}

impl Status {
    pub fn of(has_started: bool, result: Option<Outcome>) -> Self {
        match result.map(|result| result.reason) {
            Some(EndReason::Aborted | EndReason::Expired) => Self::Abandoned,
            Some(_) => Self::Finished,
            None if has_started => Self::Playing,
            None => Self::Waiting,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Abandoned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    /// Seconds for a turn, from 1 to 86,400.
    pub turn_s: u32,
}

/// What a table was created with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    pub game: GameId,
    /// With the defaults filled in.
    #[schemars(with = "AnyOptions")]
    pub options: Json,
    pub private: bool,
    pub anyone_starts: bool,
    pub clock: Option<Clock>,
    pub pace_ms: u32,
    pub seed: Option<u64>,
    pub rated: bool,
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SeatInfo {
    pub seat: Seat,
    pub name: Name,
    /// Null for a built-in bot.
    pub player: Option<PlayerId>,
    /// Set for a built-in bot.
    pub bot: Option<Level>,
    pub connected: bool,
    /// Whether a bot plays for the player, who is away or has resigned.
    pub stand_in: bool,
    /// Whether the player gave the seat up, and so has lost.
    pub resigned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TableInfo {
    pub table: TableId,
    pub status: Status,
    pub host: Option<PlayerId>,
    /// By seat number, with null for an empty seat.
    pub seats: Vec<Option<SeatInfo>>,
    pub spectators: usize,
    /// Whether bots and the clock are waiting for a player to come back.
    pub paused: bool,
    pub result: Option<Outcome>,
    /// The table of the rematch, once somebody has asked for one.
    pub rematch: Option<TableId>,
    pub created_at: Timestamp,
    #[serde(flatten, deserialize_with = "settings_among_fields")]
    pub settings: Settings,
}

/// `flatten` buffers its input, and raw JSON cannot be read from that buffer.
fn settings_among_fields<'de, D: serde::Deserializer<'de>>(
    fields: D,
) -> Result<Settings, D::Error> {
    let fields = serde_json::Value::deserialize(fields)?;
    Settings::deserialize(fields).map_err(serde::de::Error::custom)
}

impl TableInfo {
    pub fn occupants(&self) -> impl Iterator<Item = &SeatInfo> {
        self.seats.iter().flatten()
    }
}

/// A line of a player's history.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PastGame {
    pub table: TableInfo,
    pub finished_at: Timestamp,
    pub won: bool,
    /// Null unless the game was rated.
    pub rating_change: Option<i64>,
}

/// A player's rating in one game.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    pub player: PlayerId,
    pub name: Name,
    pub rating: i64,
    pub games: i64,
    pub wins: i64,
}
