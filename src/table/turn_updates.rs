//! Tells a table's players when their entry in `mine` changes.

use std::time::Instant;

use super::state::{Now, TableState};
use crate::players::{Players, TableUpdate};
use crate::protocol::{PlayerId, Turn};

/// What the players were last told.
#[derive(Default)]
pub struct TurnUpdates {
    turn: (Turn, Option<Instant>),
    players: Box<[PlayerId]>,
}

impl TurnUpdates {
    pub fn send(&mut self, table: &TableState, has_changed: bool, players: &Players, now: Now) {
        let turn = (table.turn(), table.deadline());
        if std::mem::replace(&mut self.turn, turn) == turn && !has_changed {
            return;
        }
        let mut former = Vec::new();
        if has_changed {
            former = std::mem::replace(&mut self.players, table.players().into()).into();
            former.retain(|player| !self.players.contains(player));
        }
        for player in self.players.iter().copied().chain(former) {
            players.update_table(player, || TableUpdate {
                table: table.id(),
                entry: table.entry_for(player, now),
            });
        }
    }
}
