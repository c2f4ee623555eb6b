//! A running game of any kind. Only views and redacted events leave it.

use std::any::Any;

use super::facts::{Facts, History, events};
use crate::games::{Chance, EndReason, Game, Json, JsonError, Outcome, Seat, SeatSet, Viewer};

const LIKELY_ACTIONS: usize = 32;

/// A game's state and all that has happened in it. The methods without a comment are `Game`'s.
pub trait Match: Any + Send {
    fn to_act(&self) -> SeatSet;
    fn due(&self) -> SeatSet;
    fn turn(&self) -> u32;
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self, seat: Seat) -> i32;
    fn setup(&self) -> Json;
    fn view(&self, viewer: Viewer) -> Json;
    fn shows_all_the_same(&self) -> bool;
    fn legal(&self, seat: Seat) -> Json;

    /// The events of the last trial that was committed.
    fn latest_events(&self, viewer: Viewer) -> Json;

    fn all_events(&self, viewer: Viewer) -> Json;

    /// The same events, to be encoded later and a page at a time.
    fn history(&self, viewer: Viewer) -> History;

    fn event_count(&self) -> usize;

    /// Plays all of `actions` on a copy, or none of them. A win ends a list early, so this also
    /// returns the list of those that were played.
    fn try_actions(
        &self,
        seat: Seat,
        actions: Actions,
        chance: &mut dyn Chance,
    ) -> Result<(Json, Trial), ActionError>;

    /// Plays the list of a stored step on a copy. It was rehearsed when it was first played.
    fn try_stored(
        &self,
        seat: Seat,
        actions: &Json,
        chance: &mut dyn Chance,
    ) -> Result<Trial, ActionError>;

    /// `trial` must come from this match as it is now.
    fn commit(&mut self, trial: Trial);

    fn snapshot(&self) -> Snapshot;

    /// Goes back to an earlier state of this match, and forgets the events since.
    fn restore(&mut self, snapshot: Snapshot);
}

/// A state that a match can go back to.
pub struct Snapshot {
    /// It has no facts.
    game: Box<dyn Match>,
    event_count: usize,
}

impl Snapshot {
    /// The game as it was, without its events.
    pub fn game(&self) -> &dyn Match {
        self.game.as_ref()
    }
}

#[derive(Clone, Copy)]
pub enum Actions<'a> {
    One(&'a Json),
    List(&'a Json),
    /// What the seat does when its time is up.
    Default,
}

/// Actions that were played on a copy of the game.
pub struct Trial {
    pub action_count: usize,
    pub outcome: Option<Outcome>,
    pub shows_secret: bool,
    /// The game afterwards, with only the new facts.
    next: Box<dyn Match>,
}

impl Trial {
    /// The game as it would be. Its events are only those of the trial.
    pub fn game(&self) -> &dyn Match {
        self.next.as_ref()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    #[error("{}", .error.describe(.field))]
    Unreadable {
        /// `action` or `actions`.
        field: &'static str,
        error: JsonError,
    },
    #[error("there is no action")]
    EmptyList,
    #[error("action {} of {count} must be the last", index + 1)]
    MustComeLast { index: usize, count: usize },
    #[error("{}", .refusal.message)]
    Refused {
        index: usize,
        count: usize,
        refusal: Refusal,
    },
}

/// A `Game::Refusal` of any game.
#[derive(Debug)]
pub struct Refusal {
    /// An object with `reason` and the reason's parameters.
    pub fields: serde_json::Value,
    pub message: String,
}

pub struct TypedMatch<G: Game> {
    game: G,
    facts: Facts<G>,
}

impl<G: Game> TypedMatch<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            facts: Facts::new(Vec::new()),
        }
    }

    #[cfg(test)]
    pub fn game(&self) -> G {
        self.game.clone()
    }

    fn parse(&self, seat: Seat, actions: Actions) -> Result<Vec<G::Action>, ActionError> {
        let unreadable = |field| move |error| ActionError::Unreadable { field, error };
        let list = match actions {
            Actions::One(json) => vec![json.parse().map_err(unreadable("action"))?],
            Actions::List(json) => json.parse().map_err(unreadable("actions"))?,
            Actions::Default => self.game.default_action(seat).into_iter().collect(),
        };
        if list.is_empty() {
            return Err(ActionError::EmptyList);
        }
        Ok(list)
    }

    /// Stops at a win.
    fn play_on_copy(
        &self,
        seat: Seat,
        actions: &[G::Action],
        mut chance: &mut dyn Chance,
    ) -> Result<Trial, ActionError> {
        let (mut game, mut facts, mut action_count) = (self.game.clone(), Vec::new(), 0);
        for action in actions {
            chance.begin_action();
            game.apply(seat, action.clone(), &mut chance, &mut |fact| {
                facts.push(fact)
            })
            .map_err(|refusal| refused::<G>(action_count, actions.len(), &refusal))?;
            action_count += 1;
            if game.outcome().is_some() {
                break;
            }
        }
        Ok(Trial {
            action_count,
            outcome: outcome(&game),
            shows_secret: facts.iter().any(|fact| G::shows_secret(fact.clone())),
            next: Box::new(Self {
                game,
                facts: Facts::new(facts),
            }),
        })
    }

    /// Checks a list before any chance is drawn, so that a refusal cannot reveal a roll or a card.
    fn rehearse(&self, seat: Seat, actions: &[G::Action]) -> Result<(), ActionError> {
        let (mut game, count) = (self.game.clone(), actions.len());
        for (index, action) in actions.iter().enumerate() {
            if game.outcome().is_some() {
                break;
            }
            if index + 1 < count && game.must_come_last(action.clone()) {
                return Err(ActionError::MustComeLast { index, count });
            }
            game.rehearse(seat, action.clone())
                .map_err(|refusal| refused::<G>(index, count, &refusal))?;
        }
        Ok(())
    }
}

