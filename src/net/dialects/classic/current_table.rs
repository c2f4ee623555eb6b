//! What a connection knows of the one table that it is at.

use super::game_message::EventLog;
use super::prompter::Prompter;
use super::tables::SeatClaim;
use crate::games::catan::{Catan, Setup};
use crate::games::{Game, Seat};
use crate::protocol::{StateOf, Status, TableId, TableInfo};

pub struct CurrentTable {
    pub table: TableId,
    pub info: Option<TableInfo>,
    pub position: Option<Position>,
    pub own_seat: Option<OwnSeat>,
    /// Whether this connection has had a seat here, or has started the game.
    pub took_part: bool,
    pub started_game: bool,
    /// Whether the table has been seen before its end, and the end is yet to be shown.
    pub end_is_unsent: bool,
}

pub struct Position {
    pub setup: Setup,
    pub state: StateOf<Catan>,
    pub event_log: EventLog,
}

pub struct OwnSeat {
    pub seat: Seat,
    pub claim: SeatClaim,
    pub prompter: Prompter,
    /// Whether the client has been told its id.
    pub id_sent: bool,
}

impl CurrentTable {
    pub fn new(table: TableId) -> Self {
        Self {
            table,
            info: None,
            position: None,
            own_seat: None,
            took_part: false,
            started_game: false,
            end_is_unsent: false,
        }
    }

    pub fn status(&self) -> Option<Status> {
        self.info.as_ref().map(|info| info.status)
    }

    pub fn is_over(&self) -> bool {
        self.status().is_some_and(Status::is_over)
    }

    pub fn is_paused_by_host(&self) -> bool {
        self.info
            .as_ref()
            .is_some_and(|info| info.paused_by.is_some())
    }

    /// False between a reply and its pushes, and between a `table` push and its `state`.
    pub fn is_up_to_date(&self) -> bool {
        match (&self.info, &self.position) {
            (None, _) => false,
            (Some(info), None) => info.status != Status::Playing || info.settings.game != Catan::ID,
            (Some(info), Some(Position { state, .. })) => {
                let prompter = self.own_seat.as_ref().map(|own_seat| &own_seat.prompter);
                info.status.is_over() == state.result.is_some()
                    && prompter.is_none_or(|prompter| prompter.has_seen(state.seq))
            }
        }
    }

    /// Whether there is nothing to see: nobody has sat down, or all have disconnected.
    pub fn is_inactive(&self) -> bool {
        let is_inactive = |info: &TableInfo| info.paused || info.occupants().next().is_none();
        self.info.as_ref().is_some_and(is_inactive)
    }

    /// Returns whether anything changed that a `game` message shows.
    pub fn on_table(&mut self, info: TableInfo) -> bool {
        let shown = |info: &TableInfo| {
            let names = info.occupants().map(|seat| (seat.seat, seat.name.clone()));
            (info.status, names.collect::<Vec<_>>())
        };
        let changed = self.info.as_ref().map(shown) != Some(shown(&info));
        let lost = self.own_seat.take_if(|own_seat| {
            let player = Some(own_seat.claim.identity.player);
            !(info.occupants()).any(|seat| seat.player == player && !seat.resigned)
        });
        if let Some(own_seat) = lost {
            own_seat.claim.release();
        }
        self.end_is_unsent |= !info.status.is_over();
        self.info = Some(info);
        changed
    }

    pub fn on_state(&mut self, mut state: StateOf<Catan>) {
        let (setup, mut event_log) = match (state.setup.take(), self.position.take()) {
            (Some(setup), _) => (setup, EventLog::new()),
            (None, Some(earlier)) => (earlier.setup, earlier.event_log),
            (None, None) => return,
        };
        let history = state.history.take().unwrap_or_default();
        for event in history.iter().chain(&state.events) {
            event_log.record(*event);
        }
        self.position = Some(Position {
            setup,
            state,
            event_log,
        });
    }
}
