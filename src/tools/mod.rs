//! Programs that play against a server as its clients.

pub mod arena;
pub mod load;
