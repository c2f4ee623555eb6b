//! What clients are sent of a custom game, as `protocol/custom-games.md` describes it.
//!
//! All of the game's text is in these, so that a front end needs none of the game's code.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

use super::api;
use crate::games::{Json, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    /// The seat of each player, by the game's numbers for them.
    pub seats: SeatSet,
}

impl Setup {
    pub fn player(self, seat: Seat) -> Option<usize> {
        self.seats.iter().position(|other| other == seat)
    }

    pub fn seat(self, player: usize) -> Option<Seat> {
        self.seats.iter().nth(player)
    }

    /// Turns each `api::name` into `{seat N}`, which a front end can replace without the setup.
    pub fn naming_seats(self, text: &str) -> String {
        let replace = |text: String, (player, seat)| {
            text.replace(&api::name(player), &format!("{{seat {seat}}}"))
        };
        self.seats.iter().enumerate().fold(text.to_owned(), replace)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The game's own view.
    #[schemars(with = "serde_json::Value")]
    pub data: Json,
    /// As a spectator sees it.
    pub board: String,
    /// As this viewer sees it, if that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret_board: Option<String>,
    /// One for each action in `legal`.
    #[serde(deserialize_with = "known_labels")]
    pub labels: Vec<String>,
    /// By seat.
    pub scores: Vec<Option<i32>>,
}

/// For seats that share a keyboard, telnet reads a view with null wherever theirs differ.
fn known_labels<'de, D: Deserializer<'de>>(labels: D) -> Result<Vec<String>, D::Error> {
    let labels = Vec::<Option<String>>::deserialize(labels)?;
    Ok(labels.into_iter().flatten().collect())
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// An action about which the game said nothing.
    Moved { seat: Seat, label: Option<String> },
    /// The first line of an action has the seat that played it.
    Said {
        seat: Option<Seat>,
        text: String,
        /// What this viewer reads instead.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        secret_text: Option<String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{}", text.as_deref().unwrap_or("that action is not legal now"))]
pub struct Refusal {
    pub reason: String,
    /// The game's own words, if it has given any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Win,
    Draw,
}

/// Gives the game's own action the traits that its author is not asked for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Action<A>(pub A);

impl<A: Serialize> fmt::Debug for Action<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Json::of(self).text())
    }
}

impl<A> JsonSchema for Action<A> {
    fn schema_name() -> Cow<'static, str> {
        "CustomAction".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        Schema::default()
    }
}
