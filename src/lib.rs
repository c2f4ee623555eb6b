//! A multiplayer lobby server for board games.

pub mod games;
