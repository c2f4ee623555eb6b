//! Estimates each player's probability of winning, with a neural network.

mod board_summary;
mod inputs;
mod luck;
mod memo;
pub mod net;
mod player_summary;
mod reachable_sites;
mod scorer;
mod strengths;
mod turn_order;
mod yields;

pub use inputs::shortfall;
pub use scorer::{ALMOST_CERTAIN, HandRater, PerSeat, PositionScorer, shares};
