//! A push, encoded once for its whole audience.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use bytes::Bytes;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::frame_parts::FrameParts;
use super::ids::TableId;
use super::last_events::{LAST_EVENTS, LastEvents};
use super::push::{Push, State};
use crate::games::{GameId, History, Json, with_encoded};

/// A longer frame is not copied for each client.
const LONGEST_COPIED: usize = 192 * 1024;

/// JSON clients are sent these bytes as they are. Bots and the other dialects decode them, and
/// so can know nothing that a JSON client could not.
#[derive(Clone, Debug)]
pub struct Frame(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    json: Vec<u8>,
    state: Option<StateLabel>,
    /// The events that belong in the empty `history` at the end of `json`.
    long_history: Option<History>,
    /// What dialects have made of it: at most one value of each type.
    shared: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

/// Lets parts of a frame be sent without a copy.
struct Encoded(Frame);

impl AsRef<[u8]> for Encoded {
    fn as_ref(&self) -> &[u8] {
        &self.0.0.json
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StateLabel {
    table: TableId,
    game: GameId,
    has_history: bool,
}

pub enum Pushed {
    /// To be decoded with `Frame::state`.
    State {
        table: TableId,
        game: GameId,
    },
    Other(Box<Push>),
}

impl Frame {
    pub fn of_push(push: &Push) -> Self {
        Self::labelled(with_encoded(push, <[u8]>::to_vec), None)
    }

    /// With `long_history`, the state's own `history` must be empty.
    pub fn of_state<Part: Serialize>(
        state: &State<Json, Part, Part, Part>,
        long_history: Option<History>,
    ) -> Self {
        let label = StateLabel {
            table: state.table,
            game: state.game,
            has_history: state.history.is_some(),
        };
        let json = with_encoded(state, <[u8]>::to_vec);
        debug_assert!(long_history.is_none() || json.ends_with(br#""history":[]}"#));
        Self::new(json, Some(label), long_history)
    }

    /// Puts together a frame that crossed from another node as its `json` and its `label`.
    pub fn labelled(json: Vec<u8>, state: Option<StateLabel>) -> Self {
        Self::new(json, state, None)
    }

    fn new(json: Vec<u8>, state: Option<StateLabel>, long_history: Option<History>) -> Self {
        Self(Arc::new(Contents {
            json,
            state,
            long_history,
            shared: Mutex::default(),
        }))
    }

    pub fn label(&self) -> Option<StateLabel> {
        self.0.state
    }

    /// This encodes a long history, which `parts` does little by little.
    pub fn json(&self) -> Cow<'_, [u8]> {
        self.json_from_page(0)
    }

    fn json_from_page(&self, page: usize) -> Cow<'_, [u8]> {
        if self.0.long_history.is_none() {
            return Cow::Borrowed(&self.0.json);
        }
        Cow::Owned(self.parts_from_page(page).collect::<Vec<_>>().concat())
    }

    fn parts_from_page(&self, page: usize) -> FrameParts {
        let json = Bytes::from_owner(Encoded(self.clone()));
        FrameParts::new(json, self.0.long_history.clone(), page)
    }

    /// `None` for a frame that is short enough to be sent in one piece.
    pub fn parts(&self) -> Option<FrameParts> {
        (self.0.long_history.is_some() || self.0.json.len() > LONGEST_COPIED)
            .then(|| self.parts_from_page(0))
    }

    /// Its size without a long history.
    pub fn encoded_bytes(&self) -> usize {
        self.0.json.len()
    }

    pub fn has_history(&self) -> bool {
        self.table_of_first_state().is_some()
    }

    pub fn table_of_first_state(&self) -> Option<TableId> {
        let label = self.0.state.filter(|label| label.has_history);
        label.map(|label| label.table)
    }

    pub fn is_signed_out(&self) -> bool {
        matches!(self.decode(), Ok(Pushed::Other(push)) if matches!(*push, Push::SignedOut))
    }

    pub fn decode(&self) -> serde_json::Result<Pushed> {
        match self.0.state {
            Some(StateLabel { table, game, .. }) => Ok(Pushed::State { table, game }),
            None => serde_json::from_slice(&self.0.json).map(Pushed::Other),
        }
    }

    /// A long history comes beside the state, and not in it.
    pub fn state_and_long_history(&self) -> serde_json::Result<(State, Option<History>)> {
        Ok((
            serde_json::from_slice(&self.0.json)?,
            self.0.long_history.clone(),
        ))
    }

    /// The state with only the end of its history, which is all that telnet and the classic
    /// dialect show. They read a state in no other way.
    pub fn recent_state<Setup, View, Actions, Event>(
        &self,
    ) -> serde_json::Result<State<Setup, View, Actions, LastEvents<Event>>>
    where
        State<Setup, View, Actions, LastEvents<Event>>: DeserializeOwned,
    {
        let (pages, events) = (self.0.long_history.as_ref())
            .map(|history| history.pages_before_the_last(LAST_EVENTS))
            .unwrap_or_default();
        let mut state: State<_, _, _, LastEvents<Event>> =
            serde_json::from_slice(&self.json_from_page(pages))?;
        if let Some(history) = &mut state.history {
            history.skipped += events;
        }
        Ok(state)
    }

    /// The `T` that `make` gave the first of the frame's audience to ask. The others wait for it, so
    /// `make` must not call this again.
    pub fn shared<T: Any + Send + Sync, E>(
        &self,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let mut shared = self.0.shared.lock();
        let known = shared.iter().find(|value| value.is::<T>());
        if let Some(known) = known.and_then(|value| value.clone().downcast().ok()) {
            return Ok(known);
        }
        let made = Arc::new(make()?);
        shared.push(made.clone());
        Ok(made)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clones_of_a_frame_share_one_value_of_each_type() {
        let frame = Frame::of_push(&Push::SignedOut);
        let number = |frame: &Frame, made| frame.clone().shared::<u8, ()>(|| made).map(|n| *n);
        assert_eq!(number(&frame, Err(())), Err(()));
        assert_eq!(*frame.shared::<_, ()>(|| Ok("text")).unwrap(), "text");
        assert_eq!([1, 2].map(|n| number(&frame, Ok(n))), [Ok(1), Ok(1)]);
        assert_eq!(number(&Frame::of_push(&Push::SignedOut), Ok(3)), Ok(3));
    }
}
