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
    /// A seat put a card on offer in a draft.
    Offered { seat: Seat, god: God },
    /// A seat took a god, or got the one that a draft left.
    Chose { seat: Seat, god: God },
    /// A seat put a worker on the board.
    Placed { seat: Seat, at: Square },
    /// A worker moved one step.
    Moved {
        seat: Seat,
        from: Square,
        to: Square,
    },
    /// A worker of `seat` was swapped, pushed, forced by Charon or moved by Dionysus.
    Forced {
        seat: Seat,
        from: Square,
        to: Square,
    },
    /// Hermes walked. `from` and `to` are where both workers stood and stand.
    Walked {
        seat: Seat,
        #[schemars(with = "Squares")]
        from: WorkerSquares,
        #[schemars(with = "Squares")]
        to: WorkerSquares,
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
    /// Ares took a block off a square.
    BlockRemoved {
        seat: Seat,
        at: Square,
        /// The blocks left on the square.
        level: u8,
    },
    /// The power of `god` removed a worker of `seat`.
    WorkerRemoved { seat: Seat, at: Square, god: God },
    /// The seat with Chaos's power drew a card.
    Drew { seat: Seat, god: God },
    /// Circe took the power of `god`.
    PowerTaken { seat: Seat, god: God },
    /// Circe gave back the power of `god`.
    PowerReturned { seat: Seat, god: God },
    /// Dionysus completed a tower, and may play an extra turn with an enemy worker.
    ExtraTurn { seat: Seat },
    /// A seat won on the board.
    Won { seat: Seat, reason: WinReason },
    /// The game ran out of turns, and both seats share the win.
    TurnLimit {},
}

/// An event as the rules report it. Santorini has no secrets, so every viewer gets all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(pub(super) Event);

/// Where a player's one or two workers stand. With `Squares`, every event would be twice as large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Squares", into = "Squares")]
pub struct WorkerSquares([Square; 2]);

impl From<Squares> for WorkerSquares {
    fn from(squares: Squares) -> Self {
        Self(squares.ends())
    }
}

impl From<WorkerSquares> for Squares {
    fn from(WorkerSquares([first, last]): WorkerSquares) -> Self {
        first.only() | last.only()
    }
}
