//! What a connection knows of the one table that it is at.

use std::sync::Arc;

use super::position::Position;
use super::prompter::Prompter;
use super::shown_table::ShownTable;
use super::tables::SeatClaim;
use crate::games::catan::Catan;
use crate::games::{Game, Seat};
use crate::protocol::{Status, TableId, TableInfo};

pub struct CurrentTable {
    pub table: TableId,
    pub info: Option<TableInfo>,
    /// What a `game` message shows of `info`.
    pub shown: Option<Arc<ShownTable>>,
    pub position: Option<Arc<Position>>,
    pub own_seat: Option<OwnSeat>,
    /// Whether this connection has had a seat here, or has started the game.
    pub took_part: bool,
    pub started_game: bool,
    /// Whether the table has been seen before its end, and the end is yet to be shown.
    pub end_is_unsent: bool,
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
            shown: None,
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
        match (&self.info, self.position.as_deref()) {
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
    pub fn on_table(&mut self, info: &TableInfo, shown: Arc<ShownTable>) -> bool {
        let changed = self.shown.as_ref().map(|old| &old.seating) != Some(&shown.seating);
        self.shown = Some(shown);
        let lost = self.own_seat.take_if(|own_seat| {
            let player = Some(own_seat.claim.identity.player);
            !(info.occupants()).any(|seat| seat.player == player && !seat.resigned)
        });
        if let Some(own_seat) = lost {
            own_seat.claim.release();
        }
        self.end_is_unsent |= !info.status.is_over();
        self.info = Some(info.clone());
        changed
    }
}
