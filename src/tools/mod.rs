//! What the subcommands other than `serve` do.

pub mod arena;
mod client;
pub mod inspect;
pub mod load;
pub mod outside_bot;
