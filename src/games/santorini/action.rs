//! What a player can do.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::gods::God;
use super::square::{Square, Squares};

/// One small part of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "SantoriniAction")]
pub enum Action {
    /// Put a card on offer in a draft.
    Offer { god: God },
    /// Take a god card, or none.
    Choose { god: God },
    /// Put a worker on a free square.
    Place { at: Square },
    /// Move a worker one step.
    Move { from: Square, to: Square },
    /// Hermes: walk both workers, each on its own level.
    Walk {
        /// The squares where the workers end, in any order.
        to: Squares,
    },
    /// Charon: force the enemy worker on `from` across his own worker to `to`, before moving.
    Force { from: Square, to: Square },
    /// Add a block, or a dome on level 3.
    Build {
        at: Square,
        /// Atlas and Selene: a dome on level 0, 1 or 2 instead of a block.
        #[serde(default, skip_serializing_if = "Not::not")]
        dome: bool,
    },
    /// Ares: take the top block off a square.
    Remove { at: Square },
    /// Pass over an optional step, or end one that repeats.
    // The braces make parsing refuse unknown fields.
    Skip {},
}
