//! Santorini with its ten simple gods.
//!
//! The rules (`legal`, `check`, `play`) take a turn one action at a time. The bots (`ai`)
//! generate whole turns. Both work on a `Position` and call the same hooks in `gods`.

mod action;
pub mod ai;
mod check;
mod event;
mod game;
pub mod gods;
pub mod inspect;
mod legal;
pub mod options;
mod parse;
mod play;
pub mod position;
mod refusal;
pub mod square;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod whole_turns;

pub use state::Santorini;
pub use view::View;
