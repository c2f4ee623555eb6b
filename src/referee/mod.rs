//! A game with its log: steps are checked, recorded with their chance, and replayed. No actix.

mod analysis;
mod chance;
#[cfg(test)]
mod conformance;
mod journal;
mod log;
mod notes;
mod rating;
pub mod replay;
mod result;
mod state;
mod undo;

pub use self::log::{BrokenRecord, GameLog, GameSetup, PendingStep};
pub use analysis::AnalysisError;
pub use rating::rating_rule;
pub use result::{result, result_of_old_record};
pub use state::{SharedParts, StateKind, TableFields};
pub use undo::Barrier;
