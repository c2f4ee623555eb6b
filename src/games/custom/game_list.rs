//! The public list of a server's games.

use std::fmt;

use super::adapter::Adapter;
use super::api::Game;
use super::definition;
use crate::games::{Register, Registry};

/// The games that a server offers, for [`run_with`](crate::run_with).
#[derive(Clone, Default)]
#[must_use]
pub struct Games {
    registry: Registry,
    /// Why the first game that could not be added was refused.
    error: Option<String>,
}

impl Games {
    /// No games yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The games that come with Parlor.
    pub fn built_in() -> Self {
        Self {
            registry: Registry::built_in(),
            error: None,
        }
    }

    /// Adds a game. If its constants are not valid or its id is taken,
    /// [`run_with`](crate::run_with) says so and fails.
    pub fn with<G: Game>(mut self) -> Self {
        let checked = match self.registry.find(G::ID) {
            Ok(_) => Err("another game has this `ID`".to_owned()),
            Err(_) => definition::check::<G>(),
        };
        match checked {
            Ok(()) => self.registry.register::<Adapter<G>>(),
            Err(cause) => {
                let error = format!("the game {:?} cannot be offered: {cause}", G::ID);
                self.error.get_or_insert(error);
            }
        }
        self
    }

    pub(crate) fn into_registry(self) -> Result<Registry, String> {
        match self.error {
            Some(error) => Err(error),
            None if self.registry.iter().next().is_none() => {
                Err("there is no game to offer: add one with `Games::with`".to_owned())
            }
            None => Ok(self.registry),
        }
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids = self.registry.iter().map(|game| game.id());
        f.debug_list().entries(ids).finish()
    }
}
