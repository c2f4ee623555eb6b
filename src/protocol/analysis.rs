//! The analysis of a game that is over. The store keeps these too, so a change needs a migration.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::any_game::AnyAction;
use super::{Json, Name};
use crate::games::Seat;

/// `GET /api/games/ID/analysis`, with the status 202.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AnalysisProgress {
    /// From 0, while the game waits in the queue, to 1.
    pub progress: f32,
}

/// `GET /api/games/ID/analysis`, once it is ready.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Analysis {
    #[schemars(with = "Vec<AnalysedPosition>")]
    pub positions: Json,
    #[serde(flatten)]
    pub summary: AnalysisSummary,
}

/// Its lists have a number for each seat, which is 0 for an empty one.
#[derive(Debug, Serialize, JsonSchema)]
pub struct AnalysedPosition {
    pub seq: u64,
    /// The probabilities of winning.
    pub chances: Vec<f32>,
    /// What chance has added to those so far. Only in a game with luck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub luck: Vec<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AnalysisSummary {
    /// For each seat its last player, or null if it is empty.
    pub names: Vec<Option<Name>>,
    /// The five worst of each seat, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// That of the last position.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub luck: Vec<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Mistake {
    /// The position in which `played` began, and in which `better` could have been played.
    pub seq: u64,
    pub seat: Seat,
    /// The probability of winning that the seat gave away.
    pub loss: f32,
    #[schemars(with = "Vec<AnyAction>")]
    pub played: Value,
    #[schemars(with = "Vec<AnyAction>")]
    pub better: Value,
    /// `played`, as it is typed in telnet.
    pub played_text: String,
    pub better_text: String,
}
