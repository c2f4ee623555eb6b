//! Trades with other players.

pub mod history;
pub mod rater;
pub mod terms;
pub mod trader;
