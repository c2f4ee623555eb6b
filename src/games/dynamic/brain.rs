//! A built-in opponent of any game.

use crate::games::{Brain, Budget, Game, History, Json, JsonError};

/// A `Brain` that reads and writes JSON.
pub trait AnyBrain: Send {
    /// `events` is a list.
    fn observe(&mut self, events: &Json) -> Result<(), JsonError>;

    fn observe_history(&mut self, history: &History) -> Result<(), JsonError> {
        (0..history.page_count()).try_for_each(|page| self.observe(&history.page(page)))
    }

    /// Returns one action. `legal` is a list that is not empty.
    fn decide(&mut self, view: &Json, legal: &Json, budget: Budget) -> Result<Json, JsonError>;

    /// Returns a list of actions.
    fn plan(&mut self, view: &Json, legal: &Json, budget: Budget) -> Result<Json, JsonError>;
}

impl<G: Game> AnyBrain for Box<dyn Brain<G>> {
    fn observe(&mut self, events: &Json) -> Result<(), JsonError> {
        for event in events.parse::<Vec<G::Event>>()? {
            self.as_mut().observe(&event);
        }
        Ok(())
    }

    fn decide(&mut self, view: &Json, legal: &Json, budget: Budget) -> Result<Json, JsonError> {
        let (view, legal) = (view.parse()?, legal.parse::<Vec<G::Action>>()?);
        Ok(Json::of(&self.as_mut().decide(&view, &legal, budget)))
    }

    fn plan(&mut self, view: &Json, legal: &Json, budget: Budget) -> Result<Json, JsonError> {
        let (view, legal) = (view.parse()?, legal.parse::<Vec<G::Action>>()?);
        Ok(Json::of(&self.as_mut().plan(&view, &legal, budget)))
    }
}
