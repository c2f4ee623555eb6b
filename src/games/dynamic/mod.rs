//! Object-safe wrappers around a typed game, so that no code outside `games` is generic.
//! Options, views, actions and events cross them as `Json`.

mod analyst;
mod bot_match;
mod brain;
mod facts;
mod game_match;
mod module;
mod text;

pub use analyst::{Analyst, Findings};
pub use bot_match::{RefusedAction, SeededBot};
pub use brain::AnyBrain;
pub use facts::History;
#[cfg(test)]
pub use game_match::TypedMatch;
pub use game_match::{ActionError, Actions, Match, Snapshot, Trial};
#[cfg(test)]
pub use module::GameSchemas;
pub use module::{GameModule, SetUpError, module, options_schema};
pub use text::{AnyScene, AnyText};
