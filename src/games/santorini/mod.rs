//! Santorini with its ten simple gods.
//!
//! The referee (`legal`, `refusal`, `play`) takes a turn one small action at a time. The bots
//! (`ai`) generate whole turns. Both work on a `Position` and ask the same `gods`.

pub mod ai;
pub mod gods;
pub mod inspect;
mod legal;
pub mod options;
mod play;
pub mod position;
mod refusal;
pub mod square;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod whole_turns;
pub mod wire;
mod words;

pub use state::Santorini;
