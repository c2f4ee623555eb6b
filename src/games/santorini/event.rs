//! What happens in a game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::gods::God;
use super::square::{Square, Squares};
use super::view::WinReason;
use crate::games::Seat;

/// Something that happened. Santorini has no secrets, so every viewer gets the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
#[schemars(rename = "SantoriniEvent")]
pub enum Event {
    /// A seat took a god.
    Chose { seat: Seat, god: God },
    /// A seat put a worker on the board.
    Placed { seat: Seat, at: Square },
    /// A worker moved one step.
    Moved {
        seat: Seat,
        from: Square,
        to: Square,
    },
    /// A worker of `seat` was swapped or pushed by the move just before.
    Forced {
        seat: Seat,
        from: Square,
        to: Square,
    },
    /// Hermes walked. `from` and `to` are where both workers stood and stand.
    Walked {
        seat: Seat,
        from: Squares,
        to: Squares,
    },
    /// A seat built a block or a dome.
    Built {
        seat: Seat,
        at: Square,
        /// The blocks now on the square, not counting a dome.
        level: u8,
        dome: bool,
    },
    /// A seat passed over an optional step.
    Skipped { seat: Seat },
    /// Athena moved up, so `seat` cannot move up in its next turn.
    Barred { seat: Seat },
    /// The game ended by `climb`, `drop` or `no_moves`.
    Won { seat: Seat, reason: WinReason },
}

/// An event as the rules report it. Santorini has no secrets, so every viewer gets all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(pub(super) Event);
