//! What anyone who has a tournament's id may know about it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::any_game::AnyOptions;
use super::{Clock, GameResult, Name, PlayerId, Status, TableId, Timestamp, TournamentId};
use crate::games::{GameId, Level};

/// A tournament as lists show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TournamentInfo {
    pub tournament: TournamentId,
    pub name: Name,
    pub organiser: PlayerId,
    pub organiser_name: Name,
    pub status: Status,
    pub game: GameId,
    /// The size of its tables.
    pub seats: usize,
    #[schemars(with = "AnyOptions")]
    pub options: Value,
    pub clock: Clock,
    pub pace_ms: u32,
    pub private: bool,
    /// Whether entrants are paired by score. Otherwise everyone meets everyone.
    pub by_score: bool,
    /// From 1, and 0 before the start.
    pub round: u32,
    /// 0 before the start, unless it is `by_score`.
    pub rounds: u32,
    pub entrant_count: usize,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Standings {
    #[serde(flatten)]
    pub info: TournamentInfo,
    /// The best first.
    pub entrants: Vec<Entrant>,
    /// The games of the round that was asked for, or else the newest 200, the oldest first.
    pub tables: Vec<TournamentTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entrant {
    /// No two in a tournament have the same.
    pub name: Name,
    /// Null for a built-in bot.
    pub player: Option<PlayerId>,
    /// Set for a built-in bot.
    pub bot: Option<Level>,
    pub program: bool,
    /// Those that are over.
    pub games: u32,
    pub wins: u32,
    pub forfeits: u32,
    /// A game gives the share of its opponents who finished behind, and half for those who tied.
    pub points: f64,
    /// The points of the opponents who finished behind, and half of those of the ones who tied.
    pub tiebreak: f64,
    pub withdrawn: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TournamentTable {
    pub table: TableId,
    pub round: u32,
    /// The entrants, by seat.
    pub names: Vec<Name>,
    /// Null while the game runs.
    pub result: Option<GameResult>,
}
