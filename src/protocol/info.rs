//! What anyone may know about tables and players.

use std::time::{Duration, SystemTime};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Json;
use super::any_game::AnyOptions;
use super::ids::{PlayerId, TableId, TournamentId};
use super::result::GameResult;
use super::text::Name;
use super::version::Version;
use crate::games::{GameId, Level, Seat, SeatSet};

/// Milliseconds since 1970 began, in UTC.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Self {
        Self::ago(Duration::ZERO)
    }

    pub fn after(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as i64))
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
    pub fn of(has_started: bool, result: Option<&GameResult>) -> Self {
        match result.map(|result| result.reason) {
            Some(reason) if reason.is_called_off() => Self::Abandoned,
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
    /// Seconds for a turn, from 1 to 1,209,600, which is 14 days. From 3,600 the game is slow.
    pub turn_s: u32,
}

impl Clock {
    /// Whether the game goes on with nobody connected.
    pub fn is_slow(self) -> bool {
        self.turn_s >= 3_600
    }
}

/// What a table does about a player who is away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Absent {
    /// A bot plays the seat after the grace, and with a clock only once the seat has timed out.
    #[default]
    StandIn,
    /// The game waits, unless the host calls a stand-in.
    Wait,
}

/// How a table came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Created,
    Quick,
    Rematch,
    Tournament,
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
    #[serde(default)]
    #[schemars(!default)]
    pub absent: Absent,
    #[serde(default)]
    #[schemars(!default)]
    pub undo: bool,
    /// The first version that can describe the table. It is left out if that is 1.
    #[serde(default, skip_serializing_if = "Version::is_first")]
    pub protocol: Version,
}

impl Settings {
    /// A public table with no clock and no pace.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn plain(game: GameId, options: Json) -> Self {
        Self {
            game,
            options,
            private: false,
            anyone_starts: false,
            clock: None,
            pace_ms: 0,
            seed: None,
            rated: false,
            absent: Absent::default(),
            undo: false,
            protocol: Version::default(),
        }
    }

    pub fn is_slow(&self) -> bool {
        self.clock.is_some_and(Clock::is_slow)
    }
}

/// Why a player lost a seat without giving it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Banned,
    /// Three times in a row, in a slow game or a tournament.
    TimedOut,
    /// In a tournament: away for too long, or out of time before a first move.
    StayedAway,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Watcher {
    pub player: PlayerId,
    pub name: Name,
}

/// A player whose seat the host gave to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FormerPlayer {
    pub seat: Seat,
    pub player: PlayerId,
    pub name: Name,
    /// Whether they had forfeited the seat. Only then is the game in their history.
    pub resigned: bool,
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
    /// Whether the player has said in `hello` that it is a program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    pub connected: bool,
    /// Whether a bot plays for the player, who is away, keeps timing out or has resigned.
    pub stand_in: bool,
    /// Whether the player gave the seat up or forfeited it, and so has lost.
    pub resigned: bool,
    /// With `resigned`, unless it was the player's own choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether a rematch keeps the seat for a player who has not accepted yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    /// In a `table` push: how long the game has gone on without the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub away_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TableInfo {
    pub table: TableId,
    pub status: Status,
    pub host: Option<PlayerId>,
    /// The creator, who hosts whenever they are at the table.
    pub owner: Option<PlayerId>,
    #[serde(default)]
    #[schemars(!default)]
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// By seat number, with null for an empty seat.
    pub seats: Vec<Option<SeatInfo>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_players: Vec<FormerPlayer>,
    pub spectators: usize,
    /// In a `table` push: the first 20 players who watch and have no seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watchers: Option<Vec<Watcher>>,
    /// Whether newcomers are kept out.
    #[serde(default)]
    #[schemars(!default)]
    pub locked: bool,
    /// Whether bots and the clock are waiting for a player to come back.
    pub paused: bool,
    /// Who sent `pause`, until somebody sends `unpause`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_by: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_by_name: Option<Name>,
    /// With `paused_by`, at a table with a clock: the time left to those who are due.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_clock_ms: Option<u64>,
    pub result: Option<GameResult>,
    /// The table of the rematch, once somebody has asked for one.
    pub rematch: Option<TableId>,
    /// Who asked for that rematch first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_by: Option<PlayerId>,
    /// Who declined or withdrew the last offer of a rematch, until there is a new one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_cancelled_by: Option<PlayerId>,
    /// In a `table` push: how long a player may be away before a bot may stand in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grace_ms: Option<u64>,
    pub created_at: Timestamp,
    #[serde(flatten, deserialize_with = "among_fields")]
    pub settings: Settings,
}

/// `flatten` buffers its input, and raw JSON cannot be read from that buffer.
fn among_fields<'de, T: DeserializeOwned, D: serde::Deserializer<'de>>(
    fields: D,
) -> Result<T, D::Error> {
    let fields = serde_json::Value::deserialize(fields)?;
    T::deserialize(fields).map_err(serde::de::Error::custom)
}

impl TableInfo {
    pub fn occupants(&self) -> impl Iterator<Item = &SeatInfo> {
        self.seats.iter().flatten()
    }
}

/// An unfinished table, as one of its players sees it in `mine`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MyTable {
    /// Whether the game is waiting for this player. It is false during a pause.
    pub your_turn: bool,
    /// Whether this player may answer something, such as an offer, that blocks nothing.
    pub asked: bool,
    /// The seats that the game is waiting for.
    pub due: SeatSet,
    /// When their time runs out, while a clock runs. Downtime and pauses move it.
    pub deadline: Option<Timestamp>,
    #[serde(flatten, deserialize_with = "among_fields")]
    pub table: TableInfo,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub due: SeatSet,
    /// The seats that have yet to answer something that blocks nothing.
    pub asked: SeatSet,
}

impl MyTable {
    /// `None` unless the table is unfinished, and `player` holds a seat there.
    pub fn new(
        player: PlayerId,
        table: TableInfo,
        turn: Turn,
        deadline: Option<Timestamp>,
    ) -> Option<Self> {
        let own = (table.occupants()).filter(|seat| seat.player == Some(player) && !seat.resigned);
        let own: SeatSet = own.map(|seat| seat.seat).collect();
        let concerns =
            |seats: SeatSet| !seats.intersection(own).is_empty() && table.paused_by.is_none();
        (!own.is_empty() && !table.status.is_over()).then_some(Self {
            your_turn: concerns(turn.due),
            asked: concerns(turn.asked),
            due: turn.due,
            deadline,
            table,
        })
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

/// A player that hosts may seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AvailableBot {
    pub player: PlayerId,
    pub name: Name,
    pub games: Vec<GameId>,
    /// At how many more tables it can be seated.
    pub free: usize,
}

/// A player's rating in one game.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    pub player: PlayerId,
    pub name: Name,
    pub rating: i64,
    pub games: i64,
    pub wins: i64,
    /// Whether too little is known of the player yet. Such players come after the others.
    pub provisional: bool,
}