impl<G: Game> Match for TypedMatch<G> {
    fn to_act(&self) -> SeatSet {
        self.game.to_act()
    }

    fn due(&self) -> SeatSet {
        self.game.due()
    }

    fn turn(&self) -> u32 {
        self.game.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        outcome(&self.game)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.game.score(seat)
    }

    fn event_count(&self) -> usize {
        self.facts.count()
    }

    fn setup(&self) -> Json {
        Json::of(&self.game.setup())
    }

    fn view(&self, viewer: Viewer) -> Json {
        Json::of(&self.game.view(viewer))
    }

    fn shows_all_the_same(&self) -> bool {
        G::SHOWS_ALL_THE_SAME
    }

    fn legal(&self, seat: Seat) -> Json {
        let mut legal = Vec::with_capacity(LIKELY_ACTIONS);
        self.game.legal(seat, &mut legal);
        Json::of(&legal)
    }

    fn latest_events(&self, viewer: Viewer) -> Json {
        events(&self.game, self.facts.latest(), viewer)
    }

    fn all_events(&self, viewer: Viewer) -> Json {
        events(&self.game, self.facts.all(), viewer)
    }

    fn history(&self, viewer: Viewer) -> History {
        self.facts.history(self.game.clone(), viewer)
    }

    fn try_actions(
        &self,
        seat: Seat,
        actions: Actions,
        chance: &mut dyn Chance,
    ) -> Result<(Json, Trial), ActionError> {
        let list = self.parse(seat, actions)?;
        if list.len() > 1 {
            self.rehearse(seat, &list)?;
        }
        let trial = self.play_on_copy(seat, &list, chance)?;
        Ok((Json::of(&&list[..trial.action_count]), trial))
    }

    fn try_stored(
        &self,
        seat: Seat,
        actions: &Json,
        chance: &mut dyn Chance,
    ) -> Result<Trial, ActionError> {
        let list = self.parse(seat, Actions::List(actions))?;
        let trial = self.play_on_copy(seat, &list, chance)?;
        // Nothing is stored after a win, so these rules end the game earlier than the record's did.
        if trial.action_count < list.len() {
            return Err(ActionError::MustComeLast {
                index: trial.action_count - 1,
                count: list.len(),
            });
        }
        Ok(trial)
    }

    fn commit(&mut self, trial: Trial) {
        let next = (trial.next as Box<dyn Any>).downcast::<Self>();
        let Self { game, facts, .. } = *next.expect("the trial comes from this match");
        self.game = game;
        self.facts.add_step(facts.latest());
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            game: Box::new(Self::new(self.game.clone())),
            event_count: self.facts.count(),
        }
    }

    fn restore(&mut self, snapshot: Snapshot) {
        let earlier = (snapshot.game as Box<dyn Any>).downcast::<Self>();
        self.game = earlier.expect("the snapshot comes from this match").game;
        self.facts.truncate(snapshot.event_count);
    }
}

pub(super) fn outcome<G: Game>(game: &G) -> Option<Outcome> {
    game.outcome().map(|outcome| Outcome {
        winners: outcome.winners,
        reason: EndReason::from_win_reason(outcome.reason),
    })
}

fn refused<G: Game>(index: usize, count: usize, refusal: &G::Refusal) -> ActionError {
    let refusal = Refusal {
        fields: serde_json::to_value(refusal).expect("wire types have string keys"),
        message: refusal.to_string(),
    };
    ActionError::Refused {
        index,
        count,
        refusal,
    }
}
