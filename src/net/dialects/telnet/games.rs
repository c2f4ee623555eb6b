//! The server's games, as commands and examples name them.

use super::command::words::typed;
use crate::games::dynamic::AnyText;
use crate::games::text::{Language, message};
use crate::games::{GameId, GameModule, Registry};

#[derive(Clone)]
pub struct Games(Registry);

impl Games {
    pub fn new(registry: &Registry) -> Self {
        Self(registry.clone())
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static dyn GameModule> {
        self.0.iter()
    }

    /// `None` for the game of a stored table that this server does not offer.
    pub fn get(&self, id: GameId) -> Option<&'static dyn GameModule> {
        self.0.get(id).ok()
    }

    pub fn find(&self, typed: &str) -> Option<&'static dyn GameModule> {
        self.0.find(typed).ok()
    }

    pub fn text(&self, id: GameId) -> Option<&'static dyn AnyText> {
        self.get(id).map(|game| game.text())
    }

    pub fn title(&self, id: GameId) -> String {
        self.get(id)
            .map_or_else(|| id.to_string(), |game| game.title().to_owned())
    }

    pub fn ids(&self) -> Vec<String> {
        self.iter().map(|game| game.id().to_string()).collect()
    }

    /// The game that examples name.
    pub fn example(&self) -> String {
        self.ids().into_iter().next().unwrap_or_default()
    }

    /// The English `verb` as it is typed with each game, in backticks.
    pub fn commands(&self, verb: &str, language: Language) -> Vec<String> {
        let verb = typed(verb, language);
        let command = |game: &dyn GameModule| format!("`{verb} {}`", game.id());
        self.iter().map(command).collect()
    }

    /// The error for a `verb` that lacks its game.
    pub fn missing_game(&self, verb: &str, language: Language) -> String {
        message!(
            language,
            "name-the-game",
            commands = language.or(&self.commands(verb, language))
        )
    }
}
