//! The games that a server offers. It is filled at the top of the program and passed down.

use std::sync::Arc;

use super::dynamic::{self, GameModule};
use super::{GameId, Inspect, Opponents, Text};

/// A game with all that the server needs of it.
pub trait FullGame: Text + Opponents + Inspect {}

impl<G: Text + Opponents + Inspect> FullGame for G {}

/// Whatever takes a list of games: the `Registry`, and the tests that every game must pass.
pub trait Register {
    fn register<G: FullGame>(&mut self);
}

#[derive(Clone, Default)]
pub struct Registry(Arc<Vec<&'static dyn GameModule>>);

#[derive(Debug, thiserror::Error)]
#[error("{game:?} is no game here: choose {}", games.join(" or "))]
pub struct UnknownGame {
    pub game: String,
    pub games: Vec<String>,
}

impl Register for Registry {
    fn register<G: FullGame>(&mut self) {
        assert!(self.get(G::ID).is_err(), "{} is registered twice", G::ID);
        Arc::make_mut(&mut self.0).push(dynamic::module::<G>());
    }
}

impl Registry {
    pub fn built_in() -> Self {
        let mut games = Self::default();
        super::register_built_in(&mut games);
        games
    }

    /// In the order of registration.
    pub fn iter(&self) -> impl Iterator<Item = &'static dyn GameModule> {
        self.0.iter().copied()
    }

    pub fn get(&self, id: GameId) -> Result<&'static dyn GameModule, UnknownGame> {
        self.find(id.as_str())
    }

    /// Takes an id as a person types it, in any letter case.
    pub fn find(&self, text: &str) -> Result<&'static dyn GameModule, UnknownGame> {
        self.iter()
            .find(|game| game.id().as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownGame {
                game: text.to_owned(),
                games: self.iter().map(|game| game.id().to_string()).collect(),
            })
    }
}
