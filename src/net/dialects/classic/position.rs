//! A state as the classic dialect reads it: once, for all the connections that get its frame.

use std::sync::Arc;

use super::game_message::{self, EventLog, Seating};
use crate::games::catan::{Action, Event, Setup, View};
use crate::metrics::METRICS;
use crate::net::dialects::memo::Memo;
use crate::protocol::{Frame, LastEvents, State};

/// A position is shown while trading and while building, and around a change of names or status.
const MAX_MESSAGES: usize = 2;

pub struct Position {
    pub setup: Arc<Setup>,
    /// Without its setup, events and notes, so that nothing in it grows with the game.
    pub state: State<Setup, View, Vec<Action>, LastEvents<Event>>,
    pub event_log: EventLog,
    messages: Memo<(Seating, bool), Vec<u8>, MAX_MESSAGES>,
}

impl Position {
    /// All who get `frame` have had the same states before, so any one's `earlier` serves for all.
    /// `None` until a first state has come.
    pub fn after(earlier: Option<&Self>, frame: &Frame) -> serde_json::Result<Option<Arc<Self>>> {
        if earlier.is_none() && !frame.has_history() {
            return Ok(None);
        }
        frame.shared(|| Self::decode(earlier, frame)).map(Some)
    }

    fn decode(earlier: Option<&Self>, frame: &Frame) -> serde_json::Result<Self> {
        let mut state: State<Setup, View, _, LastEvents<Event>> = frame.recent_state()?;
        let of_step = std::mem::take(&mut state.events);
        let news = state.history.take().unwrap_or(of_step);
        let (setup, mut event_log) = match (state.setup.take(), earlier) {
            (Some(setup), _) => (Arc::new(setup), EventLog::before(&news, &state.view)),
            (None, Some(earlier)) => (earlier.setup.clone(), earlier.event_log.clone()),
            (None, None) => return Err(serde::de::Error::missing_field("setup")),
        };
        (news.events.iter()).for_each(|event| event_log.record(*event));
        (state.notes, state.played_for) = Default::default();
        METRICS.dialects.count_state(news.events.len());
        Ok(Self {
            setup,
            state,
            event_log,
            messages: Memo::default(),
        })
    }

    pub fn game_message(&self, seating: &Seating, is_trading: bool) -> Arc<Vec<u8>> {
        let encode = || game_message::game(seating, Some(self), is_trading);
        self.messages.get(&(seating.clone(), is_trading), encode)
    }
}
