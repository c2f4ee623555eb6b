//! What the server sends without being asked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Json;
use super::ids::{PlayerId, TableId};
use super::info::TableInfo;
use super::reply::Page;
use super::text::{ChatText, Name};
use crate::games::{Game, GameId, Outcome, Seat, SeatSet};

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
pub struct State<Setup = Json, View = Json, Actions = Json, Events = Json> {
    pub table: TableId,
    pub game: GameId,
    /// Rises by one with each accepted `act`, and when a game is resigned or called off.
    pub seq: u64,
    /// Null for a spectator.
    pub seat: Option<Seat>,
    pub to_act: SeatSet,
    /// Those in `to_act` whom the game is waiting for. The rest may answer, but block nothing.
    pub due: SeatSet,
    pub legal: Actions,
    pub view: View,
    /// What happened since the state before.
    pub events: Events,
    pub result: Option<Outcome>,
    /// The time left to those in `due`, while a clock runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// In the first state after starting, joining or watching.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    /// With `setup`: all earlier events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<Events>,
}

impl<Setup, View, Actions, Events> State<Setup, View, Actions, Events> {
    /// Whether the viewer may act, which is when `legal` is not empty.
    pub fn may_act(&self) -> bool {
        self.seat.is_some_and(|seat| self.to_act.contains(seat))
    }
}

/// For code that speaks one game only.
pub type StateOf<G> =
    State<<G as Game>::Setup, <G as Game>::View, Vec<<G as Game>::Action>, Vec<<G as Game>::Event>>;
