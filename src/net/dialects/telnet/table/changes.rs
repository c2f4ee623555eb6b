//! Says what has changed at the table.

use std::sync::Arc;

use super::{CALLED_OFF, CurrentTable, LOCKED, PAUSED, taken_seats};
use crate::games::Seat;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::links::Links;
use crate::net::dialects::telnet::names::Names;
use crate::net::dialects::telnet::screen::Screen;
use crate::protocol::{Status, TableInfo};

impl CurrentTable {
    pub fn on_removed(&mut self, seat: Seat) {
        self.lost_seat = Some(seat);
    }

    pub fn update(&mut self, info: &TableInfo, names: Arc<Names>, links: &Links, out: &mut Out) {
        let old_names = std::mem::replace(&mut self.names, names);
        let Some(before) = self.info.replace(info.clone()) else {
            self.show(links, out);
            if info.rematch.is_some() {
                self.show_open_rematch_offer(info, out);
            }
            return;
        };
        self.show_seat_changes(&before, &old_names, info, out);
        self.show_lost_seat(out);
        self.show_new_watchers(&before, info, out);
        if (&info.settings, info.seats.len()) != (&before.settings, before.seats.len()) {
            let settings = self.describe_settings(info);
            out.say(format!(
                "The table is now: {settings}, {} seats.",
                info.seats.len()
            ));
        }
        if info.locked != before.locked {
            out.say(if info.locked {
                LOCKED
            } else {
                "The table is open again."
            });
        }
        let is_new_host = info.host != before.host && info.host == Some(self.me);
        if is_new_host && !info.status.is_over() {
            out.say("You are now the host of this table.");
        }
        match (before.status, info.status) {
            (Status::Waiting, Status::Waiting)
                if is_new_host || taken_seats(&before) != taken_seats(info) =>
            {
                self.show_next_step(info, out)
            }
            (Status::Waiting, Status::Playing) => {
                out.say(format!(
                    "The game starts. `rules` explains {}.",
                    self.games.title(info.settings.game)
                ));
            }
            (Status::Waiting, Status::Abandoned) => out.say(CALLED_OFF),
            (Status::Playing, Status::Playing)
                if info.paused != before.paused && !self.is_paused() =>
            {
                out.say(if info.paused {
                    PAUSED
                } else {
                    "The game goes on."
                })
            }
            _ => {}
        }
        if info.rematch != before.rematch {
            self.show_rematch_offer(info, out);
        }
    }

    fn show_lost_seat(&mut self, out: &mut Out) {
        let Some(seat) = self.lost_seat.take() else {
            return;
        };
        out.say(match &*self.names[seat.index()] {
            "" => "The host has freed your seat.".to_owned(),
            name => format!("The host has given your seat to {name}. You are watching."),
        });
    }

    fn show_seat_changes(
        &self,
        before: &TableInfo,
        old_names: &Names,
        now: &TableInfo,
        out: &mut Out,
    ) {
        let seats = before
            .seats
            .iter()
            .zip(&now.seats)
            .zip(old_names.iter().zip(&*self.names));
        for (number, ((was, is), (old_name, name))) in (1..).zip(seats) {
            out.narrate(match (was, is) {
                (None, Some(_)) => format!("{name} takes seat {number}."),
                (Some(_), None) => format!("{old_name} leaves seat {number}."),
                // In a running game a note says so.
                (Some(was), Some(is)) if was.player != is.player => match now.status {
                    Status::Waiting => format!("{name} takes seat {number} from {old_name}."),
                    _ => continue,
                },
                (Some(was), Some(is)) if was.name != is.name => {
                    format!("{old_name} is now {name}.")
                }
                (Some(_), Some(is)) if now.status.is_over() || is.resigned => continue,
                (Some(was), Some(is)) if was.kept && !is.kept => format!("{name} accepts."),
                (Some(was), Some(is)) if is.connected && !was.connected => {
                    format!("{name} is here.")
                }
                (Some(was), Some(is)) if was.connected && !is.connected => {
                    let is_awaited = now.status == Status::Playing
                        && !now.paused
                        && !self.is_paused()
                        && !is.stand_in;
                    let then = is_awaited.then(|| self.while_another_is_away(now, is.seat));
                    format!("{name} is away. {}", then.unwrap_or_default())
                }
                _ => continue,
            });
        }
    }
}
