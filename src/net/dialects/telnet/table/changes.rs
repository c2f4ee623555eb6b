//! Says what has changed at the table.

use std::sync::Arc;

use super::{CurrentTable, taken_seats};
use crate::games::Seat;
use crate::games::text::message;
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
            let settings = self.describe_settings(info, out.language());
            out.say(message!(
                out,
                "table-now",
                settings,
                seats = info.seats.len()
            ));
        }
        if info.locked != before.locked {
            out.say(if info.locked {
                message!(out, "table-locked")
            } else {
                message!(out, "table-open")
            });
        }
        let is_new_host = info.host != before.host && info.host == Some(self.me);
        if is_new_host && !info.status.is_over() {
            out.say(message!(out, "now-host"));
        }
        match (before.status, info.status) {
            (Status::Waiting, Status::Waiting)
                if is_new_host || taken_seats(&before) != taken_seats(info) =>
            {
                self.show_next_step(info, out)
            }
            (Status::Waiting, Status::Playing) => {
                out.say(message!(
                    out,
                    "game-starts",
                    title = self.games.title(info.settings.game)
                ));
            }
            (Status::Waiting, Status::Abandoned) => out.say(message!(out, "table-called-off")),
            (Status::Playing, Status::Playing)
                if info.paused != before.paused && !self.is_paused() =>
            {
                out.say(if info.paused {
                    message!(out, "table-paused")
                } else {
                    message!(out, "game-goes-on")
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
            "" => message!(out, "seat-freed"),
            name => message!(out, "seat-given-away", name),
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
        for (number, ((was, is), (old_name, name))) in (1_usize..).zip(seats) {
            out.narrate(match (was, is) {
                (None, Some(_)) => message!(out, "takes-seat", name, number),
                (Some(_), None) => message!(out, "leaves-seat", old_name, number),
                // In a running game a note says so.
                (Some(was), Some(is)) if was.player != is.player => match now.status {
                    Status::Waiting => message!(out, "takes-seat-from", name, number, old_name),
                    _ => continue,
                },
                (Some(was), Some(is)) if was.name != is.name => {
                    message!(out, "is-renamed", old_name, name)
                }
                (Some(_), Some(is)) if now.status.is_over() || is.resigned => continue,
                (Some(was), Some(is)) if was.kept && !is.kept => {
                    message!(out, "accepts-rematch", name)
                }
                (Some(was), Some(is)) if is.connected && !was.connected => {
                    message!(out, "is-here", name)
                }
                (Some(was), Some(is)) if was.connected && !is.connected => {
                    let is_awaited = now.status == Status::Playing
                        && !now.paused
                        && !self.is_paused()
                        && !is.stand_in;
                    let then = is_awaited
                        .then(|| self.while_another_is_away(now, is.seat, out.language()));
                    message!(out, "is-away", name, then = then.unwrap_or_default())
                }
                _ => continue,
            });
        }
    }
}
