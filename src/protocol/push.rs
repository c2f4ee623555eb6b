//! What the server sends without being asked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Json;
use super::ids::{PlayerId, TableId};
use super::info::{MyTable, TableInfo, Timestamp};
use super::reply::Page;
use super::text::{ChatText, Name};
use super::tournament::Standings;
use super::{Failure, GameResult, Note, PlayedFor};
use crate::games::{GameId, GameModule, Seat, SeatSet};

/// Every push but `state`, whose shape depends on the game.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "Notice")]
#[expect(
    clippy::large_enum_variant,
    reason = "a push is encoded as soon as it is made"
)]
pub enum Push {
    Table(TableInfo),
    Chat(Chat),
    /// Another connection of this player took the seat. Do not rejoin automatically.
    Replaced {
        table: TableId,
        seat: Seat,
    },
    /// The host freed this player's seat, or gave it to another.
    Removed {
        table: TableId,
        seat: Seat,
    },
    /// The host sent this player away for good. The connection is no longer at the table.
    Banned {
        table: TableId,
    },
    /// The database has lost the last changes that this connection saw at the table. A `table`
    /// follows, and a first `state` if the game has started.
    RolledBack {
        table: TableId,
    },
    /// The table was out of reach, and no longer exists. The connection is no longer at it.
    TableGone {
        table: TableId,
    },
    /// Something that the table did without a step, and so without a `state`.
    Note {
        table: TableId,
        #[serde(flatten)]
        note: Note,
    },
    /// A request that had its `ok` cannot be carried out after all.
    Error {
        about: About,
        #[serde(flatten)]
        failure: Failure,
    },
    /// The first page of `list`, when it has changed.
    Lobby(Page),
    /// What has changed in `mine`.
    MineUpdate {
        /// Each is new, or replaces the entry for its table.
        tables: Vec<MyTable>,
        /// The tables that are over, or where the player no longer has a seat.
        gone: Vec<TableId>,
    },
    /// What `standings` would now say, to its subscribers.
    StandingsUpdate(Box<Standings>),
    /// Another device of this player ended the connection's token. The connection is closed.
    SignedOut,
    /// The server is stopping. Connect again and send `hello` with the token.
    Shutdown {
        message: String,
    },
}

/// The request that an `error` push ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum About {
    Quick,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Chat {
    pub table: TableId,
    pub from: Name,
    pub player: PlayerId,
    pub text: ChatText,
    /// When it was said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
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
    /// Rises by one with each accepted `act` and `undo`, and when a game is resigned or called off.
    /// The note `rolled_back` raises it by more.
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
    pub result: Option<GameResult>,
    /// The time left to those in `due`, while a clock runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// The time left to answer, while a built-in bot waits for people to answer its offer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer_ms: Option<u64>,
    /// In a first state at a table without a clock: how long the game has waited for `due`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waited_ms: Option<u64>,
    /// Whether this seat may still call a rated game off, because not every seat has moved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_abort: bool,
    /// At a table that allows it: whether `undo` would work for this seat now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub can_undo: Option<bool>,
    /// What the table did with this step, before its events. A first state has all notes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// The parts of `events`, or in a first state of `history`, that were made for a seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played_for: Vec<PlayedFor>,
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

impl State {
    /// The seats that block nothing, and have been asked something that they have yet to answer.
    pub fn asked(&self, game: &dyn GameModule) -> SeatSet {
        match self.to_act.minus(self.due) {
            SeatSet::EMPTY => SeatSet::EMPTY,
            others => others.minus(game.answered(&self.view)),
        }
    }
}
