//! A multiplayer lobby server for board games.
//!
//! To host a game of your own, implement [`Game`], add it to a list of [`Games`], and call
//! [`run_with`] from `main`. Call [`check`] in a test. `docs/your-own-game.md` is the guide, and
//! `examples/connect_four.rs` a whole game.
//!
//! Bots and other programs speak the protocol that the `protocol` folder specifies.

#![cfg_attr(not(feature = "unstable-internals"), warn(missing_docs))]

// The tests include the examples, which name the library as any other crate does.
#[cfg(test)]
extern crate self as parlor;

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
mod lazy_box;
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

pub use cli::{run, run_with};
pub use games::custom::api::{
    Chance, Game, Level, Log, NoOptions, Outcome, Refusal, Setup, Viewer, name,
};
pub use games::custom::{Games, check};

/// For the project's own benchmarks, trainers and fuzz targets. It may change in any release.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub mod fuzzing {
        pub use crate::testing::fuzzing::*;
    }
    pub use crate::testing::writer_load::WriterLoad;
    pub mod games {
        pub use crate::games::*;
    }
}
