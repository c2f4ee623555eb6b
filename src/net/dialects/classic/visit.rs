//! What a connection knows of the one table that it is at.

use super::hall::Place;
use super::picture::Chronicle;
use super::turn::Prompter;
use crate::games::catan::{Catan, Setup};
use crate::games::{GameId, Seat};
use crate::protocol::{StateOf, Status, TableId, TableInfo};

pub struct Visit {
    pub table: TableId,
    pub info: Option<TableInfo>,
    pub position: Option<Position>,
    pub sitting: Option<Sitting>,
    /// Whether this connection has had a seat here, or has started the game.
    pub took_part: bool,
    pub started_it: bool,
    /// Whether the table has been seen before its end, and the end is yet to be shown.
    pub awaits_end: bool,
}

pub struct Position {
    pub setup: Setup,
    pub state: StateOf<Catan>,
    pub chronicle: Chronicle,
}

pub struct Sitting {
    pub seat: Seat,
    pub place: Place,
    pub prompter: Prompter,
    /// Whether the client has been told its id.
    pub welcomed: bool,
}

impl Visit {
    pub fn new(table: TableId) -> Self {
        Self {
            table,
            info: None,
            position: None,
            sitting: None,
            took_part: false,
            started_it: false,
            awaits_end: false,
        }
    }

    pub fn status(&self) -> Option<Status> {
        self.info.as_ref().map(|info| info.status)
    }

    pub fn is_over(&self) -> bool {
        self.status().is_some_and(Status::is_over)
    }

    /// False between a reply and its pushes, and between a `table` push and its `state`.
    pub fn is_up_to_date(&self) -> bool {
        match (&self.info, &self.position) {
            (None, _) => false,
            (Some(info), None) => {
                info.status != Status::Playing || info.settings.game != GameId::Catan
            }
            (Some(info), Some(Position { state, .. })) => {
                let prompter = self.sitting.as_ref().map(|sitting| &sitting.prompter);
                info.status.is_over() == state.result.is_some()
                    && prompter.is_none_or(|prompter| prompter.has_seen(state.seq))
            }
        }
    }

    /// Whether there is nothing to see: nobody has sat down, or all have disconnected.
    pub fn is_dull(&self) -> bool {
        let is_dull = |info: &TableInfo| info.paused || info.occupants().next().is_none();
        self.info.as_ref().is_some_and(is_dull)
    }

    /// Returns whether anything changed that a `game` message shows.
    pub fn note_table(&mut self, info: TableInfo) -> bool {
        let shown = |info: &TableInfo| {
            let names = info.occupants().map(|seat| (seat.seat, seat.name.clone()));
            (info.status, names.collect::<Vec<_>>())
        };
        let changed = self.info.as_ref().map(shown) != Some(shown(&info));
        let lost = self.sitting.take_if(|sitting| {
            let player = Some(sitting.place.who.player);
            !(info.occupants()).any(|seat| seat.player == player && !seat.resigned)
        });
        if let Some(sitting) = lost {
            sitting.place.give_up();
        }
        self.awaits_end |= !info.status.is_over();
        self.info = Some(info);
        changed
    }

    pub fn note_state(&mut self, mut state: StateOf<Catan>) {
        let (setup, mut chronicle) = match (state.setup.take(), self.position.take()) {
            (Some(setup), _) => (setup, Chronicle::new()),
            (None, Some(earlier)) => (earlier.setup, earlier.chronicle),
            (None, None) => return,
        };
        let history = state.history.take().unwrap_or_default();
        for event in history.iter().chain(&state.events) {
            chronicle.note(*event);
        }
        self.position = Some(Position {
            setup,
            state,
            chronicle,
        });
    }
}
