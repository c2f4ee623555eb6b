//! The one answer that each request gets.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::analysis::AnalysisSummary;
use super::any_game::AnyAction;
use super::catalog::CatalogEntry;
use super::error::Failure;
use super::ids::{PlayerId, TableId, Token, TournamentId};
use super::info::{AvailableBot, MyTable, PastGame, Standing, TableInfo};
use super::text::Name;
use super::tournament::{Standings, TournamentInfo};
use super::version::Version;
use crate::games::{GameId, Seat};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Ok(Done),
    Error(Failure),
    Welcome(Welcome),
    Catalog {
        games: Arc<[CatalogEntry]>,
    },
    Tables(Page),
    Mine {
        /// Those that wait for the player come first in each page.
        tables: Vec<MyTable>,
        next: Option<String>,
    },
    History {
        /// Newest first.
        games: Vec<PastGame>,
        next: Option<String>,
        /// On the first page of one's own history: the games that go on after resigning.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        running: Vec<TableInfo>,
    },
    Leaderboard {
        game: GameId,
        /// The best 50.
        players: Vec<Standing>,
        /// The asking player, once rated.
        you: Option<Standing>,
    },
    Bots {
        /// Up to 100, by name.
        bots: Vec<AvailableBot>,
    },
    Standings(Box<Standings>),
    Tournaments {
        /// Up to 50: the player's own, the public ones, and the player's own that ended lately.
        tournaments: Vec<TournamentInfo>,
    },
    Hint {
        /// The state that it answers.
        seq: u64,
        seat: Seat,
        /// They can be sent as one `act`.
        #[schemars(with = "Vec<AnyAction>")]
        actions: serde_json::Value,
    },
    Analysis {
        /// From 0 to 1.
        progress: f32,
        /// Null until it is ready.
        summary: Option<Box<AnalysisSummary>>,
    },
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Done {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// A secret: whoever sends it in `hello` is this player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link_code: Option<Box<str>>,
}

impl Done {
    pub fn table(table: TableId) -> Self {
        Self {
            table: Some(table),
            ..Self::default()
        }
    }

    pub fn seat(seat: Seat) -> Self {
        Self {
            seat: Some(seat),
            ..Self::default()
        }
    }

    pub fn seq(seq: u64) -> Self {
        Self {
            seq: Some(seq),
            ..Self::default()
        }
    }
}

/// What a table or the lobby says to a request that returns no list.
pub type Answer = Result<Done, Failure>;

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        answer.map_or_else(Self::Error, Self::Ok)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Welcome {
    pub player: PlayerId,
    pub name: Name,
    /// A secret: whoever has it is this player.
    pub token: Token,
    /// The version in which this connection is sent lists.
    pub protocol: Version,
    /// The unfinished tables where this player has a seat, newest first. `join` takes it back.
    pub tables: Vec<TableInfo>,
    /// The games that the server offers. `catalog` describes them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<String>")]
    pub games: Vec<GameId>,
    /// Where invitation links point, if the server's operator has said.
    pub public_url: Option<String>,
    /// The port for telnet and bots, or 0 if the server's operator does not offer it.
    pub tcp_port: u16,
    /// Whether only the server's own machine can reach that port.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tcp_is_local: bool,
    /// Whether new players need the join code, and HTTP lists and records a player's token.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub members_only: bool,
    /// Whether the server refuses every `hint`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_hints: bool,
    /// Whether the player is marked as a program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    /// The web app's address as the server knows it: `public_url`, or else its own host and port.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub web_url: Option<String>,
}

/// Public tables: the waiting ones and then the running ones, each newest first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Page {
    pub tables: Vec<TableInfo>,
    /// Null on the last page.
    pub next: Option<String>,
}
