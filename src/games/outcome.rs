//! How a game ended.

use std::borrow::Cow;

use arrayvec::ArrayString;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::seat::SeatSet;

/// The name of the `WinReason` of a game that can be drawn.
const DRAW: &str = "draw";

/// Who won a game and why, before the table has taken forfeits into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome<Reason = EndReason> {
    /// Several on a tie, and none after a draw or if the game was called off.
    pub winners: SeatSet,
    pub reason: Reason,
}

impl Outcome {
    pub fn called_off(reason: EndReason) -> Self {
        let winners = SeatSet::EMPTY;
        Self { winners, reason }
    }
}

/// Why a game of any kind ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Resignation,
    Aborted,
    Expired,
    /// The name of one of the game's own `WinReason`s.
    #[serde(untagged)]
    Rules(ArrayString<24>),
}

impl EndReason {
    pub fn is_called_off(self) -> bool {
        matches!(self, Self::Aborted | Self::Expired)
    }

    /// The rules ended the game with no winner.
    pub fn is_draw(self) -> bool {
        matches!(self, Self::Rules(name) if name.as_str() == DRAW)
    }

    pub fn from_win_reason(reason: impl Serialize) -> Self {
        serde_json::to_value(reason)
            .and_then(serde_json::from_value)
            .expect("a WinReason is one short word")
    }

    /// `None` if the table ended the game, or if the reason belongs to another game.
    pub fn to_win_reason<R: DeserializeOwned>(self) -> Option<R> {
        serde_json::to_value(self)
            .and_then(serde_json::from_value)
            .ok()
    }
}

/// The published schema adds the `WinReason`s of the registered games.
impl JsonSchema for EndReason {
    fn schema_name() -> Cow<'static, str> {
        "Reason".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let reasons = [
            (Self::Resignation, "A forfeit ended the game."),
            (
                Self::Aborted,
                "The game was called off, or every seat forfeited.",
            ),
            (Self::Expired, "Nobody came back to the game."),
            (
                Self::from_win_reason(DRAW),
                "The game was played out, and nobody won.",
            ),
        ];
        let reasons = reasons.map(|(reason, description)| {
            json_schema!({ "type": "string", "const": reason, "description": description })
        });
        json_schema!({ "anyOf": reasons })
    }
}
