//! A push, encoded once for its whole audience.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::ids::TableId;
use super::push::{Push, State, StateOf};
use crate::games::{Game, GameId};

/// JSON clients are sent these bytes as they are. Bots and the other dialects decode them, and
/// so can know nothing that a JSON client could not.
#[derive(Clone, Debug)]
pub struct Frame {
    json: Bytes,
    state: Option<StateLabel>,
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

fn encode(message: &impl Serialize, likely_size: usize) -> Bytes {
    let mut json = Vec::with_capacity(likely_size);
    serde_json::to_writer(&mut json, message).expect("wire types have string keys");
    json.into()
}

impl Frame {
    pub fn of_push(push: &Push) -> Self {
        Self {
            json: encode(push, 512),
            state: None,
        }
    }

    pub fn of_state(state: &State) -> Self {
        let label = StateLabel {
            table: state.table,
            game: state.game,
            has_history: state.history.is_some(),
        };
        Self {
            json: encode(state, 1024),
            state: Some(label),
        }
    }

    /// Puts together a frame that crossed from another node as its `json` and its `label`.
    pub fn labelled(json: Bytes, state: Option<StateLabel>) -> Self {
        Self { json, state }
    }

    pub fn label(&self) -> Option<StateLabel> {
        self.state
    }

    pub fn json(&self) -> &[u8] {
        &self.json
    }

    /// A first state grows with the game, so the limit on unsent bytes makes room for it.
    pub fn has_history(&self) -> bool {
        self.state.is_some_and(|label| label.has_history)
    }

    pub fn is_signed_out(&self) -> bool {
        matches!(self.decode(), Ok(Pushed::Other(push)) if matches!(*push, Push::SignedOut))
    }

    pub fn decode(&self) -> serde_json::Result<Pushed> {
        match self.state {
            Some(StateLabel { table, game, .. }) => Ok(Pushed::State { table, game }),
            None => serde_json::from_slice(&self.json).map(Pushed::Other),
        }
    }

    pub fn state(&self) -> serde_json::Result<State> {
        serde_json::from_slice(&self.json)
    }

    pub fn state_of<G: Game>(&self) -> serde_json::Result<StateOf<G>> {
        serde_json::from_slice(&self.json)
    }
}
