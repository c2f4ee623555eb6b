//! What the server sends unasked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ids::{PlayerId, TableId};
use super::info::TableInfo;
use super::reply::Page;
use super::words::{ChatText, Name};
use crate::games::{Game, GameKind, Outcome, Seat, SeatSet};

/// Every push but `state`, whose shape depends on the game.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "Notice")]
pub enum Push {
    Table(TableInfo),
    Chat(Chat),
    /// Another connection of this player took the seat. Do not rejoin automatically.
    Replaced {
        table: TableId,
        seat: Seat,
    },
    /// The host freed this player's seat.
    Removed {
        table: TableId,
        seat: Seat,
    },
    /// The first page of `list`, when it has changed.
    Lobby(Page),
    /// The server is stopping. Connect again and send `hello` with the token.
    Shutdown {
        message: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Chat {
    pub table: TableId,
    pub from: Name,
    pub player: PlayerId,
    pub text: ChatText,
    /// Whether it was said before this connection came to the table.
    pub earlier: bool,
}

/// A game as one viewer may know it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename = "state")]
#[schemars(rename = "State")]
pub struct State<Setup, View, Action, Event> {
    pub table: TableId,
    pub game: GameKind,
    /// Rises by one with each accepted `act`, and when a game is resigned or called off.
    pub seq: u64,
    /// Null for a spectator.
    pub seat: Option<Seat>,
    pub to_act: SeatSet,
    /// Those in `to_act` whom the game is waiting for. The rest may answer, but block nothing.
    pub due: SeatSet,
    pub legal: Vec<Action>,
    pub view: View,
    /// What happened since the state before.
    pub events: Vec<Event>,
    pub result: Option<Outcome>,
    /// The time left to those in `due`, while a clock runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// In the first state after starting, joining or watching.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    /// With `setup`: all earlier events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<Vec<Event>>,
}

pub type StateOf<G> =
    State<<G as Game>::Setup, <G as Game>::View, <G as Game>::Action, <G as Game>::Event>;
