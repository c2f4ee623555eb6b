//! What the author of a game implements and is given. Nothing here may be removed or changed, and
//! whatever is added to `Game` needs a default.

mod chance;
mod game;
mod log;
mod values;

pub use chance::Chance;
pub use game::Game;
pub(crate) use log::Line;
pub use log::{Log, name};
pub use values::{Level, NoOptions, Outcome, Refusal, Setup, Viewer};
