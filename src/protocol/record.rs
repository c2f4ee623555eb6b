//! A finished game, as the HTTP routes give it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Json;
use super::any_game::{AnyAction, AnyEvent, AnySetup, AnyView};
use super::info::{TableInfo, Timestamp};
use super::{Note, PlayedFor};
use crate::games::{Seat, SeatSet};

/// Who sent an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    /// The seat's own player or bot.
    #[default]
    Seat,
    Clock,
    StandIn,
}

impl Author {
    fn is_seat(&self) -> bool {
        *self == Self::Seat
    }
}

/// One accepted `act`. The journal stores these too, so a change needs a migration.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    pub seat: Seat,
    #[schemars(with = "Vec<AnyAction>")]
    pub actions: Json,
    /// The draws of chance that the actions made, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chance: Vec<u8>,
    #[serde(default, skip_serializing_if = "Author::is_seat")]
    pub by: Author,
}

/// `GET /api/games/ID`: all that it takes to play the game again.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "GameRecord")]
pub struct Record {
    #[serde(flatten)]
    pub table: TableInfo,
    pub rules_version: u32,
    pub finished_at: Option<Timestamp>,
    #[schemars(with = "AnySetup")]
    pub setup: Json,
    /// The draws of chance that set the game up.
    pub chance: Vec<u8>,
    #[schemars(with = "Vec<Step>")]
    pub steps: Json,
    /// All but timeouts, which show in the steps' `by`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<RecordNote>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct RecordNote {
    #[serde(flatten)]
    pub note: Note,
    /// The number of steps before it.
    pub seq: u64,
}

/// `GET /api/games/ID/replay?from=SEQ`: positions of a finished game, with its secrets shown.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Replay {
    pub table: TableInfo,
    #[schemars(with = "AnySetup")]
    pub setup: Json,
    /// The number of positions in the whole game.
    pub length: u64,
    pub positions: Vec<ReplayPosition>,
    /// The `from` of the next page, or null on the last.
    pub next: Option<u64>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct ReplayPosition {
    pub seq: u64,
    pub to_act: SeatSet,
    #[schemars(with = "AnyView")]
    pub view: Json,
    /// What led to this position.
    #[schemars(with = "Vec<AnyEvent>")]
    pub events: Json,
    /// Each has an `at` among `events`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played_for: Vec<PlayedFor>,
}
