//! Santorini with its thirty gods.
//!
//! The referee (`legal`, `check`, `play`, `turn_change`) takes a turn one action at a time. The bots
//! (`ai`) generate whole turns. Both work on a `Position`, and share `rules` and the hooks in `gods`.

mod action;
pub mod ai;
mod check;
mod deal;
mod event;
mod game;
pub mod gods;
mod held_powers;
pub mod inspect;
mod legal;
pub mod options;
pub mod pairings;
mod play;
pub mod position;
mod quoting;
mod refusal;
mod rules;
mod showing;
pub mod square;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod towers;
mod turn_change;
mod view;
mod walks;
mod whole_turns;

pub use state::Santorini;
pub use view::View;
