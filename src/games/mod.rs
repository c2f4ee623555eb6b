//! The games: pure rules, with no actors, clocks, sockets or global randomness.
//!
//! Nothing here imports from the rest of the crate.

pub mod ai;
pub mod chance;
pub mod game;
pub mod registry;
pub mod seat;
pub mod text;

pub mod catan;
pub mod santorini;

pub use ai::{Brain, Budget, Level, Opponents};
pub use chance::Chance;
pub use game::{Game, Inspect, Outcome, Reason, Viewer};
pub use registry::GameKind;
pub(crate) use registry::with_game;
pub use seat::{MAX_SEATS, Seat, SeatSet};
pub use text::Text;
