//! The table that a terminal shows.

mod absence;
mod changes;
mod rematch;
mod show;
mod watchers;

use std::sync::Arc;

use super::board::{Board, BoardContext};
use super::command::number;
use super::command::words;
use super::games::Games;
use super::names::{self, Names, seat_number};
use crate::games::text::{Language, message};
use crate::games::{Seat, SeatSet};
use crate::net::dialects::Out;
use crate::protocol::{Name, PlayerId, SeatInfo, Status, TableId, TableInfo, Watcher};

pub struct CurrentTable {
    pub id: TableId,
    me: PlayerId,
    games: Games,
    /// As it was last shown. It is `None` until the first `table` push.
    pub info: Option<TableInfo>,
    /// Of the seats in `info`.
    names: Arc<Names>,
    pub board: Option<Board>,
    /// The table of the rematch that this player has offered or accepted.
    pub accepted_rematch: Option<TableId>,
    /// Who had not accepted it when that was last said.
    rematch_waits_for: SeatSet,
    /// A seat that the host has taken from this player. The next push says what became of it.
    lost_seat: Option<Seat>,
    /// As `watchers` last showed them.
    listed_watchers: Vec<Watcher>,
}

impl CurrentTable {
    pub fn new(id: TableId, me: PlayerId, games: Games) -> Self {
        Self {
            id,
            me,
            games,
            info: None,
            names: Arc::default(),
            board: None,
            accepted_rematch: None,
            rematch_waits_for: SeatSet::EMPTY,
            lost_seat: None,
            listed_watchers: Vec::new(),
        }
    }

    pub fn status(&self) -> Option<Status> {
        self.info.as_ref().map(|info| info.status)
    }

    fn seats_where(&self, test: impl Fn(&SeatInfo) -> bool) -> SeatSet {
        let occupants = self.info.iter().flat_map(TableInfo::occupants);
        occupants
            .filter(|seat| test(seat))
            .map(|seat| seat.seat)
            .collect()
    }

    pub fn own_seats(&self) -> SeatSet {
        self.seats_where(|seat| seat.player == Some(self.me) && !seat.resigned)
    }

    /// Whether the game is running and this terminal holds a seat in it.
    pub fn is_playing(&self) -> bool {
        self.status() == Some(Status::Playing)
            && self
                .board
                .as_ref()
                .is_some_and(|board| board.seat().is_some())
    }

    /// Whether the game is running and this player has a seat in it, on whichever connection.
    pub fn is_seated_in_game(&self) -> bool {
        self.status() == Some(Status::Playing) && !self.own_seats().is_empty()
    }

    /// Nobody sits and waits for a slow game to fill up.
    pub fn keeps_waiting_seat(&self) -> bool {
        self.is_slow() && self.status() == Some(Status::Waiting) && !self.own_seats().is_empty()
    }

    pub fn is_slow(&self) -> bool {
        self.info
            .as_ref()
            .is_some_and(|info| info.settings.is_slow())
    }

    /// By `pause`, and not just until a player comes back.
    pub fn is_paused(&self) -> bool {
        self.pauser().is_some()
    }

    fn pauser(&self) -> Option<&Name> {
        let running = self
            .info
            .as_ref()
            .filter(|info| info.status == Status::Playing)?;
        running.paused_by_name.as_ref()
    }

    fn paused_by(&self, language: Language) -> Option<String> {
        Some(names::display(self.pauser()?, language))
    }

    pub fn name_seats_in(&mut self, language: Language) {
        if let Some(info) = &self.info {
            self.names = Arc::new(names::by_seat(info, language));
        }
    }

    pub fn is_host(&self) -> bool {
        let host = self.info.as_ref().and_then(|info| info.host);
        host == Some(self.me)
    }

    pub fn is_owner(&self) -> bool {
        self.info.as_ref().and_then(|info| info.owner) == Some(self.me)
    }

    pub fn has_played(&self) -> bool {
        !self
            .seats_where(|seat| seat.player == Some(self.me))
            .is_empty()
    }

    /// Whether the result has been shown.
    pub fn has_ended(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.has_ended())
    }

    pub fn free_seat(&self) -> Option<Seat> {
        let size = self.info.as_ref()?.seats.len();
        SeatSet::first_n(size)
            .minus(self.seats_where(|_| true))
            .first()
    }

    /// The taken seat with this number, counted from 1, or this player's name.
    pub fn find_occupant(&self, typed: &str) -> Option<&SeatInfo> {
        let occupants = || self.info.iter().flat_map(TableInfo::occupants);
        let numbered = number(words::after("seat", typed));
        let numbered = occupants().find(|seat| numbered == Some(seat_number(seat.seat)));
        numbered.or_else(|| occupants().find(|seat| names::is_typed_as(&seat.name, typed)))
    }

    pub fn find_seat(&self, typed: &str) -> Option<Seat> {
        self.find_occupant(typed).map(|occupant| occupant.seat)
    }

    /// At a shared keyboard it must be named, because the clock may pass the keyboard at any time.
    pub fn resigning_seat(
        &self,
        typed: Option<&str>,
        language: Language,
    ) -> Result<Option<Seat>, String> {
        let own = self.own_seats();
        let named = typed.and_then(|typed| self.find_seat(typed));
        match named.filter(|seat| own.contains(*seat)) {
            Some(seat) => Ok(Some(seat)),
            None if own.len() > 1 && self.is_playing() => {
                let names = &self.names;
                let choice = |seat| {
                    message!(
                        language,
                        "resign-choice",
                        seat = seat_number(seat),
                        name = names[seat.index()]
                    )
                };
                let choices: Vec<String> = own.iter().map(choice).collect();
                Err(message!(
                    language,
                    "resign-who",
                    choices = language.or(&choices)
                ))
            }
            None if typed.is_some() => Err(message!(language, "resign-usage")),
            None => Ok(self.board.as_ref().and_then(Board::seat)),
        }
    }

    pub fn board_context(&self, color: bool, turns_elsewhere: usize, out: &Out) -> BoardContext {
        BoardContext {
            names: self.names.clone(),
            own: self.own_seats(),
            bots: self.seats_where(|seat| seat.bot.is_some() || seat.stand_in),
            paused_by: self.paused_by(out.language()),
            language: out.language(),
            is_slow: self.is_slow(),
            turns_elsewhere,
            color,
            columns: out.window.columns,
            rows: out.window.rows,
        }
    }
}

pub fn taken_seats(info: &TableInfo) -> SeatSet {
    info.occupants().map(|seat| seat.seat).collect()
}
