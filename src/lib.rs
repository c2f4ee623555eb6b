//! A multiplayer lobby server for board games.
//!
//! The library exports only [`run`]. Bots and other programs speak the protocol that the
//! `protocol` folder specifies.

mod admin;
mod arena;
mod bot;
mod cli;
mod client;
mod cluster;
mod config;
#[cfg(feature = "unstable-internals")]
mod fuzzing;
mod games;
mod hub;
mod load;
mod lobby;
mod metrics;
#[cfg(test)]
mod mishap;
mod net;
mod pacer;
mod protocol;
mod quota;
mod store;
mod table;
mod usage;

pub use cli::run;

/// For the project's own benchmarks, trainers and fuzz targets. It may change in any release.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub mod fuzzing {
        pub use crate::fuzzing::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
}
