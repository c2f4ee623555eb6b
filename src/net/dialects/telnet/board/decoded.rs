//! A `state` push as telnet reads it: once, for all the terminals that get its frame.

use std::sync::Arc;

use super::BoardContext;
use super::drawing::{Drawing, Look};
use super::log::{self, Batch};
use crate::games::dynamic::{AnyScene, AnyText};
use crate::games::text::{Language, Terminal};
use crate::games::{Json, JsonError};
use crate::metrics::METRICS;
use crate::net::dialects::memo::Memo;
use crate::net::dialects::telnet::names::Names;
use crate::net::dialects::telnet::pushes::PushError;
use crate::protocol::{Frame, LastEvents, Note, PlayedFor};

/// Each of a game's few board sizes in both colour settings, and room for a rename.
const MAX_DRAWINGS: usize = 12 * Language::COUNT;
/// The terminals of one language differ in their names for the seats only around a rename.
const MAX_NARRATIONS: usize = 2 * Language::COUNT;

pub type State = crate::protocol::State<Json, Json, Vec<Json>, LastEvents<Json>>;

pub struct Decoded {
    pub position: Arc<Position>,
    /// Only a first state has it.
    pub setup: Option<Json>,
    pub news: News,
    narrations: Memo<(Language, Arc<Names>), Batch, MAX_NARRATIONS>,
}

/// What a terminal keeps of a state. Nothing in it grows with the game.
pub struct Position {
    /// Without its setup and its `News`.
    pub state: State,
    pub scene: Box<dyn AnyScene>,
    drawings: Memo<Look, Drawing, MAX_DRAWINGS>,
}

/// What has happened: in one step, or at the end of a first state's history.
pub struct News {
    pub events: LastEvents<Json>,
    pub notes: Vec<Note>,
    pub played_for: Vec<PlayedFor>,
}

impl Decoded {
    /// `known_setup` is from the first state, which is the same for the whole audience.
    pub fn of(
        frame: &Frame,
        text: &dyn AnyText,
        known_setup: Option<&Json>,
    ) -> Result<Arc<Self>, PushError> {
        frame.shared(|| {
            let mut state: State = frame.recent_state()?;
            let setup = state.setup.take();
            let either = setup.as_ref().or(known_setup).ok_or(PushError::NoSetup)?;
            let scene = text.scene(either, &state.view, &state.legal)?;
            let of_step = std::mem::take(&mut state.events);
            let news = News {
                events: state.history.take().unwrap_or(of_step),
                notes: std::mem::take(&mut state.notes),
                played_for: std::mem::take(&mut state.played_for),
            };
            METRICS.dialects.count_state(news.events.events.len());
            let position = Position {
                state,
                scene,
                drawings: Memo::default(),
            };
            Ok(Self {
                position: Arc::new(position),
                setup,
                news,
                narrations: Memo::default(),
            })
        })
    }

    /// The news in words, with the state's seat as "you".
    pub fn narration(&self, context: &BoardContext) -> Result<Arc<Batch>, JsonError> {
        let narrate = || self.narrate(&self.news.events.events, true, context);
        let key = (context.language, context.names.clone());
        self.narrations.try_get(&key, narrate)
    }

    /// `events` are those of the news, as some seat sees them. With `says_you`, the state's seat is
    /// "you" and not its player's name.
    pub fn narrate(
        &self,
        events: &[Json],
        says_you: bool,
        context: &BoardContext,
    ) -> Result<Batch, JsonError> {
        let terminal = Terminal {
            seat: self.position.state.seat.filter(|_| says_you),
            names: Names::clone(&context.names),
            language: context.language,
            ..Terminal::default()
        };
        log::batch(&self.news, events, &*self.position.scene, &terminal)
    }
}

impl Position {
    pub fn drawing(&self, look: &Look) -> Arc<Drawing> {
        let draw = || Drawing::new(&*self.scene, self.state.seat, look);
        self.drawings.get(look, draw)
    }
}
