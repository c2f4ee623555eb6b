//! A multiplayer lobby server for board games.
//!
//! The library exports only [`run`]. Bots and other programs speak the protocol that the
//! `protocol` folder specifies.

// `docs/architecture.md` has the order in which these may import each other.
mod analysis;
mod bot;
mod cli;
mod client;
mod cluster;
mod config;
#[cfg(test)]
mod fault_injection;
mod games;
mod limits;
mod lobby;
mod metrics;
mod net;
mod players;
mod protocol;
mod referee;
mod server;
mod store;
mod table;
#[cfg(any(test, feature = "unstable-internals"))]
mod testing;
mod tools;
mod tournament;

pub use cli::run;

/// For the project's own benchmarks, trainers and fuzz targets. It may change in any release.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub mod fuzzing {
        pub use crate::testing::fuzzing::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
}
