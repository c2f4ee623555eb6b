//! The table that a terminal is at: who sits there, and what becomes of them.

use super::board::{Board, Company};
use super::command::number;
use super::screen::Screen;
use super::site::Site;
use super::wording;
use crate::games::{Seat, SeatSet};
use crate::net::dialects::Out;
use crate::protocol::{PlayerId, SeatInfo, Status, TableId, TableInfo};

pub struct Room {
    pub id: TableId,
    pub me: PlayerId,
    /// As it was last shown. It follows the reply that brings the terminal here.
    pub info: Option<TableInfo>,
    pub board: Option<Box<dyn Board>>,
}

impl Room {
    pub fn new(id: TableId, me: PlayerId) -> Self {
        Self {
            id,
            me,
            info: None,
            board: None,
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

    /// Whether going away from here would give a game up.
    pub fn is_playing(&self) -> bool {
        self.status() == Some(Status::Playing)
            && self
                .board
                .as_ref()
                .is_some_and(|board| board.seat().is_some())
    }

    pub fn has_played(&self) -> bool {
        !self
            .seats_where(|seat| seat.player == Some(self.me))
            .is_empty()
    }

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
    pub fn find_seat(&self, typed: &str) -> Option<Seat> {
        let lower = typed.to_lowercase();
        let numbered = self.seats_where(|seat| number(typed) == Some(seat.seat.index() + 1));
        let named = self.seats_where(|seat| seat.name.as_str().to_lowercase() == lower);
        numbered.first().or(named.first())
    }

    pub fn company(&self, color: bool) -> Company {
        Company {
            names: self.info.as_ref().map(wording::names).unwrap_or_default(),
            own: self.own_seats(),
            bots: self.seats_where(|seat| seat.bot.is_some() || seat.stand_in),
            color,
        }
    }

    pub fn update(&mut self, info: TableInfo, site: &Site, out: &mut Out) {
        let Some(before) = self.info.replace(info.clone()) else {
            return self.show(site, out);
        };
        self.tell_seat_changes(&before, &info, out);
        let is_new_host = info.host != before.host && info.host == Some(self.me);
        if is_new_host && !info.status.is_over() {
            out.say("You are now the host of this table.");
        }
        match (before.status, info.status) {
            (Status::Waiting, Status::Waiting)
                if is_new_host || seating(&before) != seating(&info) =>
            {
                self.advise(&info, out)
            }
            (Status::Waiting, Status::Playing) => {
                out.say(format!(
                    "The game starts. `rules` explains {}.",
                    info.settings.game.title()
                ));
            }
            (Status::Waiting, Status::Abandoned) => out.say("The table was called off."),
            (Status::Playing, Status::Playing) if info.paused != before.paused => {
                out.say(if info.paused {
                    "The game is paused until a player comes back."
                } else {
                    "The game goes on."
                })
            }
            _ => {}
        }
        if info.rematch != before.rematch && self.has_played() {
            out.say("A rematch is waiting. Type `rematch` to take your seat.");
        }
    }

    fn tell_seat_changes(&self, before: &TableInfo, now: &TableInfo, out: &mut Out) {
        let (old_names, names) = (wording::names(before), wording::names(now));
        let seats = before
            .seats
            .iter()
            .zip(&now.seats)
            .zip(old_names.iter().zip(&names));
        for (number, ((was, is), (old_name, name))) in (1..).zip(seats) {
            out.narrate(match (was, is) {
                (None, Some(_)) => format!("{name} takes seat {number}."),
                (Some(_), None) => format!("{old_name} leaves seat {number}."),
                (Some(was), Some(is)) if was.name != is.name => {
                    format!("{old_name} is now {name}.")
                }
                (Some(was), Some(is)) if is.resigned && !was.resigned => match now.status {
                    Status::Playing => format!("{name} resigns, and a bot plays the seat on."),
                    _ => format!("{name} resigns."),
                },
                (Some(_), Some(is)) if now.status.is_over() || is.resigned => continue,
                (Some(was), Some(is)) if is.stand_in && !was.stand_in => {
                    format!("A bot stands in for {name}, who is away.")
                }
                (Some(was), Some(is)) if is.connected && !was.connected => {
                    format!("{name} is here.")
                }
                (Some(was), Some(is)) if was.connected && !is.connected => {
                    format!("{name} has lost the connection.")
                }
                _ => continue,
            });
        }
    }

    pub fn show(&self, site: &Site, out: &mut Out) {
        let Some(info) = &self.info else {
            return out.say("Type `join` to take a seat.");
        };
        let mut facts = vec![info.settings.game.title().to_owned()];
        facts.extend(wording::settings(&info.settings));
        facts.extend((info.spectators > 0).then(|| format!("{} watching", info.spectators)));
        out.say(format!("\nTable {}: {}", self.id, facts.join(", ")));
        for ((number, seat), name) in (1..).zip(&info.seats).zip(wording::names(info)) {
            match seat {
                Some(seat) => out.narrate(format!("{number}. {name}{}", self.remarks(info, seat))),
                None if info.status == Status::Waiting => out.narrate(format!("{number}. (free)")),
                None => {}
            }
        }
        match info.status {
            Status::Waiting => {
                site.invite(self.id, out);
                self.advise(info, out);
            }
            Status::Playing if info.paused => {
                out.say("The game is paused until a player comes back.")
            }
            Status::Playing => out.say(format!(
                "`rules` explains {}, and `help` lists the commands.",
                info.settings.game.title()
            )),
            Status::Abandoned => out.say("The table was called off."),
            Status::Finished => {}
        }
    }

    fn remarks(&self, info: &TableInfo, seat: &SeatInfo) -> String {
        let is_away = seat.player.is_some() && !seat.connected && !seat.resigned;
        let remarks = [
            (seat.player == Some(self.me), "you"),
            (seat.bot.is_some(), "bot"),
            (seat.player.is_some() && seat.player == info.host, "host"),
            (seat.resigned, "resigned"),
            (is_away && !info.status.is_over(), "away"),
            (seat.stand_in, "a bot stands in"),
        ];
        let remarks = remarks
            .iter()
            .filter_map(|(holds, remark)| holds.then_some(*remark));
        match remarks.collect::<Vec<_>>().join(", ") {
            remarks if remarks.is_empty() => remarks,
            remarks => format!(" ({remarks})"),
        }
    }

    /// What to do next at a waiting table.
    fn advise(&self, info: &TableInfo, out: &mut Out) {
        let may_start = info.host == Some(self.me) || info.settings.anyone_starts;
        let has_enough = info.occupants().count() >= *info.settings.game.seats().start();
        out.say(match (may_start, has_enough, self.free_seat().is_some()) {
            (false, _, true) if self.own_seats().is_empty() => {
                "You are watching. Type `join` to take a seat."
            }
            (false, _, _) => "Waiting for the host to start the game.",
            (true, false, _) => {
                "Wait for a friend, or add a `bot` (easy, medium or hard). Then type `start`."
            }
            (true, true, true) => {
                "Type `start` to begin, or wait for more players, or add a `bot`."
            }
            (true, true, false) => "Every seat is taken. Type `start` to begin.",
        });
    }
}

fn seating(info: &TableInfo) -> SeatSet {
    info.occupants().map(|seat| seat.seat).collect()
}
