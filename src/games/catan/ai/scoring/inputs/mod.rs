//! A player's position as inputs for the net. Any change here needs new weights.
//!
//! There are three groups, so that a search encodes only those that a move has changed.

mod board;
mod encoder;
mod hand;
mod player;

pub use hand::shortfall;

const FIRST_PLAYER_INPUT: u16 = 110;
const FIRST_HAND_INPUT: u16 = 210;
