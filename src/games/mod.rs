//! The games: pure rules, with no actors, clocks, sockets or global randomness.
//!
//! A game implements the typed traits `Game`, `Text`, `Opponents` and `Inspect`. The rest of the
//! server sees it only through the object-safe traits in `dynamic`. A game from outside Parlor
//! implements the one public trait in `custom` instead.

pub mod ai;
pub mod chance;
pub mod custom;
pub mod dynamic;
pub mod game;
mod id;
mod json;
mod outcome;
mod registry;
pub mod seat;
pub mod text;
mod variants;

pub mod catan;
pub mod santorini;

pub use ai::{Brain, Budget, Level, Opponents};
pub use chance::Chance;
pub use dynamic::{AnyBrain, GameModule, History, Match};
pub use game::{Game, Inspect, Viewer};
pub use id::GameId;
pub use json::{Json, JsonError, deserialize_parsed, with_encoded};
pub use outcome::{EndReason, Outcome};
pub use registry::{FullGame, Register, Registry, UnknownGame};
pub use seat::{MAX_SEATS, Seat, SeatSet};
pub use text::Text;

/// The list of Parlor's own games.
pub fn register_built_in(games: &mut impl Register) {
    games.register::<catan::Catan>();
    games.register::<santorini::Santorini>();
}
