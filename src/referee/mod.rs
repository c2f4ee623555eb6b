//! A game with its log: steps are checked, recorded with their chance, and replayed. No actix.

mod chance;
#[cfg(test)]
mod conformance;
mod log;
mod rating;
pub mod replay;
mod state;

pub use self::log::{BrokenRecord, GameLog, GameSetup, PendingStep};
pub use rating::rating_rule;
pub use state::{StateKind, TableFields};
