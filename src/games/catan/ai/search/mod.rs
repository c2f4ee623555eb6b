//! Chooses moves: it plans a turn with the net, and compares the best plans by playing them on.

pub mod candidates;
mod choices;
pub mod lookahead;
mod plan;
mod planner;
mod policy;
pub mod rollout;
pub mod shared_chance;

pub use plan::ActionList;
pub use planner::after_turn;
