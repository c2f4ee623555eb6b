//! The one stored result of a game, from which endings, replays, histories and ratings all come.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::{EndReason, Outcome, SeatSet};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Outcome")]
pub struct GameResult {
    /// Several on a tie, and none after a draw or if the game was called off.
    pub winners: SeatSet,
    pub reason: EndReason,
    /// For each seat its place, 1 being best, with ties shared and null for an empty seat.
    // The first release neither stored nor sent this and `forfeits`.
    #[serde(default)]
    #[schemars(!default)]
    pub places: Vec<Option<u8>>,
    /// Seats that resigned, left, or stayed away from a rated game. They come last and never win.
    #[serde(default)]
    #[schemars(!default)]
    pub forfeits: SeatSet,
    /// For each seat, the points that its rating gained or lost. Only in a rated game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rating_changes: Vec<Option<i64>>,
}

impl GameResult {
    pub fn outcome(&self) -> Outcome {
        let (winners, reason) = (self.winners, self.reason);
        Outcome { winners, reason }
    }
}
